#include "review/queue.hpp"

#include <algorithm>

#include "formats/json.hpp"
#include "model/task.hpp"
#include "review/shared_items.hpp"

namespace transcreate::review {

const Entry* Member::entry_at(std::string_view key) const {
  const auto found = std::ranges::find(parts, key, &Part::key);
  return found == parts.end() ? nullptr : found->entry;
}

Record Member::current() const {
  Record record = std::move(*parse_record(json));
  Result<std::vector<Text>> texts = all_texts(record);
  if (!texts) return record;
  for (const Text& text : *texts) {
    if (const Entry* entry = entry_at(text.key)) *text.text = entry->standing.text;
  }
  return record;
}

Result<const Member*> Queue::add(const Record& record, const Setup& setup, std::string json,
                                 Reads& reads) {
  Result<std::vector<Item>> items = items_of(record, setup, book_, reads);
  if (!items) return items.problem();
  return add_member(record, std::move(*items), setup, std::move(json), reads);
}

void Queue::add_case(const Record& record, const Setup& setup, std::string json) {
  add_member(record, {case_item(record, setup)}, setup, std::move(json), untracked());
}

void Queue::add_answer(Item item, const std::string& task, const Pair& cell, const Setup& setup) {
  add_part(
      members_.emplace_back(Member{.id = task + '/' + cell.name(), .task = task, .pair = cell}),
      std::move(item), setup);
}

const Member* Queue::add_member(const Record& record, std::vector<Item> items, const Setup& setup,
                                std::string json, Reads& reads) {
  Member& member = members_.emplace_back(
      Member{.id = id_of(record),
             .task = task_id_of(record),
             .pair = {std::string(record.text("language")), std::string(record.text("culture"))},
             .is_filled = is_filled(record),
             .json = std::move(json),
             .reads = &reads});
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

void Queue::learn_of_other_tasks(const Overview& overview) {
  for (Entry& entry : entries_) take_merged_uses(entry, overview, *entry.members.front()->reads);
}

void Queue::judge(Entry& entry) const {
  entry.standing =
      standing_of(entry.item, entry.places, *entry.setup, book_, *entry.members.front()->reads);
}

void Queue::judge_all() {
  for (Entry& entry : entries_) {
    if (entry.item.kind == Kind::cell) find_source(entry);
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
