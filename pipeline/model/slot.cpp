#include "model/slot.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/field_values.hpp"
#include "model/text_key.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

Result<Slot> read_slot(const std::string& name, const Value& fields) {
  Slot slot{.name = name,
            .type = std::string(fields["type"].text()),
            .entity = std::string(fields["entity"].text()),
            .culture = std::string(fields["culture"].text()),
            .counterparts = text_map_in(fields["counterparts"]),
            .language = std::string(fields["language"].text()),
            .value = to_display_text(fields["value"]),
            .values = text_map_in(fields["values"])};
  if (const Value& text = fields["text"]; !text.is_null()) slot.text = to_display_text(text);
  if (slot.entity.empty() && !slot.text && slot.value.empty()) {
    return Problem{
        fmt::format("{}: expected {{entity: ...}}, {{text: ...}} or {{type: ..., value: ...}}",
                    TextKey::literal(name).str()),
        Cause::bad_slot};
  }
  if (const Object* spellings = fields["spellings"].if_object()) {
    for (const auto& [key, in_order] : *spellings)
      slot.spellings.push_back({key, texts_in(in_order)});
  }
  if (const Value& shared = fields["shared"]; !shared.is_null()) {
    const Result<bool> flag = read_flag(TextKey::literal(name).str() + ".shared", shared);
    if (!flag) return flag.problem();
    slot.shared = *flag;
  }
  return slot;
}

}  // namespace

bool Slot::lists_spellings(std::string_view text_key) const {
  return std::ranges::count(spellings, text_key, &Spellings::text_key) > 0;
}

std::optional<std::string_view> Slot::spelling(std::string_view text_key, std::size_t nth) const {
  const auto listed = std::ranges::find(spellings, text_key, &Spellings::text_key);
  if (listed != spellings.end() && nth < listed->in_order.size()) return listed->in_order[nth];
  return text;
}

Result<Slots> read_slots(const Object& by_name) {
  Slots slots;
  slots.reserve(by_name.size());
  for (const auto& [name, fields] : by_name) {
    Result<Slot> slot = read_slot(name, fields);
    if (!slot) return slot.problem();
    slots.push_back(std::move(*slot));
  }
  return slots;
}

Object to_object(const Slot& slot) {
  Object fields;
  const auto add_text = [&](std::string_view name, const std::string& text) {
    if (!text.empty()) fields.append(name, text);
  };
  const auto add_map = [&](std::string_view name, const TextMap& map) {
    if (!map.empty()) fields.append(name, to_object(map));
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

SlotNamer::SlotNamer(const Slots& existing) {
  for (const Slot& slot : existing) next_numbers_.emplace(slot.name, 2);
}

std::string SlotNamer::name_for(std::string_view type) {
  std::string base;
  for (const char32_t c : to_code_points(type.empty() ? "name" : type)) {
    append_utf8(base, is_word_character(c) || c == '-' ? c : U'_');
  }
  std::string name = base;
  while (!next_numbers_.try_emplace(name, 2).second) {
    name = fmt::format("{}{}", base, next_numbers_[base]++);
  }
  return name;
}

void put_text(TextMap& map, std::string_view name, std::string_view text) {
  const auto found = std::ranges::find(map, name, &TextMap::value_type::first);
  if (found == map.end()) {
    map.emplace_back(name, text);
  } else {
    found->second = text;
  }
}

const std::string* find_text(const TextMap& map, std::string_view name) {
  const auto found = std::ranges::find(map, name, &TextMap::value_type::first);
  return found == map.end() ? nullptr : &found->second;
}

}  // namespace transcreate
