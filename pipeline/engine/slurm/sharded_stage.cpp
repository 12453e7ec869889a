#include "engine/slurm/sharded_stage.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <unordered_set>

#include "core/packing.hpp"
#include "core/process.hpp"
#include "core/sleep.hpp"
#include "core/stopped.hpp"
#include "engine/slurm/block_file.hpp"
#include "engine/slurm/shared_answers.hpp"

namespace transcreate {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Tells apart projects that share a `folder` or a cluster.
std::string name_of(const Step& step) {
  return fmt::format("transcreate-{}-{}", step.name,
                     sha256(fs::current_path().string()).hex().substr(0, 10));
}

std::string last_line_of(const std::string& path) {
  const std::string text = path_exists(path) ? read_file(path) : "";
  const std::string_view whole = trim(text);
  return whole.empty() ? "nothing" : std::string(split(whole, '\n').back());
}

}  // namespace

ShardedStage::ShardedStage(const StageWork& work, StoredAnswers& answers,
                           std::vector<std::string> overrides, CallsMade& calls)
    : work_(work),
      options_(work.step.slurm),
      answers_(answers),
      calls_(calls),
      task_{shard_identity(work.hashes),  work.step.name,
            std::move(overrides),         work.step.stage->facts(),
            work.step.stage->decisions(), work.overview ? work.overview->json() : ""},
      folder_(fs::absolute(options_.folder) / name_of(work.step)),
      jobs_(name_of(work.step), options_) {
  count_calls(std::nullopt);
}

void ShardedStage::run() {
  const std::optional<ShardTask> earlier = folder_.task();
  if (earlier && earlier->gives_same_results_as(task_)) {
    const std::size_t left = folder_.shards_with(ShardFolder::input).size();
    work_.remark(fmt::format("picking up {} of an earlier run", counted(left, "shard")));
    for (const std::size_t shard : folder_.shards_with(ShardFolder::error)) {
      folder_.remove(shard, ShardFolder::error);
    }
    // Limits and Slurm options are no part of the identity, and may be what the user mended.
    ShardTask resumed = task_;
    resumed.shards = earlier->shards;
    resumed.run = earlier->run + 1;
    folder_.set_task(resumed);
    see_shards_through();
    count_calls(resumed.run);
  }
  if (path_exists(folder_.path())) {
    stop_jobs();
    collect_answers(folder_, answers_);
    folder_.erase();
  }

  std::vector<Chunk> missing;
  std::unordered_set<Digest> seen;
  for (const Chunk& chunk : work_.cache.inputs()) {
    if (seen.insert(chunk.hash).second && !work_.cache.has(chunk)) missing.push_back(chunk);
  }
  if (missing.empty()) return;
  write_shards(missing);
  see_shards_through();
  count_calls(task_.run);
  collect_answers(folder_, answers_);
  folder_.erase();
}

void ShardedStage::write_shards(const std::vector<Chunk>& chunks) {
  const std::size_t most = std::min({static_cast<std::size_t>(options_.shards), chunks.size(),
                                     work_.step.stage->most_processes()});
  folder_.create();
  for (std::size_t part = 0; part < most; ++part) {
    std::optional<BlockWriter> writer;
    for (std::size_t i = part; i < chunks.size(); i += most) {
      throw_if_stopped(work_.context.stop);
      const ShardBatch batch{chunks[i], work_.cache.missing_lines(chunks[i])};
      if (batch.lines.text.empty()) continue;
      if (!writer) writer.emplace(folder_.file(task_.shards++, ShardFolder::input));
      writer->add(pack(batch));
    }
    if (writer) writer->commit();
  }
  if (work_.step.stage->calls_providers()) offer_answers(answers_, folder_);
  write_file(folder_.path() + "/job.sh",
             "#!/bin/sh\nexec \"$@\" --shard \"$SLURM_ARRAY_TASK_ID\"\n");
  folder_.set_task(task_);
}

void ShardedStage::see_shards_through() {
  const Clock::time_point start = Clock::now();
  Clock::time_point next_query = start;
  while (!folder_.shards_with(ShardFolder::input).empty()) {
    // The queue is read before the folder, so that a job which has just ended well is seen to.
    std::optional<States> states;
    if (const Clock::time_point now = Clock::now(); now >= next_query) {
      next_query = now + std::clamp<Clock::duration>((now - start) / 10, 1s, 30s);
      states = ask_for_states();
    }
    const std::set<std::size_t> done = folder_.shards_with(ShardFolder::output);
    for (const std::size_t shard : done) {
      if (merge(shard)) folder_.remove(shard, ShardFolder::input);
      folder_.remove(shard, ShardFolder::output);
    }
    for (const std::size_t shard : folder_.shards_with(ShardFolder::error)) {
      throw Error(fmt::format("stage '{}', shard {}: {}", task_.stage, shard,
                              read_file(folder_.file(shard, ShardFolder::error))));
    }
    if (states) {
      restart_ended(*states);
      explain_waits(*states);
    }
    if (done.empty()) pause(Clock::now() - start < 1min ? 100ms : 2000ms);
  }
}

std::optional<ShardedStage::States> ShardedStage::ask_for_states() {
  try {
    States states = jobs_.states();
    last_reply_ = Clock::now();
    return states;
  } catch (const Error& error) {
    // Where `squeue` has never worked, only a timeout is worth waiting out.
    if (!last_reply_ && !dynamic_cast<const ControllerSilent*>(&error)) throw;
    if (!last_reply_) last_reply_ = Clock::now();
    bear_with(error, *last_reply_);
    return std::nullopt;
  }
}

