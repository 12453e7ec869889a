#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/matrix.hpp"
#include "model/release_state.hpp"

namespace transcreate {

/// What a task's cells, or its molds, were made from.
Pair origin_pair(const TextRecord& record, const Matrix& matrix);

/// How near to a release a task is in one pair.
struct PairState {
  std::string name;
  std::vector<Pair> cells;    ///< Its 2 x 2 matrix; with no cultures for a culture-agnostic task.
  std::vector<Pair> missing;  ///< Those of them that the task lacks. They hold it too.
  ReleaseState state;

  /// A record with no culture counts by its language.
  bool has(const Pair& record) const;
};

/// Gathers the records of one task, to say what it is finished in. Under `matrix: per-pair` a pair
/// answers for its own cells, and for the holds that concern the task as such, wherever they stand.
class TaskState {
 public:
  /// All that counts of one record, small enough to keep.
  struct Member {
    Member() = default;
    Member(const Task& record, ReleaseState own_state, const Matrix& matrix);
    Member(const Result<Task>& record, const Matrix& matrix);

    ReleaseState state;
    bool is_readable = true;
    bool is_loose = false;  ///< It is no cell of a matrix.
    Pair pair;
    Pair origin;
    std::vector<std::string> dropped_pairs;
    /// A mold stands for each cell that will be filled from it.
    std::optional<std::vector<std::pair<Pair, ReleaseState>>> future_cells;

    static void members(auto& self, auto& archive) {
      archive(self.state, self.is_readable, self.is_loose, self.pair, self.origin,
              self.dropped_pairs, self.future_cells);
    }
  };

  /// The matrix must outlive it.
  explicit TaskState(const Matrix& matrix) : matrix_(&matrix) {}

  void add(const Task& record) { add(record, release_state(record)); }
  void add(const Result<Task>& record) { add(Member(record, *matrix_)); }
  /// For a caller that overlooks something in the record's own state.
  void add(const Task& record, ReleaseState state) {
    add(Member(record, std::move(state), *matrix_));
  }
  void add(Member member);

  /// Each pair that the task was not dropped for. Empty where the task is judged as a whole: under
  /// `matrix: whole`, or where one of its records is no cell of a matrix.
  const std::vector<PairState>& pairs() const;
  /// That of its best pair, so it is held only if it is finished in none; or else that of its worst
  /// record. A private mark in any record counts.
  ReleaseState overall() const;
  /// Whether a cell other than the source's is only in pairs that are held. Its text may be a
  /// failed translation that says nothing of the task. Never where the task is judged as a whole.
  bool is_unfinished(const Pair& cell) const;

 private:
  using CellState = std::pair<Pair, ReleaseState>;

  PairState state_in(const Pair& pair) const;

  const Matrix* matrix_;
  ReleaseState worst_;
  ReleaseState shared_;  // What holds every pair.
  std::vector<CellState> cells_;
  std::optional<Pair> source_;
  std::vector<std::string> dropped_pairs_;
  bool has_loose_record_ = false;
  mutable std::optional<std::vector<PairState>> pairs_;  // Until the next record is added.
};

}  // namespace transcreate
