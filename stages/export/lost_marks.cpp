#include "stages/export/lost_marks.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "model/project_run.hpp"
#include "review/decision.hpp"

namespace transcreate::exporting {
namespace {

using Names = std::set<std::string>;
using Origin = std::optional<TextPrint>;

class MarkTracer {
 public:
  MarkTracer(TableRun& run, std::span<const TaskOrigin> today, const Ledger& ledger)
      : run_(run), today_(today), ledger_(ledger) {}

  std::vector<std::string> run() {
    read_today();
    if (newly_public_.empty()) return {};
    read_decisions();
    read_past();
    // A mark that has followed its task does not say so, so only the numbers can be compared.
    std::erase_if(orphans_, [&](const std::string& task) { return traced_.contains(task); });
    if (orphans_.size() > marked_tasks_.size()) lost_.merge(orphans_);
    return {lost_.begin(), lost_.end()};
  }

 private:
  void read_today() {
    for (const auto& [task, print, is_marked, is_public] : today_) {
      tasks_.insert(task);
      origins_.insert(print);
      if (is_marked) {
        marked_tasks_.insert(task);
        marked_origins_.insert(print);
      }
      if (is_public && print && !ledger_.side_of(task)) newly_public_.emplace(print, task);
    }
  }

  void read_decisions() {
    using enum review::Action;
    for (const std::string& line : run_.decisions()) {
      const Result<review::Decision> decision = review::parse_decision(line);
      if (!decision) continue;
      const std::string& task = decision->task;
      // The last release has answered for the marks that it had, and the ledger keeps their sides.
      const bool is_open =
          !ledger_.decisions().contains(fingerprint_of_decision(line)) && !ledger_.side_of(task);
      if (decision->action == make_private) {
        marked_tasks_.erase(task);
        if (is_open && !tasks_.contains(task)) orphans_.insert(task);
      }
      if (decision->action == make_public) unmarked_.insert(task);
      if (decision->action == make_public || decision->action == drop) orphans_.erase(task);
    }
  }

  void read_past() {
    const auto has_marks = [](const ChunkContents& chunk) {
      return std::ranges::count(chunk.fields, field::is_private) > 0;
    };
    ProjectRun::of(run_).scan_past_where(has_marks, [&](const Record& record, bool was_draft) {
      if (!record.contains(field::is_private)) return;
      const Result<Task> task = Task::read(record);
      if (!task || !task->is_private()) return;
      const Origin origin = CellPrints(record).origin();
      if (!origins_.contains(origin)) return;
      const std::string& id = task->task_id();
      traced_.insert(id);
      // Workflows without drafts have always been free to take a mark out of their own tables.
      const bool may_be_slip = was_draft || !tasks_.contains(id);
      const std::string* heir = find_in(newly_public_, origin);
      if (!may_be_slip || !heir || marked_origins_.contains(origin)) return;
      if (!unmarked_.contains(id) && !unmarked_.contains(*heir)) lost_.insert(id);
    });
  }

  TableRun& run_;
  std::span<const TaskOrigin> today_;
  const Ledger& ledger_;
  std::unordered_set<std::string_view> tasks_;
  std::unordered_set<Origin> origins_, marked_origins_;
  Names marked_tasks_;  // Once the decisions are read, only those with no decision under their id.
  std::unordered_map<Origin, std::string> newly_public_;  // By origin, the task.
  Names unmarked_;                                        // A reviewer took the mark back.
  Names orphans_;                                         // Marked, and not in the input.
  Names traced_;  // An earlier export shows what they became.
  Names lost_;
};

}  // namespace

std::vector<std::string> find_lost_marks(TableRun& run, std::span<const TaskOrigin> today,
                                         const Ledger& ledger) {
  return MarkTracer(run, today, ledger).run();
}

}  // namespace transcreate::exporting
