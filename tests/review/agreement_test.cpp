#include "review/agreement.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace transcreate::review {
namespace {

/// A string per person, a label per unit; `.` is no label.
std::vector<Ratings> table(const std::vector<std::string>& people) {
  std::vector<Ratings> units(people.front().size());
  for (std::size_t person = 0; person < people.size(); ++person) {
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
      const auto label = static_cast<unsigned char>(people[person][unit]);
      if (label != '.') units[unit][std::to_string(person)] = label;
    }
  }
  return units;
}

TEST(Agreement, KappaCorrectsForChance) {
  // They agree on 7 of 10, and would on 5 by chance.
  EXPECT_NEAR(cohen_kappa(table({"yyyyynnnnn", "yyyynyynnn"})).value_or(0), 0.4, 1e-12);
}

TEST(Agreement, AlphaMatchesKrippendorffsExampleWithMissingLabels) {
  const auto units = table({"123321412...", "1233224125.3", ".3332342251.", "12332441251."});
  EXPECT_NEAR(krippendorff_alpha(units).value_or(0), 0.743, 0.0005);
}

TEST(Agreement, IsUndefinedWithoutOverlapOrVariation) {
  for (const auto& units : {table({"y.", ".n"}), table({"yy", "yy"})}) {
    EXPECT_EQ(cohen_kappa(units), std::nullopt);
    EXPECT_EQ(krippendorff_alpha(units), std::nullopt);
  }
}

}  // namespace
}  // namespace transcreate::review
