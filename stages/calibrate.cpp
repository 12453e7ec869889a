#include <fmt/core.h>

#include <map>
#include <set>

#include "evaluation/calibration.hpp"
#include "review/answers.hpp"
#include "review/figures.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

using evaluation::Vote;

/// A question on an answer, as `judge` left it.
struct Asked {
  Object* entry = nullptr;  ///< In the record.
  std::string_view kind;
  std::size_t number = 0;  ///< From 0, among the questions on its answer.
  std::vector<Vote> votes;
};

/// Leaves out those that no judge was asked, such as on a blocked answer.
Result<std::vector<Asked>> questions_in(Record& record) {
  const Array* judges = record.array("judges");
  if (!judges || !record.object("answers")) {
    return Problem{"it has no 'judges' or no 'answers'; put a judge stage before calibrate"};
  }
  std::vector<Asked> questions;
  for (const std::string_view kind : evaluation::prompt_kinds) {
    std::span<Value> entries;
    if (!evaluation::has_rubric(kind)) {
      if (Value* answer = record.find("answers")->if_object()->find(kind)) entries = {answer, 1};
    } else if (record.array(field::rubric)) {
      entries = *record.find(field::rubric)->if_array();
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
      Result<std::vector<Vote>> votes = evaluation::parse_votes(entries[i]["votes"]);
      if (!votes) return Problem{fmt::format("the {} answer: {}", kind, votes.reason())};
      if (votes->empty()) continue;
      if (votes->size() != judges->size()) {
        return Problem{fmt::format("the {} answer has {} from {}", kind,
                                   counted(votes->size(), "vote"),
                                   counted(judges->size(), "judge"))};
      }
      questions.push_back({entries[i].if_object(), kind, i, std::move(*votes)});
    }
  }
  return questions;
}

/// Sets people's verdicts beside the judges' votes, and counts how they compare.
class Comparer {
 public:
  explicit Comparer(const review::DecisionBook& book) : book_(book) {}

  std::optional<Problem> compare(Record& record) {
    const Result<std::vector<Asked>> questions = questions_in(record);
    if (!questions) return questions.problem();
    std::vector<std::string> judges;
    for (const Value& judge : *record.array("judges")) judges.push_back(to_display_text(judge));
    const std::string cell = pair_of(record).name();
    for (const std::string_view kind : evaluation::prompt_kinds) {
      const std::map<std::string, const review::Decision*> verdicts = take_verdicts(record, kind);
      for (const Asked& question : *questions) {
        if (question.kind != kind) continue;
        const std::string_view subject = evaluation::has_rubric(kind) ? "rubric" : "refusal";
        const Vote people = settle(question, verdicts);
        for (const std::string& label :
             evaluation::labels_of({subject, cell, people, judges, question.votes})) {
          ++counts_[label];
        }
      }
    }
    return std::nullopt;
  }

  void report(Report& report) const {
    std::vector<Tally> tallies;
    tallies.reserve(counts_.size());
    for (const auto& [label, count] : counts_) tallies.push_back({label, count});
    evaluation::report_agreement(tallies, report);
    report.figures.append("tied", tied_);
    if (tied_ == 0) return;
    report.notes.push_back("left out, as people are tied: " + counted(tied_, "question"));
  }

 private:
  /// A stock refusal that many models give was read once, and so counts once.
  std::map<std::string, const review::Decision*> take_verdicts(const Record& record,
                                                               std::string_view kind) {
    const std::optional<review::Item> item = review::answer_item(record, kind);
    if (!item || book_.about_item(item->id).empty() || !used_.insert(item->id).second) return {};
    return review::verdicts_on(*item, book_);
  }

