#include "engine/serial_runs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/stopped.hpp"
#include "core/strings.hpp"
#include "engine/chunk_rewriter.hpp"
#include "engine/past_exports.hpp"
#include "engine/scattered_tasks.hpp"
#include "engine/task_index.hpp"
#include "model/fields.hpp"
#include "model/project_run.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

/// Makes a part of each chunk, with one entry per record, reject or drop.
class PartWriter {
 public:
  PartWriter(const RunContext& context, const PartSink& sink) : context_(context), sink_(sink) {}

  void emit(const Record& record, Entry entry) {
    json_.clear();
    append_json(json_, record);
    emit_json(json_, std::move(entry));
  }

  void emit_json(std::string_view json, Entry entry) {
    entry.outputs = 1;
    builder_.part().entries.push_back(std::move(entry));
    if (builder_.add_output(json, sha256(json))) flush();
  }

  void remove(Removal removal, Entry entry) {
    constexpr std::size_t most_entries = 2048;
    entry.removals.push_back(std::move(removal));
    builder_.part().entries.push_back(std::move(entry));
    if (builder_.part().entries.size() >= most_entries) flush();
  }

  void flush() {
    throw_if_stopped(context_.stop);
    if (!builder_.part().entries.empty()) sink_(builder_.finish());
  }

 private:
  const RunContext& context_;
  const PartSink& sink_;
  PartBuilder builder_;
  std::string json_;
};

class SourceWriter final : public SourceRun {
 public:
  SourceWriter(const RunContext& context, const PartSink& sink)
      : meter_(context.meter), writer_(context, sink) {}

  SerialResult run(const SourceStage& stage) {
    stage.read(*this);
    writer_.flush();
    meter_.computed = meter_.done.load();
    return std::move(result_);
  }

  void emit(const Record& record, const Place& place) override {
    writer_.emit(record, entry_at(place));
  }
  void reject(const Record& record, const Place& place, std::string reason) override {
    reject(record, place, Cause::other, std::move(reason));
  }
  void reject(const Record& record, const Place& place, Cause cause, std::string reason) override {
    writer_.remove(Removal::reject(cause, reason, to_json(record)), entry_at(place));
  }
  void drop(const Place& place, Cause cause, std::string reason, std::string detail) override {
    writer_.remove(Removal::drop(cause, reason, Value(), detail), entry_at(place));
  }
  Report& report() override { return result_.report; }

 private:
  Entry entry_at(const Place& place) {
    ++meter_.done;
    return {.file = place.file, .origin = place.line};
  }

  Meter& meter_;
  PartWriter writer_;
  SerialResult result_;
};

class TableWriter final : public TableRun, public ProjectRun {
 public:
  TableWriter(const Digest& settings, const TableInput& input, const RunContext& context,
              const TableOutput& output)
      : settings_(settings),
        input_(input),
        context_(context),
        output_(output),
        writer_(context, output.take),
        starts_(input.chunks),
        accounted_(starts_.records()) {}

  SerialResult run(const TableStage& stage) {
    stage.process(*this);
    if (const std::size_t lost = unaccounted()) {
      throw Error(
          fmt::format("the stage neither kept, rejected nor dropped {}", counted(lost, "record")));
    }
    writer_.flush();
    context_.meter.computed = size();
    return std::move(result_);
  }

  std::size_t size() const override { return starts_.records(); }

  void scan(const Visitor& visit) override {
    start_pass();
    for (std::size_t chunk = 0; chunk < input_.chunks.size(); ++chunk) visit_chunk(chunk, visit);
  }

  void scan_parallel(const Visitor& visit) override {
    start_pass();
    parallel_for(input_.chunks.size(), [&](std::size_t chunk) { visit_chunk(chunk, visit); });
  }

