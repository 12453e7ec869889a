#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "release/near_copies.hpp"
#include "stages/split/task_facts.hpp"

namespace transcreate::splitting {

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
  /// Returns its number. Records without an id that are equal make one task.
  std::size_t add_task(TaskFacts facts, std::span<const std::size_t> positions);
  void follow_marks_of_gone_ids(TableRun& run, const Grouping& grouping, const PrivacyRules& rules);
  void join_near_copies(TableRun& run, double likeness, const Precedents& precedents);
  void join(std::size_t task, std::size_t other);
  std::size_t root_of(std::size_t task);

  std::vector<TaskEntry> tasks_;
  TaskContents contents_;
  std::vector<std::size_t> task_of_;
  std::vector<bool> is_unfinished_;    // By record: a cell of no pair that its task is finished in.
  std::vector<RecordPrompt> prompts_;  // Of the tasks that are not withdrawn.
  StringMap<std::size_t> numbers_;     // By id.
  std::vector<std::size_t> parents_;
  std::set<std::string> rules_used_;
};

}  // namespace transcreate::splitting
