#include "cli/review/sight.hpp"

#include <algorithm>

namespace transcreate::review {
namespace {

std::vector<const Decision*> on_earlier_texts(const Entry& entry, const DecisionBook& book) {
  std::vector<const Decision*> decisions;
  std::vector<std::string_view> items{entry.item.id};
  for (const Decision* at_place : book.all_at_place(entry.item.place, untracked())) {
    if (std::ranges::count(items, at_place->item) > 0) continue;
    for (const Decision* decision : book.about_item(items.emplace_back(at_place->item))) {
      if (!entry.history.includes(*decision)) decisions.push_back(decision);
    }
  }
  return decisions;
}

std::vector<const Decision*> on_this_text(const Entry& entry, const DecisionBook& book) {
  const DecisionBook::List standing = entry.history.decisions();
  const DecisionBook::List taken_back = book.taken_back(entry.item.id);
  std::vector<const Decision*> decisions(standing.begin(), standing.end());
  if (taken_back.empty()) return decisions;
  decisions.insert(decisions.end(), taken_back.begin(), taken_back.end());
  std::ranges::stable_sort(decisions, {},
                           [](const Decision* one) { return std::tie(one->time, one->turn); });
  return decisions;
}

}  // namespace

bool Sight::sees(const Entry& entry) const {
  if (!viewer_.reads(entry.item.language)) return false;
  if (entry.item.kind == Kind::answer && !viewer_.sees_answers) return false;
  return std::ranges::any_of(entry.members,
                             [&](const Member* member) { return sees_task(member->task); });
}

bool Sight::sees_case_of(const Entry& entry) const {
  return viewer_.is_curator || viewer_.reads(entry.setup->matrix.source().language);
}

const Entry* Sight::find(std::string_view handle) const {
  const Entry* entry = queue_.find(handle);
  return entry && sees(*entry) ? entry : nullptr;
}

std::vector<const Member*> Sight::members_of(const Entry& entry) const {
  std::vector<const Member*> members = entry.members;
  std::erase_if(members, [&](const Member* member) { return !sees_task(member->task); });
  return members;
}

const Member& Sight::owner_in(const Entry& entry, std::string_view task) const {
  const Member& asked = entry.owner_in(task);
  if (sees_task(asked.task)) return asked;
  return **std::ranges::find_if(entry.members,
                                [&](const Member* member) { return sees_task(member->task); });
}

std::vector<Decision> Sight::history_of(const Entry& entry) const {
  std::vector<Decision> history;
  for (const Decision* decision : on_earlier_texts(entry, queue_.book())) {
    if (sees_task(decision->task)) history.push_back(*decision);
  }
  for (const Decision* decision : on_this_text(entry, queue_.book())) {
    if (sees_task(decision->task)) {
      history.push_back(*decision);
    } else if (decision->binds()) {
      Decision& bare = history.emplace_back(*decision);
      bare.task.clear();
      bare.comment.clear();
    }
  }
  return history;
}

}  // namespace transcreate::review
