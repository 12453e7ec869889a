#include "stages/export/lost_marks.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "review/decision.hpp"

namespace transcreate::exporting {
namespace {

using Names = std::set<std::string>;

class MarkTracer {
 public:
  MarkTracer(TableRun& run, const Selection& selection, const Ledger& ledger)
      : run_(run), selection_(selection), ledger_(ledger) {}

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
    run_.scan([&](std::size_t at, const Record& record) {
      const std::string& id = selection_.task_of[at];
      const std::string origin = origin_of(record);
      const Result<Task> task = Task::read(record);
      tasks_.insert(id);
      origins_.insert(origin);
      if (task && task->is_private()) {
        marked_tasks_.insert(id);
        marked_origins_.insert(origin);
      }
      if (selection_.parts[at] == Side::published && !ledger_.side_of(id) && !origin.empty()) {
        newly_public_.emplace(origin, id);
      }
    });
  }

  void read_decisions() {
    using enum review::Action;
    for (const std::string& line : run_.decisions()) {
      const Result<review::Decision> decision = review::parse_decision(line);
      if (!decision) continue;
      const std::string& task = decision->task;
      // The last release has answered for the marks that it had, and the ledger keeps their sides.
      const bool is_open =
          !ledger_.decisions().contains(fingerprint_of(line)) && !ledger_.side_of(task);
      if (decision->action == make_private) {
        marked_tasks_.erase(task);
        if (is_open && !tasks_.contains(task)) orphans_.insert(task);
      }
      if (decision->action == make_public) unmarked_.insert(task);
      if (decision->action == make_public || decision->action == drop) orphans_.erase(task);
    }
  }

  void read_past() {
    run_.scan_past([&](const Record& record, bool was_draft) {
      if (!record.contains(field::is_private)) return;
      const Result<Task> task = Task::read(record);
      const std::string origin = origin_of(record);
      if (!task || !task->is_private() || !origins_.contains(origin)) return;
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
  const Selection& selection_;
  const Ledger& ledger_;
  Names tasks_, origins_, marked_origins_;
  Names marked_tasks_;  // Once the decisions are read, only those with no decision under their id.
  std::map<std::string, std::string> newly_public_;  // By origin, the task.
  Names unmarked_;                                   // A reviewer took the mark back.
  Names orphans_;                                    // Marked, and not in the input.
  Names traced_;                                     // An earlier export shows what they became.
  Names lost_;
};

}  // namespace

std::vector<std::string> find_lost_marks(TableRun& run, const Selection& selection,
                                         const Ledger& ledger) {
  return MarkTracer(run, selection, ledger).run();
}

}  // namespace transcreate::exporting
