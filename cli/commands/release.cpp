#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/export_step.hpp"
#include "cli/run_display.hpp"
#include "core/strings.hpp"
#include "release/release_folders.hpp"

namespace transcreate {
namespace {

bool is_answered_yes(std::string_view question) {
  print_to_errors(fmt::format("{} [y/N] ", question));
  std::string answer;
  const bool has_answer = static_cast<bool>(std::getline(std::cin, answer));
  const bool was_echoed = has_answer && ::isatty(STDIN_FILENO) != 0;
  if (!was_echoed) print_note(has_answer ? answer : "no answer; --yes agrees beforehand");
  answer = ascii_lower(trim(answer));
  return answer == "y" || answer == "yes";
}

/// Asks while export holds the ledger, so that what is shown is what is written.
class AskingDisplay final : public RunDisplay {
 public:
  AskingDisplay(Workflow& workflow, bool agrees) : RunDisplay(workflow, false), agrees_(agrees) {}

  /// A warning that scrolled by in an earlier run matters most now.
  void finished(const StageSummary& summary) override {
    const bool shares_screen = output_is_terminal() && errors_are_terminal();
    StageSummary unshown = summary;
    std::erase_if(unshown.version.report.warnings, [&](const std::string& warning) {
      return shares_screen && plan_.find(warning) != std::string::npos;
    });
    RunDisplay::finished(unshown);
    if (summary.outcome != StageSummary::Outcome::skipped) return;
    line().interrupt([&] { print_report({.warnings = summary.version.report.warnings}, "    "); });
  }

  bool consult(std::string_view plan, std::string_view question) override {
    plan_ = plan;
    bool is_agreed = agrees_;
    line().interrupt([&] {
      for (const std::string_view text : split_lines(plan)) print(printable(text) + '\n');
      if (!is_agreed && !question.empty()) is_agreed = is_answered_yes(question);
    });
    return is_agreed;
  }

  bool has_asked() const { return !plan_.empty(); }

 private:
  bool agrees_;
  std::string plan_;  // As it was shown, with its warnings.
};

class MakeRelease final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("NAME", name_, "The release's name, such as v1", Need::required);
    arguments.flag("-y,--yes", agrees_, "Do not ask");
    arguments.texts("--despite", despite_,
                    "An objection to override: empty, failed_calls, missing_decisions, "
                    "withdrawals, unknown_holdout or lost_marks");
    arguments.text("--stage", stage_, "The export stage, where there are several", Need::optional);
    arguments.texts("--set", overrides_, "STAGE.OPTION=VALUE for this run; VALUE is YAML");
  }

  ExitStatus run(const StageTable& stages) override {
    if (name_.empty() || name_ == "draft") throw ConfigError("a release needs a name, such as v1");
    const ExportStep step = ExportStep::find(*Workflow::load(stages, {}, overrides_), stage_);
    const auto workflow = Workflow::load(stages, Notices(print_note), overrides_for(step));
    Store store(Store::Mode::write, "release");
    AskingDisplay display(*workflow, agrees_);
    const RunSummary summary = run_workflow(*workflow, store, {.until = step.name}, display);
    const ExitStatus status = tell_what_waits(summary.stages);
    if (status != ExitStatus::done) {
      print_note("nothing was released");
    } else if (!display.has_asked()) {
      print_note(fmt::format("{} was released before, and stays as it is.", name_));
    } else if (!step.ledger.empty()) {
      print_note(fmt::format("{} is released. Commit {} with its folder.", name_, step.ledger));
    }
    return status;
  }

 private:
  std::vector<std::string> overrides_for(const ExportStep& step) const {
    std::vector<std::string> overrides = overrides_;
    const auto set = [&](std::string_view option, const Value& value) {
      overrides.push_back(fmt::format("{}.{}={}", step.name, option, to_json(value)));
    };
    set("version", name_);
    set("draft", false);
    if (!despite_.empty()) set("despite", to_array(despite_));
    if (step.version == name_) return overrides;
    if (!step.is_only_one && step.to.find(version_mark) == std::string::npos) {
      throw ConfigError(
          fmt::format("several export stages cannot share releases/{0}; give {1} a place of its "
                      "own, such as 'to: {1}/{{version}}'",
                      name_, step.name));
    }
    set("to", named_folder_pattern(step.to, Side::published));
    if (!step.holdout.empty()) set("holdout", named_folder_pattern(step.holdout, Side::holdout));
    return overrides;
  }

  std::string name_;
  bool agrees_ = false;
  std::vector<std::string> despite_;
  std::string stage_;
  std::vector<std::string> overrides_;
};

}  // namespace

CommandType release_command() {
  return command_type<MakeRelease>("release", "Show what would change, then make a named release");
}

}  // namespace transcreate
