#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "core/strings.hpp"
#include "store/part.hpp"

namespace transcreate {

/// Whole tasks that are computed and cached together, as a chunk is for a per-record stage.
struct TaskBatch {
  Chunk chunk;                         ///< Names the batch; no such chunk is stored.
  std::vector<std::size_t> positions;  ///< Of its records in the input, task by task.
  std::vector<Digest> inputs;          ///< For each of them, its `Entry::input`.
};

/// Which records of an input belong to which task.
class TaskIndex {
 public:
  /// Takes the records in input order.
  void add(std::string_view task, const Digest& record);

  /// Whether each task's records follow one another, so that the batches keep the input's order.
  bool is_in_order() const { return is_in_order_; }
  /// In the order in which tasks first appear. They are cut where a task's hash says so, so an
  /// edited task changes its own batch and leaves the others as they were.
  std::vector<TaskBatch> batches() const;

 private:
  StringMap<std::size_t> numbers_;
  std::vector<std::vector<std::size_t>> tasks_;
  std::vector<Digest> records_;
  bool is_in_order_ = true;
};

}  // namespace transcreate
