#include "cli/project_coverage.hpp"

#include <algorithm>

#include "cli/workflow_files.hpp"
#include "core/strings.hpp"
#include "model/fields.hpp"
#include "store/version_log.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

bool prepares_cases(Workflow& workflow, std::size_t position) {
  return std::ranges::all_of(workflow.with_ancestors(position), [&](std::size_t each) {
    const std::string_view uses = workflow.steps()[each].stage->type().name;
    return uses == "ingest" || uses == "classify" || uses == "dedup" || uses == "filter" ||
           uses == "command";
  });
}

bool keeps_records(Workflow& workflow, std::size_t position) {
  return workflow.steps()[position].stage->type().kind != StageKind::sink;
}

/// Whether the step is of this kind, and none of this kind comes after it.
bool is_last(Workflow& workflow, std::size_t position, bool (*is_of_kind)(Workflow&, std::size_t)) {
  for (std::size_t later = position + 1; later < workflow.steps().size(); ++later) {
    if (is_of_kind(workflow, later) &&
        std::ranges::count(workflow.with_ancestors(later), position) > 0)
      return false;
  }
  return is_of_kind(workflow, position);
}

/// Returns the stages that have nothing to count yet.
std::vector<std::string> count_versions(Workflow& workflow, Store& store, Coverage& coverage) {
  std::vector<std::string> not_run;
  StoredParts parts(store.database());
  for (const std::size_t position : workflow.all_positions()) {
    const Step& step = workflow.steps()[position];
    const bool has_cases = is_last(workflow, position, &prepares_cases);
    const bool is_final = is_last(workflow, position, &keeps_records);
    if (!has_cases && !is_final && step.stage->type().name != "subgoals") continue;
    const std::optional<Version> version = VersionLog(store.database()).latest(step.name);
    if (!version) {
      not_run.push_back(step.name);
      continue;
    }
    for_each_record(parts, *version, [&](const Record& record) {
      if (record.contains(field::adversarial)) {
        coverage.add_task(record);

      } else if (has_cases) {
        coverage.add_case(record);
      }
    });
    if (is_final) {
      coverage.add_finished([&](const auto& visit) { for_each_record(parts, *version, visit); });
    }
  }
  return not_run;
}

}  // namespace

ProjectCoverage measure_coverage(Workflow& workflow, Store& store, bool all) {
  const Matrix matrix = read_matrix(workflow.settings());
  const Taxonomy taxonomy(files_under(workflow, "taxonomy"), workflow.notices());
  const Templates templates(files_under(workflow, "templates"), workflow.notices());
  Coverage coverage(taxonomy, templates, matrix);
  std::vector<std::string> not_run = count_versions(workflow, store, coverage);
  return {coverage.rows(all), coverage.columns(), std::move(not_run)};
}

std::size_t cells_in(const CoverageRow& row, const std::string& column) {
  const std::size_t* count = find_in(row.cells, column);
  return count ? *count : 0;
}

}  // namespace transcreate
