#include "cli/review/case_calls.hpp"

#include "cli/review/case_views.hpp"
#include "cli/review/task_calls.hpp"
#include "formats/json.hpp"
#include "review/cases/case_choosing.hpp"

namespace transcreate::review {
namespace {

/// The case beside what the page shows, and the task that it stands beside, if any.
struct CaseBeside {
  ShownCase shown;
  std::string task;
};

CaseBeside case_beside(const Visit& visit, const Entry& entry) {
  if (!visit.sight().sees_case_of(entry)) return {};
  const CaseSetting& setting = visit.desk().cases();
  const Member& owner = visit.sight().owner_in(entry, visit.text("task"));
  const Result<Record> record = parse_record(owner.json);
  if (!record) return {};  // A model's answer has none.
  if (entry.item.kind == Kind::case_text)
    return {ShownCase::of_case(*record, setting.offence_columns), ""};
  return {ShownCase::of_task(*record, setting.offence_columns), owner.task};
}

/// By the request's `kind`, `handle` and `task`. The text that counts is never the page's.
CaseBeside case_beside(const Visit& visit) {
  const Sight& sight = visit.sight();
  const std::string kind = visit.text("kind");
  if (kind == choice_kind) {
    const TaskRow* row =
        visit.viewer().triages() ? find_task(visit, visit.desk().tasks().board()) : nullptr;
    return row ? CaseBeside{row->from_case, row->id} : CaseBeside{};
  }
  if (kind == case_choice_kind) {
    const CaseChoices choices(sight.queue().book(), visit.text("handle"));
    if (choices.history.empty() || !visit.viewer().is_curator) return {};
    const CaseChoiceDetails last = CaseChoiceDetails::of(*choices.history.back());
    return sight.sees_task(last.task) ? CaseBeside{last.about, last.task} : CaseBeside{};
  }
  const Entry* entry = sight.find(visit.text("handle"));
  return entry ? case_beside(visit, *entry) : CaseBeside{};
}

Object view_of(const Visit& visit, const ShownCase& shown) {
  const CaseChoices choices(visit.sight().queue().book(), shown.id);
  return case_view(shown, choices, visit.desk().cases());
}

}  // namespace

ShownCase case_of_item(const Visit& visit, const Entry& entry) {
  return case_beside(visit, entry).shown;
}

void add_case(const Visit& visit, const ShownCase& shown, Object& view) {
  if (!shown.id.empty() || !shown.text.empty()) view.append("case", view_of(visit, shown));
}

Reply show_case(Visit& visit) {
  const ShownCase shown = case_beside(visit).shown;
  return shown.id.empty() ? visit.gone() : Reply{200, view_of(visit, shown)};
}

Reply take_case_choice(Visit& visit) {
  const std::optional<Action> action = action_named(visit.text("action"));
  if (!action) return failure(400, "'action' must be correct, unusable or undo");
  const CaseBeside beside = case_beside(visit);
  if (beside.shown.id.empty()) return visit.gone();
  if (!visit.desk().cases().makes_tasks) {
    return failure(422,
                   "no stage of this workflow makes tasks from cases, so no run would apply it");
  }
  const CaseWish wish{.action = *action,
                      .reviewer = visit.viewer().name,
                      .version = visit.text("shown"),
                      .task = beside.task,
                      .fact = visit.text("fact"),
                      .words = visit.text("text"),
                      .begin = visit.count("begin"),
                      .comment = visit.text("comment")};
  return visit.record([&](std::vector<Decision>& decisions) {
    const CaseChoices choices(visit.sight().queue().book(), beside.shown.id);
    if (wish.version != version_of_case(beside.shown, choices)) {
      return failure(409, "this case or the choices on it changed meanwhile; read it again first");
    }
    Result<Decision> decision = choose_on_case(beside.shown, choices, wish);
    if (!decision) return failure(422, decision.reason());
    decisions.push_back(std::move(*decision));
    return Reply{};
  });
}

}  // namespace transcreate::review
