#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <memory>

#include "model/project_run.hpp"
#include "review/census.hpp"
#include "review/outcome.hpp"
#include "review/pair_counts.hpp"
#include "review/shared_items.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

/// A per-task stage, since one waiting text can hold back its task in every language.
class Review final : public TaskStage, public review::PeopleStage, public SurveysSome {
 public:
  struct Options {
    review::Setup::Options setup;
    bool wait = false;
    Files decisions;

    void declare(OptionSet& options) {
      setup.declare(options);
      options.add("wait", wait, "Stop the run here, with exit status 3, while anything waits");
      review::declare_decisions(options, decisions).unkeyed();
    }
  };

  Review(const Options& options, Notices& notices)
      : options_(options), setup_(options.setup, notices) {}

  void enqueue(const review::Inputs& inputs, review::Queue& queue) const override {
    inputs([&](const Record& record, std::string_view json) {
      // `process` rejects what cannot be reviewed, with the reason.
      if (const Result<Task> task = Task::read(record)) {
        std::ignore = queue.add(*task, setup_, std::string(json));
      }
    });
  }

  void take_decisions(std::span<const std::string> lines) override {
    book_ = std::make_unique<review::DecisionBook>(options_.decisions.paths, lines);
  }

  std::vector<const LookupTable*> lookups() const override { return {&setup_.packs, book_.get()}; }

  /// A cell's texts are its own.
  bool may_find_anything_in(const ChunkContents& chunk) const override {
    return std::ranges::any_of(chunk.fields, [](const std::string& name) {
      return name == field::slots || name == field::source_texts;
    });
  }

  Value survey(const Record& record, Reads& reads) const override {
    const Result<Task> task = Task::read(record);
    if (!task) return {};
    review::GatheredMisses gathered(*book_, reads);
    Value uses = review::survey_uses(*task, setup_, *book_, gathered);
    gathered.finish();
    return uses;
  }

  Overview::Entries combine(const Surveys& surveys) const override {
    return review::merge_uses(surveys);
  }

  void process(std::span<TaskRecord> task, const Overview& overview) const override {
    review::Queue queue(*book_);
    std::deque<review::GatheredMisses> reads;
    std::vector<Task> records;
    records.reserve(task.size());
    std::vector<std::pair<RecordRun*, const review::Member*>> members;
    std::optional<Problem> unreadable;
    for (TaskRecord& one : task) {
      Result<Task> read = Task::read(std::move(one.record));
      if (!read) unreadable = read.problem();
      const Result<const review::Member*> member =
          read ? queue.add(*read, setup_, {}, reads.emplace_back(*book_, one.run)) : read.problem();
      if (!member) {
        one.run.reject(member.problem());
        continue;
      }
      records.push_back(std::move(*read));
      members.emplace_back(&one.run, *member);
    }
    if (members.empty()) {
      for (review::GatheredMisses& gathered : reads) gathered.finish();
      return;
    }
    if (setup_.policy.wants("adapted") && !members.front().second->is_filled) {
      members.front().first->warn(
          "the policy 'adapted' is for cells; give it to a review after fill");
    }
    queue.learn_of_other_tasks(overview);
    queue.judge_all();

    for (std::size_t i = 0; i < records.size(); ++i) {
      const auto [run, member] = members[i];
      review::write_outcome(records[i], *member, queue);
      if (unreadable) records[i].hold(unread_sibling(*unreadable));
      run->emit(records[i].record());
    }
    review::count_task(queue, records, setup_.matrix, task.front().run);
    for (review::GatheredMisses& gathered : reads) gathered.finish();
  }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    const review::Census census = review::take_census(tallies, *book_);
    report.figures = to_object(census.progress);
    report.figures.append("tasks", census.tasks);
    report.figures.append("held_tasks", census.held_tasks);
    report.figures.append("stale_decisions", census.stale_decisions);
    report.figures.append("agreement", census.agreement);

    const review::StatusCounts& items = census.progress.all;
    report.notes.push_back(
        fmt::format("{} of {} held back; texts: {} waiting, {} stale, {} rejected, {} approved",
                    census.held_tasks, counted(census.tasks, "task"),
                    items.of(review::Status::waiting), items.of(review::Status::stale),
                    items.of(review::Status::rejected), items.of(review::Status::approved)));
    review::report_pairs(tallies, setup_.matrix, report);
    if (census.departing_cells > 0) {
      report.notes.push_back(fmt::format("edited alone, so departing from the mold: {}",
                                         counted(census.departing_cells, "cell")));
    }
    if (census.stale_decisions > 0) {
      report.forecast.push_back(counted(census.stale_decisions, "decision") + " would be stale");
    }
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

 private:
  Options options_;
  review::Setup setup_;
  std::unique_ptr<const review::DecisionBook> book_ = std::make_unique<review::DecisionBook>();
};

}  // namespace

StageType review_stage() {
  StageType type = stage_type<Review>(
      "review", 5, "Applies people's decisions, and holds back what still needs a person");
  type.reads_decisions = true;
  return type;
}

}  // namespace transcreate
