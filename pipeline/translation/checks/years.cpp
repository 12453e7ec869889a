#include "translation/checks/years.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>

#include "core/resources.hpp"
#include "formats/yaml.hpp"
#include "language/lexicon/eras.hpp"
#include "text/regex.hpp"
#include "translation/checks/name_reading.hpp"

namespace transcreate::checks {
namespace {

/// It has no other unit, and no sign between its digits.
bool may_be_year(const Quantity& quantity, const Reading& reading) {
  const auto glyphs =
      std::span(reading.glyphs).subspan(quantity.begin, quantity.end - quantity.begin);
  const bool has_other_unit = quantity.units != 0 && (quantity.units & unit_table().year) == 0;
  return !has_other_unit && quantity.value >= 1 && quantity.decimals == 0 &&
         std::ranges::count(glyphs, U',', &Glyph::code) == 0;
}

bool stands_next(const Reading& reading, std::uint32_t end, std::uint32_t begin) {
  return begin == end || (begin == end + 1 && reading.glyphs[end].code == ' ');
}

/// Whether the second goes on a range or list: `2561-2563`, `3年から5年`.
bool continues(const Quantity& first, const Quantity& second, const Reading& reading) {
  constexpr std::uint32_t longest_range_word = 5;
  return second.begin > first.end && second.begin - first.end <= longest_range_word &&
         second.value > first.value && may_be_year(second, reading);
}

class EraYears {
 public:
  EraYears(const Reading& reading, const Reading& opposite, std::vector<Quantity>& quantities)
      : reading_(reading), opposite_(opposite), quantities_(quantities) {}

  void convert() {
    if (quantities_.empty() && table_.first_year.find_all(reading_.glyphs).empty()) return;
    for (const Mark& name : table_.before.find_all(reading_.glyphs)) {
      add_first_year(name);
      const auto year = std::ranges::find_if(quantities_, [&](const Quantity& quantity) {
        return stands_next(reading_, name.end, quantity.begin);
      });
      if (year == quantities_.end() || !is_dated(*year, name)) continue;
      const Era& era = table_.named_by(name);
      // The era is named once for a range, but `令和3年に5年` has a length of time.
      const auto next = year + 1;
      if (next != quantities_.end() && continues(*year, *next, reading_)) {
        next->other_value = era.first_western(next->value);
      }
      if (make_western(*year, era)) year->begin = name.begin;
    }
    for (const Mark& name : table_.after.find_all(reading_.glyphs)) {
      const auto year = std::ranges::find_if(quantities_, [&](const Quantity& quantity) {
        return stands_next(reading_, quantity.end, name.begin);
      });
      if (year == quantities_.end() || !is_dated(*year, name)) continue;
      if (make_western(*year, table_.named_by(name))) year->end = name.end;
    }
  }

 private:
  void add_first_year(const Mark& name) {
    for (const Mark& word : table_.first_year.find_all(reading_.glyphs)) {
      if (!stands_next(reading_, name.end, word.begin)) continue;
      std::erase_if(quantities_, [&](const Quantity& quantity) {
        return quantity.begin >= word.begin && quantity.end <= word.end;
      });
      quantities_.push_back(
          {{.begin = word.begin, .end = word.end, .value = 1, .sureness = Sureness::spelled},
           unit_table().year});
    }
  }

  /// Without spaces, a name may be the end of any phrase, so a small year must be called one.
  bool is_dated(const Quantity& quantity, const Mark& name) const {
    const bool is_spaced = reading_.glyphs[name.begin].kind == Glyph::Kind::letter;
    const bool is_called_year = ((quantity.units | quantity.shared_units) & unit_table().year) != 0;
    return may_be_year(quantity, reading_) && quantity.sureness != Sureness::loose &&
           (is_spaced || is_called_year || quantity.value > 1000);
  }

  /// False where that gives no likely year, since the name then meant something else.
  bool make_western(Quantity& year, const Era& era) const {
    const double written = year.value;
    const double first = era.first_western(written);
    const double last = era.last_western(written);
    constexpr double earliest = 600;
    constexpr double latest = 2200;
    if (first < earliest || first > latest) return false;
    year.value = first;
    year.other_value = is_named_opposite(era) ? written : last;
    return true;
  }

  bool is_named_opposite(const Era& era) const {
    const auto is_among = [&](const Terms& names) {
      return std::ranges::any_of(names.find_all(opposite_.glyphs),
                                 [&](const Mark& name) { return &table_.named_by(name) == &era; });
    };
    return is_among(table_.before) || is_among(table_.after);
  }

