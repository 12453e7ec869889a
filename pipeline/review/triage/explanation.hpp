#pragma once

#include <string>
#include <vector>

#include "review/triage/task_row.hpp"

namespace transcreate::review {

/// A task's row in words. Each item is a line.
struct Explanation {
  std::vector<std::string> why;
  std::vector<std::string> ways_out;
  std::vector<std::string> proposals;  ///< A model's mends, which nobody has accepted.
};

Explanation explain(const TaskRow& row);

}  // namespace transcreate::review
