#include "authoring/case_values.hpp"

#include "masking/amounts.hpp"

namespace transcreate {
namespace {

/// `$15` or `40 miles`, where the slot's type or a pack's rule says that it is a value.
std::optional<Slot> amount_in(const std::string& text, std::string_view type,
                              const ValueSources& sources, Reads& reads) {
  const std::optional<Quantity::Kind> declared = Quantity::kind_of(type);
  if (declared && Quantity::parse(*declared, text)) return std::nullopt;
  const std::optional<Amount> amount = as_amount(text, sources.profile, sources.culture);
  if (!amount || !amount->value) return std::nullopt;
  const bool is_value = declared
                            ? declared == amount->kind
                            : sources.packs.adapts_amounts_of(sources.culture, amount->kind, reads);
  return is_value ? std::optional(value_slot(*amount->value)) : std::nullopt;
}

}  // namespace

std::optional<Result<Slot>> value_from_text(const SlotRule& rule, const std::string& text,
                                            const ValueSources& sources, Reads& reads) {
  if (rule.verbatim) return std::nullopt;
  Slot slot = rule.slot;
  if (const std::optional<Slot> amount = amount_in(text, slot.type, sources, reads)) {
    slot.type = amount->type;
    slot.value = amount->value;
    return slot;
  }
  const std::optional<Quantity::Kind> kind = Quantity::kind_of(slot.type);
  if (!kind) return std::nullopt;
  slot.value = rule.unit.empty() ? text : text + ' ' + rule.unit;
  const Result<Quantity> quantity = Quantity::parse(*kind, slot.value);
  return quantity ? Result<Slot>(slot) : quantity.problem();
}

}  // namespace transcreate
