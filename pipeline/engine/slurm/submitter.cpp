#include "engine/slurm/submitter.hpp"

namespace transcreate {

SlurmSubmitter::SlurmSubmitter(StoredAnswers& answers, std::vector<std::string> overrides)
    : answers_(answers), overrides_(std::move(overrides)), before_interrupt_([this] {
        // Never unlocked: no further stage may start while the process ends.
        under_way_mutex_.lock();
        for (ShardedStage* stage : under_way_) stage->call_off();
      }) {
  require_slurm();
}

void SlurmSubmitter::compute(const StageWork& work) {
  std::unique_lock turn(calling_providers_, std::defer_lock);
  if (work.step.stage->calls_providers()) turn.lock();
  ShardedStage stage(work, answers_, overrides_, calls_);
  const auto unlist = [&] {
    const std::scoped_lock lock(under_way_mutex_);
    under_way_.remove(&stage);
  };
  {
    const std::scoped_lock lock(under_way_mutex_);
    under_way_.push_back(&stage);
  }
  try {
    stage.run();
  } catch (...) {
    stage.call_off();
    unlist();
    throw;
  }
  unlist();
}

}  // namespace transcreate
