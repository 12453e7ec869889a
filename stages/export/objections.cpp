#include "stages/export/objections.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"

namespace transcreate::exporting {
namespace {

constexpr auto objection_names = std::to_array<std::string_view>(
    {"empty", "failed_calls", "missing_decisions", "withdrawals", "unknown_holdout", "lost_marks"});

bool loses_over_a_tenth(const ChangeCounts& counts) {
  return 10 * counts.lost.size() > counts.before;
}

}  // namespace

Objections::Objections(const std::vector<std::string>& despite) : despite_(despite) {
  for (const std::string& name : despite) {
    if (std::ranges::count(objection_names, name) > 0) continue;
    throw OptionError("despite",
                      fmt::format("unknown objection '{}'; {}", name,
                                  suggest(name, {objection_names.begin(), objection_names.end()})));
  }
}

void Objections::raise(Kind kind, const std::string& message) {
  const std::string_view name = objection_names.at(static_cast<std::size_t>(kind));
  const bool is_overridden = std::ranges::count(despite_, name) > 0;
  (is_overridden ? overridden_ : standing_).push_back(fmt::format("{}: {}", name, message));
}

void Objections::check_not_empty(std::size_t public_tasks, const Selection& selection) {
  if (public_tasks > 0) return;
  const std::size_t held = selection.held_tasks.size();
  raise(Kind::empty, held == 0 ? "the release is empty; see what earlier stages kept, and the split"
                               : fmt::format("the release is empty, with {} held; 'transcreate "
                                             "tasks export FILE' says why",
                                             counted(held, "task")));
}

void Objections::check_calls(const TableRun& run) {
  const std::vector<std::string> stages = run.unsettled_upstream();
  if (stages.empty()) return;
  raise(Kind::failed_calls,
        fmt::format("calls of {} failed, so tasks may be missing or unchecked; run again once the "
                    "provider answers",
                    join(stages, ", ")));
}

void Objections::check_decisions(const std::set<std::string>& present, const Ledger& ledger,
                                 const ReleaseFolder* last_folder, std::size_t reviewed_texts) {
  constexpr std::string_view way_out =
      "pull or copy the folder decisions/, which any run with the earlier store writes";
  const auto missing = static_cast<std::size_t>(std::ranges::count_if(
      ledger.decisions(), [&](const std::string& used) { return !present.contains(used); }));
  // A ledger of format 1 lists no decisions, but its releases say whether people had a hand in
  // them.
  const bool lost_all_review =
      present.empty() && reviewed_texts == 0 && last_folder && last_folder->reviewed_texts > 0;
  if (missing > 0) {
    raise(Kind::missing_decisions,
          fmt::format("this project lacks {} of the {} that the last release used; {}", missing,
                      counted(ledger.decisions().size(), "decision"), way_out));
  } else if (lost_all_review) {
    raise(Kind::missing_decisions,
          fmt::format("people approved {} of {}, and this project has no decisions; {}",
                      counted(last_folder->reviewed_texts, "text"), last_folder->name, way_out));
  }
}

void Objections::check_withdrawals(const Changes& changes, const Ledger& ledger) {
  const auto object_to = [&](const ChangeCounts& counts, const std::string& where) {
    const std::size_t excused = counts.withdrawn - counts.lost.size();
    const std::string besides =
        excused == 0 ? ""
                     : fmt::format(", besides {} that you named or that have new ids", excused);
    raise(Kind::withdrawals,
          fmt::format("it withdraws {} of the {} that {} had{}{}. Bring back {}, or give each a "
                      "reason under 'reasons'. If a new pair holds them, set 'matrix: per-pair'",
                      counts.lost.size(), counted(counts.before, "task"),
                      ledger.releases().back().name, where, besides, join_some(counts.lost, 3)));
  };
  if (loses_over_a_tenth(changes.in_all)) {
    object_to(changes.in_all, "");
    return;
  }
  for (const auto& [pair, counts] : changes.by_pair) {
    if (loses_over_a_tenth(counts)) object_to(counts, " for " + pair);
  }
}

void Objections::check_marks(const std::vector<std::string>& lost) {
  if (lost.empty()) return;
  raise(
      Kind::lost_marks,
      fmt::format("the private mark on {} reaches no task now, which may thus be public; undo the "
                  "edit, bring back lost decisions with 'transcreate review restore', or mark "
                  "the task again",
                  join_some(lost)));
}

bool Objections::check_holdout_is_known(const Ledger& ledger, const Selection& selection) {
  if (!selection.has_new_public_task(ledger)) return false;
  const std::vector<std::string> bare = ledger.bare_private_tasks();
  if (bare.empty() && ledger.known_holdout() != KnownHoldout::some) return false;
  const std::string gap =
      bare.empty() ? "was rebuilt without some private tasks"
                   : fmt::format("has only the ids of {} no longer made ({})",
                                 counted(bare.size(), "private task"), join_some(bare, 3));
  raise(Kind::unknown_holdout,
        fmt::format("the ledger {}, so a new public task may be one of them; 'transcreate ledger "
                    "rebuild' reads their prompts from the holdout's folder or the earlier store",
                    gap));
  return true;
}

}  // namespace transcreate::exporting
