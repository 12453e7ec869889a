#include "review/queue.hpp"

#include <algorithm>
#include <utility>

#include "formats/json.hpp"
#include "model/cell.hpp"
#include "review/agnostic.hpp"
#include "review/shared_items.hpp"

namespace transcreate::review {
namespace {

/// A new id draws other names into a template's slots, so such a task goes by its case.
std::string content_of(const Task& task) {
  const Record& record = task.record();
  const std::string_view case_text = record.text(field::case_text);
  if (!case_text.empty() && task.author().empty()) return short_hash({case_text});
  const Value* slots = record.find(field::slots);
  std::string prompt;
  if (!task.shared_texts().empty()) {
    const Text& first = task.shared_texts().front();
    const std::optional<SourceText> source = task.source_of(first.key());
    prompt = source ? source->text : first.written();
  }
  return short_hash({prompt, slots ? to_json(*slots) : ""});
}

}  // namespace

Secrecy Secrecy::of(const Record& record) {
  const Result<Task> task = Task::read(record);
  return task ? of(*task) : Secrecy{true, true};
}

Secrecy Secrecy::of(const Task& task) {
  const Result<Side> side = task.side();
  return {task.is_private(), !side || *side == Side::holdout};
}

const Member& Entry::owner_in(std::string_view task) const {
  const auto found = std::ranges::find(members, task, &Member::task);
  return found == members.end() ? *members.front() : **found;
}

std::vector<Glossary::Term> Entry::glossary_terms() const {
  const Result<Mold> mold = Mold::parse(item.source);
  const std::string words = item.is_mold && mold ? join(mold->literals(), " {} ") : item.source;
  return setup->terms_in(words, item.source_language, item.language);
}

std::size_t Entry::people_needed() const {
  // One person writes a missing text, and one settles a dispute.
  if (standing.text.empty() || !standing.rejecters.empty()) return 1;
  const auto missing = setup->policy.approvals - std::ssize(standing.approvers);
  return static_cast<std::size_t>(std::max<std::int64_t>(missing, 1));
}

const Entry* Member::entry_at(std::string_view key) const {
  const auto found = std::ranges::find(parts, key, &Part::key);
  return found == parts.end() ? nullptr : found->entry;
}

Task Member::current() const {
  return with_edits(std::move(*Task::read(std::move(*parse_record(json)))));
}

Task Member::with_edits(Task record) const {
  for (const Text& text : record.texts()) {
    if (const Entry* entry = entry_at(text.key().str())) {
      record.set_text(text.key(), entry->standing.text);
    }
  }
  return record;
}

Result<const Member*> Queue::add(const Task& task, const Setup& setup, std::string json,
                                 Reads& reads) {
  Result<std::vector<Item>> items = items_of(task, setup, book_, reads);
  if (!items) return items.problem();
  Member& member =
      add_member({.id = task.id(),
                  .task = task.task_id(),
                  .content = content_of(task),
                  .pair = task.pair(),
                  .source_culture = task.source_pair().or_else(setup.matrix.source()).culture,
                  .is_filled = !task.awaits_fill(),
                  .is_held = !task.holds().empty(),
                  .secrecy = Secrecy::of(task),
                  .setup = &setup,
                  .json = std::move(json),
                  .reads = &reads},
                 std::move(*items), setup);
  member.is_agnostic_source =
      setup.policy.wants("agnostic") && is_agnostic_source(task, setup, reads);
  if (member.is_agnostic_source) agnostic_sources_.push_back({&member, task});
  return &member;
}

bool Queue::is_private(std::string_view task, Reads& reads) const {
  if (const std::optional<bool> own = book_.mark_on_task(task, reads)) return *own;
  return std::ranges::any_of(members_of(task), [&](const Member* member) {
    return book_.mark_on_content(member->content, reads).value_or(false);
  });
}

void Queue::add_case(const Record& record, const Setup& setup, std::string json) {
  add_member({.id = id_of(record),
              .task = task_id_of(record),
              .pair = pair_of(record),
              .is_filled = true,
              // A task that is written from it may go to either side.
              .secrecy = {true, true},
              .json = std::move(json)},
             {case_item(record, setup)}, setup);
}

void Queue::add_answer(Item item, const std::string& task, const Pair& cell, Secrecy secrecy,
                       const Setup& setup) {
  add_part(members_.emplace_back(
               Member{.id = cell_id(task, cell), .task = task, .pair = cell, .secrecy = secrecy}),
           std::move(item), setup);
}

Member& Queue::add_member(Member added, std::vector<Item> items, const Setup& setup) {
  Member& member = members_.emplace_back(std::move(added));
  by_task_[member.task].push_back(&member);
  member.parts.reserve(items.size());
  for (Item& item : items) add_part(member, std::move(item), setup);
  return member;
}

Entry& Queue::add_part(Member& member, Item item, const Setup& setup) {
  std::vector<Entry*>& alike = by_id_[item.id];
  const auto same = std::ranges::find_if(
      alike, [&](const Entry* other) { return other->item.base == item.base; });
  Entry* entry = same == alike.end() ? nullptr : *same;
  if (!entry) {
    entry = alike.emplace_back(&entries_.emplace_back());
    entry->setup = &setup;
    entry->places.push_back(item.place);
    entry->members.push_back(&member);
    member.parts.push_back({item.key, entry});
    entry->item = std::move(item);
    return *entry;
  }
  // One flagged use is enough to need a person.
  if (item.check.verdict > entry->item.check.verdict) entry->item.check = std::move(item.check);
  entry->item.is_by_machine = entry->item.is_by_machine || item.is_by_machine;
  if (entry->places.back() != item.place) {
    entry->places.push_back(std::move(item.place));
  }
  if (entry->members.back() != &member) {
    entry->members.push_back(&member);
  }
  member.parts.push_back({std::move(item.key), entry});
  return *entry;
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

/// A prompt that names nothing of a culture is the same in all of them, and so is not adapted.
void Queue::compare_with_source_culture(Entry& cell) const {
  const Member& own = *cell.members.front();
  for (const Member* other : members_of(own.task)) {
    if (!other->is_filled || other->pair.language != own.pair.language) continue;
    const Entry* twin =
        other->pair.culture == own.source_culture ? other->entry_at(cell.item.key) : nullptr;
    if (!twin) continue;
    cell.item.is_adapted_prompt = twin->item.base != cell.item.base;
    cell.item.unadapted = other->pair.name() + ": " + twin->item.base;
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
  std::string id = id_with_source(item, item.source);
  if (book_.about_item(id, *own.reads).empty()) return;
  std::erase(by_id_[item.id], &cell);
  item.id = std::move(id);
  by_id_[item.id].push_back(&cell);
}

void Queue::learn_of_other_tasks(const Overview& overview) {
  for (Entry& entry : entries_) take_merged_uses(entry, overview, *entry.members.front()->reads);
}

/// After the task's texts are judged, since the question is on them as people have edited them.
void Queue::ask_if_agnostic(AgnosticSource source) {
  Member& member = *source.member;
  const bool is_needless = std::ranges::any_of(members_of(member.task), [&](const Member* other) {
    // Under `per-pair`, a record that is held in another language does not hold the task.
    const bool holds_task = other->is_held && (!member.setup->matrix.is_per_pair() ||
                                               other->pair.language == member.pair.language);
    return other->setup == member.setup && (holds_task || other->entry_at(agnostic_key));
  });
  if (is_needless) return;
  std::optional<Item> item = agnostic_item(member.with_edits(std::move(source.record)),
                                           *member.setup, book_, *member.reads);
  if (item) judge(add_part(member, std::move(*item), *member.setup));
}

void Queue::judge(Entry& entry) const {
  Reads& reads = *entry.members.front()->reads;
  const Lead lead =
      entry.shared_lead ? *entry.shared_lead : best_lead(entry.item, entry.places, book_, reads);
  entry.history = History(entry.item, lead, book_, reads);
  entry.standing = standing_of(entry.item, entry.history, entry.places, *entry.setup, book_, reads);
}

void Queue::judge_all() {
  for (Entry& entry : entries_) {
    if (entry.item.kind == Kind::cell) {
      find_source(entry);
      if (entry.item.is_adapted_prompt) compare_with_source_culture(entry);
      take_over_translation(entry);
    }
    judge(entry);
  }
  // Imported cells do not say which of them is the source.
  std::ranges::stable_partition(agnostic_sources_, [](const AgnosticSource& source) {
    return source.member->pair.language == source.member->setup->matrix.source().language;
  });
  for (AgnosticSource& source : std::exchange(agnostic_sources_, {}))
    ask_if_agnostic(std::move(source));
}

void Queue::take_left_out(LeftOut left_out) {
  for (Member& added : std::exchange(left_out.members, {})) {
    const Member& member = members_.emplace_back(std::move(added));
    by_task_[member.task].push_back(&member);
  }
  left_out_ = std::move(left_out);
}

bool Queue::judge_again(const Decision& decision) {
  // Editing an original changes the source of its translations, and so may taking over an edit.
  const bool may_change_text =
      decision.action == Action::edit || follows_another(decision) || decision.takes_one_back();
  if (may_change_text && decision.kind == name_of(Kind::original)) return false;
  const auto* alike = find_in(by_id_, decision.item);
  // A restored decision may be on a mold whose slots have other names now.
  if (!alike) return decision.source.find('{') == std::string::npos;
  const auto changes_question = [&](const Entry* entry) { return is_in_agnostic_source(*entry); };
  if (may_change_text && std::ranges::any_of(*alike, changes_question)) return false;
  for (Entry* entry : *alike) judge(*entry);
  return true;
}

bool Queue::is_in_agnostic_source(const Entry& entry) const {
  return std::ranges::any_of(entry.members, [&](const Member* member) {
    return std::ranges::any_of(members_of(member->task), [&](const Member* other) {
      return other->is_agnostic_source && other->pair.language == member->pair.language;
    });
  });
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
