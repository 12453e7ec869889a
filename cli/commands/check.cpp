#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "core/strings.hpp"
#include "engine/workflow.hpp"

namespace transcreate {
namespace {

class Check final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.texts("--set", overrides_, "STAGE.OPTION=VALUE, as for run");
  }

  ExitStatus run(const StageTable& stages) override {
    const auto workflow = Workflow::load(stages, Notices(print_note), overrides_);
    workflow->build(workflow->all_positions());
    print_note(
        fmt::format("{} is valid: {}", workflow_file, counted(workflow->steps().size(), "stage")));
    return ExitStatus::done;
  }

 private:
  std::vector<std::string> overrides_;
};

}  // namespace

CommandType check_command() {
  return command_type<Check>("check", "Validate the workflow and its files; run nothing");
}

}  // namespace transcreate
