#include "cli/review/views.hpp"

#include <algorithm>
#include <unordered_set>

#include "review/answers.hpp"
#include "review/preview.hpp"
#include "review/rules.hpp"
#include "review/threads.hpp"

namespace transcreate::review {
namespace {

constexpr std::size_t most_tasks_listed = 50;

Object to_object(const Check& check) {
  return {{"verdict", name_of(check.verdict)},
          {"findings", transcreate::to_array(check.findings)},
          {"back", check.back},
          {"reason", check.reason}};
}

Array to_array(const std::set<std::string>& people) { return {people.begin(), people.end()}; }

Object cell_view(const Sight& sight, const Member& member, const PreviewCell& cell) {
  Object fillers;
  for (const auto& [slot, text] : cell.fillers) fillers.set(slot, text);
  Object view{{"language", cell.cell.language},
              {"culture", cell.cell.culture},
              {"text", cell.text},
              {"problem", cell.problem},
              {"fillers", std::move(fillers)}};
  for (const Member* filled : sight.queue().members_of(member.task)) {
    const Entry* own =
        filled->is_filled && filled->pair == cell.cell ? filled->entry_at(cell.key) : nullptr;
    if (!own) continue;
    if (sight.sees(*own)) view.set("handle", own->item.handle());
    if (own->standing.text != own->item.base) view.set("departs", own->standing.text);
  }
  return view;
}

Array cells_view(const Sight& sight, const Entry& entry, const Member& owner,
                 std::string_view text) {
  Array cells;
  if (!entry.item.is_editable() && entry.item.kind != Kind::counterpart) return cells;
  for (const Member* member : sight.queue().members_of(owner.task)) {
    const std::string& language = member->pair.language;
    const bool may_read = sight.viewer().reads(language) || language == entry.item.source_language;
    if (member->is_filled != owner.is_filled || !may_read) continue;
    for (const PreviewCell& cell : preview(entry, owner, *member, text)) {
      cells.emplace_back(cell_view(sight, *member, cell));
    }
  }
  return cells;
}

/// Without a verdict's votes: each person judges an answer unaided.
Object decision_view(const Decision& decision) {
  Object view = review::to_object(decision);
  view.erase("places");
  if (decision.action == Action::verdict) view.erase("details");
  return view;
}

Value own_votes(const Queue& queue, const Item& item, std::string_view reviewer) {
  const auto verdicts = verdicts_on(item, queue.book());
  const auto* own = find_in(verdicts, person_key(reviewer));
  return own ? *(*own)->details.find("votes") : Value();
}

Array history_view(const Visit& visit, const Entry& entry, const std::vector<Decision>& history) {
  const DecisionBook& book = visit.sight().queue().book();
  Array lines;
  for (const Decision& decision : history) {
    const std::string id = decision.id();
    const auto undoes_it = [&](const Decision* other) {
      return other->details.text(detail::undoes) == id;
    };
    Object line = decision_view(decision);
    line.append("id", id);
    line.append("undone", std::ranges::any_of(book.taken_back(entry.item.id), undoes_it));
    line.append("can_undo", static_cast<bool>(undo(entry, id, visit.viewer().name, book)));
    lines.emplace_back(std::move(line));
  }
  return lines;
}

Array threads_view(const std::vector<Decision>& history) {
  Array threads;
  for (const Thread& thread : threads_in(history)) {
    Array comments;
    for (const Decision* one : thread.comments) {
      comments.emplace_back(Object{{"reviewer", one->reviewer},
                                   {"time", one->time},
                                   {"action", name_of(one->action)},
                                   {"comment", one->comment}});
    }
    threads.emplace_back(Object{
        {"id", thread.id}, {"resolved_by", thread.resolved_by}, {"comments", std::move(comments)}});
  }
  return threads;
}

Value outdated_view(const Sight& sight, const Decision* outdated) {
  return outdated && sight.sees_task(outdated->task) ? Value(decision_view(*outdated)) : Value();
}

/// A counterpart and the question on a culture-agnostic task are asked one by one.
bool is_approved_with_its_task(const Visit& visit, const Entry& entry) {
  const Standing& standing = entry.standing;
  return entry.item.is_editable() && standing.is_open() && !standing.text.empty() &&
         standing.rejecters.empty() && standing.missed_names.empty() &&
         !standing.has_had_say(person_key(visit.viewer().name)) && !visit.is_taken(entry);
}

Object part_view(const Visit& visit, const Member::Part& part) {
  const Entry& entry = *part.entry;
  return {{"key", part.key},
          {"handle", entry.item.handle()},
          {"status", name_of(entry.standing.status)},
          {"kind", name_of(entry.item.kind)},
          {"language", entry.item.language},
          {"source_language", entry.item.source_language},
          {"source", entry.item.source},
          {"text", entry.standing.text},
          {"is_mold", entry.item.is_mold},
          {"shown", entry.standing.shown},
          {"findings", transcreate::to_array(entry.check().findings)},
          {"can_approve", is_approved_with_its_task(visit, entry)}};
}

Array names_of_others(const Visit& visit, const std::vector<const Rota::Person*>& people) {
  Array names;
  for (const Rota::Person* person : people) {
    if (person != visit.person()) names.emplace_back(person->viewer.name);
  }
  return names;
}

Object task_view(const Visit& visit, const Entry& entry, const Member& owner) {
  std::vector<std::string_view> tasks;
  std::unordered_set<std::string_view> seen;
  for (const Member* member : visit.sight().members_of(entry)) {
    if (seen.insert(member->task).second) tasks.emplace_back(member->task);
  }
  const auto position =
      static_cast<std::size_t>(std::ranges::find(tasks, owner.task) - tasks.begin());
  const auto listed = std::span(tasks).first(std::min(tasks.size(), most_tasks_listed));
  Array texts;
  for (const Member::Part& part : owner.parts) {
    if (visit.sight().sees(*part.entry)) texts.emplace_back(part_view(visit, part));
  }
  return {{"id", owner.task},
          {"record", owner.id},
          {"private", visit.sight().queue().is_private(owner.task)},
          {"others", Array(listed.begin(), listed.end())},
          {"position", position},
          {"count", tasks.size()},
          {"previous", tasks[(position + tasks.size() - 1) % tasks.size()]},
          {"next", tasks[(position + 1) % tasks.size()]},
          {"texts", std::move(texts)}};
}

}  // namespace

Object summary_of(const Visit& visit, const Entry& entry) {
  const Item& item = entry.item;
  const Listing::Row& row = visit.row_of(entry);
  Array assignees;
  for (const Rota::Person* person : visit.rota().assignees_of(row))
    assignees.emplace_back(person->viewer.name);
  return {{"handle", item.handle()},
          {"kind", name_of(item.kind)},
          {"key", item.key},
          {"language", item.language},
          {"source_language", item.source_language},
          {"status", name_of(entry.standing.status)},
          {"cause", name_of(entry.standing.cause)},
          {"source", item.source},
          {"text", entry.standing.text},
          {"is_mold", item.is_mold},
          {"uses", item.kind == Kind::agnostic ? 1 : visit.sight().members_of(entry).size()},
          {"held_by", names_of_others(visit, visit.rota().holders_of(row))},
          {"assigned_to", std::move(assignees)}};
}

Object item_view(const Visit& visit, const Entry& entry, const Member& owner) {
  const Item& item = entry.item;
  const Standing& standing = entry.standing;
  const Sight& sight = visit.sight();
  const std::vector<Decision> history = sight.history_of(entry);
  Array glossary;
  for (const auto& [source, target] : entry.glossary_terms()) {
    glossary.emplace_back(Array{source, target});
  }
  Object view = summary_of(visit, entry);
  view.append("shown", standing.shown);
  view.append("provider", standing.is_edited ? "" : item.provider);
  view.append("check", to_object(entry.check()));
  view.append("authors", to_array(standing.authors));
  view.append("approvers", to_array(standing.approvers));
  view.append("rejecters", to_array(standing.rejecters));
  view.append("approvals", entry.setup->policy.approvals);
  view.append("outdated", outdated_view(sight, standing.outdated));
  view.append("glossary", std::move(glossary));
  view.append("task", task_view(visit, entry, owner));
  view.append("cells", cells_view(sight, entry, owner, standing.text));
  view.append("history", history_view(visit, entry, history));
  view.append("threads", threads_view(history));
  view.append("is_own", standing.authors.contains(person_key(visit.viewer().name)));
  view.append("is_taken", visit.is_taken(entry));
  view.append("questions", transcreate::to_array(item.questions));
  view.append("own_votes", own_votes(sight.queue(), item, visit.viewer().name));
  return view;
}

Object draft_view(const Sight& sight, const Entry& entry, const Member& owner,
                  const std::string& text) {
  const std::string draft = tidy(text);
  const std::optional<Problem> problem = check_edit(entry, draft, owner.task);
  return {{"problem", problem ? problem->reason : ""},
          {"check", to_object(check_again(entry.item, draft, "", *entry.setup))},
          {"cells", cells_view(sight, entry, owner, draft)}};
}

}  // namespace transcreate::review
