#pragma once

#include <string>
#include <vector>

#include "authoring/taxonomy.hpp"
#include "engine/workflow.hpp"

namespace transcreate::review {

/// What a workflow says about its cases.
struct CaseSetting {
  explicit CaseSetting(Workflow& workflow);

  std::vector<std::string> offence_columns;
  Taxonomy taxonomy;
  bool samples = false;
  bool makes_tasks = false;
};

/// Those that its `classify` stages read, and then `offence`.
std::vector<std::string> offence_columns_of(Workflow& workflow);
/// Whether a stage makes tasks from cases. Without one, no run would apply a choice on a case.
bool makes_tasks_from_cases(Workflow& workflow);

}  // namespace transcreate::review
