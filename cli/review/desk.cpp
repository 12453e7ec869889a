#include "cli/review/desk.hpp"

#include <algorithm>

#include "cli/console.hpp"
#include "cli/review/decision_lines.hpp"
#include "store/version_log.hpp"
#include "store/version_reader.hpp"

namespace transcreate::review {
namespace {

std::unique_ptr<Workflow> load_workflow(const StageTable& stages, Notices& shown) {
  const auto show_once = [&shown](std::string_view notice) { shown.add(std::string(notice)); };
  std::unique_ptr<Workflow> workflow = Workflow::load(stages, Notices(show_once));
  if (std::ranges::none_of(workflow->steps(),
                           [](const Step& step) { return step.stage->type().reads_decisions; })) {
    throw ConfigError(Place{std::string(workflow_file)},
                      "there is no review stage; add one with 'uses: review' before fill, or "
                      "'uses: calibrate' after judge");
  }
  require_store();
  return workflow;
}

std::vector<VersionRef> refs_of(const std::vector<Version>& versions) {
  std::vector<VersionRef> refs(versions.size());
  std::ranges::transform(versions, refs.begin(), &Version::ref);
  return refs;
}

std::vector<Version> inputs_of(const Step& step, Workflow& workflow, Store& store) {
  std::vector<Version> inputs;
  if (!step.stage->type().reads_decisions) return inputs;
  for (const std::size_t need : step.needs) {
    auto version = VersionLog(store.database()).latest(workflow.steps()[need].name);
    if (version) inputs.push_back(std::move(*version));
  }
  return inputs;
}

}  // namespace

Desk::Desk(const StageTable& stages)
    : stages_(stages),
      notices_(print_note),
      workflow_(load_workflow(stages, notices_)),
      store_(Store::Mode::share) {
  if (latest_inputs().empty()) {
    throw Error("nothing has reached a review stage yet; run 'transcreate run' first");
  }
}

const Queue& Desk::queue() {
  if (!take_new_decisions() || refs_of(latest_inputs()) != inputs_) build();
  return *queue_;
}

void Desk::record(const std::function<std::vector<Decision>(const Queue&)>& choose) {
  // Whatever takes long is done before others are locked out.
  queue();
  store_.decisions().record(notices_, [&] { return lines_of(choose(queue())); });
}

TaskDesk& Desk::tasks() { return tasks_ ? *tasks_ : tasks_.emplace(stages_); }

const CaseSetting& Desk::cases() { return cases_ ? *cases_ : cases_.emplace(*workflow_); }

std::vector<Version> Desk::latest_inputs() {
  std::vector<Version> all;
  for (const Step& step : workflow_->steps()) {
    for (Version& input : inputs_of(step, *workflow_, store_)) all.push_back(std::move(input));
  }
  return all;
}

bool Desk::take_new_decisions() {
  DecisionLog& log = store_.decisions();
  log.refresh(notices_);
  if (log.generation() != generation_read_) {
    queue_.reset();
    book_ = std::make_unique<DecisionBook>();
    decisions_read_ = 0;
    generation_read_ = log.generation();
  }
  for (const std::string& line : log.lines(decisions_read_, log.size())) {
    const Decision& decision = book_->add_line(line);
    ++decisions_read_;
    if (queue_ && !queue_->judge_again(decision)) queue_.reset();
  }
  return queue_ != nullptr;
}

void Desk::build() {
  queue_.reset();
  workflow_ = load_workflow(stages_, notices_);
  cases_.reset();
  inputs_.clear();
  auto queue = std::make_unique<Queue>(*book_);
  StoredParts parts(store_.database());
  for (const Step& step : workflow_->steps()) {
    const std::vector<Version> inputs = inputs_of(step, *workflow_, store_);
    if (inputs.empty()) continue;
    for (const Version& input : inputs) inputs_.push_back(input.ref());
    step.stage->build();
    const auto each_record = [&](const InputVisitor& visit) {
      for (const Version& input : inputs) {
        for_each_line(parts, input,
                      [&](std::string_view json) { visit(stored_record(json), json); });
      }
    };
    if (const auto* stage = dynamic_cast<const PeopleStage*>(&step.stage->stage())) {
      stage->enqueue(each_record, *queue);
    }
  }
  queue->judge_all();
  queue_ = std::move(queue);
}

}  // namespace transcreate::review
