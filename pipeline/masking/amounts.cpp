#include "masking/amounts.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "core/strings.hpp"
#include "language/measures.hpp"
#include "language/phrases.hpp"
#include "masking/personal_data.hpp"
#include "masking/quantities/quantities.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

/// With the decimals that it was written with, or else those that `2 1/2` or `1.25 million` need.
std::string decimal_of(const checks::Numeral& quantity) {
  if (quantity.scale == 1 && quantity.decimals > 0)
    return fmt::format("{:.{}f}", quantity.value, quantity.decimals);
  constexpr double thousandths = 1000;
  const double rounded = std::round(quantity.value * thousandths) / thousandths;
  return rounded == std::round(rounded) ? fmt::format("{:.0f}", rounded)
                                        : fmt::format("{}", rounded);
}

/// The reader of numbers folds longer ones, which is enough to compare them.
bool is_exact(std::string_view written) {
  constexpr std::ptrdiff_t most_exact_digits = 13;
  return std::ranges::count_if(written, is_ascii_digit) <= most_exact_digits;
}

/// A profile may list only the stem of a unit's word.
Span with_whole_word(std::string_view text, Span span) {
  const auto is_spaced_letter = [](char32_t c) { return is_letter(c) && !lacks_word_spaces(c); };
  while (is_spaced_letter(code_point_before(text, span.end)) &&
         is_spaced_letter(code_point_at(text, span.end))) {
    next_code_point(text, span.end);
  }
  return span;
}

std::string last_word_of(std::string_view text) {
  return fold_case(text.substr(text.rfind(' ') + 1));
}

/// The `m` of `$5m`, if one follows the number.
const checks::Mark* short_scale_after(const checks::Reading& reading,
                                      const checks::Numeral& number) {
  const checks::Mark* mark = checks::mark_at(reading, checks::past_gap(reading, number.end));
  return mark && mark->is(checks::role::short_scale) ? mark : nullptr;
}

/// Far enough to each side for any number, and cut between words.
Span surroundings_of(std::string_view text, Span span) {
  constexpr std::size_t reach = 40;
  const auto goes_on = [](std::size_t steps, char32_t next) {
    return next != 0 && steps < 2 * reach && (steps < reach || !is_space(next));
  };
  for (std::size_t steps = 0; goes_on(steps, code_point_before(text, span.begin)); ++steps) {
    previous_code_point(text, span.begin);
  }
  for (std::size_t steps = 0; goes_on(steps, code_point_at(text, span.end)); ++steps) {
    next_code_point(text, span.end);
  }
  return span;
}

/// A text with one space for each run of spaces, tabs and single line ends.
struct SpacedText {
  explicit SpacedText(std::string_view original) {
    for (std::size_t at = 0; at < original.size(); ++at) {
      places.push_back(at);
      const std::size_t end = std::min(original.find_first_not_of(" \t\r\n", at), original.size());
      const bool ends_paragraph = std::ranges::count(Span{at, end}.in(original), '\n') > 1;
      if (end == at) {
        text += original[at];
      } else {
        text += ends_paragraph ? '\n' : ' ';
        at = end - 1;
      }
    }
    places.push_back(original.size());
  }

  std::string text;
  std::vector<std::size_t> places;  ///< For each byte and the end, its place in the original.
};

class AmountReader {
 public:
  AmountReader(std::string_view text, const LanguageProfile& profile, const Habits& habits)
      : reading_(text, profile), habits_(habits) {
    if (!reading_.find(checks::role::unit | checks::role::symbol)) return;
    quantities_ = checks::read_quantities(reading_);
    std::erase_if(quantities_, [](const checks::Quantity& quantity) {
      return quantity.sureness == checks::Sureness::loose;
    });
  }

  std::vector<Amount> read() const {
    std::vector<Amount> amounts;
    for (std::size_t i = 0; i < quantities_.size(); ++i) {
      if (std::optional<Amount> amount = amount_at(i)) amounts.push_back(std::move(*amount));
    }
    keep_leftmost_longest(amounts);
    return amounts;
  }

 private:
  Span span_of(std::size_t i) const {
    return with_whole_word(reading_.text, reading_.span(quantities_[i].begin, quantities_[i].end));
  }

