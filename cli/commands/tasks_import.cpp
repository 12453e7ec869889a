#include <fmt/core.h>

#include <map>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/review/task_desk.hpp"
#include "cli/typed_command.hpp"
#include "review/triage/task_sheet.hpp"

namespace transcreate {
namespace {

class TasksImport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", path_, "A sheet from 'tasks export'", Need::required);
    arguments.text("--reviewer", reviewer_, "Who worked on it", Need::required);
  }

  ExitStatus run(const StageTable& stages) override {
    if (trim(reviewer_).empty()) throw ConfigError("--reviewer needs a name");
    Notices notices(print_note);
    review::SheetChoices read;
    review::TaskDesk(stages).record([&](const review::Board& board) {
      read = review::read_task_sheet(path_, reviewer_, board, notices);
      return read.faults.empty() ? read.decisions : std::vector<review::Decision>{};
    });
    for (const std::string& warning : read.warnings) print_warning(warning);
    for (const std::string& fault : read.faults) print_error(fault);
    if (!read.faults.empty()) {
      throw Error(Place{path_},
                  fmt::format("nothing was imported; mend or clear {} and import it again",
                              counted(read.faults.size(), "row")));
    }
    print_note(summary_of(read));
    if (!read.decisions.empty()) print_note("Next: " + typed_command("run"));
    return ExitStatus::done;
  }

 private:
  static std::string summary_of(const review::SheetChoices& read) {
    std::map<review::Action, std::size_t> counts;
    for (const review::Decision& decision : read.decisions) ++counts[decision.action];
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [action, count] : counts)
      parts.push_back(fmt::format("{} {}", name_of(action), count));
    return fmt::format("recorded {}{}; {} recorded before",
                       counted(read.decisions.size(), "decision"),
                       parts.empty() ? "" : fmt::format(" ({})", join(parts, ", ")), read.repeated);
  }

  std::string path_;
  std::string reviewer_;
};

}  // namespace

CommandType tasks_import_command() {
  return command_type<TasksImport>("tasks import", "Record the choices in a sheet, all or nothing");
}

}  // namespace transcreate
