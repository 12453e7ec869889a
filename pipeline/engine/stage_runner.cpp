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
  const SavedPartSink add = [&](const SavedPart& saved) { builder.add(saved); };
  if (const auto* per_record = dynamic_cast<const RecordStage*>(&stage.stage())) {
    CachedWork work = work_per_record(*per_record, input.parts);
    work.key = hashes.key;
    work.lookup_sources = hashes.lookup_sources;
    if (per_record->learns()) {
      learn_from(stage, hashes, input, context);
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
    if (outsource) outsource(cache, nullptr);
    cache.run(context, stage.calls_providers(), add);
  } else {
    run_tasks(stage, hashes, input, context, outsource, add);
  }
  Version version = builder.finish(dynamic_cast<const CachedStage&>(stage.stage()));
  if (const auto* adviser = dynamic_cast<const AdvisesOnOrder*>(&stage.stage())) {
    adviser->advise(input.upstream, version.report);
  }
  version.kind = StageKind::per_record;
  return version;
}

Version run_serial(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
                   const RunContext& context) {
  VersionBuilder builder;
  const PartSink save = [&](const FreshPart& fresh) {
    builder.add({input.parts.save(fresh, std::nullopt), summarize_part(fresh.part)});
  };
  if (const auto* source = dynamic_cast<const SourceStage*>(&stage.stage())) {
    return builder.finish(run_source(*source, context, save));
  }
  const TableOutput output{save, [&](const SavedPart& saved) { builder.add(saved); }};
  SerialResult result = run_table(dynamic_cast<const TableStage&>(stage.stage()), hashes.settings,
                                  input, context, output);
  const StageKind kind = result.was_rewritten ? StageKind::per_record : stage.type().kind;
  Version version = builder.finish(std::move(result));
  version.kind = kind;
  version.inputs_seen = ChunkStarts(input.chunks).records();
  return version;
}

}  // namespace

Version run_stage(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
                  const RunContext& context, const Outsource& outsource) {
  context.meter.total = ChunkStarts(input.chunks).records();
  UsedParts parts(input.parts);
  const TableInput used{parts, input.chunks, input.upstream, input.decisions, input.project};
  Version version = dynamic_cast<const CachedStage*>(&stage.stage())
                        ? run_cached(stage, hashes, used, context, outsource)
                        : run_serial(stage, hashes, used, context);
  version.cached_blobs = parts.kept();
  return version;
}

}  // namespace transcreate
