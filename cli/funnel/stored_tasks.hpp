#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "cli/funnel/remedy.hpp"
#include "core/parallel.hpp"
#include "model/task_state.hpp"
#include "store/part_store.hpp"
#include "store/version.hpp"

namespace transcreate::funnel {

struct StoredCell {
  std::string task;
  bool is_in_holdout = false;
  TaskState::Member member;

  static void members(auto& self, auto& archive) {
    archive(self.task, self.is_in_holdout, self.member);
  }
};

struct StoredReject {
  std::string task;  ///< Empty for a row that could not be read so far.
  std::string language;
  /// The reason for the reject, and then what held the record already.
  std::vector<Obstacle> obstacles;

  static void members(auto& self, auto& archive) {
    archive(self.task, self.language, self.obstacles);
  }
};

/// What the funnel needs of stored results. Each chunk leaves a note, so after an edit only the
/// changed ones are parsed.
class StoredTasks {
 public:
  StoredTasks(PartStore& parts, const Matrix& matrix, std::size_t jobs)
      : parts_(parts), matrix_(matrix), cores_(jobs) {}

  /// Each has a list for every chunk or part of the version.
  std::vector<std::vector<std::string>> task_ids(const Version& version);
  std::vector<std::vector<StoredCell>> cells(const Version& version);
  std::vector<std::vector<StoredReject>> rejects(const Version& version);

 private:
  PartStore& parts_;
  const Matrix& matrix_;
  Cores cores_;
};

/// Starts the name of a note that rests on the matrix.
KeyHasher note_on(const Matrix& matrix, std::string_view purpose);

}  // namespace transcreate::funnel