  std::optional<Amount> amount_at(std::size_t i) const {
    const checks::Quantity& quantity = quantities_[i];
    const checks::Units measures = quantity.units & ~checks::unit_table().money;
    const bool is_money = (quantity.units & habits_.money) != 0;
    // `degrees` may be of either scale, or an angle.
    const bool is_measure = std::has_single_bit(measures) && (measures & habits_.measures) != 0;
    if (!is_money && !is_measure) return std::nullopt;
    const Quantity::Kind kind = is_money ? Quantity::Kind::money : Quantity::Kind::unit;
    Amount amount{whole_expression(i, kind), kind};
    const bool is_unclear = (is_money && is_measure) || quantity.other_value.has_value();
    if (is_unclear || amount.span != span_of(i)) return amount;

    const auto bit =
        static_cast<std::size_t>(std::countr_zero(is_money ? habits_.money : measures));
    const checks::Unit& unit = checks::unit_table().all.at(bit);
    const Quantity value{kind, decimal_of(quantity), is_money ? habits_.currency : unit.cldr};
    const std::string_view written = amount.span.in(reading_.text);
    if (!is_exact(written) || may_mean_otherwise(unit, amount.span) ||
        !stands_as_noun(written, value))
      return amount;
    return Amount{amount.span, kind, value};
  }

  /// With all that changes its sense: `5 to 10 miles`, `A$15`, `.5 miles`, `minus 5 °F`, `$15 CAD`.
  Span whole_expression(std::size_t i, Quantity::Kind kind) const {
    static const RE2 glued_before(R"((?:\d/|[\p{Latin}.]|(?:^|[^\d])[-–−])$)");
    static const RE2 glued_after(R"(([²³]| ?[A-Z]{3}\b|-?\p{Latin}+))");
    static const RE2 per_unit(R"((/\p{Latin}+))");
    const std::string_view text = reading_.text;
    Span span = span_of(i);
    const std::size_t word_start = text.substr(0, span.begin).find_last_of(" \n(\"") + 1;
    const std::string_view before = Span{word_start, span.begin}.in(text);
    if (matches_part(before, glued_before)) span.begin = word_start;
    re2::StringPiece rest = as_piece(text.substr(span.end));
    const bool goes_on = RE2::Consume(&rest, glued_after) ||
                         (kind == Quantity::Kind::unit && RE2::Consume(&rest, per_unit));
    if (goes_on) span.end = text.size() - rest.size();

    const checks::Mark* word_before = checks::mark_before(reading_, quantities_[i].begin);
    if (word_before && word_before->is(checks::role::minus))
      span.begin = reading_.glyphs[word_before->begin].offset;
    if (i > 0 && belong_together(i - 1)) span.begin = std::min(span.begin, span_of(i - 1).begin);
    if (i + 1 < quantities_.size() && belong_together(i))
      span.end = std::max(span.end, span_of(i + 1).end);
    return span;
  }

  /// Whether a number and the next are a range with one unit, or one measure in two units.
  bool belong_together(std::size_t i) const {
    const checks::Quantity& first = quantities_[i];
    const checks::Quantity& second = quantities_[i + 1];
    const std::size_t gap_start = span_of(i).end;
    const std::string_view gap =
        Span{gap_start, std::max(gap_start, span_of(i + 1).begin)}.in(reading_.text);
    if (gap.find_first_not_of(" -/–") == std::string_view::npos) return first.units != second.units;
    const bool borrows_from_second = first.units == 0 && !has_leading_sign(second);
    const bool borrows_from_first =
        second.units == 0 && has_leading_sign(first) && first.value < second.value;
    const std::vector<std::string>& range_words = reading_.profile.amounts.range_words;
    const bool is_range = range_words.empty()
                              ? first.shared_units != 0 && is_one_word(trim(gap))
                              : std::ranges::count(range_words, fold_case(trim(gap))) > 0;
    return is_range && (borrows_from_second || borrows_from_first);
  }

  bool has_leading_sign(const checks::Quantity& quantity) const {
    const checks::Mark* mark = checks::mark_at(reading_, quantity.begin);
    return mark && mark->is(checks::role::symbol);
  }

  /// Whether its sentence has a word that casts doubt on the unit: `it costs 20 pounds`.
  bool may_mean_otherwise(const checks::Unit& unit, Span span) const {
    constexpr std::size_t reach = 80;
    const std::vector<std::string>* doubts = find_in(reading_.profile.amounts.doubts, unit.name);
    if (!doubts) return false;
    const std::size_t begin = span.begin - std::min(span.begin, reach);
    const auto start_of = [&](const checks::Word& word) {
      return reading_.glyphs[word.begin].offset;
    };
    for (auto word = std::ranges::lower_bound(reading_.words, begin, {}, start_of);
         word != reading_.words.end() && start_of(*word) < span.end + reach; ++word) {
      const Span place = reading_.span(word->begin, word->end);
      const Span between{std::min(place.end, span.end), std::max(place.begin, span.begin)};
      const bool is_in_sentence =
          place.overlaps(span) || between.in(reading_.text).find(". ") == std::string_view::npos;
      if (is_in_sentence && std::ranges::count(*doubts, fold_case(place.in(reading_.text))) > 0)
        return true;
    }
    return false;
  }

