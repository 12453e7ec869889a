#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "model/task_state.hpp"
#include "transcreate/stage.hpp"

/// How many tasks each pair has and holds back. There are none to count under `matrix: whole`.
namespace transcreate::review {

struct PairCount {
  std::string pair;
  std::size_t tasks = 0;  ///< Without those that were dropped for it.
  std::size_t held = 0;
};

/// Such as `held back by pair: es-MX 3 of 40, ko-KR 38 of 40`.
std::string describe(std::span<const PairCount> counts);
/// By pair, `{tasks, held}`.
Object to_object(std::span<const PairCount> counts);

/// A stage tallies each task once, and `report_pairs` adds the sums to its figures.
void tally_pairs(const TaskState& task, RecordRun& run);
void report_pairs(std::span<const Tally> tallies, const Matrix& matrix, Report& report);

}  // namespace transcreate::review
