#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "core/strings.hpp"
#include "engine/staleness.hpp"

namespace transcreate {
namespace {

std::string describe_state(const Standing& standing) {
  if (!standing.latest) return "not run yet";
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
    for (const Standing& standing : assess(*workflow, store, workflow->all_positions())) {
      const Step& step = workflow->steps()[standing.position];
      const auto figure = [&](std::size_t Version::* member) {
        return standing.latest ? std::to_string(*standing.latest.*member) : "-";
      };
      rows.push_back({step.name, std::string(step.stage->type().name), figure(&Version::number),
                      figure(&Version::records), figure(&Version::rejected),
                      describe_state(standing)});
    }
    print(format_table(rows));
    return ExitStatus::done;
  }
};

}  // namespace

CommandType status_command() {
  return command_type<Status>("status", "Show each stage's version, and whether it is up to date");
}

}  // namespace transcreate
