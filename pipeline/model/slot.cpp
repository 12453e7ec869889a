#include "model/slot.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/task.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

TextMap text_map(const Object* fields) {
  TextMap map;
  if (!fields) return map;
  for (const auto& [name, value] : *fields) map.emplace_back(name, to_display_text(value));
  return map;
}

Slot read_slot(const std::string& name, const Object& fields) {
  Slot slot{name, std::string(fields.text("type")), std::string(fields.text("entity")),
            std::string(fields.text("culture")), text_map(fields.object("counterparts"))};
  if (const Value* text = fields.find("text"); text && !text->is_null()) {
    slot.text = to_display_text(*text);
  }
  slot.language = fields.text("language");
  if (const Object* spellings = fields.object("spellings")) {
    for (const Field& text : *spellings) {
      slot.spellings.push_back({text.name, texts_in(*spellings, text.name)});
    }
  }
  if (const Value* value = fields.find("value")) slot.value = to_display_text(*value);
  slot.values = text_map(fields.object("values"));
  const Value* shared = fields.find("shared");
  slot.shared = shared && *shared == Value(true);
  return slot;
}

}  // namespace

std::optional<std::string_view> Slot::spelling(std::string_view text_key, std::size_t nth) const {
  const auto listed = std::ranges::find(spellings, text_key, &Spellings::text_key);
  if (listed != spellings.end() && nth < listed->in_order.size()) return listed->in_order[nth];
  return text;
}

Result<Slots> read_slots(const Record& record) {
  Slots slots;
  if (!has_molds(record)) return slots;
  const Object* all = record.object("slots");
  if (!all) return Problem{"slots: expected a map from slot names to their fillers"};
  slots.reserve(all->size());
  for (const auto& [name, value] : *all) {
    if (value.if_object()) slots.push_back(read_slot(name, *value.if_object()));
    if (!value.if_object() ||
        (slots.back().entity.empty() && !slots.back().text && slots.back().value.empty())) {
      return Problem{
          fmt::format("slots.{}: expected {{entity: ...}}, {{text: ...}} or {{type: ..., "
                      "value: ...}}",
                      name)};
    }
  }
  return slots;
}

Object to_object(const Slot& slot) {
  Object fields;
  const auto add_text = [&](std::string_view name, const std::string& text) {
    if (!text.empty()) fields.append(name, text);
  };
  const auto add_map = [&](std::string_view name, const TextMap& map) {
    Object object;
    for (const auto& [key, text] : map) object.append(key, text);
    if (!map.empty()) fields.append(name, std::move(object));
  };
  add_text("entity", slot.entity);
  if (slot.text) fields.append("text", *slot.text);
  add_text("type", slot.type);
  add_text("language", slot.language);
  add_text("culture", slot.culture);
  add_map("counterparts", slot.counterparts);
  add_text("value", slot.value);
  add_map("values", slot.values);
  if (slot.shared) fields.append("shared", true);
  Object spellings;
  for (const auto& [key, in_order] : slot.spellings) spellings.append(key, to_array(in_order));
  if (!spellings.empty()) fields.append("spellings", std::move(spellings));
  return fields;
}

const Slot* find_slot(const Slots& slots, std::string_view name) {
  const auto found = std::ranges::find(slots, name, &Slot::name);
  return found == slots.end() ? nullptr : &*found;
}

std::string free_slot_name(const Slots& slots, std::string_view type) {
  std::string base;
  for (const char32_t c : to_code_points(type.empty() ? "name" : type)) {
    append_utf8(base, is_word_character(c) || c == '-' ? c : U'_');
  }
  std::string name = base;
  for (int number = 2; find_slot(slots, name); ++number) name = fmt::format("{}{}", base, number);
  return name;
}

const std::string* find_text(const TextMap& map, std::string_view name) {
  const auto found = std::ranges::find(map, name, &TextMap::value_type::first);
  return found == map.end() ? nullptr : &found->second;
}

}  // namespace transcreate
