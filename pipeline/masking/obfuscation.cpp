#include "masking/obfuscation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "masking/text_codecs.hpp"
#include "model/mold.hpp"
#include "model/slot.hpp"
#include "model/task.hpp"

namespace transcreate {
namespace {

std::optional<Problem> add_layer(Record& record, Object layer) {
  Value* layers = record.find(obfuscation_field);
  if (!layers) layers = &record.append(obfuscation_field, Array{});
  if (!layers->if_array()) return Problem{"its own field 'obfuscation' is in the way; rename it"};
  layers->if_array()->emplace_back(std::move(layer));
  return std::nullopt;
}

std::optional<Problem> decode_texts(Record& record, Scheme scheme, const Value& layer) {
  Result<std::vector<Text>> texts = shared_texts(record);
  if (!texts) return texts.problem();
  for (const Text& text : *texts) {
    EncodedText encoded{*text.text};
    if (const Array* kept = layer["kept"][text.key].if_array()) {
      for (const Value& position : *kept) {
        encoded.kept.push_back(static_cast<std::size_t>(position.to_integer().value_or(0)));
      }
    }
    std::optional<std::string> plain = decode_text(encoded, scheme);
    if (!plain) {
      return Problem{fmt::format("{}: this is not {} text", text.key, layer["scheme"].text())};
    }
    *text.text = std::move(*plain);
  }
  return std::nullopt;
}

std::string unmask_text(const Mold& mold, std::string_view key, const Slots& masked, bool to_mold) {
  std::string text;
  const auto add = [&](std::string_view plain) {
    to_mold ? text += escape_braces(plain) : text += plain;
  };
  std::vector<std::size_t> times_used(masked.size());
  for (std::size_t i = 0; i < mold.uses.size(); ++i) {
    add(mold.literals[i]);
    const SlotUse& use = mold.uses[i];
    const Slot* slot = find_slot(masked, use.name);
    const auto spelling =
        slot ? slot->spelling(key, times_used[static_cast<std::size_t>(slot - masked.data())]++)
             : std::nullopt;
    if (spelling) {
      add(*spelling);
    } else {
      text += use.written;
    }
  }
  add(mold.literals.back());
  return text;
}

std::optional<Problem> unmask_texts(Record& record, const Value& layer) {
  Result<Slots> masked = read_slots(record);
  if (!masked) return masked.problem();
  const std::vector<std::string> added = texts_in(*layer.if_object(), "slots");
  std::erase_if(*masked, [&](const Slot& slot) {
    return std::ranges::find(added, slot.name) == added.end();
  });
  const bool to_mold = layer["had_slots"] == Value(true);

  Result<std::vector<Text>> texts = all_texts(record);
  if (!texts) return texts.problem();
  for (const Text& text : *texts) {
    if (text.role == Text::Role::literal) continue;
    const Result<Mold> mold = parse_mold(*text.text);
    if (!mold) return Problem{fmt::format("{}: {}", text.key, mold.reason())};
    *text.text = unmask_text(*mold, text.key, *masked, to_mold);
  }
  record.erase("undecided");
  if (Value* slots = record.find("slots"); to_mold && slots && slots->if_object()) {
    for (const std::string& name : added) slots->if_object()->erase(name);
  } else {
    record.erase("slots");
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string_view> scheme_names() {
  return {"mask", "base64", "hex", "rot13", "fullwidth", "jamo"};
}

std::optional<Problem> encode_texts(Record& record, Scheme scheme) {
  const std::string_view name = scheme_names().at(static_cast<std::size_t>(scheme));
  if (has_molds(record)) {
    return Problem{
        fmt::format("{} is for plain texts, and these are molds; put it after fill", name)};
  }
  Result<std::vector<Text>> texts = shared_texts(record);
  if (!texts) return texts.problem();
  Object kept;
  for (const Text& text : *texts) {
    EncodedText encoded = encode_text(*text.text, scheme);
    *text.text = std::move(encoded.text);
    if (!encoded.kept.empty()) {
      kept.append(text.key, Array(encoded.kept.begin(), encoded.kept.end()));
    }
  }
  Object layer{{"scheme", name}};
  if (!kept.empty()) layer.append("kept", std::move(kept));
  return add_layer(record, std::move(layer));
}

std::optional<Problem> add_mask_layer(Record& record, const Array& added, bool had_slots) {
  Object layer{{"scheme", "mask"}, {"slots", added}};
  if (had_slots) layer.append("had_slots", true);
  return add_layer(record, std::move(layer));
}

bool was_masked(const Record& record) {
  const Array* layers = record.array(obfuscation_field);
  return layers && std::ranges::any_of(*layers, [](const Value& layer) {
           const Array* added = layer["slots"].if_array();
           return added && (!added->empty() || layer["had_slots"].is_null());
         });
}

Result<bool> undo_layer(Record& record) {
  Value* field = record.find(obfuscation_field);
  Array* layers = field ? field->if_array() : nullptr;
  if (!layers || layers->empty()) return false;
  const Value layer = std::move(layers->back());
  layers->pop_back();
  if (layers->empty()) record.erase(obfuscation_field);

  const std::vector<std::string_view> names = scheme_names();
  const auto name = std::ranges::find(names, layer["scheme"].text());
  if (name == names.end()) {
    return Problem{fmt::format("obfuscation: unknown layer {}", to_json(layer))};
  }
  const auto scheme = static_cast<Scheme>(name - names.begin());
  const std::optional<Problem> problem =
      scheme == Scheme::mask ? unmask_texts(record, layer) : decode_texts(record, scheme, layer);
  if (problem) return *problem;
  return true;
}

}  // namespace transcreate
