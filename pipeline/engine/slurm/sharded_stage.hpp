#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/record_cache.hpp"
#include "engine/slurm/job_array.hpp"
#include "engine/slurm/shard_folder.hpp"
#include "engine/workflow.hpp"
#include "store/answers.hpp"

namespace transcreate {

/// A cached stage that is about to run.
struct StageWork {
  const Step& step;
  const StageHashes& hashes;
  RecordCache& cache;
  const OverviewTable* overview;  ///< Of a per-task stage; else null.
  const RunContext& context;
  std::function<void(const std::string&)> remark;
};

/// How much of each provider's `max_calls` a run's shards have used.
using CallsMade = std::map<const Provider*, std::size_t>;

/// One stage as a job array. All its state is in the shard folder and in Slurm's queue, so it goes
/// on from wherever an earlier process ended.
class ShardedStage {
 public:
  ShardedStage(const StageWork& work, StoredAnswers& answers, std::vector<std::string> overrides,
               CallsMade& calls);

  /// Fills the cache, merging each shard as it comes in.
  void run();
  /// Cancels its jobs and keeps the answers that were paid for. From any thread; never throws.
  void call_off();

 private:
  using States = std::map<std::size_t, JobState>;

  void write_shards(const std::vector<Chunk>& chunks);
  void see_shards_through();
  /// Says so once, and throws it again where the controller has been silent for too long.
  void bear_with(const Error& outage, std::chrono::steady_clock::time_point since);
  /// Nothing during an outage.
  std::optional<States> ask_for_states();
  /// False where the output turned out damaged.
  bool merge(std::size_t shard);
  /// Adds the calls of a run whose shards are done, and tells the next shards how many are made.
  void count_calls(std::optional<std::size_t> finished_run);
  void restart_ended(const States& states);
  void submit(const std::set<std::size_t>& shards);
  void explain_waits(const States& states);
  void stop_jobs();
  void pause(std::chrono::milliseconds time) const;

  const StageWork& work_;
  const SlurmOptions& options_;
  StoredAnswers& answers_;
  CallsMade& calls_;
  ShardTask task_;
  ShardFolder folder_;
  JobArray jobs_;
  std::map<std::size_t, std::int64_t> attempts_;
  std::set<std::string> explained_;
  std::optional<std::chrono::steady_clock::time_point> last_reply_;
  std::optional<std::chrono::steady_clock::time_point> unheard_since_;  // While `sbatch` times out.
  std::chrono::steady_clock::time_point next_submission_;
  std::mutex submitting_;
  bool called_off_ = false;
};

}  // namespace transcreate
