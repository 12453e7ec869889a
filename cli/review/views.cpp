#include "cli/review/views.hpp"

#include <algorithm>
#include <unordered_set>

#include "review/answers.hpp"
#include "review/figures.hpp"
#include "review/preview.hpp"
#include "review/rules.hpp"

namespace transcreate::review {
namespace {

constexpr std::size_t most_tasks_listed = 50;

/// Finds `folded` whatever the case of ASCII letters, skipping ahead by its first byte.
bool holds_in_any_case(std::string_view text, std::string_view folded) {
  const auto lower = [](char c) { return is_ascii_upper(c) ? static_cast<char>(c + 32) : c; };
  const auto holds_from = [&](char first) {
    for (auto at = text.find(first); at != std::string_view::npos; at = text.find(first, at + 1)) {
      if (std::ranges::equal(text.substr(at, folded.size()), folded, {}, lower)) return true;
    }
    return false;
  };
  const char first = folded.front();
  return holds_from(first) || (is_ascii_lower(first) && holds_from(static_cast<char>(first - 32)));
}

class Matcher {
 public:
  explicit Matcher(const QueueFilter& filter)
      : filter_(filter),
        person_(person_key(filter.reviewer)),
        search_(fold_case(tidy(filter.search))) {
    // Folding every text is slow, and only letters with case beyond ASCII need it.
    needs_unicode_ = std::ranges::any_of(to_code_points(search_), [](char32_t c) {
      return c >= 0x80 && is_letter(c) && !lacks_word_spaces(c);
    });
  }

  bool operator()(const Entry& entry) const {
    const auto fits = [](const std::string& wanted, std::string_view value) {
      return wanted.empty() || wanted == value;
    };
    const Standing& standing = entry.standing;
    return (filter_.status == "open" ? is_mine(entry)
                                     : fits(filter_.status, name_of(standing.status))) &&
           fits(filter_.language, entry.item.language) &&
           fits(filter_.kind, name_of(entry.item.kind)) &&
           fits(filter_.cause, name_of(standing.cause)) && (search_.empty() || is_found(entry));
  }

 private:
  bool is_mine(const Entry& entry) const {
    const Standing& standing = entry.standing;
    if (!standing.is_open()) return false;
    if (standing.cause == Need::disputed && entry.setup->policy.is_curator(person_)) return true;
    return !standing.has_had_say(person_);
  }

  bool is_found(const Entry& entry) const {
    const auto has = [&](std::string_view text) {
      return needs_unicode_ ? fold_case(text).find(search_) != std::string::npos
                            : holds_in_any_case(text, search_);
    };
    return has(entry.standing.text) || has(entry.item.source) ||
           std::ranges::any_of(entry.places, has);
  }

