#include "stages/export/history.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>

#include <charconv>
#include <filesystem>

#include "core/strings.hpp"
#include "model/slot.hpp"
#include "stages/export/bundle.hpp"

namespace transcreate::exporting {
namespace {

/// On the folder, since the ledger itself is replaced, and must not exist before a release does.
Descriptor lock_folder_of(const std::string& ledger) {
  if (ledger.empty()) return Descriptor();
  const std::string folder = std::filesystem::absolute(ledger).parent_path();
  make_folders(folder);
  Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!lock.is_open()) throw_system_error(folder, "open");
  // Some network file systems cannot lock a folder; that is no reason to refuse a release.
  ::flock(lock.get(), LOCK_EX);
  return lock;
}

}  // namespace

void add_to_fingerprint(const Record& released, Fingerprint& fingerprint) {
  const std::string cell = pair_of(released).name();
  for (const auto& [field, value] : released) {
    if (field == field::canary) continue;
    std::string& hex = fingerprint[field];
    std::uint64_t sum = 0;
    std::from_chars(hex.data(), hex.data() + hex.size(), sum, 16);
    sum += KeyHasher("fingerprint/1").add(cell).add(to_json(value)).finish().prefix();
    hex = fmt::format("{:016x}", sum);
  }
}

History::History(const Options& options)
    : options_(options),
      lock_(lock_folder_of(options.ledger)),
      ledger_(options.ledger),
      former_(former_manifest(options.to)) {
  refuse_to_replace_others(options.to);
  if (!options.holdout.empty()) refuse_to_replace_others(options.holdout);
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
  const std::string card = folder + "/README.md";
  if (path_exists(card) && !path_exists(folder + "/croissant.json")) {
    throw Error(Place{card},
                "export did not write it, and would replace it with the dataset "
                "card; move it away, or choose another folder");
  }
}

const std::string& History::settle_canary(const std::string& if_first) {
  if (!ledger_.canary().empty() && !options_.canary.empty() &&
      options_.canary != ledger_.canary()) {
    throw Error(Place{options_.ledger},
                fmt::format("earlier releases carry the canary {}; remove the option 'canary'",
                            ledger_.canary()));
  }
  for (const std::string& canary :
       {options_.canary, std::string(former_["canary"].text()), if_first}) {
    if (ledger_.canary().empty()) ledger_.add_canary(canary);
  }
  return ledger_.canary();
}

void History::settle_sides(const Selection& selection) {
  if (options_.ledger.empty()) return;
  std::vector<std::string> moved;
  for (const auto& [side, tasks] : selection.tasks) {
    for (const std::string& task : tasks) {
      const Side before = ledger_.side_of(task).value_or(side);
      if (before != side) moved.push_back(fmt::format("{} (was {})", task, name_of(before)));
      ledger_.add_side(task, before);
    }
  }
  if (moved.empty()) return;
  throw Error(Place{options_.ledger},
              fmt::format("these tasks would change sides: {}; put a split stage with this ledger "
                          "before export, or delete the ledger if nothing was handed out yet",
                          join_some(moved, 20)));
}

void History::explain(TaskChange& change, const Selection& selection) const {
  const std::string* reason = find_text(options_.reasons, change.task);
  if (!reason && change.kind != TaskChange::Kind::added) reason = find_text(options_.reasons, "*");
  if (reason) {
    change.reason = *reason;
  } else if (const ReleaseState* state = find_in(selection.held_tasks, change.task)) {
    // A hold's own message may quote a prompt, and this is published.
    change.reason =
        state->readiness == Readiness::withdrawn ? withdrawal().message : "held back for review";
  }
}

std::optional<NamedRelease> History::settle_release(const std::string& content,
                                                    const Fingerprints& tasks,
                                                    const Selection& selection) {
  const std::string& name = options_.version;
  if (name.empty()) return std::nullopt;
  const NamedRelease* known = ledger_.find_release(name);
  const bool is_in_folder = former_["version"].text() == name;
  if ((known && known->content != content) ||
      (is_in_folder && former_["content"].text() != content)) {
    throw Error(
        fmt::format("the release {} exists with other content, and is never overwritten; "
                    "set a new 'version'",
                    name));
  }
  if (known) return *known;
  NamedRelease release = ledger_.next_release(name, content, tasks);
  for (TaskChange& change : release.changes) explain(change, selection);
  ledger_.add_release(release);
  return release;
}

void History::prepare() {
  if (options_.ledger.empty() || !ledger_.has_grown()) return;
  new_ledger_.emplace(options_.ledger).write(ledger_.text());
}

void History::commit(TableRun& run) {
  if (new_ledger_) new_ledger_->commit();
  if (!options_.ledger.empty()) run.wrote(options_.ledger);
}

}  // namespace transcreate::exporting
