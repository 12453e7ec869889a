#include "cli/review/desk.hpp"

#include <algorithm>
#include <atomic>

#include "cli/console.hpp"
#include "cli/review/decision_lines.hpp"
#include "cli/review/workflow_facts.hpp"
#include "release/ledger.hpp"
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

/// A stage whose input goes before people, with that input.
struct PeopleInput {
  const PeopleStage* stage;
  std::vector<Chunk> chunks;
  bool is_review;
};

void enqueue_all(const PeopleInput& input, PartStore& parts, Queue& queue) {
  const Inputs each_record = [&](const InputVisitor& visit) {
    for (const Chunk& chunk : input.chunks) {
      const std::string text = parts.load(chunk.hash);
      for (const std::string_view json : split_lines(text)) visit(stored_record(json), json);
    }
  };
  input.stage->enqueue(each_record, queue);
}

void fill_queue(std::span<const PeopleInput> inputs, const Focus& focus, PartStore& parts,
                Queue& queue) {
  // `write` and `calibrate` show every case or sampled answer, and whether its task is secret.
  const bool is_focused = focus && std::ranges::all_of(inputs, &PeopleInput::is_review);
  if (!is_focused) {
    for (const PeopleInput& input : inputs) enqueue_all(input, parts, queue);
    queue.judge_all();
    return;
  }
  FocusedInput focused(queue.book(), parts, focus);
  for (const PeopleInput& input : inputs) focused.survey(*input.stage, input.chunks);
  for (const PeopleInput& input : inputs) focused.enqueue(*input.stage, input.chunks, queue);
  queue.judge_all();
  focused.finish(queue);
}

}  // namespace

Desk::Desk(const StageTable& stages, Focus focus)
    : stages_(stages),
      focus_(std::move(focus)),
      notices_(print_note),
      workflow_(load_workflow(stages, notices_)),
      store_(Store::Mode::share) {
  if (latest_inputs().empty()) {
    throw Error("nothing has reached a review stage yet; run 'transcreate run' first");
  }
}

const Queue& Desk::queue() {
  if (!take_new_decisions() || (!is_paused_ && refs_of(latest_inputs()) != inputs_)) build();
  if (holdout_ && !is_paused_ && !holdout_->is_current(stages_, store_)) holdout_.reset();
  return *queue_;
}

Sight Desk::sight_of(const Viewer& viewer) {
  return {*queue_, viewer, viewer.sees_holdout ? nullptr : &holdout_for_showing()};
}

const Holdout& Desk::holdout_for_showing() {
  Holdout& current = holdout();
  current.keep_sides(notices_);
  return current;
}

bool Desk::is_released(std::string_view task) {
  return std::ranges::any_of(workflow_->steps(), [&](const Step& step) {
    return step.stage->type().name == "export" &&
           Ledger(text_option(step, "ledger")).side_of(task) == Side::published;
  });
}

bool Desk::has_stage(std::string_view type) { return review::has_stage(*workflow_, type); }

Listing& Desk::listing() { return listing_ ? *listing_ : listing_.emplace(*queue_); }

const CloseMatches& Desk::close_matches() {
  return close_matches_ ? *close_matches_ : close_matches_.emplace(*queue_);
}

Holdout& Desk::holdout() {
  if (holdout_) return *holdout_;
  Holdout& made = holdout_.emplace(stages_, store_, *queue_);
  listing().take_holdout(made);
  return made;
}

void Desk::prepare(bool with_holdout) {
  queue();
  listing();
  close_matches();
  cases();
  if (with_holdout) holdout();
}

void Desk::record(const std::function<std::vector<Decision>(const Queue&)>& choose) {
  // Whatever takes long is done before others are locked out.
  queue();
  store_.decisions().record(notices_, [&] { return lines_of(choose(queue())); });
}

TaskDesk& Desk::tasks() { return tasks_ ? *tasks_ : tasks_.emplace(stages_, &store_); }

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
    forget_queue();
    book_ = std::make_unique<DecisionBook>();
    decisions_read_ = 0;
    generation_read_ = log.generation();
  }
  for (const std::string& line : log.lines(decisions_read_, log.size())) {
    const Decision& decision = book_->add_line(line);
    ++decisions_read_;
    if (queue_) take(decision);
  }
  return queue_ != nullptr;
}

void Desk::take(const Decision& decision) {
  if (!queue_->judge_again(decision)) {
    forget_queue();
    return;
  }
  if (!listing_) return;
  for (const Entry* entry : queue_->with_id(decision.item)) listing_->update(*entry);
  if (holdout_ && decision.is_mark()) {
    holdout_->take_marks(*queue_);
    listing_->take_holdout(*holdout_);
  }
}

void Desk::forget_queue() {
  holdout_.reset();
  close_matches_.reset();
  listing_.reset();
  queue_.reset();
}

void Desk::build() {
  static std::atomic<std::size_t> queues_built = 0;
  generation_ = ++queues_built;
  forget_queue();
  workflow_ = load_workflow(stages_, notices_);
  cases_.reset();
  inputs_.clear();
  std::vector<PeopleInput> inputs;
  for (const Step& step : workflow_->steps()) {
    const std::vector<Version> versions = inputs_of(step, *workflow_, store_);
    if (versions.empty()) continue;
    std::vector<Chunk> chunks;
    for (const Version& version : versions) {
      inputs_.push_back(version.ref());
      chunks.insert(chunks.end(), version.chunks.begin(), version.chunks.end());
    }
    step.stage->build();
    if (const auto* stage = dynamic_cast<const PeopleStage*>(&step.stage->stage())) {
      inputs.push_back({stage, std::move(chunks), step.stage->type().name == "review"});
    }
  }
  auto queue = std::make_unique<Queue>(*book_);
  StoredParts parts(store_.database());
  fill_queue(inputs, focus_, parts, *queue);
  queue_ = std::move(queue);
}

}  // namespace transcreate::review
