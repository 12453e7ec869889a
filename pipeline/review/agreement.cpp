#include "review/agreement.hpp"

#include <iterator>
#include <utility>

namespace transcreate::review {
namespace {

using Counts = std::map<int, double>;

double sum_of_products(const Counts& first, const Counts& second) {
  double sum = 0;
  for (const auto& [label, count] : first) {
    if (second.contains(label)) sum += count * second.at(label);
  }
  return sum;
}

struct PairTable {
  double units = 0;
  double agreed = 0;
  Counts first;
  Counts second;
};

}  // namespace

std::optional<double> cohen_kappa(std::span<const Ratings> units) {
  std::map<std::pair<std::string, std::string>, PairTable> pairs;
  for (const Ratings& unit : units) {
    for (auto one = unit.begin(); one != unit.end(); ++one) {
      for (auto other = std::next(one); other != unit.end(); ++other) {
        PairTable& table = pairs[{one->first, other->first}];
        ++table.units;
        table.agreed += one->second == other->second ? 1 : 0;
        ++table.first[one->second];
        ++table.second[other->second];
      }
    }
  }
  double sum = 0;
  double weight = 0;
  for (const auto& [people, table] : pairs) {
    const double chance = sum_of_products(table.first, table.second) / (table.units * table.units);
    if (chance >= 1) continue;
    sum += (table.agreed - (chance * table.units)) / (1 - chance);
    weight += table.units;
  }
  if (weight == 0) return std::nullopt;
  return sum / weight;
}

std::optional<double> krippendorff_alpha(std::span<const Ratings> units) {
  Counts totals;
  double values = 0;
  double unlike_pairs = 0;
  for (const Ratings& unit : units) {
    if (unit.size() < 2) continue;
    Counts counts;
    for (const auto& [person, label] : unit) {
      ++counts[label];
      ++totals[label];
    }
    const auto size = static_cast<double>(unit.size());
    values += size;
    unlike_pairs += ((size * size) - sum_of_products(counts, counts)) / (size - 1);
  }
  const double expected = (values * values) - sum_of_products(totals, totals);
  if (expected == 0) return std::nullopt;
  return 1 - ((values - 1) * unlike_pairs / expected);
}

}  // namespace transcreate::review
