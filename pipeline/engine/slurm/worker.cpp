#include "engine/slurm/worker.hpp"

#include <fmt/core.h>

#include "core/packing.hpp"
#include "core/stopped.hpp"
#include "crypto/sha256.hpp"
#include "engine/slurm/block_file.hpp"
#include "engine/slurm/shared_answers.hpp"
#include "engine/workflow.hpp"

namespace transcreate {
namespace {

const ConfiguredStage& build_stage(Workflow& workflow, const ShardTask& task) {
  ConfiguredStage& stage = *workflow.steps()[workflow.position_of(task.stage)].stage;
  stage.build();
  const StageHashes hashes = stage.hashes(
      [](const std::string& path) { return path_exists(path) ? sha256_of_file(path) : Digest{}; });
  if (shard_identity(hashes) != task.identity) {
    throw ConfigError(
        "its options, its files or transcreate itself are not what they were when the run "
        "began; run again");
  }
  stage.give_facts(task.facts);
  stage.give_decisions(task.decisions);
  return stage;
}

ComputedBatch compute(const ConfiguredStage& stage, const OverviewTable& overview,
                      const InputLines& input, const RunContext& context) {
  const BatchLines batch{split_lines(input.text), input.inputs};
  std::vector<const LookupTable*> read = stage.lookup_tables();
  read.push_back(&overview);
  const LookupTables tables(read);
  LookupList lookups;
  const LookupTracking tracking{tables, lookups};
  const auto* per_task = dynamic_cast<const TaskStage*>(&stage.stage());
  std::vector<Outcome> outcomes =
      per_task ? process_tasks(*per_task, overview, batch, context, tracking)
               : process_batch(dynamic_cast<const RecordStage&>(stage.stage()), batch.lines,
                               context, &tracking);
  for (std::size_t i = 0; i < outcomes.size(); ++i) outcomes[i].entry.input = batch.inputs[i];
  return {std::move(outcomes), lookups.all()};
}

void compute_all(const ConfiguredStage& stage, const ShardTask& task, BlockReader& input,
                 BlockWriter& output, const RunContext& context) {
  const OverviewTable overview(task.overview.empty() ? Overview::Entries()
                                                     : OverviewTable::parse(task.overview));
  run_in_order(batch_threads(context.cores, stage.calls_providers()), [&]() -> Job {
    throw_if_stopped(context.stop);
    const std::optional<std::string> block = input.next();
    if (!block) return {};
    return [&, batch = unpack<ShardBatch>(*block)]() -> Finish {
      const std::scoped_lock core(context.cores);
      ShardResult result{task.identity, batch.chunk,
                         compute(stage, overview, batch.lines, context)};
      for (const auto& [provider, use] : context.broker.take_use(context.meter.calls)) {
        result.calls.push_back({provider, use});
      }
      return [&output, packed = pack(result)] { output.add(packed); };
    };
  });
  output.commit();
}

}  // namespace

void run_shard(const StageTable& stages, const ShardFolder& folder, std::size_t shard,
               std::size_t jobs) {
  const std::optional<ShardTask> task = folder.task();
  if (!task || shard >= task->shards) {
    throw Error(Place{folder.path()},
                fmt::format("there is no shard {} here; every node must see this folder", shard));
  }
  BlockReader input(folder.file(shard, ShardFolder::input));
  SharedAnswers answers(folder, *task, shard);
  std::unique_ptr<Workflow> workflow;
  Cores cores(jobs);
  Meter meter;
  const std::stop_source stop;
  Broker broker(answers, Broker::Mode::live, stop);
  const auto give_up = [&](const std::exception& cause) {
    write_file(folder.file(shard, ShardFolder::error), cause.what());
  };
  try {
    workflow = Workflow::load(stages, Notices(), task->overrides, {shard, task->shards});
    const ConfiguredStage& stage = build_stage(*workflow, *task);
    BlockWriter output(folder.file(shard, ShardFolder::output));
    compute_all(stage, *task, input, output, {cores, broker, meter, stop.get_token()});
  } catch (const ConfigError& error) {
    give_up(error);
    throw;
  } catch (...) {
    // A wrong key or a spent budget must not be tried again.
    const std::exception_ptr from_provider = broker.fatal_error();
    if (!from_provider) throw;
    try {
      std::rethrow_exception(from_provider);
    } catch (const std::exception& error) {
      give_up(error);
      throw;
    }
  }
}

}  // namespace transcreate
