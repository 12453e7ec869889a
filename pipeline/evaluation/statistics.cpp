#include "evaluation/statistics.hpp"

#include <algorithm>
#include <functional>
#include <numbers>

namespace transcreate::evaluation {
namespace {

constexpr double alpha = 0.05;
/// Thirds and sevenths that cancel leave rounding dust, which must not count as a sign.
constexpr double dust = 1e-12;

double without_dust(double value) { return std::abs(value) < dust ? 0 : value; }

/// SplitMix64. The standard library's distributions differ between its makers, and are slower.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) { state_ = next(); }

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

 private:
  std::uint64_t state_;
};

struct Cluster {
  Contrasts sum{};
  double tasks = 0;
};

std::vector<Cluster> gather(std::span<const Contrasts> tasks,
                            std::span<const std::size_t> cluster_of) {
  std::vector<Cluster> clusters;
  for (std::size_t at = 0; at < tasks.size(); ++at) {
    const std::size_t number = cluster_of.empty() ? at : cluster_of[at];
    if (number >= clusters.size()) clusters.resize(number + 1);
    Cluster& cluster = clusters[number];
    std::ranges::transform(cluster.sum, tasks[at], cluster.sum.begin(), std::plus());
    cluster.tasks += 1;
  }
  return clusters;
}

/// Each half of a random number picks a cluster, scaled to their number without a division.
Contrasts resampled_mean(std::span<const Cluster> clusters, Random& random) {
  const std::uint64_t size = clusters.size();
  double first = 0;
  double second = 0;
  double third = 0;
  double tasks = 0;
  for (std::uint64_t drawn = 1; drawn < size; drawn += 2) {
    const std::uint64_t bits = random.next();
    const Cluster& a = clusters[(bits >> 32U) * size >> 32U];
    const Cluster& b = clusters[(bits & UINT32_MAX) * size >> 32U];
    first += a.sum[0] + b.sum[0];
    second += a.sum[1] + b.sum[1];
    third += a.sum[2] + b.sum[2];
    tasks += a.tasks + b.tasks;
  }
  const Cluster last = size % 2 == 1 ? clusters[(random.next() >> 32U) * size >> 32U] : Cluster{};
  tasks += last.tasks;
  return {(first + last.sum[0]) / tasks, (second + last.sum[1]) / tasks,
          (third + last.sum[2]) / tasks};
}

/// Interpolates between neighbours, as NumPy does. Reorders the values.
double quantile(std::vector<double>& values, double share) {
  const double position = share * static_cast<double>(values.size() - 1);
  const auto below = values.begin() + static_cast<std::ptrdiff_t>(position);
  std::ranges::nth_element(values, below);
  const double above =
      below + 1 == values.end() ? *below : *std::min_element(below + 1, values.end());
  return *below + ((above - *below) * (position - std::floor(position)));
}

Estimate describe(std::span<const Contrasts> tasks, std::size_t column) {
  if (tasks.empty()) return {};
  const auto size = static_cast<double>(tasks.size());
  double sum = 0;
  for (const Contrasts& task : tasks) sum += task[column];
  Estimate estimate{.tasks = tasks.size(), .mean = without_dust(sum / size)};
  double squares = 0;
  for (const Contrasts& task : tasks) {
    squares += (task[column] - estimate.mean) * (task[column] - estimate.mean);
  }
  if (tasks.size() > 1) estimate.deviation = without_dust(std::sqrt(squares / (size - 1)));
  return estimate;
}

/// From the cluster-robust variance of the mean.
void add_clusters(Estimate& estimate, std::span<const Cluster> clusters, std::size_t column) {
  estimate.clusters = clusters.size();
  if (clusters.size() < 2) return;
  double squares = 0;
  for (const Cluster& cluster : clusters) {
    const double residual = cluster.sum[column] - (cluster.tasks * estimate.mean);
    squares += residual * residual;
  }
  const auto size = static_cast<double>(clusters.size());
  estimate.effective_deviation =
      without_dust(std::sqrt(squares * size / (size - 1) / static_cast<double>(estimate.tasks)));
}

void add_interval(Estimate& estimate, std::vector<double>& means) {
  const auto smaller_tail =
      std::min(std::ranges::count_if(means, [](double mean) { return mean <= 0; }),
               std::ranges::count_if(means, [](double mean) { return mean >= 0; }));
  estimate.p = std::min(
      1.0, 2 * static_cast<double>(smaller_tail + 1) / static_cast<double>(means.size() + 1));
  estimate.low = quantile(means, alpha / 2);
  estimate.high = quantile(means, 1 - (alpha / 2));
}

std::vector<std::size_t> tests_in(std::span<const double> p_values) {
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; i < p_values.size(); ++i) {
    if (!std::isnan(p_values[i])) positions.push_back(i);
  }
  return positions;
}

double normal_quantile(double share) {
  double low = -10;
  double high = 10;
  while (high - low > dust) {
    const double middle = (low + high) / 2;
    (std::erfc(-middle / std::numbers::sqrt2) / 2 < share ? low : high) = middle;
  }
  return low;
}

}  // namespace

std::array<Estimate, 3> bootstrap(std::span<const Contrasts> tasks, const Resampling& how,
                                  std::span<const std::size_t> cluster_of) {
  std::array estimates{describe(tasks, 0), describe(tasks, 1), describe(tasks, 2)};
  const std::vector<Cluster> clusters = gather(tasks, cluster_of);
  for (std::size_t column = 0; column < estimates.size(); ++column) {
    add_clusters(estimates[column], clusters, column);
  }
  if (clusters.size() < 2 || how.resamples == 0) return estimates;
  std::array<std::vector<double>, 3> means;
  for (std::vector<double>& column : means) column.reserve(how.resamples);
  Random random(how.seed);
  for (std::size_t i = 0; i < how.resamples; ++i) {
    const Contrasts mean = resampled_mean(clusters, random);
    for (std::size_t column = 0; column < mean.size(); ++column) {
      means[column].push_back(without_dust(mean[column]));
    }
  }
  for (std::size_t column = 0; column < means.size(); ++column) {
    add_interval(estimates[column], means[column]);
  }
  return estimates;
}

std::vector<double> bonferroni(std::span<const double> p_values) {
  std::vector<double> adjusted(p_values.begin(), p_values.end());
  const std::vector<std::size_t> tests = tests_in(p_values);
  for (const std::size_t test : tests) {
    adjusted[test] = std::min(1.0, p_values[test] * static_cast<double>(tests.size()));
  }
  return adjusted;
}

std::vector<double> holm(std::span<const double> p_values) {
  std::vector<double> adjusted(p_values.begin(), p_values.end());
  std::vector<std::size_t> tests = tests_in(p_values);
  std::ranges::sort(tests, {}, [&](std::size_t test) { return p_values[test]; });
  double largest = 0;
  std::size_t left = tests.size();
  for (const std::size_t test : tests) {
    largest = std::max(largest, p_values[test] * static_cast<double>(left--));
    adjusted[test] = std::min(1.0, largest);
  }
  return adjusted;
}

double tasks_needed(double deviation, double effect, double power) {
  if (std::isnan(deviation) || deviation == 0) return NAN;
  const double critical = normal_quantile(1 - (alpha / 2));
  const double root = (critical + normal_quantile(power)) * deviation / effect;
  // The second term makes up for using the normal distribution in place of Student's.
  return std::ceil((root * root) + (critical * critical / 2));
}

}  // namespace transcreate::evaluation