  const QueueFilter& filter_;
  std::string person_;
  std::string search_;
  bool needs_unicode_ = false;
};

Object summary_of(const Entry& entry) {
  const Item& item = entry.item;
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
          {"uses", item.kind == Kind::agnostic ? 1 : entry.members.size()}};
}

Object to_object(const Check& check) {
  return {{"verdict", name_of(check.verdict)},
          {"findings", transcreate::to_array(check.findings)},
          {"back", check.back},
          {"reason", check.reason}};
}

Array to_array(const std::set<std::string>& people) { return {people.begin(), people.end()}; }

Object cell_view(const Queue& queue, const Member& member, const PreviewCell& cell) {
  Object fillers;
  for (const auto& [slot, text] : cell.fillers) fillers.set(slot, text);
  Object view{{"language", cell.cell.language},
              {"culture", cell.cell.culture},
              {"text", cell.text},
              {"problem", cell.problem},
              {"fillers", std::move(fillers)}};
  for (const Member* filled : queue.members_of(member.task)) {
    const Entry* own =
        filled->is_filled && filled->pair == cell.cell ? filled->entry_at(cell.key) : nullptr;
    if (!own) continue;
    view.set("handle", own->item.handle());
    if (own->standing.text != own->item.base) view.set("departs", own->standing.text);
  }
  return view;
}

Array cells_view(const Queue& queue, const Entry& entry, const Member& owner,
                 std::string_view text) {
  Array cells;
  if (!entry.item.is_editable() && entry.item.kind != Kind::counterpart) return cells;
  for (const Member* member : queue.members_of(owner.task)) {
    if (member->is_filled != owner.is_filled) continue;
    for (const PreviewCell& cell : preview(entry, owner, *member, text)) {
      cells.emplace_back(cell_view(queue, *member, cell));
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
  const auto* own = find_in(verdicts, person_key(tidy(reviewer)));
  return own ? *(*own)->details.find("votes") : Value();
}

Array history_of(const Queue& queue, const Entry& entry) {
  Array history;
  std::vector<std::string_view> earlier{entry.item.id};
  for (const Decision* at_place : queue.book().at_place(entry.item.place)) {
    if (std::ranges::count(earlier, at_place->item) > 0) continue;
    for (const Decision* decision : queue.book().about_item(earlier.emplace_back(at_place->item))) {
      if (!entry.history.includes(*decision)) history.emplace_back(decision_view(*decision));
    }
  }
  for (const Decision* decision : entry.history.decisions()) {
    history.emplace_back(decision_view(*decision));
  }
  return history;
}

Object task_view(const Queue& queue, const Entry& entry, const Member& owner) {
  std::vector<std::string_view> tasks;
  std::unordered_set<std::string_view> seen;
  for (const Member* member : entry.members) {
    if (seen.insert(member->task).second) tasks.emplace_back(member->task);
  }
  const auto position =
      static_cast<std::size_t>(std::ranges::find(tasks, owner.task) - tasks.begin());
  const auto listed = std::span(tasks).first(std::min(tasks.size(), most_tasks_listed));
  Array texts;
  for (const auto& [key, part] : owner.parts) {
    texts.emplace_back(Object{
        {"key", key}, {"handle", part->item.handle()}, {"status", name_of(part->standing.status)}});
  }
  return {{"id", owner.task},
          {"record", owner.id},
          {"private", queue.is_private(owner.task)},
          {"others", Array(listed.begin(), listed.end())},
          {"position", position},
          {"count", tasks.size()},
          {"previous", tasks[(position + tasks.size() - 1) % tasks.size()]},
          {"next", tasks[(position + 1) % tasks.size()]},
          {"texts", std::move(texts)}};
}

}  // namespace

const Member& owner_in(const Entry& entry, std::string_view task) {
  const auto found = std::ranges::find(entry.members, task, &Member::task);
  return **(found == entry.members.end() ? entry.members.begin() : found);
}

Object queue_view(const Queue& queue, const QueueFilter& filter) {
  const Matcher matches(filter);
  // Open items by cause, and the rest after them.
  std::array<std::vector<const Entry*>, static_cast<std::size_t>(Need::none) + 1> ranks;
  for (const Entry& entry : queue.entries()) {
    if (!matches(entry)) continue;
    const Need rank = entry.standing.is_open() ? entry.standing.cause : Need::none;
    ranks.at(static_cast<std::size_t>(rank)).push_back(&entry);
  }
  Array rows;
  std::size_t total = 0;
  for (std::vector<const Entry*>& rank : ranks) {
    std::ranges::stable_sort(rank, std::greater(), &Entry::chance_of_error);
    for (const Entry* entry : rank) {
      if (total++ >= filter.offset && rows.size() < page_size)
        rows.emplace_back(summary_of(*entry));
    }
  }
  return {{"total", total},
          {"page_size", page_size},
          {"rows", std::move(rows)},
          {"progress", review::to_object(progress_of(queue))}};
}

Object item_view(const Queue& queue, const Entry& entry, std::string_view task,
                 std::string_view reviewer) {
  const Item& item = entry.item;
  const Standing& standing = entry.standing;
  const Member& owner = owner_in(entry, task);
  Array glossary;
  for (const auto& [source, target] :
       entry.setup->terms_in(item.source, item.source_language, item.language)) {
    glossary.emplace_back(Array{source, target});
  }
  Object view = summary_of(entry);
  view.append("shown", standing.shown);
  view.append("provider", standing.is_edited ? "" : item.provider);
  view.append("check", to_object(entry.check()));
  view.append("authors", to_array(standing.authors));
  view.append("approvers", to_array(standing.approvers));
  view.append("rejecters", to_array(standing.rejecters));
  view.append("approvals", entry.setup->policy.approvals);
  view.append("outdated", standing.outdated ? Value(decision_view(*standing.outdated)) : Value());
  view.append("glossary", std::move(glossary));
  view.append("task", task_view(queue, entry, owner));
  view.append("cells", cells_view(queue, entry, owner, standing.text));
  view.append("history", history_of(queue, entry));
  view.append("questions", transcreate::to_array(item.questions));
  view.append("own_votes", own_votes(queue, item, reviewer));
  return view;
}

Object draft_view(const Queue& queue, const Entry& entry, std::string_view task,
                  const std::string& text) {
  const std::string draft = tidy(text);
  const std::optional<Problem> problem = check_edit(entry, draft);
  return {{"problem", problem ? problem->reason : ""},
          {"check", to_object(check_again(entry.item, draft, "", *entry.setup))},
          {"cells", cells_view(queue, entry, owner_in(entry, task), draft)}};
}

}  // namespace transcreate::review
