#pragma once

#include <list>
#include <mutex>
#include <string>
#include <vector>

#include "core/interrupt.hpp"
#include "engine/slurm/sharded_stage.hpp"

namespace transcreate {

/// Has one run's cached stages computed on Slurm, and cancels their jobs on Ctrl-C or a
/// failure. Any other end leaves them running for the next run to pick up. Safe for many threads.
class SlurmSubmitter {
 public:
  /// Throws `ConfigError` where there is no Slurm.
  SlurmSubmitter(StoredAnswers& answers, std::vector<std::string> overrides);
  /// Returns once the cache has every record.
  void compute(const StageWork& work);

 private:
  StoredAnswers& answers_;
  std::vector<std::string> overrides_;
  /// Shards share out a provider's limits, so only one stage at a time may have any out.
  std::mutex calling_providers_;
  CallsMade calls_;  // Under that lock.
  std::mutex under_way_mutex_;
  std::list<ShardedStage*> under_way_;
  BeforeInterrupt before_interrupt_;
};

}  // namespace transcreate
