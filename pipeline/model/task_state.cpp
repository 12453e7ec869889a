#include "model/task_state.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate {
namespace {

ReleaseState held_by(const Hold& hold) {
  const bool is_for_good = hold.cause == Cause::withdrawn;
  return {.readiness = is_for_good ? Readiness::withdrawn : Readiness::held, .holds = {hold}};
}

/// Were it left to `flagged: refuse`, one pair's unread text would stop the release of the others.
ReleaseState held_if_unapproved(ReleaseState state, const Pair& cell) {
  if (state.readiness != Readiness::unapproved) return state;
  state.add(held_by({Cause::awaits_review, cell.name() + " needs a person: " + state.awaited}));
  return state;
}

}  // namespace

Pair origin_pair(const TextRecord& record, const Matrix& matrix) {
  const bool is_mold = record.has_molds() || record.has_source_texts();
  const Pair stated = record.source_pair();
  return (is_mold ? stated.or_else(record.pair()) : stated).or_else(matrix.source());
}

bool PairState::has(const Pair& record) const {
  return std::ranges::any_of(cells, [&](const Pair& cell) { return cell == record.or_else(cell); });
}

void TaskState::add(const Result<Task>& record) {
  if (record) {
    add(*record);
    return;
  }
  pairs_.reset();
  worst_.add(release_state(record));
  shared_.add(release_state(record));
}

void TaskState::add(const Task& record, ReleaseState state) {
  pairs_.reset();
  worst_.add(state);
  if (!matrix_->is_per_pair()) return;
  if (!record.is_part_of_matrix() || record.pair().language.empty()) has_loose_record_ = true;
  if (!source_) source_ = origin_pair(record, *matrix_);
  dropped_pairs_ = record.choices().dropped_pairs;
  for (const Hold& hold : state.holds) {
    if (concerns_whole_task(hold)) shared_.add(held_by(hold));
  }
  if (record.awaits_fill()) {
    add_mold(record);
  } else {
    cells_.push_back({record.pair(), std::move(state)});
  }
}

/// It stands for each cell that will be filled from it.
void TaskState::add_mold(const Task& mold) {
  for (const Pair& cell : matrix_->cells(origin_pair(mold, *matrix_))) {
    if (cell.language != mold.pair().language) continue;
    if (!mold.differs_by_culture()) {
      cells_.push_back({cell, release_state(mold)});
      continue;
    }
    Task narrowed = mold;
    narrowed.narrow_to(cell.culture);
    cells_.push_back({cell, release_state(narrowed)});
  }
}

PairState TaskState::state_in(const Pair& pair) const {
  const Pair source = source_.value_or(matrix_->source());
  const bool is_specific =
      std::ranges::any_of(cells_, [](const CellState& one) { return !one.cell.culture.empty(); });
  PairState found{pair.name(), matrix_->cells_of(pair, source, is_specific), {}, shared_};
  found.state.is_private = worst_.is_private;
  std::vector<std::string> missing;
  for (const Pair& cell : found.cells) {
    const bool is_source = cell.or_else(source) == source;
    for (const auto& [place, state] : cells_) {
      if (place == cell) found.state.add(is_source ? state : held_if_unapproved(state, cell));
    }
    if (std::ranges::count(cells_, cell, &CellState::cell) > 0) continue;
    found.missing.push_back(cell);
    missing.push_back(cell.name());
  }
  if (!missing.empty()) {
    found.state.add(held_by({Cause::incomplete_task, "it has no cell for " + join(missing, ", ")}));
  }
  return found;
}

const std::vector<PairState>& TaskState::pairs() const {
  if (pairs_) return *pairs_;
  std::vector<PairState>& states = pairs_.emplace();
  if (!matrix_->is_per_pair() || has_loose_record_) return states;
  for (const Pair& pair : matrix_->pairs()) {
    if (std::ranges::count(dropped_pairs_, pair.name()) == 0) states.push_back(state_in(pair));
  }
  return states;
}

bool TaskState::is_unfinished(const Pair& cell) const {
  const std::vector<PairState>& states = pairs();
  const Pair source = source_.value_or(matrix_->source());
  if (states.empty() || cell.or_else(source) == source) return false;
  return std::ranges::none_of(
      states, [&](const PairState& pair) { return pair.has(cell) && !pair.state.is_held(); });
}

ReleaseState TaskState::overall() const {
  const std::vector<PairState>& states = pairs();
  if (states.empty()) return worst_;
  const auto readiness = [](const PairState& pair) { return pair.state.readiness; };
  ReleaseState best = std::ranges::min_element(states, {}, readiness)->state;
  if (!best.is_held()) return best;
  for (const PairState& pair : states) best.add(pair.state);
  return best;
}

}  // namespace transcreate
