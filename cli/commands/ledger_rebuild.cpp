#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/export_step.hpp"
#include "cli/keeping_old.hpp"
#include "cli/key_arguments.hpp"
#include "cli/project_layout.hpp"
#include "core/strings.hpp"
#include "engine/past_exports.hpp"
#include "release/ledger_repair.hpp"
#include "release/payload_reader.hpp"
#include "release/release_folders.hpp"
#include "store/store.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

/// Finds what each named release held: in the store, which needs no key, or else in its folders.
class ReleaseRecovery {
 public:
  ReleaseRecovery(const ExportStep& step, AgeKeyring keys) : step_(step), keys_(std::move(keys)) {}

  std::vector<RecoveredRelease> run(const std::vector<ReleaseFolder>& folders) {
    for (const TaggedRelease& tagged : tagged_releases(store_.database(), step_.name)) {
      read_store(tagged);
    }
    for (const ReleaseFolder& folder : folders) read_folder(folder);
    return std::move(releases_);
  }

 private:
  RecoveredRelease& named(const std::string& name) {
    const auto found = std::ranges::find(releases_, name, &RecoveredRelease::name);
    return found == releases_.end() ? releases_.emplace_back(RecoveredRelease{name}) : *found;
  }

  void read_store(const TaggedRelease& tagged) {
    RecoveredRelease& release = named(tagged.name);
    StoredParts parts(store_.database());
    // What export was given has the tasks' cases too.
    for (const Version& input : tagged.inputs) {
      for_each_record(parts, input, [&](const Record& record) { release.add_input(record); });
    }
    for_each_record(parts, tagged.version,
                    [&](const Record& record) { release.add_public(record); });
    release.has_holdout = !tagged.inputs.empty();
  }

  void read_folder(const ReleaseFolder& folder) {
    RecoveredRelease& release = named(folder.name);
    if (folder.part == Side::published) {
      release.previous = folder.previous;
      if (release.content() == folder.content) return;
      if (!release.published.empty()) {
        throw Error(Place{folder.path},
                    fmt::format("another release is named {} too; move the folder, or delete the "
                                "tag, of the one that was not handed out",
                                folder.name));
      }
      read_release(folder.path, keys_,
                   [&](const Record& record, const Place&) { release.add_public(record); });
      release.canary = folder.canary;
      return;
    }
    release.holdout_canary = folder.canary;
    if (release.has_holdout && release.hidden.size() >= folder.tasks) return;
    try {
      read_release(folder.path, keys_,
                   [&](const Record& record, const Place&) { release.add_private(record); });
    } catch (const Error& error) {
      throw Error(
          fmt::format("{}\nName the keys of both parts with -i. Without the holdout's, move "
                      "{} away: every task that was not public then stays private.",
                      error.what(), folder.path));
    }
    release.has_holdout = true;
  }

  const ExportStep& step_;
  AgeKeyring keys_;
  Store store_{Store::Mode::read};
  std::vector<RecoveredRelease> releases_;
};

void warn_of_leaks(const RecoveredRelease& release, const Ledger& ledger) {
  std::vector<std::string> leaked;
  std::ranges::copy_if(release.hidden, std::back_inserter(leaked), [&](const std::string& task) {
    return ledger.side_of(task) == Side::published;
  });
  if (leaked.empty()) return;
  print_warning(fmt::format("another release has published {} of the holdout of {}: {}",
                            counted(leaked.size(), "task"), release.name, join_some(leaked)));
}

class LedgerRebuild final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.texts("FOLDER", more_folders_, "Release folders that lie outside their usual place");
    keys_.declare(arguments);
    arguments.text("--stage", stage_, "The export stage, where there are several", Need::optional);
  }

  ExitStatus run(const StageTable& stages) override {
    const ExportStep step = ExportStep::find(*Workflow::load(stages, Notices(print_note)), stage_);
    if (step.ledger.empty()) throw ConfigError(fmt::format("{} keeps no ledger", step.name));
    AgeKeyring keys = keys_.keyring();
    if (const std::string usual(holdout_key_file); path_exists(usual)) {
      std::ranges::move(read_identities(usual), std::back_inserter(keys.identities));
    }
    const std::vector<RecoveredRelease> releases = ReleaseRecovery(step, keys).run(folders(step));
    const Ledger ledger = rebuild_ledger(releases, Ledger::salvage(step.ledger));
    keeping_old(step.ledger, [&] { ledger.save(step.ledger); });

    std::vector<std::string> names;
    for (const NamedRelease& release : ledger.releases()) names.push_back(release.name);
    print_note(fmt::format("{} now has {} and {} private, and {}: {}", step.ledger,
                           counted(ledger.count(Side::published), "public task"),
                           ledger.count(Side::holdout), counted(names.size(), "release"),
                           join(names, ", ")));
    for (const RecoveredRelease& release : releases) warn_of_leaks(release, ledger);
    if (ledger.known_holdout() == KnownHoldout::none) {
      print_warning(
          "neither the store nor a folder has every holdout, so until the next release each task "
          "that was not public counts as private");
    }
    return ExitStatus::done;
  }

 private:
  std::vector<ReleaseFolder> folders(const ExportStep& step) const {
    std::vector<ReleaseFolder> all = find_release_folders(step.to, step.holdout);
    for (const std::string& path : more_folders_) {
      std::optional<ReleaseFolder> folder = ReleaseFolder::read(path);
      if (!folder) throw Error(Place{path}, "it holds no whole manifest of a named release");
      all.push_back(std::move(*folder));
    }
    return all;
  }

  std::vector<std::string> more_folders_;
  KeyArguments keys_;
  std::string stage_;
};

}  // namespace

CommandType ledger_rebuild_command() {
  return command_type<LedgerRebuild>("ledger rebuild",
                                     "Make a lost or damaged ledger again from the releases");
}

}  // namespace transcreate
