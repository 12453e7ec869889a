#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "cli/review/case_setting.hpp"
#include "cli/review/focus.hpp"
#include "cli/review/listing.hpp"
#include "cli/review/task_desk.hpp"
#include "engine/workflow.hpp"
#include "review/close_matches.hpp"
#include "review/queue.hpp"
#include "store/store.hpp"

namespace transcreate::review {

/// A project's queue: the latest inputs of its `review`, `write` and `calibrate` stages, and the
/// decisions in its folder. It works beside a run, a pull and other desks. One thread at a time.
class Desk {
 public:
  /// Throws where the workflow has no such stage, or nothing has reached one. With a focus, the
  /// queue leaves out the tasks that it does not need.
  explicit Desk(const StageTable& stages, Focus focus = {});

  /// Up to date with the project. References into it, and into all that the desk makes of it, last
  /// until the next call of this or of `record`.
  const Queue& queue();
  /// Records all that `choose` returns, or nothing. No one else can decide in between, so what it
  /// sees in the queue is what its decisions apply to.
  void record(const std::function<std::vector<Decision>(const Queue&)>& choose);
  /// For the page's list of whole tasks.
  TaskDesk& tasks();
  /// Of the workflow that the queue was last built from.
  const CaseSetting& cases();

  /// These are of the queue as it was last given.
  Sight sight_of(const Viewer& viewer);
  Listing& listing();
  const CloseMatches& close_matches();
  /// Differs for each listing of this process.
  std::size_t generation() const { return generation_; }
  /// After this, the listing knows which rows are public.
  Holdout& holdout();
  /// The same, once the sides are kept, so that the public tasks may be shown.
  const Holdout& holdout_for_showing();
  /// Whether a ledger has the task as public.
  bool is_released(std::string_view task);
  bool has_stage(std::string_view type);

  /// Does now what the first requests would have to wait for.
  void prepare(bool with_holdout);
  /// While paused it takes new decisions, but not the results of a run.
  void pause(bool is_paused) { is_paused_ = is_paused; }

 private:
  std::vector<Version> latest_inputs();
  /// False where the queue must be built again.
  bool take_new_decisions();
  void take(const Decision& decision);
  void build();
  void forget_queue();

  const StageTable& stages_;
  Focus focus_;
  Notices notices_;  // Outlives each reloading of the workflow.
  std::unique_ptr<Workflow> workflow_;
  Store store_;
  std::unique_ptr<DecisionBook> book_ = std::make_unique<DecisionBook>();
  std::size_t generation_read_ = 0;
  std::size_t decisions_read_ = 0;
  std::vector<VersionRef> inputs_;
  std::unique_ptr<Queue> queue_;
  std::size_t generation_ = 0;
  std::optional<Listing> listing_;
  std::optional<CloseMatches> close_matches_;
  std::optional<Holdout> holdout_;
  bool is_paused_ = false;
  std::optional<TaskDesk> tasks_;
  std::optional<CaseSetting> cases_;
};

}  // namespace transcreate::review
