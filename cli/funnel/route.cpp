#include "cli/funnel/route.hpp"

#include <algorithm>
#include <initializer_list>
#include <set>

#include "cli/review/task_desk.hpp"
#include "engine/option_binding.hpp"

namespace transcreate::funnel {
namespace {

using Types = std::initializer_list<std::string_view>;

bool is_among(std::string_view type, Types types) { return std::ranges::count(types, type) > 0; }

std::string_view type_of(Workflow& workflow, std::size_t position) {
  return workflow.steps()[position].stage->type().name;
}

bool rests_on(Workflow& workflow, std::size_t position, Types types) {
  return std::ranges::any_of(workflow.with_ancestors(position), [&](std::size_t earlier) {
    return is_among(type_of(workflow, earlier), types);
  });
}

/// The last export or, without one, the last stage that has a say on cells.
std::optional<std::size_t> last_step(Workflow& workflow) {
  std::optional<std::size_t> last_export;
  std::optional<std::size_t> last_on_cells;
  for (const std::size_t position : workflow.all_positions()) {
    const std::string_view type = type_of(workflow, position);
    if (type == "export") last_export = position;
    if (is_among(type, {"fill", "audit", "review", "split"}) &&
        rests_on(workflow, position, {"fill", "audit", "split"})) {
      last_on_cells = position;
    }
  }
  return last_export ? last_export : last_on_cells;
}

std::set<std::size_t> steps_on_cases(Workflow& workflow, const std::vector<std::size_t>& steps) {
  std::set<std::size_t> on_cases;
  for (const std::size_t position : steps) {
    if (!is_among(type_of(workflow, position), {"subgoals", "write"})) continue;
    const std::vector<std::size_t> before = workflow.with_ancestors(position);
    on_cases.insert(before.begin(), before.end());
  }
  return on_cases;
}

bool works_on_cells(Workflow& workflow, std::size_t position) {
  return rests_on(workflow, position,
                  {"obfuscate", "translate", "fill", "audit", "review", "split", "export"});
}

Matrix matrix_of(const Step& step) {
  MatrixOptions found;
  for (const Option& option : step.stage->options().all()) {
    const Value value = option_value(option);
    if (option.name == "source") found.source = value.text();
    if (option.name == matrix_mode_option && value.text() == "per-pair") {
      found.mode = MatrixMode::per_pair;
    }
    if (option.name != "pairs" || !value.if_array()) continue;
    for (const Value& pair : *value.if_array()) found.pairs.emplace_back(pair.text());
  }
  return Matrix(found);
}

}  // namespace

std::optional<Route> Route::find(Workflow& workflow, Store& store) {
  const std::optional<std::size_t> last = last_step(workflow);
  if (!last) return std::nullopt;
  const std::vector<std::size_t> steps = workflow.with_ancestors(*last);
  const auto versions = review::current_versions(workflow, store, steps);
  const std::set<std::size_t> on_cases = steps_on_cases(workflow, steps);

  Route route{matrix_of(workflow.steps()[*last])};
  std::set<std::size_t> task_steps;
  std::set<std::size_t> end_steps;
  for (const std::size_t position : steps) {
    const Step& step = workflow.steps()[position];
    const std::optional<Version>& version = versions[position];
    route.types.push_back(type_of(workflow, position));
    const bool is_on_cells = !on_cases.contains(position) && works_on_cells(workflow, position);
    for (const std::size_t need : step.needs) {
      const bool is_entry = on_cases.contains(need) || !works_on_cells(workflow, need);
      if (is_on_cells && is_entry) task_steps.insert(need);
    }
    if (route.types.back() == "export") {
      route.export_step = ExportStep::find(workflow, step.name);
      route.exported = version;
      continue;
    }
    route.is_run_to_its_end = route.is_run_to_its_end && version;
    if (!version) continue;
    if (route.waiting_stage.empty() && !version->report.waiting.empty()) {
      route.waiting_stage = step.name;
    }
    for (const std::size_t need : step.needs) end_steps.erase(need);
    end_steps.insert(position);
    if (on_cases.contains(position)) {
      route.of_cases.push_back(*version);
    } else {
      (is_on_cells ? route.of_cells : route.of_reading).push_back(*version);
    }
  }
  for (const std::size_t position : steps) {
    const std::optional<Version>& version = versions[position];
    if (!version) continue;
    const bool has_tasks = task_steps.contains(position);
    if (has_tasks) route.tasks.push_back(*version);
    if (end_steps.contains(position) && (has_tasks || works_on_cells(workflow, position))) {
      route.ends.push_back(*version);
    }
  }
  route.starts_from_cells = !route.has("fill") && !route.has("translate");
  return route;
}

bool Route::has(std::string_view type) const { return std::ranges::count(types, type) > 0; }

bool Route::releases_on_each_run() const {
  return exported && !exported->report.figures.contains("draft") &&
         !exported->report.figures.contains("tag");
}

}  // namespace transcreate::funnel
