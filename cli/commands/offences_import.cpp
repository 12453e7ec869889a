#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/offences/crosswalk_files.hpp"
#include "store/version_log.hpp"

namespace transcreate::offences {
namespace {

std::vector<std::string> codes_by(const classify::Crosswalk& crosswalk, const ClassedCase& one) {
  if (one.came_with_code || one.offences.empty()) return one.codes;
  classify::Classing classing;
  crosswalk.add_offences(one.offences, classing);
  return classing.codes;
}

/// Counts on the last run's cases, since running the stages before it may cost money.
std::string describe_gain(const ClassifyStep& step, const classify::Crosswalk& before,
                          const classify::Crosswalk& after) {
  Store store(Store::Mode::read);
  const std::optional<Version> version = VersionLog(store.database()).latest(step.name());
  if (!version)
    return fmt::format("the stage '{}' has not run, so no case is counted", step.name());
  std::size_t classed = 0;
  std::size_t gained = 0;
  std::size_t overruled = 0;
  step.for_each_case(store, *version, [&](const ClassedCase& one) {
    const std::vector<std::string> old_codes = codes_by(before, one);
    const std::vector<std::string> codes = codes_by(after, one);
    const auto is_kept = [&](const std::string& code) {
      return std::ranges::count(codes, code) > 0;
    };
    if (!codes.empty()) ++classed;
    if (!codes.empty() && old_codes.empty()) ++gained;
    if (!std::ranges::all_of(old_codes, is_kept)) ++overruled;
  });
  std::string text = fmt::format("that classes {}: {} of {} ({})", counted(gained, "more case"),
                                 classed, version->records, share_of(classed, version->records));
  if (overruled > 0) text += ", and replaces a code of " + counted(overruled, "case");
  return text;
}

/// A name that a spreadsheet or a slip has changed would class nothing.
void warn_of_unknown_names(const ClassifyStep& step, const std::vector<DecidedOffence>& added) {
  Store store(Store::Mode::read);
  const std::optional<Version> version = VersionLog(store.database()).latest(step.name());
  if (!version) return;
  std::set<std::string> lists;
  step.for_each_case(store, *version, [&](const ClassedCase& one) {
    lists.insert(classify::offence_key(one.offences));
  });
  for (const DecidedOffence& offence : added) {
    const std::string key = classify::offence_key(offence.name);
    const auto has_it = [&](const std::string& list) {
      return list.find(key) != std::string::npos;
    };
    if (std::ranges::any_of(lists, has_it)) continue;
    print_warning(fmt::format(
        "{}: no case of the last run lists '{}'; if it is misspelt, mend its line in the crosswalk",
        to_string(offence.place), offence.name));
  }
}

class OffencesImport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", path_, "A sheet from 'offences export'", Need::required);
    arguments.text("--stage", stage_, "The classify stage, if there are several", Need::optional);
  }

  ExitStatus run(const StageTable& stages) override {
    const auto workflow = Workflow::load(stages, Notices(print_note));
    const ClassifyStep step(*workflow, stage_);
    CrosswalkFiles files(step, workflow->notices());
    OffenceDecisions read = read_offence_sheet(path_, step.taxonomy(), workflow->notices());
    for (const DecidedOffence& offence : read.decided) {
      if (const auto clash = files.add(offence)) read.faults.push_back(*clash);
    }
    for (const std::string& fault : read.faults) print_error(fault);
    if (!read.faults.empty()) {
      throw Error(Place{path_},
                  fmt::format("nothing was imported; mend or clear {} and import it again",
                              counted(read.faults.size(), "row")));
    }

    const std::string tally = fmt::format("{} decided, {} left open",
                                          counted(read.decided.size(), "row"), read.left_open);
    if (files.added().empty()) {
      print_note(tally + (read.decided.empty() ? "" : "; the crosswalk already held all that"));
      return ExitStatus::done;
    }
    const classify::Crosswalk after = files.write();
    print_note(fmt::format("{}; added {} to {}{}", tally, counted(files.added().size(), "line"),
                           files.target(),
                           files.makes_file() ? ", and named it in workflow.yaml" : ""));
    warn_of_unknown_names(step, files.added());
    print_note(describe_gain(step, files.as_read(), after) + "; 'transcreate run' applies it");
    return ExitStatus::done;
  }

 private:
  std::string path_;
  std::string stage_;
};

}  // namespace
}  // namespace transcreate::offences

namespace transcreate {

CommandType offences_import_command() {
  return command_type<offences::OffencesImport>(
      "offences import", "Add the decided rows of a sheet to the crosswalk, all or nothing");
}

}  // namespace transcreate
