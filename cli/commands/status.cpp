#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/export_step.hpp"
#include "cli/funnel/overview.hpp"
#include "core/strings.hpp"
#include "engine/staleness.hpp"

namespace transcreate {
namespace {

constexpr auto release_options =
    std::to_array<std::string_view>({"version", "draft", "despite", "to", "holdout"});

/// `release` runs the export with options of its own, which is no change to the project.
bool differs_only_by_release(const Standing& standing, Workflow& workflow) {
  const auto is_set_by_release = [](const std::string& reason) {
    return std::ranges::any_of(release_options, [&](std::string_view option) {
      return reason.starts_with(fmt::format("option '{}'", option));
    });
  };
  return standing.latest && standing.latest->report.figures.contains("tag") &&
         !standing.reasons.empty() && std::ranges::all_of(standing.reasons, is_set_by_release) &&
         workflow.steps()[standing.position].stage->type().name == "export" &&
         ExportStep::find(workflow, standing.latest->stage).version.empty();
}

std::string describe_state(const Standing& standing, Workflow& workflow) {
  if (!standing.latest) return "not run yet";
  if (differs_only_by_release(standing, workflow)) {
    return fmt::format("released as {}", standing.latest->report.figures.text("tag"));
  }
  if (!standing.reasons.empty()) return "stale: " + join_some(standing.reasons, 3);
  return standing.may_run ? "stale if its input changes" : "up to date";
}

class Status final : public Command {
 public:
  ExitStatus run(const StageTable& stages) override {
    const auto workflow = Workflow::load(stages, Notices(print_note));
    Store store(Store::Mode::read);
    std::vector<std::vector<std::string>> rows{
        {"STAGE", "USES", "VERSION", "RECORDS", "REJECTED", "STATE"}};
    bool needs_run = false;
    bool waits_for_people = false;
    for (const Standing& standing : assess(*workflow, store, workflow->all_positions())) {
      const bool is_stale =
          !standing.reasons.empty() && !differs_only_by_release(standing, *workflow);
      if (!waits_for_people) needs_run = needs_run || is_stale || !standing.latest;
      waits_for_people =
          waits_for_people || (standing.latest && !standing.latest->report.waiting.empty());
      const Step& step = workflow->steps()[standing.position];
      const auto figure = [&](std::size_t Version::* member) {
        return standing.latest ? std::to_string(*standing.latest.*member) : "-";
      };
      rows.push_back({step.name, std::string(step.stage->type().name), figure(&Version::number),
                      figure(&Version::records), figure(&Version::rejected),
                      describe_state(standing, *workflow)});
    }
    print(format_table(rows));
    if (const auto overview = funnel::Overview::of(*workflow, store, needs_run)) {
      print(overview->text());
    }
    return ExitStatus::done;
  }
};

}  // namespace

CommandType status_command() {
  return command_type<Status>("status",
                              "Show what is up to date, where the tasks stand and what to do next");
}

}  // namespace transcreate
