#include "stages/export/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "model/task_state.hpp"
#include "stages/export/gates.hpp"

namespace transcreate::exporting {
namespace {

std::string reasons_in(const ReleaseState& state) {
  std::vector<std::string> reasons;
  reasons.reserve(state.holds.size());
  for (const Hold& hold : state.holds) reasons.push_back(hold.message);
  return reasons.empty() ? state.awaited : join(reasons, "; ");
}

/// Empty where a finished pair has the cell, or the task is judged as a whole.
std::string why_cell_waits(const Pair& cell, const std::vector<PairState>& pairs,
                           Readiness left_out) {
  std::vector<std::string> reasons;
  for (const PairState& pair : pairs) {
    if (!pair.has(cell)) continue;
    if (pair.state.readiness < left_out) return "";
    reasons.push_back(fmt::format("for {}, {}", pair.name, reasons_in(pair.state)));
  }
  return reasons.empty() && !pairs.empty() ? "the cell is in none of its pairs"
                                           : join(reasons, "; ");
}

/// The tasks and cells that the gate on approval lets through, so that no pair need wait for them.
std::set<std::string> excused_from_approval(const Options& options) {
  const Setting* allowed =
      options.allow.find(gate_names.at(static_cast<std::size_t>(Gate::approval)));
  if (!allowed || options.flagged == Flagged::hold) return {};
  const std::vector<std::string> ids = allowed->texts();
  return {ids.begin(), ids.end()};
}

void add_to_state(TaskState& whole, const Result<Task>& task,
                  const std::set<std::string>& excused) {
  if (!task) {
    whole.add(task);
    return;
  }
  ReleaseState state = release_state(*task);
  const bool is_excused = excused.contains(task->id()) || excused.contains(task->task_id());
  if (is_excused && state.readiness == Readiness::unapproved) state.readiness = Readiness::ready;
  whole.add(*task, std::move(state));
}

}  // namespace

Selection::Selection(TableRun& run, const Options& options) {
  const Matrix matrix(options.matrix);
  const std::set<std::string> excused = excused_from_approval(options);
  StringMap<TaskState> states;
  std::vector<bool> has_id;
  std::vector<Pair> cells;
  run.scan([&](std::size_t at, Record record) {
    const std::string id = id_of(record);
    names.push_back(id.empty() ? fmt::format("record {}", at + 1) : id);
    const std::string task_id = task_id_of(record);
    has_id.push_back(!task_id.empty());
    task_of.push_back(task_id.empty() ? names.back() : task_id);
    cells.push_back(pair_of(record));
    for (std::string& pair : task_choices_of(record).dropped_pairs) {
      dropped.emplace(task_id, std::move(pair));
    }

    Result<Task> task = Task::read(std::move(record));
    const Result<Side> side = task ? task->side() : task.problem();
    if (!side) task = unreadable[at] = side.problem();
    parts.emplace_back(side ? *side : Side::holdout);
    if (task && task->review().value_or(ReviewNote{}).status == ReviewStatus::rejected) {
      rejected_tasks_.insert(task_of.back());
    }
    // The gate on the matrix sees only released cells, so it would miss one that waits.
    if (task && matrix.is_per_pair() && parts.back() == Side::holdout) task->mark_private();
    add_to_state(states.try_emplace(task_of.back(), matrix).first->second, task, excused);
  });
  choose_parts(states, cells, has_id, options.flagged);
}

void Selection::choose_parts(const StringMap<TaskState>& states, const std::vector<Pair>& cells,
                             const std::vector<bool>& has_id, Flagged flagged) {
  const Readiness left_out = flagged == Flagged::hold ? Readiness::unapproved : Readiness::held;
  std::set<std::pair<Side, std::string_view>> seen;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const TaskState& task = states.at(task_of[at]);
    const ReleaseState state = task.overall();
    const Side side = state.is_private ? Side::holdout : parts[at].value_or(Side::holdout);
    is_secret.push_back(side == Side::holdout && state.readiness != Readiness::withdrawn);
    parts[at].reset();
    if (state.readiness >= left_out) {
      held_tasks.try_emplace(task_of[at], state);
      continue;
    }
    const std::vector<PairState> pairs = task.pairs();
    for (const PairState& pair : pairs) {
      if (pair.state.readiness >= left_out) dropped.emplace(task_of[at], pair.name);
    }
    if (std::string reason = why_cell_waits(cells[at], pairs, left_out); !reason.empty()) {
      waiting_cells_.emplace(at, std::move(reason));
      continue;
    }
    parts[at] = side;
    if (has_id[at] && seen.emplace(side, task_of[at]).second) tasks[side].push_back(task_of[at]);
  }
}

bool Selection::has_new_public_task(const Ledger& ledger) const {
  const std::vector<std::string>* published = find_in(tasks, Side::published);
  const auto is_new = [&](const std::string& task) { return !ledger.side_of(task); };
  return published != nullptr && std::ranges::any_of(*published, is_new);
}

bool Selection::holds_only_rejected() const {
  const auto is_rejected = [&](const auto& held) { return rejected_tasks_.contains(held.first); };
  return !held_tasks.empty() && std::ranges::all_of(held_tasks, is_rejected);
}

std::string Selection::why_held(std::size_t record) const {
  const std::string* own = find_in(waiting_cells_, record);
  return own ? *own : reasons_in(held_tasks.at(task_of[record]));
}

}  // namespace transcreate::exporting
