#include "review/outcome.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "review/cell_edits.hpp"

namespace transcreate::review {
namespace {

void write_text(Task& record, const TextKey& key, const Entry& entry) {
  const Item& item = entry.item;
  const Standing& standing = entry.standing;
  if (item.kind == Kind::cell) {
    if (standing.is_edited) record.edit_alone(key, item.base, standing.text);
    return;
  }
  record.set_text(key, standing.text);
  record.set_source_text(key, item.kind == Kind::original ? standing.text : item.source);
  if (item.kind != Kind::translation) return;
  if (const std::optional<Check>& fresh = standing.recheck) {
    TextVerdict verdict{.key = key.str(), .verdict = fresh->verdict, .reason = fresh->reason};
    if (!fresh->back.empty()) verdict.back = fresh->back;
    // A second reader compares the meaning, which is all that the rules alone cannot.
    const bool was_read = standing.status == Status::approved && !standing.approvers.empty();
    if (was_read && verdict.verdict == Verdict::unchecked) {
      verdict = {.key = key.str(), .verdict = Verdict::pass, .back_by = "reviewer"};
    }
    record.recheck(verdict, fresh->findings);
  }
  if (standing.text != item.base) record.credit_reviewer(key);
}

Hold why_held(const Member::Part& part) {
  const Standing& standing = part.entry->standing;
  const std::string what = fmt::format("{} in {}", part.key, part.entry->item.language);
  const bool is_on_culture = part.entry->item.kind == Kind::agnostic;
  if (standing.status == Status::rejected && is_on_culture) {
    return {Cause::rejected_in_review,
            "a reviewer says that it is not culture-agnostic; add what ties it to one culture to "
            "a pack, or give it an own mold under 'molds'"};
  }
  if (standing.cause == Need::agnostic) {
    return {Cause::awaits_review, "it waits for a person to confirm that it is culture-agnostic"};
  }
  if (standing.status == Status::rejected) {
    return {Cause::rejected_in_review, fmt::format("a reviewer rejected {}", what)};
  }
  if (standing.cause != Need::name) {
    return {Cause::awaits_review,
            fmt::format("{} waits for review ({})", what, name_of(standing.cause))};
  }
  return {Cause::missed_name,
          fmt::format("masking missed {}; add it to a pack, as an entity or under 'ignore'",
                      join_some(standing.missed_names))};
}

/// Under `per-pair`, the one culture that a part of a mold is for; else empty.
std::string culture_served(const Member& member, const Member::Part& part) {
  if (!member.setup->matrix.is_per_pair()) return "";
  // A counterpart's key is `ENTITY in CULTURE`.
  if (part.entry->item.kind == Kind::counterpart) return part.key.substr(part.key.rfind(' ') + 1);
  return std::string(TextKey::parse(part.key).culture());
}

/// Under `per-pair`, a text holds only the cells that are made of it.
void hold_for_open_parts(Task& record, const Member& member, std::span<const Member* const> task) {
  for (const Member* sibling : task) {
    for (const Member::Part& part : sibling->parts) {
      const Standing& standing = part.entry->standing;
      if (standing.status <= Status::approved) continue;
      Hold hold = why_held(part);
      const bool is_on_task =
          part.entry->item.kind == Kind::agnostic || !standing.missed_names.empty();
      if (member.setup->matrix.is_per_pair() && !is_on_task) {
        if (sibling != &member) continue;
        hold.culture = culture_served(member, part);
      }
      record.hold(std::move(hold));
      record.add_undecided(standing.missed_names);
    }
  }
}

void write_review(Task& record, const Member& member) {
  // An earlier review in the workflow may have left a note.
  ReviewNote note = record.review().value_or(ReviewNote{});
  Status& status = note.status;
  bool has_unseen_flag =
      record.review() && status == Status::not_needed && record.check_verdict() == Verdict::flag;
  std::set<std::string> people;
  for (const Member::Part& part : member.parts) {
    const auto& [key, entry] = part;
    const Standing& standing = entry->standing;
    const bool is_settled = standing.status <= Status::approved;
    // What is for one culture counts only once `fill` has narrowed the record to that.
    const bool is_shared = culture_served(member, part).empty();
    // Approving a counterpart says nothing about the record's texts.
    if (entry->item.kind == Kind::counterpart && (is_settled || !is_shared)) continue;
    // Nor does confirming that it is culture-agnostic, though that is noted.
    if (is_shared && (entry->item.kind != Kind::agnostic || !is_settled)) {
      status = std::max(status, standing.status);
    }
    if (standing.status == Status::not_needed) {
      has_unseen_flag = has_unseen_flag || entry->check().verdict == Verdict::flag;
      continue;
    }
    note.set_status_of(key, standing.status);
    for (const auto* group : {&standing.authors, &standing.approvers, &standing.rejecters}) {
      people.insert(group->begin(), group->end());
      for (const std::string& person : *group) note.add_reader(key, person);
    }
  }
  // `approved` lets a flagged record through export's gate, so it must cover every flag.
  if (status == Status::approved && has_unseen_flag) status = Status::not_needed;
  note.reviewers = std::max(people.size(), note.reviewers.value_or(0));
  record.set_review(std::move(note));
}

void approve_drafts(Task& record, std::span<const Member* const> task) {
  for (const OwnMold& own : record.own_molds()) {
    std::set<Status> statuses;
    for (const Member* member : task) {
      for (const auto& [key, entry] : member->parts) {
        if (entry->item.kind == Kind::original && TextKey::parse(key).culture() == own.culture) {
          statuses.insert(entry->standing.status);
        }
      }
    }
    if (statuses == std::set{Status::approved}) record.approve_draft(own.culture);
  }
}

/// A translation finds the edit of its original through its own task alone. After slots are
/// renamed, the original may have another edit through a task that shares it.
void hold_if_translated_from_another_text(Task& record, const Member& own,
                                          std::span<const Member* const> task) {
  const bool is_per_pair = own.setup->matrix.is_per_pair();
  for (const Member* member : task) {
    for (const auto& [key, original] : member->parts) {
      if (original->item.kind != Kind::original || !original->shared_lead) continue;
      const bool differs = std::ranges::any_of(task, [&](const Member* other) {
        const Entry* entry = is_per_pair && other != &own ? nullptr : other->entry_at(key);
        return entry && entry->item.kind == Kind::translation && original->item.may_have_slots() &&
               entry->item.source != original->standing.text;
      });
      if (!differs) continue;
      record.hold(
          {Cause::awaits_review,
           fmt::format(
               "{} was decided in another task before its slots were renamed; approve it once more",
               key),
           culture_served(own, {key, original})});
    }
  }
}

}  // namespace

void write_outcome(Task& record, const Member& member, const Queue& queue) {
  for (const auto& [key, entry] : member.parts) {
    if (entry->item.is_editable()) write_text(record, TextKey::parse(key), *entry);
  }
  write_review(record, member);
  const std::span<const Member* const> task = queue.members_of(member.task);
  approve_drafts(record, task);
  hold_if_translated_from_another_text(record, member, task);
  if (queue.is_private(member.task, *member.reads)) record.mark_private();
  if (!member.is_filled) attach_cell_edits(record, queue.book(), *member.reads);
  hold_for_open_parts(record, member, task);
}

}  // namespace transcreate::review
