#pragma once

#include <string>
#include <vector>

#include "transcreate/value.hpp"

namespace transcreate {

/// What later stages must know of the triage of a task: its field `task_choices`.
struct TaskChoices {
  bool is_agnostic = false;
  std::vector<std::string> dropped_pairs;
  std::vector<std::string> rewritten;  ///< The cultures whose own mold a person typed as prose.
  /// Those of them for which that was done on an earlier wording of the task.
  std::vector<std::string> stale_rewrites;

  bool operator==(const TaskChoices&) const = default;
};

TaskChoices task_choices_of(const Record& record);
Object to_object(const TaskChoices& choices);

}  // namespace transcreate
