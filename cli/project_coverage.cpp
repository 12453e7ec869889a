#include "cli/project_coverage.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "cli/workflow_files.hpp"
#include "core/strings.hpp"
#include "model/fields.hpp"
#include "store/version_log.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

bool prepares_cases(Workflow& workflow, std::size_t position) {
  // Facts are slow to find and change no count, so the cases need not wait for them.
  if (workflow.steps()[position].stage->type().name == "extract") return false;
  return std::ranges::all_of(workflow.with_ancestors(position), [&](std::size_t each) {
    const std::string_view uses = workflow.steps()[each].stage->type().name;
    return uses == "ingest" || uses == "classify" || uses == "dedup" || uses == "filter" ||
           uses == "command" || uses == "extract";
  });
}

bool selects_records(Workflow& workflow, std::size_t position) {
  const std::string_view uses = workflow.steps()[position].stage->type().name;
  return uses == "filter" || uses == "dedup" || uses == "sample";
}

bool is_filtering(Cause cause) {
  constexpr std::array causes{Cause::filtered_out, Cause::exact_duplicate, Cause::near_duplicate,
                              Cause::not_picked, Cause::unusable_case};
  return std::ranges::count(causes, cause) > 0;
}

/// By position, whether each input of the version was left out on purpose.
std::vector<bool> filtered_inputs(PartStore& parts, const Version& version) {
  // What a sample does not pick has no entry.
  std::vector<bool> filtered(version.inputs_seen, true);
  for_each_entry(parts, version, [&](const PlacedEntry& placed) {
    const auto is_other_fate = [](const Removal& removal) {
      return !is_filtering(removal.cause());
    };
    if (placed.entry.outputs > 0 || std::ranges::any_of(placed.entry.removals, is_other_fate)) {
      filtered.at(placed.parent) = false;
    }
  });
  return filtered;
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

/// Tells `coverage` what was filtered out and what was tried. Returns the tasks that are none any
/// more: one stage left them out, and no branch's last such stage let them through.
std::set<std::string> count_filtered(Workflow& workflow, Store& store, Coverage& coverage) {
  std::set<std::string> left_out;
  std::set<std::string> let_through;
  StoredParts parts(store.database());
  VersionLog log(store.database());
  for (const std::size_t position : workflow.all_positions()) {
    const Step& step = workflow.steps()[position];
    const bool makes_tasks = step.stage->type().name == "subgoals";
    if (!makes_tasks && !selects_records(workflow, position)) continue;
    const std::optional<Version> version = log.latest(step.name);
    if (!version || version->uses != step.stage->type().name) continue;
    const bool is_last_choice = is_last(workflow, position, &selects_records);
    const std::vector<bool> filtered = filtered_inputs(parts, *version);
    std::size_t at = 0;
    for (const VersionRef& input : version->inputs) {
      for_each_record(parts, log.get(input), [&](const Record& record) {
        const bool is_task = record.contains(field::adversarial);
        if (filtered.at(at++)) {
          coverage.add_filtered(record);
          if (is_task) left_out.insert(task_id_of(record));
        } else if (makes_tasks) {
          coverage.add_tried(record);
        } else if (is_task && is_last_choice) {
          let_through.insert(task_id_of(record));
        }
      });
    }
  }
  std::erase_if(left_out, [&](const std::string& task) { return let_through.contains(task); });
  return left_out;
}

/// Returns the stages that have nothing to count yet.
std::vector<std::string> count_versions(Workflow& workflow, Store& store, Coverage& coverage) {
  const std::set<std::string> left_out = count_filtered(workflow, store, coverage);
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
        if (is_final || !left_out.contains(task_id_of(record))) coverage.add_task(record);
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
