#include "engine/task_runner.hpp"

#include <map>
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

class OverviewTable final : public Overview {
 public:
  explicit OverviewTable(Entries entries) : entries_(std::move(entries)) {}

  const Value& find(std::string_view key, Reads& reads) const override {
    reads.note(*this, key);
    const Value* value = find_in(entries_, key);
    return value ? *value : nothing_;
  }
  std::string_view name() const override { return overview_table; }
  Digest fingerprint(std::string_view key) const override {
    const Value* value = find_in(entries_, key);
    return value ? sha256(to_json(*value)) : Digest{};
  }

  Digest hash() const {
    KeyHasher hasher("overview");
    for (const auto& [key, value] : entries_) hasher.add(key).add(to_json(value));
    return hasher.finish();
  }

 private:
  Entries entries_;
  Value nothing_;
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

  std::vector<Digest> run(const SavedPartSink& sink) {
    survey();
    const OverviewTable overview(combine());
    const std::vector<TaskBatch> batches = index_.batches();
    if (index_.is_in_order()) {
      process(batches, overview, sink);
      return std::move(cached_blobs_);
    }
    InputOrder order(input_.parts, input_.chunks, sink);
    auto batch = batches.begin();
    process(batches, overview, [&](const SavedPart& saved) {
      keep(saved);
      order.add(saved.part, (batch++)->positions);
    });
    return std::move(cached_blobs_);
  }

 private:
  void survey() {
    const SurveyStage surveyor(stage_);
    CachedWork work = work_per_record(surveyor, input_.parts);
    work.key = KeyHasher("survey/1").add(key_).finish();
    work.lookup_sources = lookup_sources_;
    work.tables = configured_.lookup_tables();
    Meter unreported;  // `computed` counts the records that the stage itself processes.
    const RunContext context{context_.cores, context_.broker, unreported, context_.stop};
    RecordCache(std::move(work), input_.chunks, input_.parts)
        .run(context, false, [&](const SavedPart& saved) { add_to_index(saved); });
  }

  void add_to_index(const SavedPart& survey) {
    keep(survey);
    for (const Entry& entry : survey.part.entries) {
      if (entry.outputs != 1) {
        throw Error("a stored record cannot be read: " + entry.removals.at(0).reason);
      }
    }
    auto entry = survey.part.entries.begin();
    for (const Chunk& chunk : survey.part.chunks) {
      bool has_found = false;
      for_each_survey(chunk, [&](std::string_view task, const Value& found) {
        index_.add(task, (entry++)->input);
        has_found = has_found || !found.is_null();
      });
      if (has_found) surveys_.push_back(chunk);
    }
  }

  void for_each_survey(const Chunk& chunk, const SurveyVisitor& visit) const {
    const std::string text = input_.parts.load(chunk.hash);
    for (const std::string_view line : split_lines(text)) {
      const Value survey = stored_record(line);
      visit(survey["task"].text(), survey["found"]);
    }
  }

  Overview::Entries combine() const {
    const std::scoped_lock core(context_.cores);
    return stage_.combine([&](const SurveyVisitor& visit) {
      for (const Chunk& chunk : surveys_) {
        for_each_survey(chunk, [&](std::string_view task, const Value& found) {
          if (!found.is_null()) visit(task, found);
        });
      }
    });
  }

  void process(const std::vector<TaskBatch>& batches, const OverviewTable& overview,
               const SavedPartSink& sink) const {
    std::vector<Chunk> names;
    std::unordered_map<Digest, const TaskBatch*> by_name;
    for (const TaskBatch& batch : batches) {
      names.push_back(batch.chunk);
      by_name.emplace(batch.chunk.hash, &batch);
    }
    RecordGatherer records(input_.parts, input_.chunks, !index_.is_in_order());
    CachedWork work{
        .key = KeyHasher("tasks/1").add(key_).finish(),
        .lookup_sources = KeyHasher("tasks").add(lookup_sources_).add(overview.hash()).finish(),
        .tables = configured_.lookup_tables()};
    work.tables.push_back(&overview);
    work.load = [&](const Chunk& name) {
      const TaskBatch& batch = *by_name.at(name.hash);
      return CachedWork::Input{records.gather(batch.positions), batch.inputs};
    };
    work.compute = [&](const BatchLines& batch, const RunContext& context,
                       const LookupTracking& tracking) {
      return process_tasks(stage_, overview, batch, context, tracking);
    };
    RecordCache(std::move(work), names, input_.parts)
        .run(context_, configured_.calls_providers(), sink);
  }

  void keep(const SavedPart& saved) {
    cached_blobs_.push_back(saved.hash);
    for (const Chunk& chunk : saved.part.chunks) cached_blobs_.push_back(chunk.hash);
  }

  const ConfiguredStage& configured_;
  const TaskStage& stage_;
  Digest key_;
  Digest lookup_sources_;
  const TableInput& input_;
  const RunContext& context_;
  TaskIndex index_;
  std::vector<Chunk> surveys_;  ///< Those in which the survey found anything.
  std::vector<Digest> cached_blobs_;
};

}  // namespace

std::vector<Digest> run_tasks(const ConfiguredStage& stage, const StageHashes& hashes,
                              const TableInput& input, const RunContext& context,
                              const SavedPartSink& sink) {
  return TaskRunner(stage, hashes, input, context).run(sink);
}

}  // namespace transcreate
