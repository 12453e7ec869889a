#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "cli/review/case_setting.hpp"
#include "cli/review/task_desk.hpp"
#include "engine/workflow.hpp"
#include "review/queue.hpp"
#include "store/store.hpp"

namespace transcreate::review {

/// A project's queue: the latest inputs of its `review`, `write` and `calibrate` stages, and the
/// decisions in its folder. It works beside a run, a pull and other desks. One thread at a time.
class Desk {
 public:
  /// Throws where the workflow has no such stage, or nothing has reached one.
  explicit Desk(const StageTable& stages);

  /// Up to date with the project. References into it last until the next call of any method.
  const Queue& queue();
  /// Records all that `choose` returns, or nothing. No one else can decide in between, so what it
  /// sees in the queue is what its decisions apply to.
  void record(const std::function<std::vector<Decision>(const Queue&)>& choose);
  /// For the page's list of whole tasks.
  TaskDesk& tasks();
  /// Of the workflow that the queue was last built from.
  const CaseSetting& cases();

 private:
  std::vector<Version> latest_inputs();
  /// False where the queue must be built again.
  bool take_new_decisions();
  void build();

  const StageTable& stages_;
  Notices notices_;  // Outlives each reloading of the workflow.
  std::unique_ptr<Workflow> workflow_;
  Store store_;
  std::unique_ptr<DecisionBook> book_ = std::make_unique<DecisionBook>();
  std::size_t generation_read_ = 0;
  std::size_t decisions_read_ = 0;
  std::vector<VersionRef> inputs_;
  std::unique_ptr<Queue> queue_;
  std::optional<TaskDesk> tasks_;
  std::optional<CaseSetting> cases_;
};

}  // namespace transcreate::review