  std::vector<Record> fetch(std::span<const std::size_t> indices) override {
    std::vector<std::size_t> order(indices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t slot) { return indices[slot]; });
    std::vector<Record> records(indices.size());
    const auto index_of = [&](std::size_t slot) { return indices[slot]; };
    if (!order.empty() && index_of(order.back()) >= size()) {
      throw Error("the stage fetched a record past the end of its input");
    }
    parallel_for(input_.chunks.size(), [&](std::size_t chunk) {
      const auto first = std::ranges::lower_bound(order, starts_[chunk], {}, index_of);
      const auto last = std::ranges::lower_bound(order, starts_[chunk + 1], {}, index_of);
      if (first == last) return;
      const std::string text = input_.parts.load(input_.chunks[chunk].hash);
      const std::vector<std::string_view> lines = split_lines(text);
      for (const std::size_t slot : std::span(first, last)) {
        records[slot] = stored_record(lines.at(indices[slot] - starts_[chunk]));
      }
    });
    return records;
  }

  void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) override {
    const CorePause pause(context_.cores);
    transcreate::parallel_for(context_.cores, count, [&](std::size_t index) {
      throw_if_stopped(context_.stop);
      work(index);
    });
  }

  void emit(const Record& record, std::size_t parent) override {
    writer_.emit(record, account(parent));
  }
  void reject(const Record& record, std::size_t index, std::string reason) override {
    reject(record, index, Cause::other, std::move(reason));
  }
  void reject(const Record& record, std::size_t index, Cause cause, std::string reason) override {
    writer_.remove(Removal::reject(cause, reason, to_json(record)), account(index));
  }
  void drop(const Record& record, std::size_t index, std::string reason,
            std::string detail) override {
    drop(record, index, Cause::other, std::move(reason), std::move(detail));
  }
  void drop(const Record& record, std::size_t index, Cause cause, std::string reason,
            std::string detail) override {
    const Value* id = record.find(field::id);
    writer_.remove(Removal::drop(cause, reason, id ? *id : Value(), detail), account(index));
  }
  void drop_rest(std::string reason) override { drop_rest(Cause::other, std::move(reason)); }
  void drop_rest(Cause cause, std::string reason) override {
    if (const std::size_t rest = unaccounted()) result_.rest = {cause, std::move(reason), rest};
    accounted_.assign(size(), true);
  }

  Report& report() override { return result_.report; }
  std::span<const UpstreamVersion> upstream() const override { return input_.upstream; }
  std::span<const std::string> decisions() const override { return input_.decisions; }
  void wrote(std::string path) override { result_.written.push_back(std::move(path)); }

  std::vector<std::string> unsettled_upstream() const override {
    return input_.project ? input_.project->unsettled_upstream : std::vector<std::string>();
  }
  bool consult(std::string_view plan, std::string_view question) override {
    return !input_.project || input_.project->consult(plan, question);
  }
  void scan_past(const PastVisitor& visit) override { scan_past_where({}, visit); }
  std::vector<std::string> past_releases() override {
    std::vector<std::string> names;
    if (!input_.project) return names;
    for (TaggedRelease& release :
         tagged_releases(input_.project->database, input_.project->stage)) {
      names.push_back(std::move(release.name));
    }
    return names;
  }

  bool may_write() const override { return input_.project && !input_.project->is_trial; }
  void scan_result_without(std::string_view figure,
                           const std::function<void(Record)>& visit) override {
    const Version* latest = input_.project ? input_.project->latest : nullptr;
    if (latest && !latest->report.figures.contains(figure))
      for_each_record(input_.parts, *latest, visit);
  }
  void scan_past_where(const std::function<bool(const ChunkContents&)>& wanted,
                       const PastVisitor& visit) override {
    if (!input_.project) return;
    const std::vector<PastChunk> past = past_exports(input_.project->database);
    const CorePause pause(context_.cores);
    for_each_in_order(past.size(), context_, [&](std::size_t at) -> Finish {
      const auto& [chunk, was_draft] = past[at];
      if (wanted && !wanted(outline_of(chunk, input_.parts).contents)) return {};
      const std::string text = input_.parts.load(chunk.hash);
      std::vector<Record> records;
      for (const std::string_view line : split_lines(text)) records.push_back(stored_record(line));
      return [&visit, is_draft = was_draft, records = std::move(records)]() mutable {
        for (Record& record : records) visit(std::move(record), is_draft);
      };
    });
  }

  Notes& notes() override { return input_.parts; }
  const Digest& settings() const override { return settings_; }

  void for_each_chunk(const BlockVisitor& visit) override {
    start_pass();
    const CorePause pause(context_.cores);
    for_each_in_order(input_.chunks.size(), context_, [&](std::size_t at) -> Finish {
      const Chunk& chunk = input_.chunks[at];
      std::vector<std::size_t> positions(chunk.records);
      std::iota(positions.begin(), positions.end(), starts_[at]);
      Finish finish =
          visit({chunk.hash, positions, {}, [&] { return input_.parts.load(chunk.hash); }});
      context_.meter.done += chunk.records;
      // It takes the positions along, since `finish` may point into them.
      return [positions = std::move(positions), finish = std::move(finish)] {
        if (finish) finish();
      };
    });
  }

  void for_each_block_of_tasks(const BlockVisitor& visit) override {
    start_pass();
    const CorePause pause(context_.cores);
    const TaskIndex index = index_tasks(input_.chunks, input_.parts, context_, Nameless::apart);
    RecordGatherer records(input_.parts, input_.chunks, !index.is_in_order);
    for_each_in_order(index.batches.size(), context_, [&](std::size_t at) {
      const TaskBatch& batch = index.batches[at];
      context_.meter.done += batch.chunk.records;
      return visit({batch.chunk.hash, batch.positions, batch.task_sizes,
                    [&] { return records.gather(batch.positions); }});
    });
  }

  void emit_json(std::string_view json, std::size_t parent) override {
    writer_.emit_json(json, account(parent));
  }

  void rewrite(const Rewriting& rewriting) override {
    const ChunkRewriter rewriter(rewriting, settings_, input_.parts);
    for_each_chunk([&](const InputBlock& chunk) -> Finish {
      if (output_.take_saved) {
        return [this, saved = rewriter.find_or_save(chunk)] { output_.take_saved(saved); };
      }
      return [this, fresh = rewriter.make(chunk)] { output_.take(fresh); };
    });
    accounted_.assign(size(), true);
    result_.was_rewritten = true;
  }

 private:
  void start_pass() {
    context_.meter.total = size();
    context_.meter.done = 0;
  }

  void visit_chunk(std::size_t chunk, const Visitor& visit) {
    throw_if_stopped(context_.stop);
    const std::string text = input_.parts.load(input_.chunks[chunk].hash);
    std::size_t index = starts_[chunk];
    for (const std::string_view line : split_lines(text)) visit(index++, stored_record(line));
    context_.meter.done += input_.chunks[chunk].records;
  }

  Entry account(std::size_t index) {
    accounted_.at(index) = true;
    return {.origin = index};
  }

  std::size_t unaccounted() const {
    return static_cast<std::size_t>(std::count(accounted_.begin(), accounted_.end(), false));
  }

  const Digest& settings_;
  const TableInput& input_;
  const RunContext& context_;
  const TableOutput& output_;
  PartWriter writer_;
  ChunkStarts starts_;
  std::vector<bool> accounted_;
  SerialResult result_;
};

}  // namespace

SerialResult run_source(const SourceStage& stage, const RunContext& context, const PartSink& sink) {
  const std::scoped_lock core(context.cores);
  return SourceWriter(context, sink).run(stage);
}

SerialResult run_table(const TableStage& stage, const Digest& settings, const TableInput& input,
                       const RunContext& context, const TableOutput& output) {
  const std::scoped_lock core(context.cores);
  return TableWriter(settings, input, context, output).run(stage);
}

}  // namespace transcreate
