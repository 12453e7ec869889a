#include "cli/funnel/remedy.hpp"

#include "cultures/cell_filler.hpp"
#include "model/hold.hpp"
#include "text/regex.hpp"

namespace transcreate::funnel {
namespace {

/// The audit holds a task for an undecided name as it does for a fault in the wording.
Cause cause_behind(const Problem& problem) {
  if (problem.cause != Cause::failed_audit) return problem.cause;
  if (problem.reason == audit_hold("undecided_name").message) return Cause::undecided_name;
  if (problem.reason == audit_hold("undecided_cue").message) return Cause::undecided_cue;
  return problem.cause;
}

/// No sheet has a row for one. Its key is `ENTITY in CULTURE`, where a text's is one word.
bool waits_as_counterpart(const Problem& problem) {
  static const RE2 wording(R"(.+ in \S+ in \S* waits for review .*)");
  return problem.cause == Cause::awaits_review && matches_whole(problem.reason, wording);
}

Action action_on(Cause cause, const std::string& stage, const std::string& language) {
  switch (cause) {
    case Cause::provider_failed:
      return {Remedy::run_again};
    case Cause::no_category:
      return {Remedy::class_offences};
    case Cause::no_template:
      return {Remedy::write_templates};
    case Cause::not_written:
      return {Remedy::write_tasks};
    case Cause::no_pack:
    case Cause::no_counterpart:
    case Cause::no_form:
    case Cause::no_gender:
    case Cause::no_value:
    case Cause::undecided_name:
    case Cause::undecided_cue:
    case Cause::missed_name:
      return {Remedy::decide_names};
    case Cause::untranslated:
      return {Remedy::translate, language};
    case Cause::awaits_review:
    case Cause::unapproved_draft:
      return {Remedy::review};
    case Cause::case_changed:
      return {Remedy::review_on_page};
    case Cause::failed_audit:
    case Cause::rejected_in_review:
    case Cause::specific_without_slot:
    case Cause::stale_rewrite:
    case Cause::person_named:
      return {Remedy::triage};
    case Cause::held_by_curator:
    case Cause::repeated_prompt:
    case Cause::withdrawn:
      return {Remedy::read_holds};
    default:
      return {Remedy::read_rejects, stage};
  }
}

}  // namespace

Obstacle obstacle_of(const Problem& problem, const std::string& stage,
                     const std::string& language) {
  const Cause cause = cause_behind(problem);
  if (needs_own_mold(problem)) return {{Remedy::triage}, cause};
  if (waits_as_counterpart(problem)) return {{Remedy::review_on_page}, cause};
  return {action_on(cause, stage, language), cause};
}

}  // namespace transcreate::funnel
