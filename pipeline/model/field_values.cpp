#include "model/field_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/rows.hpp"

namespace transcreate {
namespace {

/// A table's cell cannot hold a list or a map, so `show --format csv` and others write its JSON.
std::optional<Value> json_in_cell(const Value& value, char opening) {
  const std::string_view text = trim_cell(value.text());
  if (!text.starts_with(opening)) return std::nullopt;
  Result<Value> parsed = parse_json(text);
  return parsed ? std::optional(std::move(*parsed)) : std::nullopt;
}

}  // namespace

bool is_empty_cell(const Value& value) {
  return value.is_null() || (value.if_text() != nullptr && trim_cell(value.text()).empty());
}

std::optional<bool> parse_flag(const Value& value) {
  constexpr auto yes = std::to_array<std::string_view>(
      {"true", "yes", "y", "t", "x", "✓", "✔", "✔️", "☑", "☑️", "✅"});
  constexpr auto no = std::to_array<std::string_view>(
      {"", "false", "no", "n", "f", "none", "null", "nan", "n/a", "na", "-", "☐"});
  const std::string word = ascii_lower(trim_cell(to_display_text(value)));
  if (std::ranges::count(yes, word) > 0) return true;
  if (std::ranges::count(no, word) > 0) return false;
  const std::optional<double> number = parse_double(word);
  if (number == 1.0 || number == 0.0) return number == 1.0;
  return std::nullopt;
}

Result<bool> read_flag(std::string_view name, const Value& value) {
  if (const std::optional<bool> flag = parse_flag(value)) return *flag;
  return unreadable_field(name, flag_words, value);
}

Result<std::vector<std::string>> read_list(std::string_view name, const Value& value) {
  if (const std::optional<Value> list = json_in_cell(value, '[')) return read_list(name, *list);
  const std::span<const Value> items = value.if_array() ? *value.if_array() : std::span(&value, 1);
  std::vector<std::string> texts;
  for (const Value& item : items) {
    if (is_empty_cell(item)) continue;
    if (!item.if_text()) return unreadable_field(name, "a text or a list of texts", value);
    texts.emplace_back(item.text());
  }
  return texts;
}

Result<Object*> read_map(Record& record, std::string_view name, std::string_view expected) {
  Value* value = record.find(name);
  if (!value || is_empty_cell(*value)) return static_cast<Object*>(nullptr);
  if (std::optional<Value> map = json_in_cell(*value, '{')) *value = std::move(*map);
  if (!value->if_object()) return unreadable_field(name, expected, *value);
  return value->if_object();
}

Problem unreadable_field(std::string_view name, std::string_view expected, const Value& found) {
  return {fmt::format("{}: expected {}, found {}; correct it, or rename the field if it means "
                      "something else",
                      name, expected, to_json(found)),
          Cause::bad_field};
}

std::optional<std::size_t> find_word(std::span<const std::string_view> words, const Value& value) {
  if (value.text().empty()) return std::nullopt;
  auto found = std::ranges::find(words, value.text());
  if (found == words.end()) found = std::ranges::find(words, column_key(value.text()), column_key);
  if (found == words.end()) return std::nullopt;
  return static_cast<std::size_t>(found - words.begin());
}

std::vector<std::string> texts_in(const Value& list) { return texts_in(list.if_array()); }

std::vector<std::string> texts_in(const Array* items) {
  std::vector<std::string> texts;
  if (!items) return texts;
  for (const Value& item : *items) texts.push_back(to_display_text(item));
  return texts;
}

TextMap text_map_in(const Value& map) {
  TextMap texts;
  if (const Object* members = map.if_object()) {
    for (const auto& [name, value] : *members) texts.emplace_back(name, to_display_text(value));
  }
  return texts;
}

Object to_object(const TextMap& map) {
  Object object;
  for (const auto& [name, text] : map) object.append(name, text);
  return object;
}

Object& map_in(Object& parent, std::string_view name) {
  Value* value = parent.find(name);
  if (!value || !value->if_object()) value = &parent.set(name, Object{});
  return *value->if_object();
}

}  // namespace transcreate
