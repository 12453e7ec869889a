#include "release/ledger_repair.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/release_state.hpp"
#include "transcreate/digest.hpp"

namespace transcreate {
namespace {

/// Each after the one that it names as previous, and otherwise as given.
std::vector<RecoveredRelease> oldest_first(std::vector<RecoveredRelease> releases) {
  std::vector<RecoveredRelease> ordered;
  while (!releases.empty()) {
    auto next = std::ranges::find_if(releases, [&](const RecoveredRelease& release) {
      return std::ranges::count(releases, release.previous, &RecoveredRelease::name) == 0;
    });
    if (next == releases.end()) next = releases.begin();
    ordered.push_back(std::move(*next));
    releases.erase(next);
  }
  return ordered;
}

void require_whole_history(const std::vector<RecoveredRelease>& releases, const Ledger& remains) {
  if (releases.empty() && remains.tasks().empty()) {
    throw Error("there is no named release to rebuild the ledger from; name their folders");
  }
  for (const RecoveredRelease& release : releases) {
    if (release.canary.empty()) {
      throw Error(fmt::format("the public part of {} is missing; name its folder", release.name));
    }
    if (release.canary != releases.front().canary) {
      throw Error(fmt::format(
          "{} and {} have different canaries, so they are of two benchmarks; move the folder, or "
          "delete the tag, of the one that does not belong here",
          releases.front().name, release.name));
    }
    const std::string previous = release.previous.value_or("");
    if (!previous.empty() && std::ranges::count(releases, previous, &RecoveredRelease::name) == 0) {
      throw Error(
          fmt::format("{} follows {}, which is missing; name its folder", release.name, previous));
    }
  }
}

void add_sides(const std::vector<RecoveredRelease>& releases, const Ledger& remains,
               Ledger& ledger) {
  for (const RecoveredRelease& release : releases) {
    for (const auto& [task, hashes] : release.published) {
      if (!task.empty()) ledger.add_task(task, Side::published, release.contents.at(task));
    }
  }
  const auto add_unless_disputed = [&](const std::string& task, Side side, const TaskContent& of) {
    if (!task.empty() && ledger.side_of(task).value_or(side) == side)
      ledger.add_task(task, side, of);
  };
  for (const RecoveredRelease& release : releases) {
    for (const std::string& task : release.hidden) {
      add_unless_disputed(task, Side::holdout, release.contents.at(task));
    }
  }
  for (const auto& [id, task] : remains.tasks()) {
    if (task.is_bare && !ledger.side_of(id)) ledger.add_bare_task(id, task.side);
    if (!task.is_bare) add_unless_disputed(id, task.side, task.content);
  }
}

}  // namespace

void RecoveredRelease::add_public(const Record& released) {
  lines += to_json(released) + '\n';
  canary = released.text(field::canary);
  for (const Field& field : released) {
    if (std::ranges::count(fields, field.name) == 0) fields.push_back(field.name);
  }
  published[task_id_of(released)].add_cell(released);
  contents[task_id_of(released)].add_cell(released);
}

void RecoveredRelease::add_private(const Record& released) {
  hidden.insert(task_id_of(released));
  contents[task_id_of(released)].add_cell(released);
}

void RecoveredRelease::add_input(const Record& record) {
  const ReleaseState state = release_state(Task::read(record));
  if (state.is_held()) return;
  if (state.is_private || record.text(field::split) == name_of(Side::holdout)) {
    hidden.insert(task_id_of(record));
  }
  contents[task_id_of(record)].add_cell(record);
}

std::string RecoveredRelease::content() const { return sha256(lines).hex(); }

Ledger rebuild_ledger(std::vector<RecoveredRelease> releases, const Ledger& remains) {
  require_whole_history(releases, remains);
  releases = oldest_first(std::move(releases));
  Ledger ledger;
  ledger.add_canary(Side::published,
                    releases.empty() ? remains.canary(Side::published) : releases.front().canary);
  std::string holdout_canary = remains.canary(Side::holdout);
  for (const RecoveredRelease& release : releases) {
    const bool has_own =
        !release.holdout_canary.empty() && release.holdout_canary != release.canary;
    if (has_own) holdout_canary = release.holdout_canary;
  }
  ledger.add_canary(Side::holdout, holdout_canary);
  add_sides(releases, remains, ledger);
  for (const RecoveredRelease& release : releases) {
    ledger.add_release({release.name, release.content(), release.fields,
                        changes_between(ledger.last_released(), release.published)});
  }
  ledger.set_decisions(remains.decisions());
  if (!std::ranges::all_of(releases, &RecoveredRelease::has_holdout)) {
    ledger.set_known_holdout(KnownHoldout::none);
  }
  return ledger;
}

}  // namespace transcreate
