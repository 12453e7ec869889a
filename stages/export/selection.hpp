#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "core/strings.hpp"
#include "model/task_state.hpp"
#include "release/ledger.hpp"
#include "release/near_copies.hpp"
#include "stages/export/options.hpp"

namespace transcreate::exporting {

/// Which of one task's records go to which part.
struct TaskSelection {
  struct Cell {
    /// None for a cell of a held task, or of no pair that its task is released for.
    std::optional<Side> part;
    bool is_secret = false;   ///< Held or not, it must not leak.
    std::string why_waiting;  ///< Where it is left out although its task is released.
    std::optional<Problem> unreadable;
    std::vector<TextPrint> prompts;

    static void members(auto& self, auto& archive) {
      archive(self.part, self.is_secret, self.why_waiting, self.unreadable, self.prompts);
    }
  };

  std::string id;  ///< May be empty.
  std::vector<Cell> cells;
  std::optional<ReleaseState> held;     ///< Where it is in neither part, for any pair.
  std::set<std::string> dropped_pairs;  ///< It was dropped for them, or is not finished there.
  bool has_rejected_text = false;

  static void members(auto& self, auto& archive) {
    archive(self.id, self.cells, self.held, self.dropped_pairs, self.has_rejected_text);
  }
};

/// One record of a task, with all that export reads of it.
struct InputCell {
  InputCell(Record record, const std::vector<std::string>& fields);

  Pair pair;
  Pair source;
  std::vector<std::string> dropped_pairs;
  CellPrints prints;
  Record released;  ///< Without a canary.
  Result<Task> task;
};

/// Safe for many threads. The matrix must outlive it.
class Selector {
 public:
  Selector(const Options& options, const Matrix& matrix);
  TaskSelection select(std::string id, std::span<const InputCell> cells) const;

 private:
  void add_to_state(const Task& cell, Side side, TaskState& whole) const;
  void choose_parts(const TaskState& whole, std::span<const InputCell> cells,
                    TaskSelection& selected) const;

  const Matrix& matrix_;
  Readiness left_out_;
  /// The tasks and cells that the gate on approval lets through, so that no pair need wait for
  /// them.
  std::set<std::string> excused_;
};

/// Which records go to which part.
struct Selection {
  explicit Selection(std::size_t records);
  /// Returns the task's name: its id, or where it has none, the number of its record.
  const std::string& add(TaskSelection task, std::span<const std::size_t> positions);
  /// After the last `add`.
  void list_tasks();

  /// The name of a record's task.
  const std::string& task_of(std::size_t record) const { return names_[numbers_[record]].name; }
  bool has_id(std::size_t record) const { return names_[numbers_[record]].is_id; }
  /// For a record that is in neither part.
  std::string why_held(std::size_t record) const;
  /// Whether it is left out although its task is released for another pair.
  bool is_waiting_cell(std::size_t record) const { return waiting_cells_.contains(record); }
  bool has_new_public_task(const Ledger& ledger) const;
  /// The tasks that have a text which a reviewer rejected.
  std::size_t count_rejected() const { return rejected_tasks_; }

  /// By record, as in `TaskSelection::Cell`.
  std::vector<std::optional<Side>> parts;
  std::vector<bool> is_secret;
  /// Of the records that are public or secret.
  std::vector<RecordPrompt> prompts;
  /// By record, why it cannot be read. Its task is held.
  std::map<std::size_t, Problem> unreadable;
  /// The tasks that are in neither part, for any pair.
  std::map<std::string, ReleaseState> held_tasks;
  /// Tasks, each with a pair that it is not released for.
  std::set<std::pair<std::string, std::string>> dropped;
  /// The tasks of each part that have an id.
  std::map<Side, std::vector<std::string>> tasks;

 private:
  struct TaskName {
    std::string name;
    bool is_id = false;
  };

  std::vector<TaskName> names_;
  std::vector<std::uint32_t> numbers_;  // By record, its task's place in `names_`.
  /// By record, why a cell of a released task is left out.
  std::map<std::size_t, std::string> waiting_cells_;
  std::size_t rejected_tasks_ = 0;
};

/// What a message calls a record: its id, or its number where it has none.
std::string name_of_record(const std::string& id, std::size_t position);

}  // namespace transcreate::exporting
