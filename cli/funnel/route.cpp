#include "cli/funnel/route.hpp"

#include <algorithm>
#include <initializer_list>
#include <iterator>
#include <map>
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

/// Those whose records go into the first stage that works on cells.
std::set<std::size_t> steps_with_tasks(Workflow& workflow, const std::vector<std::size_t>& steps,
                                       const std::set<std::size_t>& on_cases) {
  const auto is_on_cells = [&](std::size_t position) {
    return !on_cases.contains(position) && works_on_cells(workflow, position);
  };
  std::set<std::size_t> found;
  for (const std::size_t position : steps) {
    if (!is_on_cells(position)) continue;
    std::ranges::remove_copy_if(workflow.steps()[position].needs, std::inserter(found, found.end()),
                                is_on_cells);
  }
  return found;
}

}  // namespace

std::optional<Route> Route::find(Workflow& workflow, Store& store) {
  const std::optional<std::size_t> last = last_step(workflow);
  if (!last) return std::nullopt;
  const std::vector<std::size_t> steps = workflow.with_ancestors(*last);
  const auto versions = review::current_versions(workflow, store, steps);
  const std::set<std::size_t> on_cases = steps_on_cases(workflow, steps);
  const std::set<std::size_t> with_tasks = steps_with_tasks(workflow, steps, on_cases);

  Route route{matrix_of(workflow.steps()[*last])};
  std::map<std::size_t, Version> ends;
  for (const std::size_t position : steps) {
    const Step& step = workflow.steps()[position];
    const std::optional<Version>& version = versions[position];
    route.types.push_back(type_of(workflow, position));
    if (route.types.back() == "export") {
      route.export_step = ExportStep::find(workflow, step.name);
      route.exported = version;
      continue;
    }
    if (!version) {
      route.is_run_to_its_end = false;
      continue;
    }
    if (route.waiting_stage.empty() && !version->report.waiting.empty()) {
      route.waiting_stage = step.name;
    }
    const bool is_on_cells = works_on_cells(workflow, position);
    std::vector<Version>& of_tasks = is_on_cells ? route.of_cells : route.of_reading;
    (on_cases.contains(position) ? route.of_cases : of_tasks).push_back(*version);
    if (with_tasks.contains(position)) route.tasks.push_back(*version);
    for (const std::size_t need : step.needs) ends.erase(need);
    if (is_on_cells || with_tasks.contains(position)) ends.emplace(position, *version);
  }
  for (auto& [position, version] : ends) route.ends.push_back(std::move(version));
  route.starts_from_cells = !route.has("fill") && !route.has("translate");
  return route;
}

bool Route::has(std::string_view type) const { return std::ranges::count(types, type) > 0; }

bool Route::releases_on_each_run() const {
  return exported && !exported->report.figures.contains("draft") &&
         !exported->report.figures.contains("tag");
}

}  // namespace transcreate::funnel
