#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "language/profile.hpp"
#include "language/quantity.hpp"
#include "model/slot.hpp"
#include "text/unicode.hpp"

namespace transcreate {

/// A sum in a culture's own currency, or a measure in a unit that other cultures do not use.
struct Amount {
  Span span;
  Quantity::Kind kind = Quantity::Kind::money;
  /// None where a slot could not stand for it, as in `5-10 miles` or `a 10-foot pole`.
  /// The span then takes in the whole expression.
  std::optional<Quantity> value;
};

/// In order, without overlaps.
std::vector<Amount> find_amounts(std::string_view text, const LanguageProfile& profile,
                                 std::string_view culture);
/// None unless the whole text is one amount.
std::optional<Amount> as_amount(std::string_view text, const LanguageProfile& profile,
                                std::string_view culture);

/// A number in digits or words, within running text.
struct WrittenNumber {
  Span figure;     ///< With its scale words: the `600 million` of `$600 million`.
  Span with_unit;  ///< Also with its sign or unit.
  /// It starts a range whose scale stands at the other end: the 5 of `$5 to $10 million`.
  bool borrows_scale = false;
};

/// Those that overlap the span, in order. It reads only the text near it.
std::vector<WrittenNumber> numbers_at(std::string_view text, Span span,
                                      const LanguageProfile& profile);
/// `600000000` for `600 million`. None unless the whole text is one number.
std::optional<std::string> as_number(std::string_view text, Quantity::Kind kind,
                                     const LanguageProfile& profile);

/// Without a name yet.
Slot value_slot(const Quantity& value);

}  // namespace transcreate
