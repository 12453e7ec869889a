#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/project_layout.hpp"
#include "cli/start/built_in.hpp"
#include "cli/start/new_project.hpp"
#include "cli/start/own_project.hpp"
#include "cli/typed_command.hpp"
#include "core/strings.hpp"
#include "engine/workflow.hpp"

namespace transcreate {
namespace {

class Init final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("DIR", folder_, "The new project's folder", Need::required);
    own_.declare(arguments);
    arguments.text("--workflow", workflow_,
                   "Start from a ready workflow: " + join(start::workflow_names(), ", "),
                   Need::optional);
    arguments.text("--sample", sample_,
                   fmt::format("Start from an invented sample: {} (default: cases)",
                               join(start::sample_names(), ", ")),
                   Need::optional);
  }

  ExitStatus run(const StageTable& stages) override {
    const bool is_own = !own_.file.empty() && workflow_.empty();
    const bool sets_matrix = !own_.pairs.empty() || !own_.source.empty();
    if (!sample_.empty() && (!own_.file.empty() || !workflow_.empty())) {
      throw ConfigError("--sample brings its own files; leave out --from and --workflow");
    }
    if (!is_own && own_.shapes_workflow()) {
      throw ConfigError(
          "--translator, --contains, --layout, --column and --set need --from FILE, and no "
          "--workflow");
    }
    if (is_own) {
      own_.make(folder_, stages);
    } else if (!workflow_.empty()) {
      make_from_workflow();
    } else if (sets_matrix) {
      throw ConfigError("--pair and --source need --from FILE");
    } else {
      make_from_sample(sample_.empty() ? "cases" : sample_);
    }
    return ExitStatus::done;
  }

 private:
  void make_from_sample(const std::string& name) const {
    start::NewProject project(folder_);
    for (const auto& [path, bytes] : start::files_of_sample(name)) project.add(path, bytes);
    project.add_release_key();
    project.make(nullptr);
    print_note(
        fmt::format("Made a project in {0} from the sample '{1}'.\n"
                    "Keep {0}/{2} safe and private: it is the only key that opens your releases.\n"
                    "Next: {3}",
                    folder_, name, secret_key_file, typed_command("run")));
  }

  void make_from_workflow() const {
    start::NewProject project(folder_);
    YamlEditor workflow(std::string(start::ready_workflow(workflow_)), std::string(workflow_file));
    own_.matrix();
    if (!own_.source.empty()) workflow.set("source", own_.source);
    if (!own_.pairs.empty()) workflow.set("pairs", to_array(own_.pairs));
    const Setting reader = workflow.root().at("stages").entries().front();
    std::string next =
        fmt::format("put your input at {}/{}, ", folder_, reader.at("with").at("path").text());
    if (!own_.file.empty()) {
      workflow.set_at(std::array<std::string, 4>{"stages", reader.key, "with", "path"},
                      project.add_copy(own_.file, "input"));
      next.clear();
    }
    project.add(std::string(workflow_file), workflow.text());
    project.add_all_keys();
    project.make(nullptr);
    print_note(fmt::format(
        "Made a project in {0} from the workflow '{1}'.\n"
        "Back up {0}/keys and keep it private: nothing else opens or signs your releases.\n"
        "Next: {3}do what the top of {0}/{2} says, and then: {4}",
        folder_, workflow_, workflow_file, next, typed_command("run")));
  }

  std::string folder_;
  start::OwnProject own_;
  std::string workflow_;
  std::string sample_;
};

}  // namespace

CommandType init_command() {
  return command_type<Init>("init", "Make a project for your own file, or from a sample");
}

}  // namespace transcreate