  /// What `judge` imported counts as one person's verdict.
  Vote settle(const Asked& question,
              const std::map<std::string, const review::Decision*>& verdicts) {
    std::vector<Vote> votes;
    const auto add = [&](const Value& value) {
      if (const Result<Vote> vote = evaluation::parse_vote(value)) votes.push_back(*vote);
    };
    if (const Value* imported = question.entry->find("people")) add(*imported);
    for (const auto& [person, verdict] : verdicts) {
      add(verdict->details.find("votes")->item(question.number));
    }
    const Vote people = evaluation::majority(votes);
    if (verdicts.empty()) return people;
    question.entry->set("people", to_value(people));
    if (people == Vote::none) ++tied_;
    return people;
  }

  const review::DecisionBook& book_;
  std::set<std::string> used_;
  std::map<std::string, std::size_t> counts_;
  std::size_t tied_ = 0;
};

class Calibrate final : public TableStage, public review::PeopleStage {
 public:
  struct Options {
    std::int64_t count = 25;
    review::Setup::Options setup;
    Files decisions;

    void declare(OptionSet& options) {
      options
          .add(
              "count", count,
              "For each cell, how many adversarial answers people see, and how many of the others. "
              "Only answers with a text are drawn, so imported runs need their response files")
          .at_least(1);
      options.add("seed", setup.policy.seed, "Seeds the sample").inherited();
      options.add("reviewers", setup.policy.approvals, "How many people should judge each answer")
          .at_least(1);
      review::declare_decisions(options, decisions);
    }
  };

  Calibrate(const Options& options, Notices& notices)
      : options_(options), setup_(options.setup, notices) {}

  void enqueue(const review::Inputs& inputs, review::Queue& queue) const override {
    review::AnswerSample sample(static_cast<std::size_t>(options_.count), setup_.policy.seed,
                                queue);
    inputs([&](const Record& record, std::string_view /*json*/) { sample.offer(record); });
    sample.finish(setup_);
  }

  void process(TableRun& run) const override {
    const review::DecisionBook book(options_.decisions.paths, run.decisions());
    review::Queue queue(book);
    Comparer comparer(book);
    const auto inputs = [&](const review::InputVisitor& visit) {
      run.scan([&](std::size_t index, Record record) {
        if (const std::optional<Problem> problem = comparer.compare(record)) {
          run.reject(record, index, Cause::bad_votes, problem->reason);
          return;
        }
        visit(record, {});
        run.emit(record, index);
      });
    };
    enqueue(inputs, queue);
    queue.judge_all();
    summarize(queue, run.report());
    comparer.report(run.report());
  }

 private:
  /// A verdict still counts where another model gives the answer that it was about.
  static std::size_t count_stale(const review::Queue& queue) {
    std::set<const review::Decision*> stale;
    for (const review::Entry& entry : queue.entries()) {
      const review::Decision* old = entry.standing.outdated;
      if (!old || !queue.with_id(old->item).empty()) continue;
      for (const review::Decision* decision : queue.book().about_item(old->item)) {
        if (decision->binds()) stale.insert(decision);
      }
    }
    return stale.size();
  }

  static void summarize(const review::Queue& queue, Report& report) {
    const std::size_t sampled = queue.entries().size();
    const std::size_t open = review::progress_of(queue).all.open();
    const std::size_t stale = count_stale(queue);
    report.figures = {{"sampled", sampled}, {"waiting", open}, {"stale_decisions", stale}};
    if (sampled == 0) {
      report.warnings.emplace_back(
          "no answer has a text to show; collect answers, or add the response files to judge's "
          "`runs`");
      return;
    }
    report.notes.push_back(fmt::format("people have judged {} of {}{}", sampled - open,
                                       counted(sampled, "sampled answer"),
                                       open > 0 ? "; 'transcreate review' opens the queue" : ""));
    if (stale == 0) return;
    report.notes.push_back("left out, as the answer or its questions have changed: " +
                           counted(stale, "verdict"));
    report.forecast.push_back(counted(stale, "decision") + " would be stale");
  }

  Options options_;
  review::Setup setup_;
};

}  // namespace

StageType calibrate_stage() {
  StageType type = stage_type<Calibrate>(
      "calibrate", 2, "Measures the judges against verdicts that people give on the review page");
  type.reads_decisions = true;
  return type;
}

}  // namespace transcreate
