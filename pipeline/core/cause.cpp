#include "transcreate/cause.hpp"

#include <algorithm>
#include <array>

#include "core/all_causes.hpp"

namespace transcreate {
namespace {

struct CauseNames {
  Cause cause;
  std::string_view code;
  std::string_view label;
};

constexpr auto cause_names = std::to_array<CauseNames>({
    {Cause::other, "other", "another reason"},
    {Cause::no_result, "no-result", "the stage gave no result"},
    {Cause::rejected_by_command, "rejected-by-command", "rejected by the command"},
    {Cause::not_a_record, "not-a-record", "not a JSON record"},
    {Cause::unreadable_text, "unreadable-text", "unreadable characters"},
    {Cause::row_misfit, "row-misfit", "a row does not fit the header"},
    {Cause::formula_without_value, "formula-without-value", "a formula has no stored value"},
    {Cause::outside_table, "outside-table", "a title or note outside the table"},
    {Cause::repeated_header, "repeated-header", "the header again"},
    {Cause::no_text, "no-text", "no text"},
    {Cause::no_id, "no-id", "no usable id"},
    {Cause::duplicate_id, "duplicate-id", "duplicate id"},
    {Cause::bad_field, "bad-field", "a field cannot be read"},
    {Cause::unknown_category, "unknown-category", "unknown ICCS code"},
    {Cause::ambiguous_category, "ambiguous-category", "ambiguous ICCS code"},
    {Cause::not_picked, "not-picked", "not picked for the sample"},
    {Cause::exact_duplicate, "exact-duplicate", "exact duplicate"},
    {Cause::near_duplicate, "near-duplicate", "near duplicate"},
    {Cause::filtered_out, "filtered-out", "filtered out"},
    {Cause::dropped_by_command, "dropped-by-command", "left out by the command"},
    {Cause::not_written, "not-written", "no task written from it yet"},
    {Cause::not_public, "not-public", "kept private"},
    {Cause::task_held, "task-held", "its task is held back"},
    {Cause::not_in_runs, "not-in-runs", "not in the imported runs"},
    {Cause::summed_up, "summed-up", "summed up in the scores"},
    {Cause::no_category, "no-category", "no category"},
    {Cause::no_template, "no-template", "no template for its category"},
    {Cause::no_filler, "no-filler", "its template lacks a filler"},
    {Cause::incomplete_task, "incomplete-task", "an incomplete task"},
    {Cause::bad_rubric, "bad-rubric", "a faulty rubric"},
    {Cause::unknown_dimension, "unknown-dimension", "unknown harm dimension"},
    {Cause::unknown_domain, "unknown-domain", "unknown risk domain"},
    {Cause::bad_slot, "bad-slot", "a faulty slot"},
    {Cause::bad_mask, "bad-mask", "a mask cannot be made or undone"},
    {Cause::person_named, "person-named", "it names a person of its case"},
    {Cause::untranslated, "untranslated", "no translation yet"},
    {Cause::provider_failed, "provider-failed", "the provider failed"},
    {Cause::no_pack, "no-pack", "a culture has no pack"},
    {Cause::no_entity, "no-entity", "a pack lacks an entity"},
    {Cause::no_counterpart, "no-counterpart", "an entity has no counterpart"},
    {Cause::no_form, "no-form", "an entity lacks a name or form"},
    {Cause::no_gender, "no-gender", "an entity lacks a gender"},
    {Cause::no_value, "no-value", "a slot has no value for a culture"},
    {Cause::undecided_name, "undecided-name", "a name is in no pack"},
    {Cause::undecided_cue, "undecided-cue", "a cue ties it to its culture"},
    {Cause::specific_without_slot, "specific-without-slot", "culture-specific, but has no slot"},
    {Cause::bad_votes, "bad-votes", "answers or votes cannot be used"},
    {Cause::held_by_curator, "held-by-curator", "held by the curator"},
    {Cause::unapproved_draft, "unapproved-draft", "a model's draft is not approved"},
    {Cause::awaits_review, "awaits-review", "waits for review"},
    {Cause::rejected_in_review, "rejected-in-review", "rejected by a reviewer"},
    {Cause::missed_name, "missed-name", "masking missed a name"},
    {Cause::case_changed, "case-changed", "its case has changed"},
    {Cause::withdrawn, "withdrawn", "withdrawn by the curator"},
    {Cause::failed_audit, "failed-audit", "failed the audit"},
    {Cause::repeated_prompt, "repeated-prompt", "repeats another task's prompt"},
    {Cause::dropped_in_triage, "dropped-in-triage", "dropped by a reviewer"},
    {Cause::stale_rewrite, "stale-rewrite", "changed since it was rewritten"},
    {Cause::unusable_case, "unusable-case", "its case was marked unusable"},
});

const CauseNames& names_of(Cause cause) {
  const auto* found = std::ranges::find(cause_names, cause, &CauseNames::cause);
  return found == cause_names.end() ? cause_names.front() : *found;
}

}  // namespace

std::vector<Cause> all_causes() {
  std::vector<Cause> causes(cause_names.size());
  std::ranges::transform(cause_names, causes.begin(), &CauseNames::cause);
  return causes;
}

std::string_view code_of(Cause cause) { return names_of(cause).code; }

std::string_view label_of(Cause cause) { return names_of(cause).label; }

std::optional<Cause> cause_from_code(std::string_view code) {
  const auto* found = std::ranges::find(cause_names, code, &CauseNames::code);
  return found == cause_names.end() ? std::nullopt : std::optional(found->cause);
}

}  // namespace transcreate
