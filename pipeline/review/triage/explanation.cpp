#include "review/triage/explanation.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "review/triage/choices.hpp"

namespace transcreate::review {
namespace {

constexpr std::string_view way_by_reading =
    "Read the cells. Choose keep if they are right; otherwise rewrite or drop the task.";
constexpr std::string_view way_by_review =
    "Approve or edit the text with 'transcreate review'; keep does not approve it.";
constexpr std::string_view way_by_curator =
    "Edit the text with 'transcreate review', or have it settled by someone whom the review "
    "stage's option 'curators' names.";
constexpr std::string_view way_by_input = "Mend the task in its file, or choose drop.";

std::string_view way_out_of(Cause cause) {
  switch (cause) {
    case Cause::no_pack:
    case Cause::no_entity:
    case Cause::no_counterpart:
    case Cause::no_form:
    case Cause::no_gender:
    case Cause::no_value:
    case Cause::missed_name:
      return "Complete the packs with 'transcreate entities export', or rewrite or drop the task.";
    case Cause::undecided_name:
    case Cause::undecided_cue:
    case Cause::specific_without_slot:
      return "Choose agnostic if nothing ties it to one culture; otherwise rewrite or drop it.";
    case Cause::untranslated:
    case Cause::unapproved_draft:
    case Cause::awaits_review:
      return way_by_review;
    case Cause::case_changed:
      return "Read the case as it is now with 'transcreate review'; keep does not lift this.";
    case Cause::rejected_in_review:
      return way_by_curator;
    case Cause::stale_rewrite:
      return "Type the rewrite anew, or choose rewrite with no text if it still fits.";
    case Cause::person_named:
      return "Reword the text without the name, or drop the task; keep does not lift this.";
    case Cause::provider_failed:
      return "Run again when the provider answers.";
    default:
      return way_by_input;
  }
}

void add_line(std::vector<std::string>& lines, std::string_view line) {
  if (std::ranges::count(lines, line) == 0) lines.emplace_back(line);
}

std::string place_in_row(const PlacedFinding& placed) {
  const std::string& key = placed.finding.key;
  return key.empty() ? placed.cell.name() : fmt::format("{} {}", placed.cell.name(), key);
}

/// What is found in several cells is said once.
void add_findings(const std::vector<PlacedFinding>& findings, std::vector<std::string>& lines) {
  std::vector<std::pair<std::string, std::vector<std::string>>> places;
  for (const PlacedFinding& placed : findings) {
    const std::string& message = placed.finding.message;
    auto same = std::ranges::find(places, message, &decltype(places)::value_type::first);
    if (same == places.end()) same = places.insert(same, {message, {}});
    add_line(same->second, place_in_row(placed));
  }
  for (const auto& [message, where] : places) {
    lines.push_back(fmt::format("{}: {}", join(where, ", "), message));
  }
}

void explain_audit(const TaskRow& row, Explanation& words) {
  std::vector<PlacedFinding> findings = row.findings;
  // The reject says why the cells are missing.
  std::erase_if(findings, [&](const PlacedFinding& one) {
    return !row.rejects.empty() && one.finding.kind == "incomplete_matrix";
  });
  add_findings(findings, words.why);
  for (const PlacedFinding& placed : findings) {
    const Finding& finding = placed.finding;
    if (is_doubt_on_wording(finding.kind)) {
      if (row.has_matrix()) add_line(words.ways_out, way_by_reading);
    } else if (finding.severity == Severity::error) {
      const bool names_person = finding.kind == "person_named";
      add_line(words.ways_out, names_person ? way_out_of(Cause::person_named) : way_by_input);
    }
    if (const std::string_view draft = finding.details.text("draft"); !draft.empty()) {
      add_line(words.proposals, fmt::format("{}: {}", place_in_row(placed), draft));
    }
  }
}

/// A pair of which the task has no cell of its own leaves no finding either.
void explain_missing_cells(const TaskRow& row, Explanation& words) {
  for (const PairState& pair : row.pairs) {
    for (const Hold& hold : pair.state.holds) {
      if (hold.cause != Cause::incomplete_task) continue;
      add_line(words.why, hold.message);
      add_line(words.ways_out, way_by_input);
    }
  }
}

}  // namespace

Explanation explain(const TaskRow& row) {
  constexpr std::string_view held_prefix = "held: ";
  Explanation words;
  for (const auto& [reason, cause] : row.rejects) {
    add_line(words.why, reason.substr(reason.starts_with(held_prefix) ? held_prefix.size() : 0));
    add_line(words.ways_out, way_out_of(cause));
  }
  explain_audit(row, words);
  for (const Hold& hold : row.holds) {
    if (hold.cause == Cause::failed_audit && !row.findings.empty()) continue;
    add_line(words.why, hold.message);
    const bool is_disputed = hold.message.ends_with("waits for review (disputed)");
    add_line(words.ways_out, is_disputed ? way_by_curator : way_out_of(hold.cause));
  }
  if (!row.is_held()) return words;
  if (row.rejects.empty() && !row.cell_hashes.empty()) explain_missing_cells(row, words);
  add_findings(row.flags, words.why);
  if (words.why.empty()) {
    words.why.push_back(row.awaited.empty() ? "its cells have not been made yet" : row.awaited);
  }
  if (words.ways_out.empty()) {
    words.ways_out.emplace_back(row.awaited.empty() ? "Run the whole workflow." : way_by_review);
  }
  return words;
}

}  // namespace transcreate::review
