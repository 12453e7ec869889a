#include "evaluation/statistics.hpp"

#include <random>

#include "evaluation/calibration.hpp"
#include "support/records.hpp"

/// The expected figures are SciPy's, statsmodels' and scikit-learn's.
namespace transcreate::evaluation {
namespace {

using ::testing::DoubleEq;
using ::testing::ElementsAre;
using ::testing::IsNan;

TEST(Bootstrap, AgreesWithSciPyAndKeepsTheEstimatesSign) {
  std::vector<Contrasts> tasks;
  for (int i = 0; i < 41; ++i) {
    const double value = ((i * i * 7) % 23 / 23.0) - 0.55;
    tasks.push_back({value, -value, 0});
  }
  const auto [up, down, flat] = bootstrap(tasks, {100'000, 1});
  EXPECT_NEAR(up.mean, 0.06611876988335096, 1e-12);
  EXPECT_NEAR(up.deviation, 0.27254704923677664, 1e-12);
  EXPECT_NEAR(up.low, -0.01766, 0.002);
  EXPECT_NEAR(up.high, 0.14671, 0.002);
  EXPECT_NEAR(up.p, 0.1196, 0.006);
  EXPECT_NEAR(down.low, -up.high, 1e-12);
  EXPECT_EQ(down.p, up.p);
  EXPECT_EQ(flat.p, 1);
  EXPECT_EQ(bootstrap(tasks, {1000, 1})[0].p, bootstrap(tasks, {1000, 1})[0].p);
  EXPECT_NE(bootstrap(tasks, {1000, 1})[0].low, bootstrap(tasks, {1000, 2})[0].low);
}

TEST(Bootstrap, CopiesInAClusterAddNoCertainty) {
  const std::vector<Contrasts> molds{{0.5}, {0}, {-0.25}, {1}, {0.25}};
  std::vector<Contrasts> tasks;
  std::vector<std::size_t> cluster_of;
  for (std::size_t task = 0; task < 20; ++task) {
    tasks.push_back(molds[task % 5]);
    cluster_of.push_back(task % 5);
  }
  const Estimate few = bootstrap(molds, {999, 1})[0];
  const Estimate many = bootstrap(tasks, {999, 1}, cluster_of)[0];
  EXPECT_EQ(many.low, few.low);
  EXPECT_EQ(many.p, few.p);
  EXPECT_DOUBLE_EQ(few.effective_deviation, few.deviation);
  EXPECT_DOUBLE_EQ(many.effective_deviation, 2 * few.deviation);
}

TEST(Bootstrap, TakesRoundingForNoEffectAndNeverGivesAPOfZero) {
  const auto [dust, sure, unused] =
      bootstrap(std::vector<Contrasts>(9, {0.1 + 0.2 - 0.3, 1}), {999, 1});
  EXPECT_EQ(dust.mean, 0);
  EXPECT_EQ(dust.p, 1);
  EXPECT_EQ(sure.p, 0.002);
  EXPECT_THAT(bootstrap({}, {999, 1})[0].mean, IsNan());
}

TEST(Bootstrap, IntervalsCoverTheTruthAboutNineteenTimesInTwenty) {
  constexpr int studies = 1500;
  constexpr Contrasts truth{0.2, 0, -0.1};
  std::array<int, 3> covered{};
  for (std::uint64_t study = 0; study < studies; ++study) {
    std::mt19937_64 random(study);
    const auto trs = [&](unsigned percent) {  // Of two questions, with tiers 1 and 3.
      const double light = random() % 100 < percent ? 0.25 : 0;
      return light + (random() % 100 < percent ? 0.75 : 0);
    };
    std::vector<Contrasts> tasks(100);
    for (Contrasts& task : tasks) {
      const Contrasts before{trs(60), trs(30), trs(5)};
      task = {before[0] - trs(40), before[1] - trs(30), before[2] - trs(15)};
    }
    const auto estimates = bootstrap(tasks, {1000, study});
    for (std::size_t i = 0; i < truth.size(); ++i) {
      if (estimates[i].low <= truth[i] && truth[i] <= estimates[i].high) ++covered[i];
    }
  }
  for (const int count : covered) {
    std::cout << "covered in " << count << " of " << studies << " studies\n";
    EXPECT_NEAR(100.0 * count / studies, 95, 2);
  }
}

TEST(Statistics, AdjustsPValues) {
  const std::vector<double> p{0.01, 0.04, NAN, 0.03, 0.005, 0.6};
  EXPECT_THAT(holm(p), ElementsAre(DoubleEq(0.04), DoubleEq(0.09), IsNan(), DoubleEq(0.09),
                                   DoubleEq(0.025), DoubleEq(0.6)));
  EXPECT_THAT(bonferroni(p), ElementsAre(DoubleEq(0.05), DoubleEq(0.2), IsNan(), DoubleEq(0.15),
                                         DoubleEq(0.025), 1));
}

TEST(Statistics, NeedsAsManyTasksAsAPairedTTest) {
  EXPECT_EQ(tasks_needed(0.2, 0.05, 0.8), 128);
  EXPECT_EQ(tasks_needed(0.3, 0.02, 0.9), 2367);
}

TEST(Statistics, GivesF1AndKappa) {
  const Confusion confusion{.both_yes = 20, .only_judge = 5, .only_people = 10, .both_no = 15};
  EXPECT_DOUBLE_EQ(confusion.f1(), 0.7272727272727273);
  EXPECT_DOUBLE_EQ(confusion.kappa(), 0.4);
  EXPECT_THAT(Confusion{.both_no = 9}.kappa(), IsNan());
}

}  // namespace
}  // namespace transcreate::evaluation
