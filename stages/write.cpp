#include <fmt/core.h>

#include "model/case.hpp"
#include "model/task.hpp"
#include "review/cases/case_choice_book.hpp"
#include "review/queue.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

class Write final : public TableStage, public review::PeopleStage {
 public:
  struct Options {
    review::Setup::Options setup;
    Files decisions;

    void declare(OptionSet& options) {
      options.add("source", setup.matrix.source, "The language and culture that people write in")
          .inherited();
      Taxonomy::declare(options, setup.taxonomy);
      review::declare_decisions(options, decisions);
    }
  };

  Write(const Options& options, Notices& notices)
      : decisions_(options.decisions), setup_(options.setup, notices) {}

  void enqueue(const review::Inputs& inputs, review::Queue& queue) const override {
    inputs([&](const Record& record, std::string_view json) {
      queue.add_case(record, setup_, std::string(json));
    });
  }

  void process(TableRun& run) const override {
    const review::DecisionBook book(decisions_.paths, run.decisions());
    review::CaseChoiceBook choices;
    choices.take(run.decisions(), decisions_.paths);
    std::size_t stale = 0;
    run.scan([&](std::size_t index, Record record) {
      if (choices.is_unusable(id_of(record))) {
        run.drop(record, index, Cause::unusable_case, std::string(review::unusable_reason), "");
        return;
      }
      const review::Item item = review::case_item(record, setup_);
      const review::DecisionBook::List drafts = book.at_place(item.place);
      if (drafts.empty()) return;
      const review::LostCorrections lost = choices.correct(record);
      const review::Decision* current = book.last(item.id, review::Action::write);
      Result<Task> task =
          Task::read(make_task(record, *drafts.front(), current ? *current : *drafts.back()));
      if (!task) {
        run.reject(record, index, task.problem());
        return;
      }
      inherit_private_mark(record, *task);
      lost.hold(*task);
      if (!current) {
        task->hold({Cause::case_changed,
                    "its case has changed since it was written; save it again on the review page"});
        ++stale;
      }
      run.emit(task->record(), index);
    });
    run.drop_rest(Cause::not_written, "no one has written a task from it");
    run.report().figures.append("stale_decisions", stale);
    if (stale > 0) run.report().forecast.push_back(counted(stale, "decision") + " would be stale");
  }

 private:
  Record make_task(const Record& source, const review::Decision& first,
                   const review::Decision& latest) const {
    // From the first draft: the id outlives corrections, and cannot be guessed from the case's.
    const Digest hash = KeyHasher("written-task/1").add(to_json(to_object(first))).finish();
    Record task = start_task("t-" + hash.hex().substr(0, 12), source, "", setup_.matrix.source());
    for (const auto& [name, value] : latest.details) task.set(name, value);
    task.set(field::written_by, latest.reviewer);
    carry_columns(source, task);
    return task;
  }

  Files decisions_;
  review::Setup setup_;
};

}  // namespace

StageType write_stage() {
  StageType type =
      stage_type<Write>("write", 3, "Gives the tasks that reviewers have written from its cases");
  type.reads_decisions = true;
  return type;
}

}  // namespace transcreate
