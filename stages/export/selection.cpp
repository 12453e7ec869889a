#include "stages/export/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "model/task_state.hpp"
#include "stages/export/gates.hpp"
#include "stages/export/released_fields.hpp"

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

std::set<std::string> excused_from_approval(const Options& options) {
  const Setting* allowed =
      options.allow.find(gate_names.at(static_cast<std::size_t>(Gate::approval)));
  if (!allowed || options.flagged == Flagged::hold) return {};
  const std::vector<std::string> ids = allowed->texts();
  return {ids.begin(), ids.end()};
}

}  // namespace

std::string name_of_record(const std::string& id, std::size_t position) {
  return id.empty() ? fmt::format("record {}", position + 1) : id;
}

InputCell::InputCell(Record record, const std::vector<std::string>& fields)
    : pair(pair_of(record)),
      source(source_pair_of(record)),
      dropped_pairs(task_choices_of(record).dropped_pairs),
      prints(record),
      released(released_fields(record, fields)),
      task(Task::read(std::move(record))) {}

Selector::Selector(const Options& options, const Matrix& matrix)
    : matrix_(matrix),
      left_out_(options.flagged == Flagged::hold ? Readiness::unapproved : Readiness::held),
      excused_(excused_from_approval(options)) {}

TaskSelection Selector::select(std::string id, std::span<const InputCell> cells) const {
  TaskSelection selected{std::move(id)};
  TaskState whole(matrix_);
  for (const InputCell& cell : cells) {
    selected.dropped_pairs.insert(cell.dropped_pairs.begin(), cell.dropped_pairs.end());
    const Result<Side> side = cell.task ? cell.task->side() : cell.task.problem();
    TaskSelection::Cell& own = selected.cells.emplace_back(TaskSelection::Cell{
        .part = side ? *side : Side::holdout, .prompts = cell.prints.of_prompts()});
    if (!side) {
      own.unreadable = side.problem();
      whole.add(Result<Task>(side.problem()));
      continue;
    }
    const std::optional<ReviewNote>& review = cell.task->review();
    if (review && review->status == ReviewStatus::rejected) selected.has_rejected_text = true;
    add_to_state(*cell.task, *side, whole);
  }
  choose_parts(whole, cells, selected);
  return selected;
}

void Selector::add_to_state(const Task& cell, Side side, TaskState& whole) const {
  ReleaseState state = release_state(cell);
  // The gate on the matrix sees only released cells, so it would miss one that waits.
  if (matrix_.is_per_pair() && side == Side::holdout) state.is_private = true;
  const bool is_excused = excused_.contains(cell.id()) || excused_.contains(cell.task_id());
  if (is_excused && state.readiness == Readiness::unapproved) state.readiness = Readiness::ready;
  whole.add(cell, std::move(state));
}

void Selector::choose_parts(const TaskState& whole, std::span<const InputCell> cells,
                            TaskSelection& selected) const {
  const ReleaseState state = whole.overall();
  if (state.readiness >= left_out_) selected.held = state;
  for (const PairState& pair : whole.pairs()) {
    if (!selected.held && pair.state.readiness >= left_out_)
      selected.dropped_pairs.insert(pair.name);
  }
  for (std::size_t at = 0; at < cells.size(); ++at) {
    TaskSelection::Cell& cell = selected.cells[at];
    if (state.is_private) cell.part = Side::holdout;
    cell.is_secret = cell.part == Side::holdout && state.readiness != Readiness::withdrawn;
    if (!selected.held) cell.why_waiting = why_cell_waits(cells[at].pair, whole.pairs(), left_out_);
    if (selected.held || !cell.why_waiting.empty()) cell.part.reset();
  }
}

Selection::Selection(std::size_t records) : parts(records), is_secret(records), numbers_(records) {}

const std::string& Selection::add(TaskSelection task, std::span<const std::size_t> positions) {
  const auto number = static_cast<std::uint32_t>(names_.size());
  names_.push_back({name_of_record(task.id, positions.front()), !task.id.empty()});
  if (task.held) held_tasks.try_emplace(names_.back().name, *std::move(task.held));
  for (const std::string& pair : task.dropped_pairs) dropped.emplace(task.id, pair);
  if (task.has_rejected_text) ++rejected_tasks_;
  for (auto position = positions.begin(); TaskSelection::Cell& cell : task.cells) {
    const std::size_t at = *position++;
    numbers_[at] = number;
    parts[at] = cell.part;
    is_secret[at] = cell.is_secret;
    if (cell.unreadable) unreadable.emplace(at, *std::move(cell.unreadable));
    if (!cell.why_waiting.empty()) waiting_cells_.emplace(at, std::move(cell.why_waiting));
    if (!cell.is_secret && !cell.part) continue;
    for (const TextPrint prompt : cell.prompts) {
      prompts.push_back({static_cast<std::uint32_t>(at), number, prompt});
    }
  }
  return names_.back().name;
}

void Selection::list_tasks() {
  std::map<Side, std::vector<bool>> is_listed;  // By side, and then by task.
  for (std::size_t at = 0; at < parts.size(); ++at) {
    const std::optional<Side> side = parts[at];
    if (!side || !has_id(at)) continue;
    auto listed = is_listed.try_emplace(*side, names_.size()).first->second[numbers_[at]];
    if (!listed) tasks[*side].push_back(task_of(at));
    listed = true;
  }
}

bool Selection::has_new_public_task(const Ledger& ledger) const {
  const std::vector<std::string>* published = find_in(tasks, Side::published);
  const auto is_new = [&](const std::string& task) { return !ledger.side_of(task); };
  return published != nullptr && std::ranges::any_of(*published, is_new);
}

std::string Selection::why_held(std::size_t record) const {
  const std::string* own = find_in(waiting_cells_, record);
  return own ? *own : reasons_in(held_tasks.at(task_of(record)));
}

}  // namespace transcreate::exporting
