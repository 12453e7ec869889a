#include "cli/review/api.hpp"

#include <algorithm>

#include "cli/review/case_calls.hpp"
#include "cli/review/case_views.hpp"
#include "cli/review/task_views.hpp"
#include "cli/review/views.hpp"
#include "formats/json.hpp"
#include "review/rules.hpp"
#include "review/triage/choosing.hpp"

namespace transcreate::review {
namespace {

Reply list(Desk& desk, const Record& request) {
  const auto text = [&](std::string_view name) { return std::string(request.text(name)); };
  const Value* offset = request.find("offset");
  const std::int64_t first = offset ? offset->to_integer().value_or(0) : 0;
  const QueueFilter filter{text("status"),
                           text("language"),
                           text("kind"),
                           text("cause"),
                           text("search"),
                           text("reviewer"),
                           static_cast<std::size_t>(std::max<std::int64_t>(first, 0))};
  if (filter.kind == choice_kind) return {200, tasks_view(desk.tasks().board(), filter)};
  if (filter.kind == case_choice_kind) return {200, chosen_cases_view(desk.queue().book(), filter)};
  return {200, queue_view(desk.queue(), filter)};
}

Reply show_task(Desk& desk, const Record& request) {
  const Board& board = desk.tasks().board();
  const TaskRow* row = board.find(request.text("handle"));
  if (!row) return gone();
  Object view = task_row_view(board, *row);
  add_case(desk, row->from_case, view);
  return {200, std::move(view)};
}

Reply show_item(Desk& desk, const Queue& queue, const Entry& entry, const Record& request) {
  const std::string_view task = request.text("task");
  Object view = item_view(queue, entry, task, request.text("reviewer"));
  if (entry.item.kind == Kind::case_text) {
    view.append("form",
                writing_view(*parse_record(owner_in(entry, task).json), entry.setup->taxonomy));
  }
  add_case(desk, case_of_item(entry, task, desk.cases()), view);
  return {200, std::move(view)};
}

Reply take_choice(TaskDesk& desk, const Record& request) {
  const auto text = [&](std::string_view name) { return std::string(request.text(name)); };
  Wish wish{text("handle"), text("shown"), text("reviewer"), text("choice"), {}, text("comment")};
  if (const Array* rewrites = request.array("rewrites")) {
    for (const Value& one : *rewrites) {
      wish.rewrites.push_back({std::string(one["culture"].text()), std::string(one["key"].text()),
                               std::string(one["text"].text())});
    }
  }
  Reply reply;
  desk.record([&](const Board& board) -> std::vector<Decision> {
    auto result = choose(board, wish);
    if (auto* decision = std::get_if<Decision>(&result)) return {std::move(*decision)};
    if (const auto* refusal = std::get_if<Refusal>(&result)) {
      reply = failure(refusal->part == Refusal::Part::version ? 409 : 422, refusal->reason);
    }
    return {};
  });
  return reply;
}

Reply take_decision(Desk& desk, const Record& request) {
  const std::optional<Action> action = action_named(request.text("action"));
  if (!action) return failure(400, "'action' must be one of " + join(action_names, ", "));
  Decision proposal{.action = *action,
                    .reviewer = std::string(request.text("reviewer")),
                    .task = std::string(request.text("task")),
                    .text = std::string(request.text("text")),
                    .comment = std::string(request.text("comment"))};
  if (const Object* details = request.object("details")) proposal.details = *details;
  Reply reply;
  desk.record([&](const Queue& queue) -> std::vector<Decision> {
    const Entry* entry = queue.find(request.text("handle"));
    if (!entry) {
      reply = gone();
    } else if (proposal.binds() && request.text("shown") != entry->standing.shown) {
      reply = failure(409, "someone else changed this text meanwhile; read theirs first");
    } else if (Result<Decision> decision = decide(*entry, proposal, queue.book())) {
      return {std::move(*decision)};
    } else {
      reply = failure(422, decision.reason());
    }
    return {};
  });
  return reply;
}

}  // namespace

Reply answer(Desk& desk, std::string_view call, std::string_view json) {
  const Result<Record> request = parse_record(json);
  if (!request) return failure(400, request.reason());
  if (call == "queue") return list(desk, *request);
  if (call == "decide") return take_decision(desk, *request);
  if (call == "task") return show_task(desk, *request);
  if (call == "case") return show_case(desk, *request);
  if (call == "mark") return take_case_choice(desk, *request);
  if (call == "choose") return take_choice(desk.tasks(), *request);
  if (call != "item" && call != "draft") return failure(404, "there is no such call");
  const Queue& queue = desk.queue();
  const Entry* entry = queue.find(request->text("handle"));
  if (!entry) return gone();
  if (call == "item") return show_item(desk, queue, *entry, *request);
  return {200,
          draft_view(queue, *entry, request->text("task"), std::string(request->text("text")))};
}

}  // namespace transcreate::review
