#include "cli/review/item_calls.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cli/review/case_calls.hpp"
#include "cli/review/case_views.hpp"
#include "cli/review/guidelines.hpp"
#include "cli/review/views.hpp"
#include "formats/json.hpp"
#include "review/rules.hpp"
#include "review/threads.hpp"

namespace transcreate::review {
namespace {

/// Also renews the time for which it is held.
const Entry* open_entry(const Visit& visit) {
  const Entry* entry = visit.sight().find(visit.text("handle"));
  if (entry && visit.person()) {
    const Member& owner = visit.sight().owner_in(*entry, visit.text("task"));
    visit.rota().open(visit.row_of(*entry), owner, *visit.person());
  }
  return entry;
}

/// A text's draft is also kept under its place, to be found again when its source has changed.
std::vector<std::string> draft_names_of(const Item& item) {
  return item.is_editable() ? std::vector{item.id, item.place} : std::vector{item.id};
}

Value draft_of(const Visit& visit, const Item& item) {
  for (const std::string& name : draft_names_of(item)) {
    if (std::optional<std::string> draft = visit.team().draft(visit.viewer().name, name))
      return std::move(*draft);
  }
  return {};
}

void keep_item_draft(const Visit& visit, const std::vector<std::string>& names,
                     std::string_view text) {
  for (const std::string& name : names) visit.team().keep_draft(visit.viewer().name, name, text);
}

Reply refuse_as_taken(const Visit& visit, const Entry& entry) {
  const Listing::Row& row = visit.row_of(entry);
  std::vector<const Rota::Person*> others = visit.rota().holders_of(row);
  const bool is_open = !others.empty();
  if (!is_open) others = visit.rota().assignees_of(row);
  std::vector<std::string> names;
  names.reserve(others.size());
  for (const Rota::Person* person : others) names.push_back(person->viewer.name);
  return failure(409, fmt::format("this text is {} {}; take another",
                                  is_open ? "held for" : "assigned to", join_some(names)));
}

/// Gathers the decisions of one request, and the reply that names them.
class Recorder {
 public:
  Recorder(const Visit& visit, std::vector<Decision>& decisions)
      : visit_(visit), decisions_(decisions) {}

  /// The refusal, if any. `target` has the item's `handle`, and what it has `shown`.
  std::optional<Reply> add(Decision proposal, const Value& target) {
    const Entry* entry = visit_.sight().find(target["handle"].text());
    if (!entry) return visit_.gone();
    const Viewer& viewer = visit_.viewer();
    if (proposal.binds() && target["shown"].text() != entry->standing.shown) {
      return failure(409, "someone else changed this text meanwhile; read theirs first");
    }
    if (proposal.binds() && !viewer.is_curator && visit_.is_taken(*entry))
      return refuse_as_taken(visit_, *entry);
    const std::string& visible_task = visit_.sight().owner_in(*entry, proposal.task).task;
    if (!proposal.task.empty() && proposal.task != visible_task) {
      return failure(422, fmt::format("the task {} does not have this text", proposal.task));
    }
    proposal.task = visible_task;
    proposal.reviewer = viewer.name;
    // Such a mark stops every run until it is lifted.
    if (viewer.is_invited && proposal.action == Action::make_private &&
        visit_.desk().is_released(proposal.task)) {
      return failure(422,
                     "this task is already released as public; write a comment, so that a curator "
                     "can withdraw it");
    }
    if (!join_thread(proposal, *entry)) return failure(422, "this text has no such comment");
    if (viewer.is_invited && proposal.binds())
      proposal.details.set(detail::invited_as, viewer.role());
    return keep(*entry, decide(*entry, std::move(proposal), visit_.sight().queue().book()), 422);
  }

  std::optional<Reply> take_back(const Value& target) {
    const Entry* entry = visit_.sight().find(target["handle"].text());
    if (!entry) return visit_.gone();
    return keep(
        *entry,
        undo(*entry, target["id"].text(), visit_.viewer().name, visit_.sight().queue().book()),
        409);
  }

  Reply finish() {
    if (receipts_.empty()) return failure(400, "the request names no text");
    return {200, {{"decisions", std::move(receipts_)}}};
  }

 private:
  bool join_thread(Decision& proposal, const Entry& entry) const {
    const std::string id = visit_.text("thread");
    const bool is_reply = proposal.action == Action::comment && !id.empty();
    if (!is_reply && proposal.action != Action::resolve) return true;
    const std::vector<Decision> history = visit_.sight().history_of(entry);
    const std::vector<Thread> threads = threads_in(history);
    const auto thread = std::ranges::find(threads, id, &Thread::id);
    if (thread == threads.end()) return false;
    proposal.details.set(detail::thread, id);
    // So that whoever may see the question sees the answer.
    proposal.task = visit_.sight().owner_in(entry, thread->comments.front()->task).task;
    return true;
  }

