#include "review/queue.hpp"

#include <algorithm>

#include "formats/json.hpp"
#include "model/cell.hpp"
#include "review/shared_items.hpp"

namespace transcreate::review {

const Entry* Member::entry_at(std::string_view key) const {
  const auto found = std::ranges::find(parts, key, &Part::key);
  return found == parts.end() ? nullptr : found->entry;
}

Task Member::current() const {
  Task read = std::move(*Task::read(std::move(*parse_record(json))));
  for (const Text& text : read.texts()) {
    if (const Entry* entry = entry_at(text.key().str()))
      read.set_text(text.key(), entry->standing.text);
  }
  return read;
}

Result<const Member*> Queue::add(const Task& task, const Setup& setup, std::string json,
                                 Reads& reads) {
  Result<std::vector<Item>> items = items_of(task, setup, book_, reads);
  if (!items) return items.problem();
  return add_member({.id = task.id(),
                     .task = task.task_id(),
                     .pair = task.pair(),
                     .is_filled = !task.awaits_fill(),
                     .json = std::move(json),
                     .reads = &reads},
                    std::move(*items), setup);
}

void Queue::add_case(const Record& record, const Setup& setup) {
  add_member(
      {.id = id_of(record), .task = task_id_of(record), .pair = pair_of(record), .is_filled = true},
      {case_item(record, setup)}, setup);
}

void Queue::add_answer(Item item, const std::string& task, const Pair& cell, const Setup& setup) {
  add_part(members_.emplace_back(Member{.id = cell_id(task, cell), .task = task, .pair = cell}),
           std::move(item), setup);
}

const Member* Queue::add_member(Member added, std::vector<Item> items, const Setup& setup) {
  Member& member = members_.emplace_back(std::move(added));
  by_task_[member.task].push_back(&member);
  for (Item& item : items) add_part(member, std::move(item), setup);
  return &member;
}

void Queue::add_part(Member& member, Item item, const Setup& setup) {
  std::vector<Entry*>& alike = by_id_[item.id];
  const auto same = std::ranges::find_if(
      alike, [&](const Entry* other) { return other->item.base == item.base; });
  Entry* entry = same == alike.end() ? nullptr : *same;
  if (!entry) entry = alike.emplace_back(&entries_.emplace_back(Entry{item, &setup}));
  // One flagged use is enough to need a person.
  if (item.check.verdict > entry->item.check.verdict) entry->item.check = std::move(item.check);
  if (entry->places.empty() || entry->places.back() != item.place) {
    entry->places.push_back(std::move(item.place));
  }
  if (entry->members.empty() || entry->members.back() != &member) {
    entry->members.push_back(&member);
  }
  member.parts.push_back({std::move(item.key), entry});
}

/// A cell is read against its culture's cell in the source language.
void Queue::find_source(Entry& cell) const {
  const Member& own = *cell.members.front();
  const Pair wanted{cell.item.source_language, own.pair.culture};
  for (const Member* other : members_of(own.task)) {
    if (!other->is_filled || other->pair != wanted) continue;
    if (const Entry* source = other->entry_at(cell.item.key)) cell.item.source = source->item.base;
  }
}

/// A culture-agnostic cell's text is its translation. Where no review before `fill` has applied
/// what people decided on that, their decisions hold for the cell.
void Queue::take_over_translation(Entry& cell) {
  const Member& own = *cell.members.front();
  Item& item = cell.item;
  const bool is_plain_translation =
      own.pair.culture.empty() && item.language != item.source_language;
  if (!is_plain_translation || item.follows_reviewed_mold || item.applied) return;
  if (!book_.about_item(item.id, *own.reads).empty()) return;
  std::string id = translation_item_id(item);
  if (book_.about_item(id, *own.reads).empty()) return;
  std::erase(by_id_[item.id], &cell);
  item.id = std::move(id);
  by_id_[item.id].push_back(&cell);
}

void Queue::learn_of_other_tasks(const Overview& overview) {
  for (Entry& entry : entries_) take_merged_uses(entry, overview, *entry.members.front()->reads);
}

void Queue::judge(Entry& entry) const {
  entry.standing =
      standing_of(entry.item, entry.places, *entry.setup, book_, *entry.members.front()->reads);
}

void Queue::judge_all() {
  for (Entry& entry : entries_) {
    if (entry.item.kind == Kind::cell) {
      find_source(entry);
      take_over_translation(entry);
    }
    judge(entry);
  }
}

void Queue::judge_again(std::string_view item) {
  const auto* alike = find_in(by_id_, item);
  if (!alike) return;
  for (Entry* entry : *alike) judge(*entry);
}

std::vector<const Entry*> Queue::with_id(std::string_view item) const {
  const auto* alike = find_in(by_id_, item);
  if (!alike) return {};
  return {alike->begin(), alike->end()};
}

const Entry* Queue::find(std::string_view handle) const {
  for (const Entry* entry : with_id(handle.substr(0, 16))) {
    if (entry->item.handle() == handle) return entry;
  }
  return nullptr;
}

std::span<const Member* const> Queue::members_of(std::string_view task) const {
  const auto* members = find_in(by_task_, task);
  if (!members) return {};
  return *members;
}

}  // namespace transcreate::review
