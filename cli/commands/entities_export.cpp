#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/workflow_files.hpp"
#include "engine/executor.hpp"
#include "masking/entity_sheet.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

class EntitiesExport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", path_, "The same as --to", Need::optional);
    arguments.text("-o,--to", path_, "The CSV file to write (default: standard output)",
                   Need::optional);
    arguments.text("--stage", stage_, "The obfuscate stage, if not the first", Need::optional);
  }

  ExitStatus run(const StageTable& stages) override {
    if (!path_.empty() && path_exists(path_)) {
      throw Error(Place{path_},
                  "it exists and may hold your decisions; import it, then remove it or choose "
                  "another name");
    }
    const auto workflow = Workflow::load(stages, Notices(print_note));
    const std::vector<SurveyedName> names = survey(*workflow).names();
    const std::string sheet = write_entity_sheet(
        names, read_matrix(workflow->settings()),
        LanguageProfiles(files_under(*workflow, "profiles"), workflow->notices()));
    if (path_.empty()) {
      print(sheet);
    } else {
      write_file(path_, sheet);
    }
    print_note(fmt::format(
        "{} to decide. Give each a type and its names in the other cells, or the type 'ignore'; "
        "then: transcreate entities import {}",
        counted(names.size(), "likely name"), path_.empty() ? "FILE" : path_));
    return ExitStatus::done;
  }

 private:
  std::string masking_stage(Workflow& workflow) const {
    if (!stage_.empty()) return stage_;
    for (const Step& step : workflow.steps()) {
      if (step.stage->type().name == "obfuscate") return step.name;
    }
    throw ConfigError(Place{std::string(workflow_file)},
                      "names are found by masking; add a stage that uses obfuscate");
  }

  /// Masks first, so that the sheet lacks what the packs have since decided.
  NameSurvey survey(Workflow& workflow) const {
    Store store(Store::Mode::write, "entities export");
    SilentObserver observer;
    const auto summaries =
        run_workflow(workflow, store, {.until = masking_stage(workflow)}, observer).stages;
    StoredParts parts(store.database());
    NameSurvey names;
    for_each_record(parts, summaries.back().version, [&](const Record& record) {
      if (const Result<TextRecord> masked = TextRecord::read(record)) names.add(*masked);
    });
    return names;
  }

  std::string path_;
  std::string stage_;
};

}  // namespace

CommandType entities_export_command() {
  return command_type<EntitiesExport>("entities export",
                                      "Write a CSV of the likely names that no pack knows");
}

}  // namespace transcreate
