#include "language/lexicon/scale_words.hpp"

#include <re2/re2.h>
#include <unicode/numberformatter.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/strings.hpp"
#include "language/icu_locale.hpp"
#include "text/icu.hpp"
#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate::checks {
namespace {

/// From a number such as `2,5 milioni`, which has this value.
std::optional<ScaleWord> scale_word_in(const std::string& written, double value) {
  static const RE2 parts(R"([\pZ\p{Cf}]*(\D*?)[\pZ\p{Cf}]*(\d+(?:[.,]\d+)?)[\pZ\p{Cf}]*(\D*))");
  std::string before;
  std::string digits;
  std::string after;
  if (!matches_whole(written, parts, &before, &digits, &after)) return std::nullopt;
  if (before.empty() == after.empty()) return std::nullopt;
  std::ranges::replace(digits, ',', '.');
  return ScaleWord{before + after, std::round(value / parse_double(digits).value_or(1)),
                   after.empty()};
}

}  // namespace

std::vector<ScaleWord> scale_words_of(std::string_view language) {
  using icu::number::Notation;
  IcuStatus status;
  icu::Locale locale = locale_of(language);
  locale.setKeywordValue("numbers", "latn", status);
  std::vector<ScaleWord> words;
  const auto collect = [&](const Notation& notation, std::ptrdiff_t fewest_letters) {
    const auto formatter = icu::number::NumberFormatter::withLocale(locale)
                               .notation(notation)
                               .precision(icu::number::Precision::unlimited())
                               .grouping(UNUM_GROUPING_OFF);
    constexpr int largest_power = 13;
    for (int power = 3; power <= largest_power; ++power) {
      // A word's form goes by the number before it.
      for (const double digits : {1.0, 1.5, 2.0, 3.0, 5.0}) {
        const double value = digits * std::pow(10.0, power);
        std::string written;
        formatter.formatDouble(value, status).toString(status).toUTF8String(written);
        std::optional<ScaleWord> scale = scale_word_in(written, value);
        if (scale &&
            std::ranges::count_if(to_code_points(scale->word), is_word_character) >=
                fewest_letters &&
            std::ranges::count(words, scale->word, &ScaleWord::word) == 0) {
          words.push_back(std::move(*scale));
        }
      }
    }
  };
  collect(Notation::compactLong(), 2);
  // Shorter ones are also units: `m`, `mM`.
  collect(Notation::compactShort(), 3);
  return words;
}

}  // namespace transcreate::checks
