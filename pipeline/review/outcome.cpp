#include "review/outcome.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/task.hpp"
#include "review/cell_edits.hpp"

namespace transcreate::review {
namespace {

Object& object_in(Object& parent, std::string_view name) {
  Value* value = parent.find(name);
  if (!value || !value->if_object()) value = &parent.set(name, Object{});
  return *value->if_object();
}

void erase_within(Object& parent, std::string_view name, std::string_view key) {
  if (!parent.object(name)) return;
  Object& group = object_in(parent, name);
  group.erase(key);
  if (group.empty()) parent.erase(name);
}

void write_check(Record& record, const std::string& key, const Check& fresh) {
  Object& check = object_in(record, "check");
  Array findings = check.array("findings") ? *check.array("findings") : Array{};
  std::erase_if(findings, [&](const Value& finding) { return finding["field"].text() == key; });
  for (Value finding : fresh.findings) {
    finding.if_object()->set("field", key);
    findings.push_back(std::move(finding));
  }
  Object summary{{"verdict", name_of(fresh.verdict)}};
  if (!fresh.back.empty()) summary.append("back", fresh.back);
  if (!fresh.reason.empty()) summary.append("reason", fresh.reason);
  object_in(check, "texts").set(key, std::move(summary));

  Verdict worst = findings.empty() ? Verdict::pass : Verdict::flag;
  std::optional<double> lowest_chrf;
  for (const auto& [name, text] : *check.object("texts")) {
    if (text["verdict"].text() == "unchecked") worst = std::max(worst, Verdict::unchecked);
    if (const auto chrf = text["chrf"].to_double()) {
      lowest_chrf = std::min(*chrf, lowest_chrf.value_or(*chrf));
    }
  }
  check.set("verdict", name_of(worst));
  check.set("chrf", lowest_chrf ? Value(*lowest_chrf) : Value());
  check.set("findings", std::move(findings));
}

void write_text(Record& record, const std::string& key, const Entry& entry) {
  const Item& item = entry.item;
  const Standing& standing = entry.standing;
  if (item.kind == Kind::cell) {
    if (standing.is_edited) set_cell_text(record, key, item.base, standing.text);
    return;
  }
  const Result<std::vector<Text>> texts = all_texts(record);
  for (const Text& text : *texts) {
    if (text.key == key) *text.text = standing.text;
  }
  if (record.object("source_texts")) {
    object_in(record, "source_texts")
        .set(key, item.kind == Kind::original ? standing.text : item.source);
  }
  if (item.kind != Kind::translation) return;
  if (standing.recheck) write_check(record, key, *standing.recheck);
  if (standing.text == item.base) return;
  Object& translation = object_in(record, "translation");
  object_in(translation, "by").set(key, "reviewer");
  erase_within(translation, "missing", key);
  erase_within(translation, "faults", key);
}

std::string why_held(const Member::Part& part) {
  const Standing& standing = part.entry->standing;
  const std::string what = fmt::format("{} in {}", part.key, part.entry->item.language);
  if (standing.status == Status::rejected) return fmt::format("a reviewer rejected {}", what);
  if (standing.cause != Need::name) {
    return fmt::format("{} waits for review ({})", what, name_of(standing.cause));
  }
  return fmt::format("masking missed {}; add it to a pack, as an entity or under 'ignore'",
                     join_some(standing.missed_names));
}

/// What an earlier review in the workflow left.
Status earlier_status(const Record& record) {
  const Object* review = record.object("review");
  const auto* found = std::ranges::find(status_names, review ? review->text("status") : "");
  return found == status_names.end() ? Status::not_needed
                                     : static_cast<Status>(found - status_names.begin());
}

void write_review(Record& record, const Member& member) {
  Status status = earlier_status(record);
  bool has_unseen_flag = status == Status::not_needed && record.contains("review") &&
                         record.object("check") &&
                         record.object("check")->text("verdict") == "flag";
  std::set<std::string> people;
  Object review = record.object("review") ? *record.object("review") : Object{{"status", ""}};
  for (const auto& [key, entry] : member.parts) {
    const Standing& standing = entry->standing;
    // Approving a counterpart says nothing about the record's texts.
    if (entry->item.kind == Kind::counterpart && standing.status <= Status::approved) continue;
    status = std::max(status, standing.status);
    if (standing.status == Status::not_needed) {
      has_unseen_flag = has_unseen_flag || entry->check().verdict == Verdict::flag;
      continue;
    }
    object_in(review, "texts").set(key, name_of(standing.status));
    for (const auto* group : {&standing.authors, &standing.approvers, &standing.rejecters}) {
      people.insert(group->begin(), group->end());
    }
  }
  // `approved` lets a flagged record through export's gate, so it must cover every flag.
  if (status == Status::approved && has_unseen_flag) status = Status::not_needed;
  const Value* before = review.find("reviewers");
  review.set("reviewers", std::max(std::ssize(people),
                                   before ? before->to_integer().value_or(0) : std::int64_t{0}));
  review.set("status", name_of(status));
  record.set("review", std::move(review));
}

void approve_drafts(Record& record, std::span<const Member* const> task) {
  if (!record.object("molds")) return;
  for (auto& [culture, own] : object_in(record, "molds")) {
    const std::string prefix = fmt::format("molds.{}.", culture);
    std::set<Status> statuses;
    for (const Member* member : task) {
      for (const auto& [key, entry] : member->parts) {
        if (entry->item.kind == Kind::original && key.starts_with(prefix)) {
          statuses.insert(entry->standing.status);
        }
      }
    }
    if (statuses == std::set{Status::approved}) own.if_object()->set("approved_by", true);
  }
}

void add_missed_names(Record& record, const std::vector<std::string>& missed) {
  if (missed.empty()) return;
  std::vector<std::string> names = texts_in(record, "undecided");
  for (const std::string& name : missed) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  record.set("undecided", to_array(names));
}

}  // namespace

void write_outcome(Record& record, const Member& member, const Queue& queue) {
  for (const auto& [key, entry] : member.parts) {
    if (entry->item.is_editable()) write_text(record, key, *entry);
  }
  write_review(record, member);
  const std::span<const Member* const> task = queue.members_of(member.task);
  approve_drafts(record, task);
  if (queue.book().is_private(member.task, *member.reads)) record.set("private", true);
  if (!member.is_filled) attach_cell_edits(record, queue.book(), *member.reads);
  for (const Member* sibling : task) {
    for (const Member::Part& part : sibling->parts) {
      if (part.entry->standing.status <= Status::approved) continue;
      hold(record, why_held(part));
      add_missed_names(record, part.entry->standing.missed_names);
    }
  }
}

}  // namespace transcreate::review
