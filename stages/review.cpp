#include <fmt/core.h>

#include "model/task.hpp"
#include "review/figures.hpp"
#include "review/outcome.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

struct TaskCounts {
  std::set<std::string> all;
  std::set<std::string> held;
  std::size_t departing_cells = 0;

  void add(const Record& record) {
    all.insert(task_id_of(record));
    if (record.contains("held")) held.insert(task_id_of(record));
    if (record.contains("departs_from_mold")) ++departing_cells;
  }
};

/// A whole-table stage, since one waiting text holds back its task in every language.
class Review final : public review::PeopleStage {
 public:
  struct Options {
    review::Setup::Options setup;
    bool wait = false;
    Files decisions;

    void declare(OptionSet& options) {
      setup.declare(options);
      options.add("wait", wait, "Stop the run here, with exit status 3, while anything waits");
      review::declare_decisions(options, decisions);
    }
  };

  Review(const Options& options, Notices& notices)
      : options_(options), setup_(options.setup, notices) {}

  void enqueue(const review::Inputs& inputs, review::Queue& queue) const override {
    inputs([&](const Record& record, std::string_view json) {
      // `process` rejects what cannot be reviewed, with the reason.
      std::ignore = queue.add(record, setup_, std::string(json));
    });
  }

  void process(TableRun& run) const override {
    const review::DecisionBook book = review::load_decisions(options_.decisions, run);
    review::Queue queue(book);
    std::vector<Result<const review::Member*>> members;
    run.scan([&](std::size_t /*index*/, const Record& record) {
      members.push_back(queue.add(record, setup_));
    });
    queue.judge_all();
    TaskCounts tasks;
    run.scan([&](std::size_t index, Record record) {
      if (!members[index]) {
        run.reject(record, index, members[index].reason());
        return;
      }
      review::write_outcome(record, **members[index], queue);
      tasks.add(record);
      run.emit(record, index);
    });
    summarize(queue, tasks, run.report());
  }

 private:
  void summarize(const review::Queue& queue, const TaskCounts& tasks, Report& report) const {
    const review::Progress progress = review::progress_of(queue);
    const std::size_t stale = review::count_stale_decisions(queue);
    report.figures = to_object(progress);
    report.figures.append("tasks", tasks.all.size());
    report.figures.append("held_tasks", tasks.held.size());
    report.figures.append("stale_decisions", stale);
    report.figures.append("agreement", review::agreement_figures(queue));

    const review::StatusCounts& items = progress.all;
    report.notes.push_back(
        fmt::format("{} of {} held back; texts: {} waiting, {} stale, {} rejected, {} approved",
                    tasks.held.size(), counted(tasks.all.size(), "task"),
                    items.of(review::Status::waiting), items.of(review::Status::stale),
                    items.of(review::Status::rejected), items.of(review::Status::approved)));
    if (tasks.departing_cells > 0) {
      report.notes.push_back(fmt::format("edited alone, so departing from the mold: {}",
                                         counted(tasks.departing_cells, "cell")));
    }
    if (stale > 0) report.forecast.push_back(counted(stale, "decision") + " would be stale");
    if (items.open() == 0) return;
    constexpr std::string_view way_on =
        "'transcreate review' opens the queue, and 'transcreate review export' writes files for "
        "translators";
    if (options_.wait) {
      report.waiting = fmt::format("waiting for people to decide on {}: {}; then run again",
                                   counted(items.open(), "text"), way_on);
    } else {
      report.notes.emplace_back(way_on);
    }
  }

  Options options_;
  review::Setup setup_;
};

}  // namespace

StageType review_stage() {
  StageType type = stage_type<Review>(
      "review", 1, "Applies people's decisions, and holds back what still needs a person");
  type.reads_decisions = true;
  return type;
}

}  // namespace transcreate
