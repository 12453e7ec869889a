#include "engine/task_runner.hpp"

#include <iterator>
#include <string>
#include <unordered_map>
#include <utility>

#include "core/strings.hpp"
#include "engine/scattered_tasks.hpp"
#include "engine/task_index.hpp"
#include "model/task.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

/// The survey as a per-record stage, so that it is cached like one.
class SurveyStage final : public RecordStage {
 public:
  explicit SurveyStage(const TaskStage& stage) : stage_(stage) {}

  void process(Record record, RecordRun& run) const override {
    run.emit({{"task", task_id_of(record)}, {"found", stage_.survey(record, run)}});
  }

 private:
  const TaskStage& stage_;
};

class TaskRunner {
 public:
  TaskRunner(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
             const RunContext& context)
      : configured_(stage),
        stage_(dynamic_cast<const TaskStage&>(stage.stage())),
        key_(hashes.key),
        input_(input),
        context_(context) {
    stage.give_decisions(input.decisions);
    KeyHasher sources("decisions");
    for (const std::string& line : input.decisions) sources.add(line);
    lookup_sources_ = sources.add(hashes.lookup_sources).finish();
  }

  void run(const Outsource& outsource, const SavedPartSink& sink) {
    const auto* choosy = dynamic_cast<const SurveysSome*>(&stage_);
    std::vector<Chunk> to_survey;
    index_ = index_tasks(input_.chunks, input_.parts, context_, Nameless::together,
                         [&](const Chunk& chunk, const ChunkContents& contents) {
                           if (!choosy || choosy->may_find_anything_in(contents))
                             to_survey.push_back(chunk);
                         });
    const OverviewTable overview(combine(survey(to_survey)));
    if (index_.is_in_order) {
      process(overview, outsource, sink);
      return;
    }
    InputOrder order(input_.parts, input_.chunks, sink);
    auto batch = index_.batches.begin();
    process(overview, outsource, [&](const SavedPart& saved) {
      input_.parts.keep_part(saved);
      order.add(input_.parts.load_part(saved.hash), (batch++)->positions);
    });
  }

 private:
  /// Returns the chunks that hold what was found.
  std::vector<Chunk> survey(std::span<const Chunk> chunks) const {
    const SurveyStage surveyor(stage_);
    CachedWork work = work_per_record(surveyor, input_.parts);
    work.key = KeyHasher("survey/2").add(key_).finish();
    work.lookup_sources = lookup_sources_;
    work.tables = configured_.lookup_tables();
    Meter unreported;  // `computed` counts the records that the stage itself processes.
    const RunContext context{context_.cores, context_.broker, unreported, context_.stop};
    std::vector<Chunk> surveys;
    RecordCache(std::move(work), chunks, input_.parts).run(context, false, [&](const auto& saved) {
      input_.parts.keep_part(saved);
      std::ranges::copy(saved.summary.chunks, std::back_inserter(surveys));
    });
    return surveys;
  }

  Overview::Entries combine(std::span<const Chunk> surveys) const {
    const std::scoped_lock core(context_.cores);
    return stage_.combine([&](const SurveyVisitor& visit) {
      const CorePause pause(context_.cores);
      for_each_in_order(surveys.size(), context_, [&](std::size_t at) -> Finish {
        const std::string text = input_.parts.load(surveys[at].hash);
        std::vector<Value> lines;
        for (const std::string_view line : split_lines(text))
          lines.emplace_back(stored_record(line));
        return [&visit, lines = std::move(lines)] {
          for (const Value& line : lines) {
            if (!line["found"].is_null()) visit(line["task"].text(), line["found"]);
          }
        };
      });
    });
  }

  void process(const OverviewTable& overview, const Outsource& outsource,
               const SavedPartSink& sink) const {
    std::vector<Chunk> names;
    std::unordered_map<Digest, const TaskBatch*> by_name;
    for (const TaskBatch& batch : index_.batches) {
      names.push_back(batch.chunk);
      by_name.emplace(batch.chunk.hash, &batch);
    }
    RecordGatherer records(input_.parts, input_.chunks, !index_.is_in_order);
    CachedWork work{
        .key = KeyHasher("tasks/1").add(key_).finish(),
        .lookup_sources = KeyHasher("tasks").add(lookup_sources_).add(overview.hash()).finish(),
        .tables = configured_.lookup_tables()};
    work.tables.push_back(&overview);
    work.load = [&](const Chunk& name) {
      const TaskBatch& batch = *by_name.at(name.hash);
      return InputLines{records.gather(batch.positions), batch.inputs()};
    };
    work.compute = [&](const BatchLines& batch, const RunContext& context,
                       const LookupTracking& tracking) {
      return process_tasks(stage_, overview, batch, context, tracking);
    };
    RecordCache cache(std::move(work), names, input_.parts);
    if (outsource) outsource(cache, &overview);
    cache.run(context_, configured_.calls_providers(), sink);
  }

  const ConfiguredStage& configured_;
  const TaskStage& stage_;
  Digest key_;
  Digest lookup_sources_;
  const TableInput& input_;
  const RunContext& context_;
  TaskIndex index_;
};

}  // namespace

void run_tasks(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
               const RunContext& context, const Outsource& outsource, const SavedPartSink& sink) {
  TaskRunner(stage, hashes, input, context).run(outsource, sink);
}

}  // namespace transcreate
