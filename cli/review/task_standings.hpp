#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "cli/review/task_desk.hpp"

namespace transcreate::review {

/// How the last run left a task. Its parts are its pairs or, where it is judged as a whole, one
/// part with no name. What it is dropped for is neither ready nor held.
struct TaskStanding {
  RowStatus status = RowStatus::held;
  std::vector<std::string> ready;
  std::vector<std::string> held;
};

using TaskStandings = std::map<std::string, TaskStanding, std::less<>>;  // By task.

/// From the board. Where there is none, since no stage makes cells or no task has come near one,
/// they are from the last `review` stage that is up to date with its input.
TaskStandings task_standings(TaskDesk& desk, Workflow& workflow);

}  // namespace transcreate::review
