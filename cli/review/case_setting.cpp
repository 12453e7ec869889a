#include "cli/review/case_setting.hpp"

#include <algorithm>

#include "cli/review/workflow_facts.hpp"

namespace transcreate::review {
namespace {

/// A stage may name its own files in place of the workflow's.
std::vector<std::string> taxonomy_files_of(Workflow& workflow) {
  std::vector<std::string> paths;
  for (const Step& step : workflow.steps()) {
    for (std::string& path : step.stage->paths_of("taxonomy")) {
      if (std::ranges::count(paths, path) == 0) paths.push_back(std::move(path));
    }
  }
  return paths;
}

}  // namespace

CaseSetting::CaseSetting(Workflow& workflow)
    : offence_columns(offence_columns_of(workflow)),
      taxonomy(taxonomy_files_of(workflow), workflow.notices()),
      samples(has_stage(workflow, "sample")),
      makes_tasks(makes_tasks_from_cases(workflow)) {}

std::vector<std::string> offence_columns_of(Workflow& workflow) {
  std::vector<std::string> columns;
  for (const Step& step : workflow.steps()) {
    if (step.stage->type().name == "classify") columns.push_back(text_option(step, "offence"));
  }
  columns.emplace_back("offence");
  return columns;
}

bool makes_tasks_from_cases(Workflow& workflow) {
  return has_stage(workflow, "subgoals") || has_stage(workflow, "write");
}

}  // namespace transcreate::review
