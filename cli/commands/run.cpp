#include <fmt/core.h>
#include <sys/prctl.h>

#include <algorithm>
#include <csignal>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/funnel/overview.hpp"
#include "cli/run_display.hpp"
#include "core/strings.hpp"
#include "engine/executor.hpp"

namespace transcreate {
namespace {

std::string describe_plan(const std::vector<StageSummary>& summaries) {
  std::vector<std::vector<std::string>> rows;
  std::size_t calls = 0;
  bool estimated = false;
  for (const StageSummary& summary : summaries) {
    std::string plan = "up to date";
    if (summary.outcome != StageSummary::Outcome::skipped)
      plan = "would run: " + join_some(summary.reasons, 3);
    if (summary.outcome == StageSummary::Outcome::ran) {
      plan += fmt::format("; {} of {} to compute", summary.computed,
                          counted(summary.version.inputs_seen, "record"));
      if (summary.calls > 0) plan += ", " + counted(summary.calls, "call");
      for (const std::string& line : summary.version.report.forecast) plan += "; " + line;
    }
    rows.push_back({summary.version.stage, plan});
    estimated = estimated || (calls > 0 && summary.estimated && summary.calls > 0);
    calls += summary.calls;
  }
  std::string text = format_table(rows);
  if (calls > 0) {
    text += fmt::format("The run needs {}{}.\n", estimated ? "about " : "", counted(calls, "call"));
  }
  return text;
}

Value to_json_summary(const StageSummary& summary) {
  const Version& version = summary.version;
  return Object{
      {"name", version.stage},
      {"version", version.number},
      {"records", version.records},
      {"computed", summary.computed},
      {"reused", summary.reused},
      {"rejected", version.rejected},
      {"calls", summary.calls},
      {"dropped", version.dropped_total()},
      {"tokens", Object{{"input", summary.tokens.input}, {"output", summary.tokens.output}}},
      {"hash", summary.outcome == StageSummary::Outcome::not_tried ? Value() : version.hash.hex()},
      {"reasons", to_array(summary.reasons)},
      {"warnings", to_array(version.report.warnings)},
      {"figures", version.report.figures}};
}

Array to_json_summaries(const std::vector<StageSummary>& summaries) {
  Array list;
  for (const StageSummary& summary : summaries) list.push_back(to_json_summary(summary));
  return list;
}

class Run final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("--until", options_.until, "Run only this stage and what it needs",
                   Need::optional);
    arguments.flag("-n,--dry-run", options_.dry_run, "Say what would run and why; change nothing");
    arguments.count("-j,--jobs", options_.jobs, "Cores to use (default: all)");
    arguments.choice("--executor", executor_, {"local", "slurm"},
                     "Where per-record stages run (default: local)");
    arguments.texts("--set", overrides_, "STAGE.OPTION=VALUE for this run; VALUE is YAML");
    arguments.flag("--json", json_, "Print the summary as JSON");
    arguments.flag("--end-with-parent", ends_with_parent_,
                   "Stop as soon as the program that started this run ends");
  }

  ExitStatus run(const StageTable& stages) override {
    // The store is safe against any sudden end.
    if (ends_with_parent_) ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    options_.on_slurm = executor_ == "slurm";
    const auto workflow = Workflow::load(stages, Notices(print_note), overrides_);
    Store store(options_.dry_run ? Store::Mode::read : Store::Mode::write, "run");
    RunDisplay display(*workflow, options_.dry_run);
    const auto [summaries, second_pass] = run_workflow(*workflow, store, options_, display);
    const ExitStatus status = options_.dry_run ? ExitStatus::done : tell_what_waits(summaries);
    std::optional<funnel::Overview> overview;
    if (!options_.dry_run && options_.until.empty()) {
      overview = funnel::Overview::of(*workflow, store, false, options_.jobs);
    }
    if (json_) {
      Object all{{"stages", to_json_summaries(summaries)},
                 {"second_pass", to_json_summaries(second_pass)}};
      if (overview) all.append("funnel", overview->to_value());
      print(to_json(all) + '\n');
    } else if (options_.dry_run) {
      print(describe_plan(summaries));
    }
    if (overview) print_to_errors(overview->text());
    return status;
  }

 private:
  RunOptions options_;
  std::vector<std::string> overrides_;
  std::string executor_;
  bool json_ = false;
  bool ends_with_parent_ = false;
};

}  // namespace

CommandType run_command() { return command_type<Run>("run", "Bring every stage up to date"); }

}  // namespace transcreate
