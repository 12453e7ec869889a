#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/keeping_old.hpp"
#include "cli/offences/crosswalk_files.hpp"
#include "cli/offences/model_suggestions.hpp"
#include "cli/workflow_files.hpp"
#include "review/sheet_file.hpp"

namespace transcreate::offences {
namespace {

class OffencesExport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", path_, "The .xlsx, .csv or .tsv file to write", Need::required);
    arguments.text("--stage", stage_, "The classify stage, if there are several", Need::optional);
    arguments.count("--rows", most_rows_, "Write only this many rows, and ask only about those");
    arguments.text("--provider", provider_,
                   "Send the offences' names to this chat or embedding model for suggestions",
                   Need::optional);
    arguments.flag("--embed", embeds_, "Ask a provider for embeddings although it could chat");
  }

  ExitStatus run(const StageTable& stages) override {
    if (embeds_ && provider_.empty()) throw ConfigError("--embed needs --provider");
    const auto workflow = Workflow::load(stages, Notices(print_note));
    check_path(*workflow);
    const ClassifyStep step(*workflow, stage_);
    const CrosswalkFiles files(step, workflow->notices());
    const PersonalData personal_data(personal_patterns(*workflow));
    Store store(provider_.empty() ? Store::Mode::read : Store::Mode::write, "offences export");

    OffenceSurvey survey(files.as_read());
    step.for_each_case(store, step.current_version(store),
                       [&](const ClassedCase& one) { survey.add(one); });
    if (!survey.lists_offences() && survey.classed() < survey.cases()) {
      throw ConfigError(Place{std::string(workflow_file)},
                        fmt::format("no case lists an offence; give the stage '{}' the option "
                                    "'offence', with the field that lists them",
                                    step.name()));
    }
    std::vector<OpenOffence> rows = survey.rows();
    const std::size_t open = rows.size();
    if (most_rows_ > 0) rows.resize(std::min(open, most_rows_));

    const std::vector<CodeName> names = code_names(files.as_read(), survey, step.taxonomy());
    std::vector<Evidence> evidence = evidence_of_words(rows, names, survey);
    if (!provider_.empty()) {
      OffenceModel model(provider_, embeds_, *workflow, store);
      model.suggest(rows, names, step.taxonomy(), evidence);
      print_note(model.note());
    }
    for (std::size_t at = 0; at < rows.size(); ++at) rows[at].suggestions = evidence[at].best();

    keeping_old(path_,
                [&] { write_offence_sheet(path_, rows, survey, step.taxonomy(), personal_data); });
    print_note(fmt::format("wrote {}: {}{} with no code", path_,
                           rows.size() < open ? fmt::format("{} of ", rows.size()) : "",
                           counted(open, "offence")));
    print_note(outlook(rows, survey));
    if (!rows.empty()) {
      print_note(fmt::format(
          "Under 'choice', type 1, 2 or 3 to accept a suggestion, or none; or type a code under "
          "'code'; then: transcreate offences import {}{}",
          path_, stage_.empty() ? "" : " --stage " + stage_));
    }
    return ExitStatus::done;
  }

 private:
  void check_path(Workflow& workflow) const {
    review::require_sheet_extension(path_);
    for (const Step& step : workflow.steps()) {
      for (const std::string& input : step.stage->files()) {
        std::error_code missing;
        if (!std::filesystem::equivalent(input, path_, missing)) continue;
        throw ConfigError(Place{path_}, fmt::format("the stage '{}' reads this file; give the "
                                                    "sheet another name, such as offences.xlsx",
                                                    step.name));
      }
    }
  }

  static std::string outlook(const std::vector<OpenOffence>& rows, const OffenceSurvey& survey) {
    std::string text =
        fmt::format("{} of {} have a code ({})", survey.classed(), counted(survey.cases(), "case"),
                    share_of(survey.classed(), survey.cases()));
    const auto useful = static_cast<std::size_t>(
        std::ranges::count_if(rows, [](const OpenOffence& row) { return row.new_cases > 0; }));
    std::size_t classed = survey.classed();
    for (std::size_t count = 1; count <= useful; ++count) {
      classed += rows[count - 1].new_cases;
      if (count != 25 && count != 100 && count != useful) continue;
      text += fmt::format("; with the first {}, {}", counted(count, "row"),
                          share_of(classed, survey.cases()));
    }
    return text;
  }

  std::string path_;
  std::string stage_;
  std::size_t most_rows_ = 0;
  std::string provider_;
  bool embeds_ = false;
};

}  // namespace
}  // namespace transcreate::offences

namespace transcreate {

CommandType offences_export_command() {
  return command_type<offences::OffencesExport>(
      "offences export", "Write a sheet of the offences that have no code, with suggestions");
}

}  // namespace transcreate
