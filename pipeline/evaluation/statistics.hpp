#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

/// NaN stands for a figure that the data cannot give, and becomes null in a record.
namespace transcreate::evaluation {

/// What one task gives. They are resampled together, so that three cost about as much as one.
using Contrasts = std::array<double, 3>;

struct Estimate {
  std::size_t tasks = 0;
  double mean = NAN;
  double deviation = NAN;  ///< The standard deviation between tasks.
  double low = NAN;
  double high = NAN;
  double p = NAN;
  std::size_t clusters = 0;
  /// The deviation with which as many independent tasks would give as uncertain a mean.
  double effective_deviation = NAN;
};

struct Resampling {
  std::size_t resamples = 0;
  std::uint64_t seed = 0;
};

/// The percentile bootstrap of each contrast's mean: a 95% interval, and a two-sided p-value that
/// is never 0. The same on every machine. `cluster_of` numbers each task's cluster, from 0 and
/// without gaps, and clusters are drawn whole; without it each task is one. One cluster gives a
/// mean and no interval.
std::array<Estimate, 3> bootstrap(std::span<const Contrasts> tasks, const Resampling& how,
                                  std::span<const std::size_t> cluster_of = {});

/// Adjusted p-values, in the order given. A NaN is no test, and stays NaN.
std::vector<double> bonferroni(std::span<const double> p_values);
std::vector<double> holm(std::span<const double> p_values);

/// The tasks with which a two-sided paired test at 5% finds `effect` with this probability.
double tasks_needed(double deviation, double effect, double power);

}  // namespace transcreate::evaluation
