#include <fmt/core.h>

#include <set>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/review/decision_lines.hpp"
#include "core/strings.hpp"
#include "engine/workflow.hpp"
#include "review/decision.hpp"
#include "store/decisions.hpp"
#include "store/store.hpp"

namespace transcreate {
namespace {

class ReviewBackup final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("--to", to_, "The file to write (default: standard output)", Need::optional);
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    if (!is_folder(std::string(decisions_folder))) require_store();
    Store store(Store::Mode::read);
    Notices notices(print_note);
    DecisionLog& log = store.decisions();
    log.open(notices);
    std::string text;
    for (const std::string& line : log.lines(0, log.size())) text.append(line).append("\n");
    if (to_.empty()) {
      print(text);
    } else {
      require_nothing_lost(text);
      write_file(to_, text, Access::owner_only);
      print_note(fmt::format("wrote {}: {}", to_, counted(log.size(), "decision")));
    }
    return ExitStatus::done;
  }

 private:
  void require_nothing_lost(std::string_view text) const {
    if (!is_regular_file(to_)) return;
    const std::vector<std::string_view> lines = split_lines(text);
    const std::set<std::string_view> kept(lines.begin(), lines.end());
    const std::string old = read_file(to_);
    std::size_t number = 0;
    for (const std::string_view line : split_lines(old)) {
      ++number;
      if (trim(line).empty() || kept.contains(trim(line))) continue;
      throw Error(
          Place{to_, number},
          "this is no decision of the project, and would be lost; 'review restore' the file "
          "first, or choose another name");
    }
  }

  std::string to_;
};

class ReviewRestore final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", file_,
                   "What 'review backup' wrote (default: what the store has and decisions/ lacks)",
                   Need::optional);
  }

  ExitStatus run(const StageTable& stages) override {
    // A store is made only in a project.
    Workflow::load(stages, Notices(print_note));
    Notices notices(print_note);
    if (file_.empty()) {
      require_store();
      Store store(Store::Mode::share);
      print_note(fmt::format("restored {} from the store",
                             counted(store.decisions().recover(notices), "decision")));
      return ExitStatus::done;
    }
    const std::vector<review::Decision> decisions = review::read_decisions(file_);
    Store store(Store::Mode::share);
    const std::size_t added =
        store.decisions().record(notices, [&] { return review::lines_of(decisions); });
    print_note(fmt::format("restored {}; {} recorded before", counted(added, "decision"),
                           decisions.size() - added));
    return ExitStatus::done;
  }

 private:
  std::string file_;
};

}  // namespace

CommandType review_backup_command() {
  return command_type<ReviewBackup>("review backup", "Write every decision as JSON Lines");
}

CommandType review_restore_command() {
  return command_type<ReviewRestore>("review restore",
                                     "Add the decisions of a backup, or bring back lost ones");
}

}  // namespace transcreate
