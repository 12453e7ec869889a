#include "cli/review/api.hpp"

#include <algorithm>
#include <array>

#include "cli/console.hpp"
#include "cli/review/case_calls.hpp"
#include "cli/review/case_views.hpp"
#include "cli/review/item_calls.hpp"
#include "cli/review/task_calls.hpp"
#include "cli/review/team/team_calls.hpp"
#include "formats/json.hpp"
#include "model/field_values.hpp"
#include "review/figures.hpp"

namespace transcreate::review {
namespace {

constexpr std::size_t most_changed_tasks_listed = 200;

Reply for_curators_only() { return failure(403, "only a curator may do that"); }

Reply for_triage_only() {
  return failure(403, "whole tasks are for curators who are invited for all languages");
}

Reply list(Visit& visit) {
  const QueueFilter filter(visit);
  const Viewer& viewer = visit.viewer();
  if (filter.kind == choice_kind)
    return viewer.triages() ? list_tasks(visit, filter) : for_triage_only();
  if (filter.kind == case_choice_kind) {
    return viewer.is_curator ? Reply{200, chosen_cases_view(visit.sight(), filter)}
                             : for_curators_only();
  }
  return filter.kind == "comment" ? list_threads(visit, filter) : list_items(visit, filter);
}

Reply save_draft(Visit& visit) {
  return visit.text("kind") == choice_kind ? save_task_draft(visit) : save_item_draft(visit);
}

enum class Callers : std::uint8_t { all, curators, triage };

struct Route {
  std::string_view name;
  Reply (*answer)(Visit&);
  Callers callers;
};

constexpr std::array<Route, 16> routes{{{"me", show_viewer, Callers::all},
                                        {"queue", list, Callers::all},
                                        {"item", show_item, Callers::all},
                                        {"draft", preview_draft, Callers::all},
                                        {"save", save_draft, Callers::all},
                                        {"helps", show_helps, Callers::all},
                                        {"decide", take_decision, Callers::all},
                                        {"approve", take_approvals, Callers::all},
                                        {"undo", take_undoing, Callers::all},
                                        {"case", show_case, Callers::all},
                                        {"mark", take_case_choice, Callers::all},
                                        {"task", show_task, Callers::triage},
                                        {"choose", take_choice, Callers::triage},
                                        {"team", show_team, Callers::curators},
                                        {"assign", assign_tasks, Callers::curators},
                                        {"unassign", unassign_tasks, Callers::curators}}};

/// Errors and warnings may quote any text of the project.
bool may_read_messages(const Viewer& viewer, Desk& desk) {
  return viewer.triages() && viewer.sees_holdout &&
         (viewer.sees_answers || !desk.has_stage("judge"));
}

constexpr std::string_view fault_unsaid =
    "the project has a fault, which the server has printed where it runs; tell whoever started it";

Array warnings_for(const Visit& visit, const std::vector<std::string>& warnings) {
  if (warnings.empty() || may_read_messages(visit.viewer(), visit.desk()))
    return transcreate::to_array(warnings);
  return {"The run gave " + counted(warnings.size(), "warning") +
          ". Only a curator who is invited to all languages, the holdout and any answers sees them "
          "here."};
}

void add_changed_tasks(Object& view, const std::string& name, const std::vector<ChangedTask>& tasks,
                       const Sight& sight) {
  Array listed;
  for (const auto& [task, pairs] : tasks) {
    if (listed.size() < most_changed_tasks_listed && sight.sees_task(task)) {
      listed.emplace_back(Object{{"task", task}, {"pairs", transcreate::to_array(pairs)}});
    }
  }
  view.append(name + "_count", tasks.size());
  view.append(name, std::move(listed));
}

}  // namespace

Api::Api(const StageTable& stages) : stages_(stages), desk_(std::make_unique<Desk>(stages)) {
  desk_->prepare(!std::ranges::all_of(team_.invited(), &Viewer::sees_holdout));
}

std::size_t Api::count_open_items() {
  const std::scoped_lock lock(mutex_);
  return progress_of(desk_->queue()).all.open();
}

Reply Api::answer(const Viewer& viewer, std::string_view call, std::string_view json) {
  const std::scoped_lock lock(mutex_);
  try {
    return dispatch(viewer, call, json);
  } catch (const std::exception& error) {
    if (viewer.is_invited) print_error(error.what());
    return failure(500, may_read_messages(viewer, *desk_) ? error.what() : fault_unsaid);
  }
}

Reply Api::dispatch(const Viewer& viewer, std::string_view call, std::string_view json) {
  const Result<Record> request = parse_record(json);
  if (!request) return failure(400, request.reason());
  const auto* route = std::ranges::find(routes, call, &Route::name);
  const bool is_apply = call == "apply";
  if (route == routes.end() && !is_apply) return failure(404, "there is no such call");
  const Callers callers = is_apply ? Callers::curators : route->callers;
  if (callers == Callers::curators && !viewer.is_curator) return for_curators_only();
  if (callers == Callers::triage && !viewer.triages()) return for_triage_only();
  Visit visit(*desk_, team_, rota_, viewer, *request);
  return is_apply ? apply(visit) : route->answer(visit);
}

Reply Api::apply(Visit& visit) {
  const bool is_running = application_ && application_->is_running;
  if (field_of(visit.request(), "start") == Value(true) && !is_running) {
    application_.emplace(Application{});
    desk_->pause(true);
    applier_ = std::jthread(&Api::run_application, this, rota_.has_someone_without_holdout());
  }
  if (!application_) return {200, {{"state", "idle"}}};
  if (application_->is_running) return {200, {{"state", "running"}}};
  if (!application_->result) {
    const std::string_view error = application_->error;
    return {200,
            {{"state", "failed"},
             {"error", may_read_messages(visit.viewer(), *desk_) ? error : fault_unsaid}}};
  }
  const Applied& applied = *application_->result;
  Object view{{"state", "done"},
              {"ready", applied.ready},
              {"held", applied.held},
              {"left_out", transcreate::to_array(applied.left_out)}};
  view.append("warnings", warnings_for(visit, applied.warnings));
  add_changed_tasks(view, "freed", applied.freed, visit.sight());
  add_changed_tasks(view, "newly_held", applied.newly_held, visit.sight());
  return {200, std::move(view)};
}

/// Reviewers go on at the old desk until a new one has read the run's results.
void Api::run_application(bool with_holdout) {
  Application outcome{.is_running = false};
  std::unique_ptr<Desk> desk;
  try {
    outcome.result = apply_decisions(stages_);
    for (const std::string& warning : outcome.result->warnings) print_warning(warning);
    desk = std::make_unique<Desk>(stages_);
    desk->prepare(with_holdout);
  } catch (const std::exception& error) {
    print_error(error.what());
    outcome = {.is_running = false, .error = error.what()};
    desk.reset();
  }
  const std::scoped_lock lock(mutex_);
  if (desk) std::swap(desk, desk_);
  desk_->pause(false);
  application_ = std::move(outcome);
}

}  // namespace transcreate::review
