#include "authoring/case_values.hpp"

#include <re2/re2.h>

#include "language/lexicon/lexicon.hpp"
#include "masking/amounts.hpp"

namespace transcreate {
namespace {

/// A slot that asks for a sum takes the `$500` of `about $500 in cash`.
std::optional<Amount> only_amount_in(const std::string& text, const ValueSources& sources) {
  const std::vector<Amount> amounts = find_amounts(text, sources.profile, sources.culture);
  return amounts.size() == 1 ? std::optional(amounts.front()) : std::nullopt;
}

/// As `Quantity` takes it: `600000000` for `600 million`, and `1500` for the German `1.500`.
std::string plain_number(const SlotRule& rule, Quantity::Kind kind, const std::string& text,
                         const LanguageProfile& profile) {
  const bool is_plain(Quantity::parse(Quantity::Kind::number, text));
  const bool is_prose =
      rule.source == SlotRule::Source::capture || rule.source == SlotRule::Source::ask;
  const bool has_decimal_comma = profile.lexicon->format.decimal == U",";
  if (is_plain && !(is_prose && has_decimal_comma)) return text;
  return as_number(text, kind, profile).value_or(text);
}

/// `$15` or `40 miles`, where the slot's type or a pack's rule says that it is a value.
std::optional<Slot> amount_in(const std::string& text, std::string_view type,
                              const ValueSources& sources, Reads& reads) {
  const std::optional<Quantity::Kind> declared = Quantity::kind_of(type);
  if (declared && Quantity::parse(*declared, text)) return std::nullopt;
  const std::optional<Amount> amount =
      declared ? only_amount_in(text, sources) : as_amount(text, sources.profile, sources.culture);
  if (!amount || !amount->value) return std::nullopt;
  const bool is_value = declared
                            ? declared == amount->kind
                            : sources.packs.adapts_amounts_of(sources.culture, amount->kind, reads);
  return is_value ? std::optional(value_slot(*amount->value)) : std::nullopt;
}

}  // namespace

std::optional<Result<Slot>> value_from_text(const SlotRule& rule, std::string text,
                                            const ValueSources& sources, Reads& reads) {
  if (rule.verbatim) return std::nullopt;
  static const RE2 spaces(R"(\s+)");
  RE2::GlobalReplace(&text, spaces, " ");
  Slot slot = rule.slot;
  if (const std::optional<Slot> amount = amount_in(text, slot.type, sources, reads)) {
    slot.type = amount->type;
    slot.value = amount->value;
    return slot;
  }
  const std::optional<Quantity::Kind> kind = Quantity::kind_of(slot.type);
  if (!kind) return std::nullopt;
  const bool is_moment = kind == Quantity::Kind::date || kind == Quantity::Kind::time;
  slot.value = is_moment ? text : plain_number(rule, *kind, text, sources.profile);
  if (!rule.unit.empty()) slot.value += ' ' + rule.unit;
  const Result<Quantity> quantity = Quantity::parse(*kind, slot.value);
  return quantity ? Result<Slot>(slot) : quantity.problem();
}

}  // namespace transcreate