  std::optional<Reply> keep(const Entry& entry, Result<Decision> decision, int refusal_status) {
    if (!decision) return failure(refusal_status, decision.reason());
    // A task may have one text twice.
    if (!decided_.insert(&entry).second) return std::nullopt;
    receipts_.emplace_back(Object{{"handle", entry.item.handle()}, {"id", decision->id()}});
    decisions_.push_back(std::move(*decision));
    return std::nullopt;
  }

  const Visit& visit_;
  std::vector<Decision>& decisions_;
  std::set<const Entry*> decided_;
  Array receipts_;
};

Array list_in(const Visit& visit, std::string_view name) {
  const Array* list = visit.request().array(name);
  return list ? *list : Array();
}

}  // namespace

Reply show_item(Visit& visit) {
  const Entry* entry = open_entry(visit);
  if (!entry) return visit.gone();
  const Member& owner = visit.sight().owner_in(*entry, visit.text("task"));
  Object view = item_view(visit, *entry, owner);
  view.append("draft", draft_of(visit, entry->item));
  if (entry->item.kind == Kind::case_text) {
    view.append("form", writing_view(*parse_record(owner.json), entry->setup->taxonomy));
  }
  add_case(visit, case_of_item(visit, *entry), view);
  return {200, std::move(view)};
}

Reply preview_draft(Visit& visit) {
  const Entry* entry = open_entry(visit);
  if (!entry) return visit.gone();
  const Member& owner = visit.sight().owner_in(*entry, visit.text("task"));
  return {200, draft_view(visit.sight(), *entry, owner, visit.text("text"))};
}

Reply save_item_draft(Visit& visit) {
  const Entry* entry = visit.sight().find(visit.text("handle"));
  if (!entry) return visit.gone();
  const std::string text = visit.text("text");
  keep_item_draft(visit, draft_names_of(entry->item), text);
  if (const Rota::Person* person = visit.person()) {
    visit.rota().note_draft(visit.row_of(*entry), *person, !text.empty());
  }
  return {};
}

Reply show_helps(Visit& visit) {
  const Entry* entry = visit.sight().find(visit.text("handle"));
  if (!entry) return visit.gone();
  Array matches;
  const auto may_show = [&](const Entry& other) { return visit.sight().sees(other); };
  for (const auto& [match, likeness] : visit.desk().close_matches().find(*entry, may_show)) {
    matches.emplace_back(Object{{"handle", match->item.handle()},
                                {"source", match->item.source},
                                {"text", match->standing.text},
                                {"is_mold", match->item.is_mold},
                                {"likeness", likeness}});
  }
  return {200,
          {{"matches", std::move(matches)}, {"guidelines", guidelines_html(entry->item.language)}}};
}

Reply take_decision(Visit& visit) {
  const std::optional<Action> action = action_named(visit.text("action"));
  if (!action) return failure(400, "'action' must be one of " + join(action_names, ", "));
  if (action == Action::make_public && !visit.viewer().sees_holdout) {
    return failure(403, "only someone who is invited to the holdout can let a task be public");
  }
  Decision proposal{.action = *action,
                    .task = visit.text("task"),
                    .text = visit.text("text"),
                    .comment = visit.text("comment")};
  if (const Object* details = visit.request().object("details")) proposal.details = *details;
  for (const std::string_view own : {detail::undoes, detail::thread, detail::invited_as})
    proposal.details.erase(own);

  std::vector<std::string> draft_names;
  Reply reply = visit.record([&](std::vector<Decision>& decisions) {
    Recorder recorder(visit, decisions);
    if (auto refusal = recorder.add(proposal, Value(visit.request()))) return std::move(*refusal);
    draft_names = draft_names_of(visit.sight().find(visit.text("handle"))->item);
    return recorder.finish();
  });
  const bool was_typed =
      action == Action::edit || action == Action::write || action == Action::verdict;
  if (reply.status == 200 && was_typed) keep_item_draft(visit, draft_names, "");
  return reply;
}

Reply take_approvals(Visit& visit) {
  return visit.record([&](std::vector<Decision>& decisions) {
    Recorder recorder(visit, decisions);
    for (const Value& text : list_in(visit, "texts")) {
      if (auto refusal =
              recorder.add({.action = Action::approve, .task = visit.text("task")}, text))
        return std::move(*refusal);
    }
    return recorder.finish();
  });
}

Reply take_undoing(Visit& visit) {
  return visit.record([&](std::vector<Decision>& decisions) {
    Recorder recorder(visit, decisions);
    for (const Value& decision : list_in(visit, "decisions")) {
      if (auto refusal = recorder.take_back(decision)) return std::move(*refusal);
    }
    return recorder.finish();
  });
}

}  // namespace transcreate::review
