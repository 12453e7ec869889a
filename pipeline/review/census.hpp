#pragma once

#include <cstddef>
#include <span>

#include "review/figures.hpp"
#include "transcreate/stage.hpp"

/// The review stage's figures. Each task counts its share, which is cached with its records, and an
/// item that several tasks have counts once.
namespace transcreate::review {

struct Census {
  Progress progress;
  std::size_t tasks = 0;
  std::size_t held_tasks = 0;
  std::size_t departing_cells = 0;
  /// The approvals, edits and rejections whose text or source has changed since.
  std::size_t stale_decisions = 0;
  Array agreement;  ///< See `agreement_figures`.
};

/// `queue` holds one task, judged, and `records` are those that the stage gives for it.
void count_task(const Queue& queue, std::span<const Task> records, const Matrix& matrix,
                RecordRun& run);
Census take_census(std::span<const Tally> tallies, const DecisionBook& book);

}  // namespace transcreate::review
