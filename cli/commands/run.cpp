#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "core/strings.hpp"
#include "engine/executor.hpp"

namespace transcreate {
namespace {

std::string describe_work(const StageSummary& summary) {
  if (summary.outcome == StageSummary::Outcome::skipped) return "up to date";
  std::string text = fmt::format("{} computed, {} reused", summary.computed, summary.reused);
  if (summary.calls > 0) text += ", " + counted(summary.calls, "call");
  if (summary.tokens.input + summary.tokens.output > 0) {
    text += fmt::format(", {} tokens in, {} out", summary.tokens.input, summary.tokens.output);
  }
  return text + fmt::format(", {:.2f} s", summary.seconds);
}

/// Prints each stage's result as it comes.
class RunDisplay final : public RunObserver {
 public:
  RunDisplay(std::size_t name_width, bool quiet) : name_width_(name_width), quiet_(quiet) {}

  void started(const std::string& stage, const Meter& meter) override { line_.add(stage, meter); }
  void ended(const std::string& stage) override { line_.remove(stage); }
  void finished(const StageSummary& summary) override {
    if (quiet_ || summary.outcome == StageSummary::Outcome::not_tried) return;
    line_.interrupt([&] { print_summary(summary); });
  }
  void finished_again(const StageSummary& summary) override {
    const std::string work = fmt::format(
        "run again, since {}: {}", join(summary.reasons, " and "),
        summary.changed ? "a new result, which the next run passes on" : "the same result");
    line_.interrupt([&] { print_heading(summary.version, work); });
  }
  void remark(const std::string& stage, const std::string& text) override {
    line_.interrupt([&] { print_note(fmt::format("{:<{}}  {}", stage, name_width_, text)); });
  }

 private:
  void print_heading(const Version& version, std::string_view work) const {
    print_note(fmt::format("{:<{}}  v{:<2} {:>7} records  {}", version.stage, name_width_,
                           version.number, version.records, work));
  }

  void print_summary(const StageSummary& summary) const {
    const Version& version = summary.version;
    print_heading(version, describe_work(summary));
    if (version.rejected > 0) {
      print_note(fmt::format("    {} rejected: see 'transcreate show {} --rejects'",
                             version.rejected, version.stage));
    }
    if (summary.outcome == StageSummary::Outcome::skipped) return;
    for (const auto& [reason, count] : version.dropped) {
      print_note(fmt::format("    {} dropped: {}", count, reason));
    }
    print_report(version.report, "    ");
  }

  std::size_t name_width_;
  bool quiet_;
  ProgressLine line_;
};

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
  }

  ExitStatus run(const StageTable& stages) override {
    options_.on_slurm = executor_ == "slurm";
    const auto workflow = Workflow::load(stages, Notices(print_note), overrides_);
    Store store(options_.dry_run ? Store::Mode::read : Store::Mode::write, "run");
    const auto [summaries, second_pass] = execute(*workflow, store);
    if (json_) {
      const Object all{{"stages", to_json_summaries(summaries)},
                       {"second_pass", to_json_summaries(second_pass)}};
      print(to_json(all) + '\n');
    } else if (options_.dry_run) {
      print(describe_plan(summaries));
    }
    ExitStatus status = ExitStatus::done;
    for (const StageSummary& summary : summaries) {
      const Version& version = summary.version;
      if (options_.dry_run || version.report.waiting.empty()) continue;
      print_note(fmt::format("{} is {}", version.stage, version.report.waiting));
      status = ExitStatus::waiting_for_people;
    }
    return status;
  }

 private:
  RunSummary execute(Workflow& workflow, Store& store) const {
    std::size_t name_width = 0;
    for (const Step& step : workflow.steps()) name_width = std::max(name_width, step.name.size());
    RunDisplay display(name_width, options_.dry_run);
    return run_workflow(workflow, store, options_, display);
  }

  RunOptions options_;
  std::vector<std::string> overrides_;
  std::string executor_;
  bool json_ = false;
};

}  // namespace

CommandType run_command() { return command_type<Run>("run", "Bring every stage up to date"); }

}  // namespace transcreate