  /// Not so in `a 10-foot pole`, `a 5 mile run` or `60 mph`, where ICU's words would not fit.
  bool stands_as_noun(std::string_view written, const Quantity& value) const {
    static const RE2 compound(R"((?i)[\pL\d]-\pL+$|ph$|/h$|kmh$)");
    if (matches_part(written, compound)) return false;
    const auto unit_word = [&](std::string_view amount) {
      const Result<WrittenQuantity> words = write_quantity(
          {value.kind, std::string(amount), value.unit}, reading_.profile.language, "long");
      return words ? last_word_of(words->text) : "";
    };
    const std::string singular = unit_word("1");
    return last_word_of(written) != singular || unit_word(value.amount) == singular;
  }

  checks::Reading reading_;
  std::vector<checks::Quantity> quantities_;
  const Habits& habits_;
};

}  // namespace

std::vector<Amount> find_amounts(std::string_view text, const LanguageProfile& profile,
                                 std::string_view culture) {
  const Habits& habits = habits_of(culture);
  if (habits.currency.empty()) return {};
  return AmountReader(text, profile, habits).read();
}

std::optional<Amount> as_amount(std::string_view text, const LanguageProfile& profile,
                                std::string_view culture) {
  const std::vector<Amount> amounts = find_amounts(text, profile, culture);
  const bool is_whole = amounts.size() == 1 && amounts.front().span.size() == text.size();
  return is_whole ? std::optional(amounts.front()) : std::nullopt;
}

std::vector<WrittenNumber> numbers_at(std::string_view text, Span span,
                                      const LanguageProfile& profile) {
  const Span near = surroundings_of(text, span);
  const SpacedText spaced(near.in(text));
  const checks::Reading reading(spaced.text, profile);
  const auto place = [&](std::uint32_t begin, std::uint32_t end) {
    const Span within = reading.span(begin, end);
    return Span{near.begin + spaced.places[within.begin], near.begin + spaced.places[within.end]};
  };
  const std::vector<checks::Quantity> quantities = checks::read_quantities(reading);
  std::vector<WrittenNumber> numbers;
  for (const checks::Numeral& numeral : checks::read_numerals(reading)) {
    const auto own = std::ranges::find_if(quantities, [&](const checks::Quantity& quantity) {
      return quantity.begin <= numeral.begin && numeral.end <= quantity.end;
    });
    if (own == quantities.end() || own->sureness == checks::Sureness::loose) continue;
    const checks::Mark* scale =
        own->scale == numeral.scale ? nullptr : short_scale_after(reading, numeral);
    const auto next = own + 1;
    const bool borrows_scale = next != quantities.end() && next->scale > 1 &&
                               own->other_value == own->value * next->scale &&
                               own->other_value < next->value;
    WrittenNumber number{place(numeral.begin, scale ? scale->end : numeral.end),
                         place(own->begin, own->end), borrows_scale};
    // The letters of `HK$500` say whose dollars they are.
    while (number.with_unit.begin > 0 && number.with_unit.begin < number.figure.begin &&
           is_ascii_upper(text[number.with_unit.begin - 1]))
      --number.with_unit.begin;
    const bool may_be_no_scale =
        own->units == 0 &&
        std::ranges::any_of(profile.amounts.scales_before_units, [&](const std::string& word) {
          return number.figure.in(text).ends_with(word);
        });
    if (number.figure.overlaps(span) && !may_be_no_scale) numbers.push_back(number);
  }
  return numbers;
}

std::optional<std::string> as_number(std::string_view text, Quantity::Kind kind,
                                     const LanguageProfile& profile) {
  const checks::Reading reading(text, profile);
  std::vector<checks::Numeral> numerals = checks::read_numerals(reading);
  if (numerals.size() != 1) return std::nullopt;
  checks::Numeral& number = numerals.front();
  const checks::Mark* scale = short_scale_after(reading, number);
  // A length of `5m` is not five million.
  if (scale && kind == Quantity::Kind::money) {
    number.scale = scale->term->scale;
    number.value *= number.scale;
    number.end = scale->end;
  }
  const bool is_whole = reading.span(number.begin, number.end).size() == text.size();
  return is_whole && is_exact(text) ? std::optional(decimal_of(number)) : std::nullopt;
}

Slot value_slot(const Quantity& value) {
  return {.type = value.kind == Quantity::Kind::money ? "money" : "unit", .value = value.str()};
}

}  // namespace transcreate
