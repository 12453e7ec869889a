#include "transcreate/value.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/strings.hpp"

namespace transcreate {
namespace {

const Value& null_value() {
  static const Value null;
  return null;
}

/// Names of one length seldom end alike, so this seldom calls `memcmp` in vain.
template <class Fields>
auto* find_value(Fields& fields, std::string_view name) {
  auto field = fields.begin();
  for (; field != fields.end(); ++field) {
    if (field->name.size() != name.size()) continue;
    if (name.empty() || (field->name.back() == name.back() && field->name == name)) break;
  }
  return field == fields.end() ? nullptr : &field->value;
}

}  // namespace

// Defined here, once, because they are large and every file uses them.
Object::Object() noexcept = default;
Object::Object(std::initializer_list<Field> fields) : fields_(fields) {}
Object::Object(const Object& other) = default;
Object::Object(Object&& other) noexcept = default;
Object& Object::operator=(const Object& other) = default;
Object& Object::operator=(Object&& other) noexcept = default;
Object::~Object() = default;

const Value* Object::find(std::string_view name) const { return find_value(fields_, name); }
Value* Object::find(std::string_view name) { return find_value(fields_, name); }

std::string_view Object::text(std::string_view name) const {
  const Value* value = find(name);
  return value ? value->text() : std::string_view{};
}

const Object* Object::object(std::string_view name) const {
  const Value* value = find(name);
  return value ? value->if_object() : nullptr;
}

const Array* Object::array(std::string_view name) const {
  const Value* value = find(name);
  return value ? value->if_array() : nullptr;
}

Value& Object::set(std::string_view name, Value value) {
  if (Value* existing = find(name)) return *existing = std::move(value);
  return append(name, std::move(value));
}

Value& Object::append(std::string_view name, Value value) {
  constexpr std::size_t usual_fields = 4;
  // The name is copied first: it may point into a field that moves.
  std::string owned(name);
  if (fields_.empty()) fields_.reserve(usual_fields);
  return fields_.emplace_back(std::move(owned), std::move(value)).value;
}

bool Object::erase(std::string_view name) {
  const auto found = std::ranges::find(fields_, name, &Field::name);
  if (found == fields_.end()) return false;
  fields_.erase(found);
  return true;
}

void Object::reserve(std::size_t count) { fields_.reserve(count); }
std::size_t Object::size() const { return fields_.size(); }
const Field* Object::begin() const { return fields_.data(); }
const Field* Object::end() const { return fields_.data() + fields_.size(); }
Field* Object::begin() { return fields_.data(); }
Field* Object::end() { return fields_.data() + fields_.size(); }
bool Object::operator==(const Object& other) const = default;

Value::Value() noexcept = default;
Value::Value(std::nullptr_t) noexcept {}
Value::Value(bool flag) noexcept : data_(flag) {}
Value::Value(Number number) noexcept : data_(std::move(number)) {}
Value::Value(const char* text) : data_(std::in_place_type<std::string>, text) {}
Value::Value(std::string_view text) : data_(std::in_place_type<std::string>, text) {}
Value::Value(std::string text) noexcept : data_(std::move(text)) {}
Value::Value(Array items) noexcept : data_(std::move(items)) {}
Value::Value(Object fields) noexcept : data_(std::move(fields)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value(double number) {
  if (!std::isfinite(number)) return;
  std::array<char, 32> digits{};
  char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  data_.emplace<Number>(Number{std::string(digits.data(), end)});
}

std::optional<double> Value::to_double() const {
  const Number* number = if_number();
  return number ? parse_double(number->digits) : std::nullopt;
}

std::optional<std::int64_t> Value::to_integer() const {
  const Number* number = if_number();
  return number ? parse_integer(number->digits) : std::nullopt;
}

const Value& Value::operator[](std::string_view name) const {
  const Object* fields = if_object();
  const Value* found = fields ? fields->find(name) : nullptr;
  return found ? *found : null_value();
}

const Value& Value::item(std::size_t index) const {
  const Array* items = if_array();
  return items && index < items->size() ? (*items)[index] : null_value();
}

std::string_view Value::text() const {
  const std::string* string = if_text();
  return string ? std::string_view(*string) : std::string_view{};
}

bool Value::operator==(const Value& other) const = default;

Array to_array(const std::vector<std::string>& texts) { return {texts.begin(), texts.end()}; }

}  // namespace transcreate
