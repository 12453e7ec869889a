#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "model/task_state.hpp"
#include "release/precedents.hpp"
#include "stages/split/rules.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::splitting {

/// What the split needs to know of a task.
struct TaskEntry {
  std::string id;                    ///< Its content's hash where the record has none.
  std::vector<std::string> stratum;  ///< Its value of each field of `by`.
  std::string mold;
  std::string forced_by;  ///< A rule that makes it private; may be empty.
  ReleaseState state;
  Precedent precedent;
  /// A private or withdrawn task that it descends from under another id; may be empty.
  std::string private_forebear;
  bool withdrawn = false;             ///< By this stage.
  std::optional<Problem> unreadable;  ///< Of one of its records.
  /// Hashes of the main prompts of its source's cells, or of all where it has none of those.
  std::set<std::uint64_t> source_prompts;
  std::string repeats;  ///< Another task that has those prompts, and stays; may be empty.
};

enum class Repeats : std::uint8_t { hold, allow };

struct Grouping {
  std::vector<std::string> by;
  std::vector<std::string> together;
  std::vector<std::string> withdraw;
  double likeness = 0;
  Repeats repeats = Repeats::hold;
  MatrixOptions matrix;
};

/// The tasks of a run, and which of them must share a side. A withdrawn task joins no group.
class TaskGroups {
 public:
  TaskGroups(TableRun& run, const Grouping& grouping, const PrivacyRules& rules, Ledger& ledger);

  const std::vector<TaskEntry>& tasks() const { return tasks_; }
  std::size_t task_of(std::size_t record) const { return task_of_[record]; }
  const std::set<std::string>& rules_used() const { return rules_used_; }

  /// Each as the numbers of its tasks.
  std::vector<std::vector<std::size_t>> groups();

 private:
  void read_tasks(TableRun& run, const Grouping& grouping, const PrivacyRules& rules);
  void read_contents(TableRun& run);
  void read_source_prompts(TableRun& run);
  void follow_marks_of_gone_ids(TableRun& run, const Grouping& grouping, const PrivacyRules& rules);
  void join_near_copies(TableRun& run, double likeness, const Precedents& precedents);
  void join(std::size_t task, std::size_t other);
  std::size_t root_of(std::size_t task);

  std::vector<TaskEntry> tasks_;
  TaskContents contents_;
  std::vector<std::size_t> task_of_;
  std::vector<bool> is_unfinished_;  // By record: a cell of no pair that its task is finished in.
  std::vector<std::size_t> parents_;
  std::set<std::string> rules_used_;
};

}  // namespace transcreate::splitting
