#include "engine/stage_runner.hpp"

#include <utility>

#include "engine/learning.hpp"
#include "engine/record_cache.hpp"
#include "engine/task_runner.hpp"
#include "engine/version_builder.hpp"
#include "model/project_run.hpp"

namespace transcreate {
namespace {

Version run_cached(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
                   const RunContext& context, const Outsource& outsource) {
  VersionBuilder builder;
  const SavedPartSink add = [&](const SavedPart& saved) { builder.add(saved.hash, saved.part); };
  std::vector<Digest> cached_blobs;
  if (const auto* per_record = dynamic_cast<const RecordStage*>(&stage.stage())) {
    CachedWork work = work_per_record(*per_record, input.parts);
    work.key = hashes.key;
    work.lookup_sources = hashes.lookup_sources;
    if (per_record->learns()) {
      cached_blobs = learn_from(stage, hashes, input, context);
      KeyHasher sources("facts");
      for (const std::string& fact : stage.facts()) sources.add(fact);
      work.lookup_sources = sources.add(hashes.lookup_sources).finish();
    }
    if (stage.type().reads_choices || stage.type().reads_decisions) {
      stage.give_decisions(input.decisions);
      KeyHasher sources("decisions");
      for (const std::string& line : input.decisions) sources.add(line);
      work.lookup_sources = sources.add(work.lookup_sources).finish();
    }
    work.tables = stage.lookup_tables();
    RecordCache cache(std::move(work), input.chunks, input.parts);
    outsource(cache);
    context.meter.done = 0;  // The pass below counts every record, also those from elsewhere.
    cache.run(context, stage.calls_providers(), add);
  } else {
    cached_blobs = run_tasks(stage, hashes, input, context, add);
  }
  Version version = builder.finish(dynamic_cast<const CachedStage&>(stage.stage()));
  if (const auto* adviser = dynamic_cast<const AdvisesOnOrder*>(&stage.stage())) {
    adviser->advise(input.upstream, version.report);
  }
  version.kind = StageKind::per_record;
  version.cached_blobs = std::move(cached_blobs);
  return version;
}

}  // namespace

Version run_stage(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
                  const RunContext& context, const Outsource& outsource) {
  const std::size_t inputs = ChunkStarts(input.chunks).records();
  context.meter.total = inputs;
  if (dynamic_cast<const CachedStage*>(&stage.stage())) {
    return run_cached(stage, hashes, input, context, outsource);
  }
  VersionBuilder builder;
  const PartSink save = [&](const FreshPart& fresh) {
    builder.add(input.parts.save(fresh, std::nullopt), fresh.part);
  };
  if (const auto* source = dynamic_cast<const SourceStage*>(&stage.stage())) {
    return builder.finish(run_source(*source, context, save));
  }
  Version version = builder.finish(
      run_table(dynamic_cast<const TableStage&>(stage.stage()), input, context, save));
  version.kind = stage.type().kind;
  version.inputs_seen = inputs;
  return version;
}

}  // namespace transcreate
