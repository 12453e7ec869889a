#include <fmt/core.h>

#include <map>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/keeping_old.hpp"
#include "cli/review/task_desk.hpp"
#include "cli/typed_command.hpp"
#include "review/triage/task_sheet.hpp"

namespace transcreate {
namespace {

class TasksExport final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", path_, "The .xlsx, .csv or .tsv file to write", Need::required);
  }

  ExitStatus run(const StageTable& stages) override {
    review::TaskDesk desk(stages);
    const review::Board& board = desk.board();
    keeping_old(path_, [&] { review::write_task_sheet(path_, board); });

    std::map<review::RowStatus, std::size_t> counts;
    for (const review::TaskRow* row : board.rows()) ++counts[board.status_of(*row)];
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [status, count] : counts)
      parts.push_back(fmt::format("{} {}", count, name_of(status)));
    print_note(fmt::format("wrote {}: {}", path_, join(parts, ", ")));
    if (board.matrix().is_per_pair()) print_note(review::describe(board.pair_counts()));
    if (counts.contains(review::RowStatus::decided)) {
      print_note(
          "the 'decided' rows show tasks as they were before their choices; 'transcreate run' "
          "applies those");
    }
    print_note(
        fmt::format("Under 'choice', write keep, agnostic or drop, or type a rewrite; then: {}",
                    typed_command(fmt::format("tasks import {} --reviewer NAME", path_))));
    return ExitStatus::done;
  }

 private:
  std::string path_;
};

}  // namespace

CommandType tasks_export_command() {
  return command_type<TasksExport>("tasks export",
                                   "Write a sheet of the tasks, their cells and why they are held");
}

}  // namespace transcreate
