#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace transcreate {

/// Why a record was rejected, left out or held. Messages are for people and may change; a cause's
/// code never does. Files and stores hold the code, so the order here is free.
enum class Cause : std::uint8_t {
  other,
  no_result,
  rejected_by_command,

  // Reading files.
  not_a_record,
  unreadable_text,
  row_misfit,
  formula_without_value,
  outside_table,
  repeated_header,
  no_text,
  no_id,
  duplicate_id,
  bad_field,
  unknown_category,
  ambiguous_category,

  // Left out on purpose.
  not_picked,
  exact_duplicate,
  near_duplicate,
  filtered_out,
  dropped_by_command,
  not_written,
  not_public,
  task_held,
  not_in_runs,
  summed_up,

  // Making tasks.
  no_category,
  no_template,
  no_filler,
  incomplete_task,
  bad_rubric,
  unknown_dimension,
  unknown_domain,
  bad_slot,
  bad_mask,
  person_named,

  // Translating, filling and scoring.
  untranslated,
  provider_failed,
  no_pack,
  no_entity,
  no_counterpart,
  no_form,
  no_gender,
  no_value,
  undecided_name,
  undecided_cue,
  specific_without_slot,
  bad_votes,

  // Waiting for people.
  held_by_curator,
  unapproved_draft,
  awaits_review,
  rejected_in_review,
  missed_name,
  case_changed,
  withdrawn,
  failed_audit,
  repeated_prompt,

  // Decided by people.
  dropped_in_triage,
  stale_rewrite,
  unusable_case,
};

/// Such as `no-counterpart`.
std::string_view code_of(Cause cause);
/// A few fixed words for a person. Unlike a message, they never quote a prompt or a name.
std::string_view label_of(Cause cause);
/// None for a code that this version does not know.
std::optional<Cause> cause_from_code(std::string_view code);

}  // namespace transcreate
