#include "cli/run_display.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/console.hpp"
#include "core/strings.hpp"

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

}  // namespace

RunDisplay::RunDisplay(Workflow& workflow, bool quiet) : quiet_(quiet) {
  for (const Step& step : workflow.steps()) name_width_ = std::max(name_width_, step.name.size());
}

void RunDisplay::finished(const StageSummary& summary) {
  if (quiet_ || summary.outcome == StageSummary::Outcome::not_tried) return;
  line_.interrupt([&] { print_summary(summary); });
}

void RunDisplay::finished_again(const StageSummary& summary) {
  const std::string work = fmt::format(
      "run again, since {}: {}", join(summary.reasons, " and "),
      summary.changed ? "a new result, which the next run passes on" : "the same result");
  line_.interrupt([&] { print_heading(summary.version, work); });
}

void RunDisplay::remark(const std::string& stage, const std::string& text) {
  line_.interrupt([&] { print_note(fmt::format("{:<{}}  {}", stage, name_width_, text)); });
}

void RunDisplay::print_heading(const Version& version, std::string_view work) const {
  print_note(fmt::format("{:<{}}  v{:<2} {:>7} records  {}", version.stage, name_width_,
                         version.number, version.records, work));
}

void RunDisplay::print_summary(const StageSummary& summary) const {
  const Version& version = summary.version;
  print_heading(version, describe_work(summary));
  if (version.rejected > 0) {
    print_note(fmt::format("    {} rejected: see 'transcreate show {} --rejects'", version.rejected,
                           version.stage));
  }
  if (summary.outcome == StageSummary::Outcome::skipped) return;
  for (const auto& [reason, count] : version.dropped) {
    print_note(fmt::format("    {} dropped: {}", count, reason));
  }
  print_report(version.report, "    ");
}

ExitStatus tell_what_waits(const std::vector<StageSummary>& summaries) {
  ExitStatus status = ExitStatus::done;
  for (const StageSummary& summary : summaries) {
    const Version& version = summary.version;
    if (version.report.waiting.empty()) continue;
    print_note(fmt::format("{} is {}", version.stage, version.report.waiting));
    status = ExitStatus::waiting_for_people;
  }
  return status;
}

}  // namespace transcreate
