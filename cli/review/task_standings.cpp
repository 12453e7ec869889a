#include "cli/review/task_standings.hpp"

#include <algorithm>
#include <optional>

#include "store/version_reader.hpp"

namespace transcreate::review {
namespace {

/// A pending choice changes a row's status, but not what the last run made of its task.
TaskStanding standing_on(const Board& board, const TaskRow& row) {
  TaskStanding standing{.status = board.status_of(row), .held = board.pairs_held(row)};
  for (const PairState& pair : row.pairs) {
    if (TaskRow::is_finished(pair)) standing.ready.push_back(pair.name);
  }
  if (!row.pairs.empty()) return standing;
  if (!row.is_held()) {
    standing.ready.emplace_back();
  } else if (standing.status != RowStatus::dropped) {
    standing.held.emplace_back();
  }
  return standing;
}

/// Tasks may still be molds here, so all that nothing holds counts as ready.
TaskStanding standing_after_review(const TaskState& state) {
  TaskStanding standing;
  const auto add = [&](const std::string& part, const ReleaseState& of_part) {
    (of_part.is_held() ? standing.held : standing.ready).push_back(part);
  };
  const std::vector<PairState>& pairs = state.pairs();
  for (const PairState& pair : pairs) add(pair.name, pair.state);
  if (pairs.empty()) add("", state.overall());
  if (standing.held.empty()) {
    standing.status = RowStatus::ready;
  } else if (!standing.ready.empty()) {
    standing.status = RowStatus::partial;
  }
  return standing;
}

std::optional<Version> last_review_result(Workflow& workflow, Store& store) {
  std::optional<Version> last;
  for (std::size_t position = 0; std::optional<Version>& version :
                                 current_versions(workflow, store, workflow.all_positions())) {
    const bool is_review = workflow.steps()[position++].stage->type().name == "review";
    if (version && is_review) last = std::move(version);
  }
  return last;
}

TaskStandings standings_after_review(Workflow& workflow) {
  Store store(Store::Mode::read);
  const std::optional<Version> version = last_review_result(workflow, store);
  if (!version) return {};
  const Matrix matrix = read_matrix(workflow.settings());
  std::map<std::string, TaskState> states;
  StoredParts parts(store.database());
  for_each_record(parts, *version, [&](Record record) {
    TaskState& state = states.try_emplace(task_id_of(record), matrix).first->second;
    state.add(Task::read(std::move(record)));
  });
  TaskStandings standings;
  for (const auto& [task, state] : states) standings.emplace(task, standing_after_review(state));
  return standings;
}

}  // namespace

TaskStandings task_standings(TaskDesk& desk, Workflow& workflow) {
  const Board* board = nullptr;
  try {
    board = &desk.board();
  } catch (const Error&) {
    // A fault in the project is the run's to report.
    return standings_after_review(workflow);
  }
  TaskStandings standings;
  for (const TaskRow* row : board->rows()) standings.emplace(row->id, standing_on(*board, *row));
  return standings;
}

}  // namespace transcreate::review