  const EraTable& table_ = era_table();
  const Reading& reading_;
  const Reading& opposite_;
  std::vector<Quantity>& quantities_;
};

/// After the word for year or a month's name, or in `5/3/2566` or `2566-03-05`.
bool stands_in_date(const Quantity& quantity, const Reading& reading) {
  const UnitTable& table = unit_table();
  const Mark* before = mark_before(reading, quantity.begin);
  if (before && (before->term->units & (table.year | table.month_of_year)) != 0) return true;
  static const RE2 day_and_month(R"(\b\d\d?[-/.]\d\d?[-/.]$)");
  static const RE2 month_and_day(R"(^-\d\d-\d\d\b)");
  constexpr std::size_t reach = 7;
  const std::span<const Glyph> before_it = std::span(reading.glyphs).first(quantity.begin);
  const std::span<const Glyph> after_it = std::span(reading.glyphs).subspan(quantity.end);
  return matches_part(folded(before_it.last(std::min(reach, before_it.size()))), day_and_month) ||
         matches_part(folded(after_it.first(std::min(reach, after_it.size()))), month_and_day);
}

Terms load_year_words(std::string_view side) {
  const std::string path = "schemas/year-words.yaml";
  const Setting languages = parse_yaml(find_resource(path)->bytes, path);
  Terms terms;
  for (const Setting& language : languages.entries()) {
    const Setting* words = language.find(side);
    if (!words) continue;
    for (const std::string& word : words->texts()) terms.add(word, role::label);
  }
  return terms;
}

/// The numbers that a text shows to be years.
class YearContext {
 public:
  explicit YearContext(const Reading& reading) : reading_(reading) {
    static const Terms before = load_year_words("before");
    static const Terms after = load_year_words("after");
    words_before_ = before.find_all(reading.glyphs);
    words_after_ = after.find_all(reading.glyphs);
  }

  std::vector<Quantity> years_among(std::span<const Quantity> quantities) const {
    std::vector<Quantity> years;
    for (const Quantity& quantity : quantities) {
      if (!may_be_year(quantity, reading_)) continue;
      const bool is_in_range = !years.empty() && continues(years.back(), quantity, reading_);
      // 2023年 is a year, and `2000 years` or `2000 ปี` a length of time.
      const bool has_year_suffix = quantity.units != 0 &&
                                   reading_.glyphs[quantity.end - 1].kind != Glyph::Kind::letter &&
                                   reading_.lexicon().format.year_offset == 0;
      const bool is_placed =
          is_in_range || stands_in_date(quantity, reading_) || has_year_word(quantity);
      const bool is_year = has_year_suffix || (quantity.units == 0 && is_placed);
      if (is_year) years.push_back(quantity);
    }
    return years;
  }

 private:
  bool has_year_word(const Quantity& quantity) const {
    const auto follows = [&](const Mark& word) {
      return stands_next(reading_, quantity.end, word.begin);
    };
    const auto leads = [&](const Mark& word) {
      // A noun after `In 2023` is the subject of the sentence.
      return stands_next(reading_, word.end, quantity.begin) &&
             (reading_.glyphs[word.begin].is_capital || !may_count_next_word(quantity));
    };
    return std::ranges::any_of(words_after_, follows) || std::ranges::any_of(words_before_, leads);
  }

  /// As in `in 2000 cases`.
  bool may_count_next_word(const Quantity& quantity) const {
    const auto next = std::ranges::lower_bound(reading_.words, quantity.end, {}, &Word::begin);
    return next != reading_.words.end() && stands_next(reading_, quantity.end, next->begin) &&
           !next->is_capitalized && (next->roles & role::stop) == 0;
  }

  const Reading& reading_;
  std::vector<Mark> words_before_;
  std::vector<Mark> words_after_;
};

/// The reader offers a Western year for any number near a year of the language's own calendar.
/// That holds where either text shows that its number is a year.
void keep_offset_for_years(std::vector<Quantity>& quantities, const Reading& reading,
                           const Reading& opposite) {
  const double offset = reading.lexicon().format.year_offset;
  const auto has_offset = [&](const Quantity& quantity) {
    return offset != 0 && quantity.other_value == quantity.value - offset;
  };
  if (std::ranges::none_of(quantities, has_offset)) return;
  const std::vector<Quantity> ours = YearContext(reading).years_among(quantities);
  const std::vector<Quantity> theirs = YearContext(opposite).years_among(read_quantities(opposite));
  static const Terms western = load_year_words("western");
  const std::vector<Mark> western_names = western.find_all(reading.glyphs);
  for (Quantity& quantity : quantities) {
    if (!has_offset(quantity)) continue;
    const bool is_year_here = std::ranges::count(ours, quantity.begin, &Quantity::begin) > 0;
    const bool is_year_there =
        quantity.units == 0 && may_be_year(quantity, reading) &&
        std::ranges::count(theirs, quantity.value - offset, &Quantity::value) > 0;
    const bool is_western = std::ranges::any_of(western_names, [&](const Mark& name) {
      return stands_next(reading, name.end, quantity.begin);
    });
    if (is_western || (!is_year_here && !is_year_there)) quantity.other_value.reset();
  }
}

/// 20世纪70年代 is the 1970s.
void join_decades(std::vector<Quantity>& quantities, const Reading& reading) {
  const UnitTable& table = unit_table();
  for (std::size_t i = 0; i + 1 < quantities.size(); ++i) {
    Quantity& century = quantities[i];
    Quantity& decade = quantities[i + 1];
    const bool is_decade =
        decade.units == table.year && decade.value < 100 && std::fmod(decade.value, 10) == 0;
    if (century.units != table.century || century.value < 2 || !is_decade ||
        !stands_next(reading, century.end, decade.begin)) {
      continue;
    }
    decade.value += (century.value - 1) * 100;
    decade.other_value.reset();
    decade.begin = century.begin;
    century.sureness = Sureness::loose;
  }
}

}  // namespace

std::vector<Quantity> read_with_western_years(const Reading& reading, const Reading& opposite) {
  std::vector<Quantity> quantities = read_quantities(reading);
  keep_offset_for_years(quantities, reading, opposite);
  join_decades(quantities, reading);
  EraYears(reading, opposite, quantities).convert();
  return quantities;
}

}  // namespace transcreate::checks
