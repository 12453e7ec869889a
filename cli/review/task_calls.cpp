#include "cli/review/task_calls.hpp"

#include "cli/review/case_calls.hpp"
#include "cli/review/task_views.hpp"
#include "review/triage/choosing.hpp"

namespace transcreate::review {
namespace {

std::string draft_name_of(std::string_view task) { return "task " + std::string(task); }

Wish wish_in(const Visit& visit) {
  Wish wish{
      visit.text("handle"), visit.text("shown"), visit.viewer().name, visit.text("choice"), {},
      visit.text("comment")};
  if (const Array* rewrites = visit.request().array("rewrites")) {
    for (const Value& one : *rewrites) {
      wish.rewrites.push_back({std::string(one["culture"].text()), std::string(one["key"].text()),
                               std::string(one["text"].text())});
    }
  }
  return wish;
}

bool may_see_task(const Visit& visit) {
  return visit.viewer().triages() && visit.sight().sees_task(visit.text("handle"));
}

}  // namespace

const TaskRow* find_task(const Visit& visit, const Board& board) {
  return may_see_task(visit) ? board.find(visit.text("handle")) : nullptr;
}

Reply list_tasks(Visit& visit, const QueueFilter& filter) {
  return {200, tasks_view(visit.desk().tasks().board(), filter, visit.sight())};
}

Reply show_task(Visit& visit) {
  const Board& board = visit.desk().tasks().board();
  const TaskRow* row = find_task(visit, board);
  if (!row) return visit.gone();
  Object view = task_row_view(board, *row);
  const std::optional<std::string> draft =
      visit.team().draft(visit.viewer().name, draft_name_of(row->id));
  view.append("draft", draft ? Value(*draft) : Value());
  add_case(visit, row->from_case, view);
  return {200, std::move(view)};
}

Reply save_task_draft(Visit& visit) {
  if (!may_see_task(visit)) return visit.gone();
  visit.team().keep_draft(visit.viewer().name, draft_name_of(visit.text("handle")),
                          visit.text("text"));
  return {};
}

Reply take_choice(Visit& visit) {
  if (!may_see_task(visit)) return visit.gone();
  const Wish wish = wish_in(visit);
  Reply reply;
  visit.desk().tasks().record([&](const Board& board) -> std::vector<Decision> {
    auto result = choose(board, wish);
    if (auto* decision = std::get_if<Decision>(&result)) return {std::move(*decision)};
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
      reply = failure(refusal->part == Refusal::Part::version ? 409 : 422, refusal->reason);
    }
    return {};
  });
  if (reply.status == 200 && !wish.rewrites.empty())
    visit.team().keep_draft(wish.reviewer, draft_name_of(wish.task), "");
  return reply;
}

}  // namespace transcreate::review