void ShardedStage::bear_with(const Error& outage, Clock::time_point since) {
  // The controller may restart, or be too busy to answer.
  constexpr auto longest_outage = 10min;
  if (Clock::now() - since > longest_outage) throw Error(outage.what());
  if (explained_.insert(outage.what()).second) work_.remark(outage.what());
}

bool ShardedStage::merge(std::size_t shard) {
  const RunContext& context = work_.context;
  const std::string path = folder_.file(shard, ShardFolder::output);
  BlockReader reader(path);
  try {
    run_in_order(context.cores.jobs(), [&]() -> Job {
      std::optional<std::string> block = reader.next();
      if (!block) return {};
      return [&, packed = std::move(*block)]() -> Finish {
        const std::scoped_lock core(context.cores);
        auto result = unpack<ShardResult>(packed);
        if (result.identity != task_.identity) throw DamagedFile(path);
        work_.cache.accept(result.chunk, std::move(result.batch), context);
        for (const auto& [provider, use] : result.calls) {
          context.broker.add_use(context.meter.calls, provider, use);
        }
        return {};
      };
    });
  } catch (const DamagedFile& error) {
    work_.remark(error.what());
    return false;
  }
  return true;
}

void ShardedStage::count_calls(std::optional<std::size_t> finished_run) {
  if (!work_.step.stage->calls_providers()) return;
  for (const NamedProvider& named : work_.step.stage->providers()) {
    std::size_t& calls = calls_[named.provider.get()];
    if (finished_run) calls += calls_paid(folder_, *finished_run, named.name);
    task_.calls_made[named.name] = calls;
  }
}

void ShardedStage::restart_ended(const States& states) {
  std::set<std::size_t> ended;
  for (const std::size_t shard : folder_.shards_with(ShardFolder::input)) {
    const JobState* job = find_in(states, shard);
    std::int64_t& tries = attempts_[shard];
    if (job && !job->has_ended()) {
      tries = std::max<std::int64_t>(tries, 1);
      continue;
    }
    const std::string fate = job ? fmt::format("{} in job {}", job->state, job->id) : "lost";
    if (tries >= options_.attempts) {
      const std::string log = folder_.file(shard, ShardFolder::log);
      throw Error(fmt::format(
          "stage '{}', shard {}: no result after {}, the last {}; {} ends with: {}; finished "
          "shards are kept, so mend the cause and run again",
          task_.stage, shard, counted(static_cast<std::size_t>(tries), "attempt"), fate, log,
          last_line_of(log)));
    }
    if (tries > 0 && !unheard_since_) {
      work_.remark(fmt::format("shard {} was {}; redoing it", shard, fate));
    }
    ended.insert(shard);
  }
  const bool may_still_show_up = !ended.empty() && Clock::now() < next_submission_;
  if (may_still_show_up) return;
  try {
    if (!ended.empty()) submit(ended);
    unheard_since_.reset();
    next_submission_ = {};
  } catch (const ControllerSilent& silence) {
    // A busy controller may yet queue the job, and a second one would pay for the same calls.
    constexpr auto default_message_timeout = 10s;
    next_submission_ = Clock::now() + default_message_timeout;
    if (!unheard_since_) unheard_since_ = Clock::now();
    bear_with(silence, *unheard_since_);
    return;
  }
  for (const std::size_t shard : ended) ++attempts_[shard];
}

void ShardedStage::submit(const std::set<std::size_t>& shards) {
  release_claims(folder_, shards);
  const std::scoped_lock lock(submitting_);
  if (called_off_) throw Stopped();
  const std::string id = jobs_.submit(
      std::vector(shards.begin(), shards.end()), folder_.path(),
      {folder_.path() + "/job.sh", fs::read_symlink("/proc/self/exe"), "-C", fs::current_path(),
       "worker", folder_.path(), "--jobs", std::to_string(options_.cpus)});
  work_.remark(fmt::format("job {}: {}", id, counted(shards.size(), "shard")));
}

void ShardedStage::explain_waits(const States& states) {
  for (const auto& [shard, job] : states) {
    if (job.state != "PENDING" || job.reason == "None" || job.reason == "Resources" ||
        job.reason == "Priority" || !explained_.insert(job.reason).second) {
      continue;
    }
    work_.remark(fmt::format("job {} waits: {}", job.id, job.reason));
  }
}

void ShardedStage::stop_jobs() {
  jobs_.cancel();
  const auto has_ended = [](const auto& entry) { return entry.second.has_ended(); };
  while (!std::ranges::all_of(jobs_.states(), has_ended)) pause(500ms);
}

void ShardedStage::call_off() {
  const std::scoped_lock lock(submitting_);
  if (std::exchange(called_off_, true)) return;
  try {
    jobs_.cancel();
  } catch (const std::exception& error) {
    if (!attempts_.empty()) work_.remark(error.what());
  }
  try {
    collect_answers(folder_, answers_);
  } catch (const std::exception& error) {
    work_.remark(error.what());
  }
}

void ShardedStage::pause(std::chrono::milliseconds time) const {
  if (!sleep_unless_stopped(time, work_.context.stop)) throw Stopped();
}

}  // namespace transcreate
