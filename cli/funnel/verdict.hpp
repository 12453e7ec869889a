#pragma once

#include <set>
#include <string>
#include <vector>

#include "cli/funnel/stored_tasks.hpp"

namespace transcreate::funnel {

/// What the last run left of one task.
struct Traces {
  std::vector<TaskState::Member*> cells;
  std::vector<StoredReject> rejects;
  bool is_in_holdout = false;
};

/// One task in one pair. With no obstacle, it is ready or unfinished.
struct Verdict {
  std::set<Obstacle> obstacles;
  bool is_left_out = false;
  bool is_ready = false;

  /// Whether the action for the first obstacle removes them all.
  bool needs_one_action() const;
};

/// `state` is that of the task's cells. A task that is judged as a whole is alike in every pair.
Verdict judge(const Traces& traces, const TaskState& state, const std::string& pair);

}  // namespace transcreate::funnel
