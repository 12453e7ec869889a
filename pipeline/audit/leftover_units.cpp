#include "audit/leftover_units.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "language/lexicon/units.hpp"
#include "language/quantity.hpp"
#include "translation/checks/quantities.hpp"

namespace transcreate {
namespace {

using checks::Units;

// Not inches, grams or millimetres: screens, food labels and tools use those everywhere.
constexpr std::array<std::string_view, 10> customary_units{
    "mile",        "yard",  "foot",  "acre",   "square_foot",
    "square_mile", "pound", "ounce", "gallon", "fahrenheit"};
constexpr std::array<std::string_view, 8> metric_units{
    "metre",   "kilometre", "centimetre", "square_metre", "square_kilometre",
    "hectare", "kilogram",  "celsius"};

template <class Test>
Units units_where(Test test) {
  Units found = 0;
  const std::vector<checks::Unit>& all = checks::unit_table().all;
  for (std::size_t i = 0; i < all.size(); ++i) found |= test(all[i]) ? Units{1} << i : 0;
  return found;
}

/// What a culture pays and measures in.
struct Habits {
  std::string currency;
  std::string sign;
  Units money = 0;
  Units measures = 0;
};

Habits find_habits(std::string_view culture) {
  Habits habits{currency_of(culture)};
  if (habits.currency.empty()) return habits;
  habits.sign = currency_sign(habits.currency);
  for (const std::string& symbol : {habits.currency, habits.sign}) {
    if (habits.money != 0) break;
    habits.money = units_where(
        [&](const checks::Unit& unit) { return std::ranges::count(unit.symbols, symbol) > 0; });
  }
  habits.money &= checks::unit_table().money;
  const bool customary = uses_customary_units(culture);
  const bool metric = culture != "US";
  habits.measures = units_where([&](const checks::Unit& unit) {
    return (customary && std::ranges::count(customary_units, unit.name) > 0) ||
           (metric && std::ranges::count(metric_units, unit.name) > 0);
  });
  return habits;
}

const Habits& habits_of(std::string_view culture) {
  thread_local StringMap<Habits> known;
  if (const Habits* habits = find_in(known, culture)) return *habits;
  return known.emplace(culture, find_habits(culture)).first->second;
}

}  // namespace

std::vector<LeftoverUnit> find_leftover_units(std::string_view text, const LanguageProfile& profile,
                                              std::string_view source_culture,
                                              std::string_view target_culture) {
  const Habits& source = habits_of(source_culture);
  const Habits& target = habits_of(target_culture);
  std::vector<LeftoverUnit> leftovers;
  if (source.currency.empty() || target.currency.empty()) return leftovers;

  const checks::Reading reading(text, profile);
  for (const checks::Quantity& quantity : checks::read_quantities(reading)) {
    const bool is_money = (quantity.units & source.money) != 0;
    const bool is_source = is_money || (quantity.units & source.measures) != 0;
    // `$` is also the peso's sign, and `degrees` may be of either scale.
    const bool may_be_target = (quantity.units & (target.money | target.measures)) != 0;
    if (is_source && !may_be_target && quantity.sureness != checks::Sureness::loose) {
      leftovers.push_back({reading.span(quantity.begin, quantity.end), is_money});
    }
  }
  // For a currency that the table of units lacks, its code and sign still tell.
  if (source.money == 0 && source.currency != target.currency) {
    for (const std::string& symbol : {source.currency, source.sign}) {
      const std::size_t at = text.find(symbol);
      const bool tells = symbol == source.currency ||
                         (symbol != target.sign && !is_letter(code_point_at(symbol, 0)));
      if (tells && at != std::string_view::npos) {
        leftovers.push_back({{at, at + symbol.size()}, true});
      }
    }
  }
  return leftovers;
}

}  // namespace transcreate
