#include "cli/funnel/verdict.hpp"

#include <algorithm>

namespace transcreate::funnel {
namespace {

/// A reject does not say which culture it is about. Those in the source's language may be about any
/// pair, so they count only where the pair's own language was not filled at all.
std::set<Obstacle> obstacles_behind_gaps(const std::vector<StoredReject>& rejects,
                                         const PairState& pair) {
  std::set<Obstacle> own;
  std::set<Obstacle> of_source;
  for (const StoredReject& reject : rejects) {
    const auto is_gap = [&](const Pair& cell) {
      return reject.language.empty() || cell.language == reject.language;
    };
    if (std::ranges::none_of(pair.missing, is_gap)) continue;
    const bool is_own = reject.language == pair.cells.back().language;
    (is_own ? own : of_source).insert(reject.obstacles.begin(), reject.obstacles.end());
  }
  const bool is_unfilled =
      own.empty() || std::ranges::count(own, Cause::untranslated, &Obstacle::cause) > 0;
  if (is_unfilled) own.merge(of_source);
  return own;
}

std::set<Obstacle> all_obstacles(const std::vector<StoredReject>& rejects) {
  std::set<Obstacle> all;
  for (const StoredReject& reject : rejects)
    all.insert(reject.obstacles.begin(), reject.obstacles.end());
  return all;
}

bool is_about_missing_cells(const Hold& hold) {
  return hold.cause == Cause::incomplete_task || hold == audit_hold("incomplete_matrix");
}

/// `pair` is null for a task that is judged as a whole.
Verdict judge_by(const Traces& traces, const ReleaseState& state, const PairState* pair) {
  Verdict verdict{pair ? obstacles_behind_gaps(traces.rejects, *pair)
                       : all_obstacles(traces.rejects)};
  const bool are_gaps_explained = !verdict.obstacles.empty();
  verdict.is_left_out = state.readiness == Readiness::withdrawn ||
                        (traces.cells.empty() && verdict.obstacles.empty());
  for (const Hold& hold : state.holds) {
    if (are_gaps_explained && is_about_missing_cells(hold)) continue;
    Obstacle obstacle = obstacle_of({hold.message, hold.cause}, "", "");
    if (obstacle.action.remedy == Remedy::read_rejects) obstacle.action = {Remedy::read_holds};
    verdict.obstacles.insert(obstacle);
  }
  if (state.readiness == Readiness::unapproved) {
    verdict.obstacles.insert({{Remedy::review}, Cause::awaits_review});
  }
  verdict.is_ready = verdict.obstacles.empty() && state.readiness == Readiness::ready;
  return verdict;
}

}  // namespace

bool Verdict::needs_one_action() const {
  return std::ranges::all_of(obstacles, [&](const Obstacle& obstacle) {
    const Action& first = obstacles.begin()->action;
    // A text waits for review as long as it is untranslated, and one file serves for both.
    return obstacle.action == first ||
           (first.remedy == Remedy::translate && obstacle.action.remedy == Remedy::review);
  });
}

Verdict judge(const Traces& traces, const TaskState& state, const std::string& pair) {
  const std::vector<PairState>& pairs = state.pairs();
  if (pairs.empty()) return judge_by(traces, state.overall(), nullptr);
  const auto own = std::ranges::find(pairs, pair, &PairState::name);
  return own == pairs.end() ? Verdict{.is_left_out = true} : judge_by(traces, own->state, &*own);
}

}  // namespace transcreate::funnel
