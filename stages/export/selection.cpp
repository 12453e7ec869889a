#include "stages/export/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/strings.hpp"

namespace transcreate::exporting {
Selection::Selection(TableRun& run, const Options& options) {
  StringMap<ReleaseState> states;
  std::vector<bool> has_id;
  run.scan([&](std::size_t at, Record record) {
    const std::string id = id_of(record);
    names.push_back(id.empty() ? fmt::format("record {}", at + 1) : id);
    const std::string task_id = task_id_of(record);
    has_id.push_back(!task_id.empty());
    task_of.push_back(task_id.empty() ? names.back() : task_id);
    for (std::string& pair : task_choices_of(record).dropped_pairs) {
      dropped.emplace(task_id, std::move(pair));
    }

    Result<Task> task = Task::read(std::move(record));
    const Result<Side> side = task ? task->side() : task.problem();
    if (!side) task = unreadable[at] = side.problem();
    parts.emplace_back(side ? *side : Side::holdout);
    states[task_of.back()].add(release_state(task));
  });

  const Readiness left_out =
      options.flagged == Flagged::hold ? Readiness::unapproved : Readiness::held;
  std::set<std::pair<Side, std::string_view>> seen;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const ReleaseState& state = states[task_of[at]];
    const Side side = state.is_private ? Side::holdout : parts[at].value_or(Side::holdout);
    is_secret.push_back(side == Side::holdout && state.readiness != Readiness::withdrawn);
    if (state.readiness >= left_out) {
      parts[at].reset();
      held_tasks.try_emplace(task_of[at], state);
      continue;
    }
    parts[at] = side;
    if (has_id[at] && seen.emplace(side, task_of[at]).second) tasks[side].push_back(task_of[at]);
  }
}

std::string Selection::why_held(std::size_t record) const {
  const ReleaseState& state = held_tasks.at(task_of[record]);
  std::vector<std::string> reasons;
  reasons.reserve(state.holds.size());
  for (const Hold& hold : state.holds) reasons.push_back(hold.message);
  return reasons.empty() ? state.awaited : join(reasons, "; ");
}

}  // namespace transcreate::exporting
