#include "model/task_state.hpp"

#include <algorithm>
#include <iterator>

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

std::vector<std::pair<Pair, ReleaseState>> cells_from(const Task& mold, const Pair& origin,
                                                      const Matrix& matrix) {
  std::vector<std::pair<Pair, ReleaseState>> cells;
  for (const Pair& cell : matrix.cells(origin)) {
    if (cell.language != mold.pair().language) continue;
    if (!mold.differs_by_culture()) {
      cells.emplace_back(cell, release_state(mold));
      continue;
    }
    Task narrowed = mold;
    narrowed.narrow_to(cell.culture);
    cells.emplace_back(cell, release_state(narrowed));
  }
  return cells;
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

TaskState::Member::Member(const Task& record, ReleaseState own_state, const Matrix& matrix)
    : state(std::move(own_state)) {
  if (!matrix.is_per_pair()) return;
  pair = record.pair();
  is_loose = !record.is_part_of_matrix() || pair.language.empty();
  origin = origin_pair(record, matrix);
  dropped_pairs = record.choices().dropped_pairs;
  if (record.awaits_fill()) future_cells = cells_from(record, origin, matrix);
}

TaskState::Member::Member(const Result<Task>& record, const Matrix& matrix) {
  if (record) {
    *this = Member(*record, release_state(*record), matrix);
  } else {
    state = release_state(record);
    is_readable = false;
  }
}

void TaskState::add(Member member) {
  pairs_.reset();
  worst_.add(member.state);
  if (!member.is_readable) {
    shared_.add(std::move(member.state));
    return;
  }
  if (!matrix_->is_per_pair()) return;
  has_loose_record_ = has_loose_record_ || member.is_loose;
  if (!source_) source_ = std::move(member.origin);
  dropped_pairs_ = std::move(member.dropped_pairs);
  for (const Hold& hold : member.state.holds) {
    if (concerns_whole_task(hold)) shared_.add(held_by(hold));
  }
  if (member.future_cells) {
    std::ranges::move(*member.future_cells, std::back_inserter(cells_));
  } else {
    cells_.emplace_back(std::move(member.pair), std::move(member.state));
  }
}

PairState TaskState::state_in(const Pair& pair) const {
  const Pair source = source_.value_or(matrix_->source());
  const bool is_specific =
      std::ranges::any_of(cells_, [](const CellState& one) { return !one.first.culture.empty(); });
  PairState found{pair.name(), matrix_->cells_of(pair, source, is_specific), {}, shared_};
  found.state.is_private = worst_.is_private;
  std::vector<std::string> missing;
  for (const Pair& cell : found.cells) {
    const bool is_source = cell.or_else(source) == source;
    for (const auto& [place, state] : cells_) {
      if (place == cell) found.state.add(is_source ? state : held_if_unapproved(state, cell));
    }
    if (std::ranges::count(cells_, cell, &CellState::first) > 0) continue;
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
