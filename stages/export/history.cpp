#include "stages/export/history.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <unordered_map>
#include <unordered_set>

#include "core/strings.hpp"
#include "release/manifest.hpp"
#include "stages/export/bundle.hpp"

namespace transcreate::exporting {
namespace {

/// On the folder, since the ledger itself is replaced, and must not exist before a release does.
Descriptor lock_folder_of(const std::string& ledger) {
  if (ledger.empty()) return Descriptor();
  const std::string folder = std::filesystem::absolute(ledger).parent_path();
  make_folders(folder);
  return lock_folder(folder);
}

}  // namespace

History::History(const Options& options, TableRun& run, std::vector<ReleaseFolder> folders)
    : options_(options),
      lock_(lock_folder_of(options.ledger)),
      ledger_(options.ledger),
      folders_(std::move(folders)) {
  refuse_to_replace_others(options.to);
  if (!options.holdout.empty()) refuse_to_replace_others(options.holdout);
  // A release with another canary is of another benchmark, and so is its holdout.
  const std::string& canary = ledger_.canary(Side::published);
  std::erase_if(folders_, [&](const ReleaseFolder& folder) {
    return !canary.empty() && folder.canary != canary &&
           folder.canary != ledger_.canary(Side::holdout);
  });
  if (!options.ledger.empty()) require_ledger_in_step(run);
}

void History::require_ledger_in_step(TableRun& run) const {
  for (const ReleaseFolder& folder : folders_) require_in_step(ledger_, options_.ledger, folder);
  for (const std::string& name : run.past_releases()) {
    if (ledger_.find_release(name)) continue;
    refuse_ledger(
        Place{options_.ledger},
        fmt::format("it lacks the release {0}, which the store has under that tag (if {0} "
                    "was never handed out, 'transcreate tag --delete {0}' forgets it)",
                    name));
  }
}

void History::refuse_to_replace_others(const std::string& folder) const {
  const Value manifest = former_manifest(folder);
  const std::string_view name = manifest["version"].text();
  if (!name.empty() && name != options_.version) {
    throw Error(Place{folder},
                fmt::format("it holds the release {}, which is never overwritten; give each its "
                            "own folder, as in 'to: releases/{{version}}'",
                            name));
  }
  const std::string manifest_path = fmt::format("{}/{}", folder, manifest_name);
  if (manifest.is_null() && path_exists(manifest_path) && ledger_.find_release(options_.version)) {
    throw Error(Place{manifest_path},
                "it is damaged; restore it from version control, or move the folder away to have "
                "the release written again");
  }
  const std::string card = folder + "/README.md";
  if (path_exists(card) && !path_exists(folder + "/croissant.json")) {
    throw Error(Place{card},
                "export did not write it, and would replace it with the dataset "
                "card; move it away, or choose another folder");
  }
}

const ReleaseFolder* History::last_folder() const {
  if (ledger_.releases().empty()) return nullptr;
  const auto found = std::ranges::find_if(folders_, [&](const ReleaseFolder& folder) {
    return folder.part == Side::published && folder.name == ledger_.releases().back().name;
  });
  return found == folders_.end() ? nullptr : &*found;
}

bool History::is_written(Side part) const {
  const std::string& folder = options_.folder_of(part);
  return !options_.version.empty() && former_manifest(folder)["version"].text() == options_.version;
}

std::optional<std::vector<std::string>> History::known_fields() const {
  if (const NamedRelease* known = ledger_.find_release(options_.version)) return known->fields;
  const std::optional<ReleaseFolder> folder = ReleaseFolder::read(options_.to);
  return folder ? std::optional(folder->fields) : std::nullopt;
}

bool History::has_released(const std::string& content) const {
  const NamedRelease* known = ledger_.find_release(options_.version);
  if (known && known->content != content) return false;
  if (!is_written(Side::published)) return known != nullptr;
  return former_manifest(options_.to)["content"].text() == content;
}

void History::require_name_is_free(const std::string& content) const {
  const bool is_taken = ledger_.find_release(options_.version) || is_written(Side::published);
  if (!is_taken || has_released(content)) return;
  throw Error(
      fmt::format("the release {0} exists with other content, and is never overwritten; give the "
                  "next one a new name ('transcreate diff STAGE@{0} STAGE', on the stage before "
                  "export, shows what an edit or an upgrade changed)",
                  options_.version));
}

std::string History::settle_canary(Side part, const std::function<std::string()>& make_first) {
  const std::string chosen = part == Side::published ? options_.canary : "";
  const std::string& known = ledger_.canary(part);
  if (!known.empty() && !chosen.empty() && chosen != known) {
    throw Error(
        Place{options_.ledger},
        fmt::format("earlier releases carry the canary {}; remove the option 'canary'", known));
  }
  const std::string& folder = options_.folder_of(part);
  std::string former(former_manifest(folder)["canary"].text());
  // A holdout that was handed out under the public canary keeps it, and the next gets its own.
  const bool is_shared = part == Side::holdout && former == ledger_.canary(Side::published);
  if (is_shared && known.empty()) return former;
  for (const std::string& canary : {chosen, former}) {
    if (known.empty() && !canary.empty()) ledger_.add_canary(part, canary);
  }
  if (known.empty()) ledger_.add_canary(part, make_first());
  return known;
}

void History::settle_sides(const Selection& selection, const TaskContents& contents) {
  std::vector<std::string> moved;
  // A draft adds nothing to the ledger, and must still notice a new task on both sides.
  std::unordered_map<std::string_view, Side> first_sides;
  for (const auto& [side, tasks] : selection.tasks) {
    for (const std::string& task : tasks) {
      const Side first_side = first_sides.try_emplace(task, side).first->second;
      const Side before = ledger_.side_of(task).value_or(first_side);
      if (before != side) moved.push_back(fmt::format("{} (was {})", task, name_of(before)));
      if (!options_.draft) ledger_.add_task(task, before, contents.at(task));
    }
  }
  if (!moved.empty()) {
    throw Error(Place{options_.ledger},
                fmt::format("these tasks would change sides: {}; put a split stage with this "
                            "ledger before export",
                            join_some(moved, 20)));
  }
  if (ledger_.known_holdout() != KnownHoldout::none) return;
  for (const auto& [task, state] : selection.held_tasks) {
    if (!ledger_.side_of(task)) ledger_.add_task(task, Side::holdout, contents.at(task));
  }
  ledger_.set_known_holdout(KnownHoldout::some);
}

void History::warn_of_weak_memory(const Selection& selection, const TaskContents& contents,
                                  Report& report) const {
  if (options_.ledger.empty() || !selection.has_new_public_task(ledger_)) return;
  const Value former = former_manifest(options_.to);
  if (!path_exists(options_.ledger) && !former.is_null() && former["draft"] != Value(true)) {
    report.warnings.push_back(fmt::format(
        "{} is missing, so the sides are drawn anew; if {} was handed out, its holdout is lost",
        options_.ledger, options_.to));
  }
  const auto is_made = [&](const auto& task) { return contents.contains(task.first); };
  if (std::ranges::all_of(ledger_.tasks(), is_made)) return;
  std::unordered_set<TextPrint> present;
  for (const auto& [id, content] : contents) {
    present.insert(content.prompts.begin(), content.prompts.end());
    present.insert(content.cases.begin(), content.cases.end());
  }
  const auto is_present = [&](TextPrint part) { return present.contains(part); };
  std::vector<std::string> gone;
  for (const auto& [id, task] : ledger_.tasks()) {
    const bool is_traced = contents.contains(id) ||
                           std::ranges::any_of(task.content.prompts, is_present) ||
                           std::ranges::any_of(task.content.cases, is_present);
    if (task.side == Side::holdout && !is_traced) gone.push_back(id);
  }
  if (gone.empty()) return;
  report.warnings.push_back(
      fmt::format("private tasks are no longer made ({}) while new ones are public; a paraphrase "
                  "of one would not be noticed",
                  join_some(gone, 3)));
}

void History::save(TableRun& run) const {
  if (options_.ledger.empty()) return;
  if (!options_.draft && ledger_.has_grown()) ledger_.save(options_.ledger);
  run.wrote(options_.ledger);
}

}  // namespace transcreate::exporting
