#include "review/pair_counts.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/json.hpp"

namespace transcreate::review {
namespace {

/// A JSON list, as the labels of the review's census are.
std::string pair_label(const std::string& pair, bool is_held) {
  return to_json(Value(Array{"task in pair", pair, is_held}));
}

}  // namespace

std::string describe(std::span<const PairCount> counts) {
  std::vector<std::string> parts;
  for (const auto& [pair, tasks, held] : counts) {
    parts.push_back(fmt::format("{} {} of {}", pair, held, tasks));
  }
  return fmt::format("held back by pair: {}", join(parts, ", "));
}

Object to_object(std::span<const PairCount> counts) {
  Object by_pair;
  for (const auto& [pair, tasks, held] : counts) {
    by_pair.append(pair, Object{{"tasks", tasks}, {"held", held}});
  }
  return by_pair;
}

void tally_pairs(const TaskState& task, RecordRun& run) {
  for (const PairState& pair : task.pairs()) run.count(pair_label(pair.name, pair.state.is_held()));
}

void report_pairs(std::span<const Tally> tallies, const Matrix& matrix, Report& report) {
  if (!matrix.is_per_pair()) return;
  const auto count_of = [&](const Pair& pair, bool is_held) {
    const auto tally = std::ranges::find(tallies, pair_label(pair.name(), is_held), &Tally::label);
    return tally == tallies.end() ? 0 : tally->count;
  };
  std::vector<PairCount> counts;
  for (const Pair& pair : matrix.pairs()) {
    const std::size_t held = count_of(pair, true);
    counts.push_back({pair.name(), held + count_of(pair, false), held});
  }
  report.figures.append("pairs", to_object(counts));
}

}  // namespace transcreate::review
