#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace transcreate {

class Value;
struct Field;
using Array = std::vector<Value>;

/// A JSON object that keeps its fields in order. Names are unique. Pointers and views into it
/// last until a field is added or removed.
class Object {
 public:
  Object() noexcept;
  Object(std::initializer_list<Field> fields);
  Object(const Object& other);
  Object(Object&& other) noexcept;
  Object& operator=(const Object& other);
  Object& operator=(Object&& other) noexcept;
  ~Object();

  const Value* find(std::string_view name) const;
  Value* find(std::string_view name);
  bool contains(std::string_view name) const { return find(name) != nullptr; }

  /// The field's text; empty where it is absent or not a string.
  std::string_view text(std::string_view name) const;
  /// Null where the field is absent or of another type.
  const Object* object(std::string_view name) const;
  const Array* array(std::string_view name) const;

  /// Replaces the field in place, or adds it at the end.
  Value& set(std::string_view name, Value value);
  /// Adds a field without searching: the caller knows that the name is new.
  Value& append(std::string_view name, Value value);
  bool erase(std::string_view name);
  void reserve(std::size_t count);

  std::size_t size() const;
  bool empty() const { return size() == 0; }
  const Field* begin() const;
  const Field* end() const;
  Field* begin();
  Field* end();

  /// Order counts, as it does in a record's hash.
  bool operator==(const Object& other) const;

 private:
  friend class JsonReader;
  std::vector<Field> fields_;
};

/// A JSON number as it was written, so that passing it through loses no digit.
struct Number {
  std::string digits;
  bool operator==(const Number&) const = default;
};

/// Any JSON value. Strings are UTF-8.
class Value {
 public:
  Value() noexcept;
  Value(std::nullptr_t) noexcept;
  Value(bool flag) noexcept;
  /// NaN and the infinities become null.
  Value(double number);
  template <std::integral Integer>
  Value(Integer number) : Value(Number{std::to_string(number)}) {}
  Value(Number number) noexcept;
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text) noexcept;
  Value(Array items) noexcept;
  Value(Object fields) noexcept;
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  bool is_null() const { return data_.index() == 0; }
  const bool* if_bool() const { return std::get_if<bool>(&data_); }
  const Number* if_number() const { return std::get_if<Number>(&data_); }
  const std::string* if_text() const { return std::get_if<std::string>(&data_); }
  std::string* if_text() { return std::get_if<std::string>(&data_); }
  const Array* if_array() const { return std::get_if<Array>(&data_); }
  Array* if_array() { return std::get_if<Array>(&data_); }
  const Object* if_object() const { return std::get_if<Object>(&data_); }
  Object* if_object() { return std::get_if<Object>(&data_); }
  std::optional<double> to_double() const;
  std::optional<std::int64_t> to_integer() const;

  /// The named field or numbered item, or a null value, so that paths can be chained.
  const Value& operator[](std::string_view name) const;
  const Value& item(std::size_t index) const;
  /// The string; empty for any other type.
  std::string_view text() const;

  bool operator==(const Value& other) const;

 private:
  friend class JsonReader;
  std::variant<std::monostate, bool, Number, std::string, Array, Object> data_;
};

struct Field {
  std::string name;
  Value value;
  bool operator==(const Field&) const = default;
};

/// What flows between stages: a case, a task, a cell or anything a user's stage makes.
using Record = Object;

/// Compact JSON on one line. A record's hash is taken from these bytes.
std::string to_json(const Value& value);
std::string to_json(const Object& object);
void append_json(std::string& out, const Object& object);
/// JSON indented by two spaces, with a final line end.
std::string to_pretty_json(const Value& value);
/// A string as it is, null as nothing, and anything else as JSON.
std::string to_display_text(const Value& value);
Array to_array(const std::vector<std::string>& texts);

}  // namespace transcreate
