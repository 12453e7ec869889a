#include "engine/task_index.hpp"

#include <string>

namespace transcreate {

void TaskIndex::add(std::string_view task, const Digest& record) {
  const auto [number, is_new] = numbers_.try_emplace(std::string(task), tasks_.size());
  if (is_new) tasks_.emplace_back();
  if (number->second != tasks_.size() - 1) is_in_order_ = false;
  tasks_[number->second].push_back(records_.size());
  records_.push_back(record);
}

std::vector<TaskBatch> TaskIndex::batches() const {
  std::vector<TaskBatch> batches;
  bool was_cut = true;
  for (const std::vector<std::size_t>& positions : tasks_) {
    KeyHasher hasher("task");
    for (const std::size_t position : positions) hasher.add(records_[position]);
    const Digest hash = hasher.finish();

    TaskBatch& batch = was_cut ? batches.emplace_back() : batches.back();
    batch.positions.insert(batch.positions.end(), positions.begin(), positions.end());
    batch.inputs.push_back(hash);
    batch.inputs.resize(batch.positions.size());
    batch.chunk = {KeyHasher("tasks").add(batch.chunk.hash).add(hash).finish(),
                   batch.positions.size()};
    was_cut = is_place_to_cut(batch.chunk.records, hash, positions.size());
  }
  return batches;
}

}  // namespace transcreate
