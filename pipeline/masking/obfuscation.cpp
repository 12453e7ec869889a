#include "masking/obfuscation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "masking/text_codecs.hpp"

namespace transcreate {
namespace {

std::optional<Problem> decode_texts(TextRecord& record, Scheme scheme, const Layer& layer) {
  for (const Text& text : record.shared_texts()) {
    const std::string& key = text.key().str();
    EncodedText encoded{text.written()};
    for (const auto& [kept_in, positions] : layer.kept) {
      if (kept_in == key) encoded.kept = positions;
    }
    std::optional<std::string> plain = decode_text(encoded, scheme);
    if (!plain) {
      return Problem{fmt::format("{}: this is not {} text", key, layer.scheme), Cause::bad_mask};
    }
    record.set_text(text.key(), std::move(*plain));
  }
  return std::nullopt;
}

std::string unmask_text(const Mold& mold, std::string_view key, const Slots& masked, bool to_mold) {
  std::string text;
  const auto add = [&](std::string_view plain) {
    to_mold ? text += escape_braces(plain) : text += plain;
  };
  std::vector<std::size_t> times_used(masked.size());
  for (std::size_t i = 0; i < mold.uses().size(); ++i) {
    add(mold.literal(i));
    const SlotUse& use = mold.uses()[i];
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
  add(mold.literal(mold.uses().size()));
  return text;
}

std::optional<Problem> unmask_texts(TextRecord& record, const Layer& layer) {
  Slots masked = record.slots();
  std::erase_if(masked,
                [&](const Slot& slot) { return std::ranges::count(layer.slots, slot.name) == 0; });
  for (const Text& text : record.texts()) {
    if (text.is_literal()) continue;
    if (!text.mold()) return text.mold().problem();
    record.set_text(text.key(),
                    unmask_text(*text.mold(), text.key().str(), masked, layer.had_slots));
  }
  record.clear_undecided();
  if (layer.had_slots) {
    record.remove_slots(layer.slots);
  } else {
    record.remove_all_slots();
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string_view> scheme_names() {
  return {Layer::mask_scheme, "base64", "hex", "rot13", "fullwidth", "jamo"};
}

std::optional<Problem> encode_texts(TextRecord& record, Scheme scheme) {
  Layer layer{std::string(scheme_names().at(static_cast<std::size_t>(scheme)))};
  if (record.has_molds()) {
    return Problem{
        fmt::format("{} is for plain texts, and these are molds; put it after fill", layer.scheme),
        Cause::bad_mask};
  }
  for (const Text& text : record.shared_texts()) {
    EncodedText encoded = encode_text(text.written(), scheme);
    if (!encoded.kept.empty()) layer.kept.emplace_back(text.key().str(), std::move(encoded.kept));
    record.set_text(text.key(), std::move(encoded.text));
  }
  return record.push_layer(layer);
}

Result<bool> undo_layer(TextRecord& record) {
  const std::optional<Layer> layer = record.pop_layer();
  if (!layer) return false;
  const std::vector<std::string_view> names = scheme_names();
  const auto name = std::ranges::find(names, layer->scheme);
  if (name == names.end()) {
    return Problem{fmt::format("obfuscation: unknown scheme '{}'", layer->scheme), Cause::bad_mask};
  }
  const auto scheme = static_cast<Scheme>(name - names.begin());
  const std::optional<Problem> problem =
      scheme == Scheme::mask ? unmask_texts(record, *layer) : decode_texts(record, scheme, *layer);
  if (problem) return *problem;
  return true;
}

}  // namespace transcreate
