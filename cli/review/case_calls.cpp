#include "cli/review/case_calls.hpp"

#include <algorithm>

#include "cli/review/case_views.hpp"
#include "formats/json.hpp"
#include "review/cases/case_choosing.hpp"

namespace transcreate::review {
namespace {

/// The case beside what the page shows, and the task that it stands beside, if any.
struct CaseBeside {
  ShownCase shown;
  std::string task;
};

CaseBeside case_beside(const Entry& entry, std::string_view task, const CaseSetting& setting) {
  const Member& owner = owner_in(entry, task);
  const Result<Record> record = parse_record(owner.json);
  if (!record) return {};  // A model's answer has none.
  if (entry.item.kind == Kind::case_text)
    return {ShownCase::of_case(*record, setting.offence_columns), ""};
  return {ShownCase::of_task(*record, setting.offence_columns), owner.task};
}

/// By the request's `kind`, `handle` and `task`. The text that counts is never the page's.
CaseBeside case_beside(Desk& desk, const Record& request) {
  const std::string_view handle = request.text("handle");
  if (request.text("kind") == choice_kind) {
    const TaskRow* row = desk.tasks().board().find(handle);
    return row ? CaseBeside{row->from_case, row->id} : CaseBeside{};
  }
  const Queue& queue = desk.queue();
  if (request.text("kind") == case_choice_kind) {
    const CaseChoices choices(queue.book(), handle);
    if (choices.history.empty()) return {};
    const CaseChoiceDetails last = CaseChoiceDetails::of(*choices.history.back());
    return {last.about, last.task};
  }
  const Entry* entry = queue.find(handle);
  return entry ? case_beside(*entry, request.text("task"), desk.cases()) : CaseBeside{};
}

Object view_of(Desk& desk, const ShownCase& shown) {
  const CaseChoices choices(desk.queue().book(), shown.id);
  return case_view(shown, choices, desk.cases());
}

}  // namespace

ShownCase case_of_item(const Entry& entry, std::string_view task, const CaseSetting& setting) {
  return case_beside(entry, task, setting).shown;
}

void add_case(Desk& desk, const ShownCase& shown, Object& view) {
  if (!shown.id.empty() || !shown.text.empty()) view.append("case", view_of(desk, shown));
}

Reply show_case(Desk& desk, const Record& request) {
  const ShownCase shown = case_beside(desk, request).shown;
  return shown.id.empty() ? gone() : Reply{200, view_of(desk, shown)};
}

Reply take_case_choice(Desk& desk, const Record& request) {
  const auto text = [&](std::string_view name) { return std::string(request.text(name)); };
  const std::optional<Action> action = action_named(text("action"));
  if (!action) return failure(400, "'action' must be correct, unusable or undo");
  const std::int64_t begin = field_of(request, "begin").to_integer().value_or(0);
  const CaseBeside beside = case_beside(desk, request);
  if (beside.shown.id.empty()) return gone();
  if (!desk.cases().makes_tasks) {
    return failure(422,
                   "no stage of this workflow makes tasks from cases, so no run would apply it");
  }
  const CaseWish wish{.action = *action,
                      .reviewer = text("reviewer"),
                      .version = text("shown"),
                      .task = beside.task,
                      .fact = text("fact"),
                      .words = text("text"),
                      .begin = static_cast<std::size_t>(std::max<std::int64_t>(begin, 0)),
                      .comment = text("comment")};
  Reply reply;
  desk.record([&](const Queue& queue) -> std::vector<Decision> {
    const CaseChoices choices(queue.book(), beside.shown.id);
    if (wish.version != version_of_case(beside.shown, choices)) {
      reply = failure(409, "this case or the choices on it changed meanwhile; read it again first");
    } else if (Result<Decision> decision = choose_on_case(beside.shown, choices, wish)) {
      return {std::move(*decision)};
    } else {
      reply = failure(422, decision.reason());
    }
    return {};
  });
  return reply;
}

}  // namespace transcreate::review
