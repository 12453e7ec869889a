#include "cli/funnel/stored_tasks.hpp"

#include "core/strings.hpp"
#include "engine/chunk_outline.hpp"
#include "formats/json.hpp"

namespace transcreate::funnel {
namespace {

StoredCell read_cell(Record record, const Matrix& matrix) {
  std::string task = task_id_of(record);
  const Result<Task> cell = Task::read(std::move(record));
  const Result<Side> side = cell ? cell->side() : Side::holdout;
  const bool is_in_holdout = !side || *side == Side::holdout || cell->is_private();
  return {std::move(task), is_in_holdout, {cell, matrix}};
}

StoredReject read_reject(const Removal& removal, const std::string& stage) {
  Record record = stored_record(removal.record);
  StoredReject reject{task_id_of(record), pair_of(record).language};
  const auto add = [&](const Problem& problem) {
    reject.obstacles.push_back(obstacle_of(problem, stage, reject.language));
  };
  add({removal.reason, removal.cause()});
  if (const Result<Task> task = Task::read(std::move(record))) {
    for (const Hold& hold : task->holds()) add({hold.message, hold.cause});
  }
  return reject;
}

}  // namespace

KeyHasher note_on(const Matrix& matrix, std::string_view purpose) {
  KeyHasher hasher = note_name(purpose);
  hasher.add(pack(std::pair(matrix.is_per_pair(), matrix.source()))).add(pack(matrix.pairs()));
  return hasher;
}

std::vector<std::vector<std::string>> StoredTasks::task_ids(const Version& version) {
  std::vector<std::vector<std::string>> all(version.chunks.size());
  parallel_for(cores_, all.size(), [&](std::size_t at) {
    ChunkOutline outline = outline_of(version.chunks[at], parts_);
    for (auto& [task, records] : outline.contents.tasks) all[at].push_back(std::move(task));
  });
  return all;
}

std::vector<std::vector<StoredCell>> StoredTasks::cells(const Version& version) {
  std::vector<std::vector<StoredCell>> all(version.chunks.size());
  parallel_for(cores_, all.size(), [&](std::size_t at) {
    const Digest& chunk = version.chunks[at].hash;
    all[at] = parts_.recall_or_make(note_on(matrix_, "funnel cells/1").add(chunk).finish(), [&] {
      const std::string text = parts_.load(chunk);
      std::vector<StoredCell> found;
      for (const std::string_view json : split_lines(text)) {
        found.push_back(read_cell(stored_record(json), matrix_));
      }
      return found;
    });
  });
  return all;
}

std::vector<std::vector<StoredReject>> StoredTasks::rejects(const Version& version) {
  std::vector<std::vector<StoredReject>> all(version.rejected > 0 ? version.parts.size() : 0);
  parallel_for(cores_, all.size(), [&](std::size_t at) {
    const Digest& part = version.parts[at];
    const Digest name = note_name("funnel rejects/1").add(version.stage).add(part).finish();
    all[at] = parts_.recall_or_make(name, [&] {
      std::vector<StoredReject> found;
      for (const Entry& entry : parts_.load_part(part).entries) {
        for (const Removal& removal : entry.removals) {
          if (removal.kind != Removal::Kind::reject) continue;
          found.push_back(read_reject(removal, version.stage));
        }
      }
      return found;
    });
  });
  return all;
}

}  // namespace transcreate::funnel
