// What a task's holds, checks and review come to in one culture.
#include <algorithm>

#include "model/field_values.hpp"
#include "model/task.hpp"

namespace transcreate {
namespace {

bool is_for_another(std::string_view key, std::string_view culture) {
  const TextKey parsed = TextKey::parse(key);
  return parsed.role() == TextKey::Role::own_mold && parsed.culture() != culture;
}

bool has_hold_on_culture(const std::vector<Hold>& holds) {
  return std::ranges::any_of(holds, [](const Hold& one) { return !one.culture.empty(); });
}

void erase_other_cultures(Object& holder, std::string_view group, std::string_view culture) {
  const Object* by_key = holder.object(group);
  if (!by_key) return;
  Object kept;
  for (const auto& [key, note] : *by_key) {
    if (!is_for_another(key, culture)) kept.append(key, note);
  }
  if (kept.empty()) {
    holder.erase(group);
  } else {
    holder.set(group, std::move(kept));
  }
}

void narrow_translation(Record& record, std::string_view culture) {
  if (!record.object(field::translation)) return;
  Object& groups = map_in(record, field::translation);
  std::vector<std::string> names;
  for (const Field& group : groups) names.push_back(group.name);
  for (const std::string& name : names) erase_other_cultures(groups, name, culture);
  if (groups.empty()) record.erase(field::translation);
}

/// The verdict that is left.
std::optional<Verdict> narrow_check(Record& record, std::string_view culture) {
  std::optional<Inspection> check = check_of(record);
  if (!check) return std::nullopt;
  const auto is_foreign = [&](const auto& part) { return is_for_another(part.key, culture); };
  if (std::erase_if(check->texts, is_foreign) == 0) return check->verdict;
  std::erase_if(check->findings, is_foreign);
  if (check->texts.empty() && check->findings.empty()) {
    record.erase(field::check);
    return std::nullopt;
  }
  check->verdict = check->findings.empty() ? Verdict::pass : Verdict::flag;
  for (const TextVerdict& text : check->texts) {
    check->verdict = std::max(check->verdict, text.verdict);
  }
  record.set(field::check, to_check_field(*check));
  return check->verdict;
}

/// `approved` lets a flagged record through export's gate, so it must cover every flag.
bool approves_every_flag(const ReviewNote& note, const Task& task, std::string_view culture) {
  const auto is_approved = [&](const std::string& key) {
    return note.status_of(key) == ReviewStatus::approved;
  };
  const auto is_sound_or_approved = [&](const Text& text) {
    if (is_for_another(text.key().str(), culture)) return true;
    const TranslationNote translation = task.translation_of(text.key());
    return (translation.faults.empty() && !translation.gap) || is_approved(text.key().str());
  };
  const Inspection check = task.check().value_or(Inspection{});
  return std::ranges::all_of(check.findings, is_approved, &Finding::key) &&
         std::ranges::all_of(task.texts(), is_sound_or_approved);
}

}  // namespace

bool Task::differs_by_culture() const {
  return !own_molds().empty() || has_hold_on_culture(holds_);
}

void Task::narrow_to(std::string_view culture) {
  if (has_hold_on_culture(holds_)) {
    fields().erase(field::held);
    for (Hold& one : std::exchange(holds_, {})) {
      if (one.culture.empty() || one.culture == culture) hold({one.cause, std::move(one.message)});
    }
  }
  if (own_molds().empty()) return;
  narrow_translation(fields(), culture);
  check_verdict_ = narrow_check(fields(), culture);
  if (!review_) return;

  ReviewNote note = *review_;
  std::erase_if(note.texts, [&](const auto& text) { return is_for_another(text.first, culture); });
  for (const auto& [key, status] : note.texts) note.status = std::max(note.status, status);
  if (note.status == ReviewStatus::approved && !approves_every_flag(note, *this, culture)) {
    note.status = ReviewStatus::not_needed;
  }
  erase_other_cultures(map_in(fields(), field::review), "texts", culture);
  set_review(std::move(note));
}

}  // namespace transcreate
