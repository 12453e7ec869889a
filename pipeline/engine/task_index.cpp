#include "engine/task_index.hpp"

#include <string>

namespace transcreate {
namespace {

class TaskIndexer {
 public:
  explicit TaskIndexer(Nameless nameless) : nameless_(nameless) {}

  void add(const ChunkOutline& outline) {
    std::size_t position = records_.size();
    records_.insert(records_.end(), outline.records.begin(), outline.records.end());
    for (const auto& [task, count] : outline.contents.tasks) {
      const bool stands_alone = task.empty() && nameless_ == Nameless::apart;
      std::vector<std::size_t>* positions = stands_alone ? nullptr : &positions_of(task);
      for (std::size_t i = 0; i < count; ++i) {
        (positions ? *positions : tasks_.emplace_back()).push_back(position++);
      }
    }
  }

  TaskIndex finish() {
    bool was_cut = true;
    for (const std::vector<std::size_t>& positions : tasks_) {
      KeyHasher hasher("task");
      for (const std::size_t position : positions) hasher.add(records_[position]);
      const Digest hash = hasher.finish();

      TaskBatch& batch = was_cut ? index_.batches.emplace_back() : index_.batches.back();
      batch.positions.insert(batch.positions.end(), positions.begin(), positions.end());
      batch.task_sizes.push_back(positions.size());
      batch.tasks.push_back(hash);
      batch.chunk = {KeyHasher("tasks").add(batch.chunk.hash).add(hash).finish(),
                     batch.positions.size()};
      was_cut = is_place_to_cut(batch.chunk.records, hash, positions.size());
    }
    return std::move(index_);
  }

 private:
  std::vector<std::size_t>& positions_of(const std::string& task) {
    const auto [number, is_new] = numbers_.try_emplace(task, tasks_.size());
    if (is_new) tasks_.emplace_back();
    if (number->second != tasks_.size() - 1) index_.is_in_order = false;
    return tasks_[number->second];
  }

  Nameless nameless_;
  StringMap<std::size_t> numbers_;
  std::vector<std::vector<std::size_t>> tasks_;
  std::vector<Digest> records_;
  TaskIndex index_;
};

}  // namespace

std::vector<Digest> TaskBatch::inputs() const {
  std::vector<Digest> all;
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    all.push_back(tasks[task]);
    all.resize(all.size() + task_sizes[task] - 1);
  }
  return all;
}

TaskIndex index_tasks(std::span<const Chunk> chunks, PartStore& parts, const RunContext& context,
                      Nameless nameless, const ChunkVisitor& visit) {
  TaskIndexer indexer(nameless);
  for_each_in_order(chunks.size(), context, [&](std::size_t at) -> Finish {
    return [&, at, outline = outline_of(chunks[at], parts)] {
      indexer.add(outline);
      if (visit) visit(chunks[at], outline.contents);
    };
  });
  return indexer.finish();
}

}  // namespace transcreate
