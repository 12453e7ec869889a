#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/strings.hpp"
#include "engine/chunk_outline.hpp"

namespace transcreate {

/// Whole tasks that are computed and cached together, as a chunk is for a per-record stage.
struct TaskBatch {
  Chunk chunk;                          ///< Names the batch; no such chunk is stored.
  std::vector<std::size_t> positions;   ///< Of its records in the input, task by task.
  std::vector<std::size_t> task_sizes;  ///< How many of them each task has.
  std::vector<Digest> tasks;            ///< The hash of each task.

  /// For each record, its `Entry::input`.
  std::vector<Digest> inputs() const;
};

/// What becomes of the records that have neither `task` nor `id`.
enum class Nameless : bool { together, apart };

/// Which records of an input belong to which task.
struct TaskIndex {
  /// In the order in which tasks first appear. They are cut where a task's hash says so, so an
  /// edited task changes its own batch and leaves the others as they were.
  std::vector<TaskBatch> batches;
  /// Whether each task's records follow one another, so that the batches keep the input's order.
  bool is_in_order = true;
};

using ChunkVisitor = std::function<void(const Chunk&, const ChunkContents&)>;

/// `visit`, if any, is shown each chunk in order. The caller holds no core.
TaskIndex index_tasks(std::span<const Chunk> chunks, PartStore& parts, const RunContext& context,
                      Nameless nameless, const ChunkVisitor& visit = {});

}  // namespace transcreate
