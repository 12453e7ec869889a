#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/lookup.hpp"
#include "transcreate/options.hpp"
#include "transcreate/provider.hpp"
#include "transcreate/value.hpp"

/// What the author of a stage needs. A stage is a class with a nested `Options` struct, a
/// constructor that takes it and checks it (throwing `ConfigError`), and one working method. It
/// says only "keep this" or "reject because"; the engine counts, caches, stores and reports. A
/// reject or a drop that names no `Cause` has `Cause::other`.
namespace transcreate {

/// What a stage has to say about a whole run. Stored with the version, outside its hash.
struct Report {
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
  Object figures;  ///< `run --json` prints them. A sink's `tag` tags its version and inputs.
  std::vector<std::string> forecast;  ///< What `--dry-run` should add about this result.
  /// If not empty, later stages do not run, and the run says this and exits with status 3.
  std::string waiting;
};

class Stage : public Interface {};

/// Where a source puts what it reads. One thread only.
class SourceRun : public Interface {
 public:
  virtual void emit(const Record& record, const Place& place) = 0;
  /// Keep the place out of `reason`: it is lineage, and is shown beside it.
  virtual void reject(const Record& record, const Place& place, std::string reason) = 0;
  virtual void reject(const Record& record, const Place& place, Cause /*cause*/,
                      std::string reason) {
    reject(record, place, std::move(reason));
  }
  /// Leaves out a row that is no record, such as a title. `show --dropped` lists it with `detail`.
  virtual void drop(const Place& place, Cause cause, std::string reason, std::string detail) {
    reject({{"text", std::move(detail)}}, place, cause, std::move(reason));
  }
  virtual Report& report() = 0;
};

/// Makes records from files. Under `apply`, FILE becomes its `path` option.
class SourceStage : public Stage {
 public:
  virtual void read(SourceRun& run) const = 0;
};

/// The fate of one input record: at least one `emit`, `reject` or `drop`.
class RecordRun : public Reads {
 public:
  virtual void emit(const Record& record) = 0;
  virtual void reject(std::string reason) = 0;
  virtual void reject(Cause /*cause*/, std::string reason) { reject(std::move(reason)); }
  void reject(const std::same_as<Problem> auto& problem) { reject(problem.cause, problem.reason); }
  /// Leaves the record out on purpose. Drops are counted by reason.
  virtual void drop(std::string reason) = 0;
  virtual void drop(Cause /*cause*/, std::string reason) { drop(std::move(reason)); }

  /// The answer, or null while it is on its way. After a null, ask for whatever else is needed and
  /// return: the engine discards this attempt and calls `process` again once the answers are in.
  /// A result that saw a failed call is not cached.
  virtual const Answer* ask(const NamedProvider& provider, const Request& request) = 0;

  /// Adds one to the label's tally, which `CachedStage::summarize` receives.
  virtual void count(std::string_view label) = 0;
  /// Also counts how many different `content`s the label saw; `id` names a repeat.
  virtual void count_distinct(std::string_view label, std::string_view content,
                              std::string_view id) = 0;
  /// Shown once, with the number of times it was given.
  virtual void warn(std::string_view message) = 0;
};

/// One label's total over all records, cached ones included.
struct Tally {
  struct Repeat {
    std::string id;
    std::string first_id;
  };
  std::string label;
  std::size_t count = 0;
  std::size_t distinct = 0;
  std::vector<Repeat> repeats;
};

/// A stage whose results are kept, so that an edit recomputes only what it concerns. A result may
/// depend only on its input, the options, lookups and answers. It works on many threads at once.
class CachedStage : public Stage {
 public:
  /// Every table that it reads, besides its providers' memories.
  virtual std::vector<const LookupTable*> lookups() const { return {}; }
  /// `tallies` is sorted by label.
  virtual void summarize(std::span<const Tally> /*tallies*/, Report& /*report*/) const {}
  /// Called before all else, with the store's decisions for a type that `reads_decisions` or
  /// `reads_choices`: a line of JSON each. The stage may read them only through lookups.
  virtual void take_decisions(std::span<const std::string> /*lines*/) {}
};

/// Gives zero or more records per input.
class RecordStage : public CachedStage {
 public:
  virtual void process(Record record, RecordRun& run) const = 0;

  /// Whether one record's result may rest on the others. The engine then gathers `facts_in` each
  /// record first, so `apply` reads its whole input before it writes.
  virtual bool learns() const { return false; }
  /// It is cached, and may rest only on the record and the options.
  virtual std::vector<std::string> facts_in(Record&& /*record*/) const { return {}; }
  /// The distinct facts of the whole input, sorted, in place of any earlier ones. `process` may
  /// read them only through lookups.
  virtual void take_facts(std::span<const std::string> /*facts*/) {}
};

/// One input record of a task, and the place for its fate. A lookup or an answer counts for the
/// whole task, whichever record's `run` took it; `why` shows it for that record.
struct TaskRecord {
  Record record;
  RecordRun& run;
};

/// What a per-task stage has concluded from all tasks. It is read like any other lookup table, so a
/// task is recomputed only where a key that it read gives something else.
class Overview : public LookupTable {
 public:
  using Entries = std::map<std::string, Value, std::less<>>;
  /// A null value for a miss.
  virtual const Value& find(std::string_view key, Reads& reads) const = 0;
};

using SurveyVisitor = std::function<void(std::string_view task, const Value& found)>;
/// Visits what `TaskStage::survey` found in each record, in input order, but for null values.
using Surveys = std::function<void(const SurveyVisitor&)>;

/// Sees all the records of one task at once: those with one `task`, or lacking that, one `id`. They
/// may lie anywhere in the input, and what each gives takes its place in the output.
class TaskStage : public CachedStage {
 public:
  /// The records are in input order.
  virtual void process(std::span<TaskRecord> task, const Overview& overview) const = 0;

  /// For a stage that compares tasks: the little that `combine` must know of a record. It is
  /// cached.
  virtual Value survey(const Record& /*record*/, Reads& /*reads*/) const { return {}; }
  /// Makes the overview, once in each run and before any `process`.
  virtual Overview::Entries combine(const Surveys& /*surveys*/) const { return {}; }
};

/// A finished stage that this one depends on, directly or not.
struct UpstreamVersion {
  std::string stage;
  std::string uses;
  std::size_t number = 0;
  Digest hash;
};

/// All input records, numbered from 0 and streamed from the store, and the place for the result.
/// Call it from the thread that runs the stage. Every input must end up emitted from, rejected or
/// dropped.
class TableRun : public Interface {
 public:
  using Visitor = std::function<void(std::size_t index, Record record)>;

  virtual std::size_t size() const = 0;
  /// In order; `visit` may emit, reject and drop.
  virtual void scan(const Visitor& visit) = 0;
  /// On many threads, in any order; `visit` must not call this object.
  virtual void scan_parallel(const Visitor& visit) = 0;
  /// The records at these positions, in the order asked for.
  virtual std::vector<Record> fetch(std::span<const std::size_t> indices) = 0;
  /// Runs `work(0)` to `work(count - 1)` within `--jobs`.
  virtual void parallel_for(std::size_t count, const std::function<void(std::size_t)>& work) = 0;

  virtual void emit(const Record& record, std::size_t parent) = 0;
  virtual void reject(const Record& record, std::size_t index, std::string reason) = 0;
  virtual void reject(const Record& record, std::size_t index, Cause /*cause*/,
                      std::string reason) {
    reject(record, index, std::move(reason));
  }
  void reject(const Record& record, std::size_t index, const std::same_as<Problem> auto& problem) {
    reject(record, index, problem.cause, problem.reason);
  }
  /// Counted by `reason`; `show --dropped` lists the record's id with `detail`.
  virtual void drop(const Record& record, std::size_t index, std::string reason,
                    std::string detail) = 0;
  virtual void drop(const Record& record, std::size_t index, Cause /*cause*/, std::string reason,
                    std::string detail) {
    drop(record, index, std::move(reason), std::move(detail));
  }
  /// Counts every input not yet accounted for as dropped.
  virtual void drop_rest(std::string reason) = 0;
  virtual void drop_rest(Cause /*cause*/, std::string reason) { drop_rest(std::move(reason)); }

  virtual Report& report() = 0;
  /// Empty under `apply`.
  virtual std::span<const UpstreamVersion> upstream() const = 0;
  /// The names of those that have a record which waits on a failed call.
  virtual std::vector<std::string> unsettled_upstream() const { return {}; }
  /// The store's decisions, a line of JSON each, for a sink or a type that `reads_decisions`.
  virtual std::span<const std::string> decisions() const = 0;
  /// For sinks: the stage reruns when this file is changed or gone.
  virtual void wrote(std::string path) = 0;
  /// For sinks: shows a plan to the person who asked to be consulted, and says whether they agree
  /// to `question`. True where no one asked. An empty question only shows the plan.
  virtual bool consult(std::string_view /*plan*/, std::string_view /*question*/) { return true; }

  using PastVisitor = std::function<void(Record record, bool was_draft)>;
  /// What the project's sinks were given in earlier runs, oldest first, as far as the store still
  /// has it. Nothing under `apply`.
  virtual void scan_past(const PastVisitor& /*visit*/) {}
  /// For sinks: the names that this stage released under, and that are still tags.
  virtual std::vector<std::string> past_releases() { return {}; }
};

/// Needs all records at once. A sink is a table stage that writes files and emits what it wrote.
class TableStage : public Stage {
 public:
  virtual void process(TableRun& run) const = 0;
};

/// Stores hold these numbers, so a new kind goes last.
enum class StageKind : std::uint8_t { source, per_record, whole_table, sink, per_task };

/// One row of the stage table: what `uses:` can name.
struct StageType {
  std::string_view name;
  std::string_view summary;
  StageKind kind = StageKind::per_record;
  /// Raise it whenever the same input would give another result: it is part of every cache key.
  int code_version = 1;
  /// It acts on the world outside the store, so `--dry-run` must not try it.
  bool has_effects = false;
  std::unique_ptr<Builder<Stage>> (*make_builder)() = nullptr;
  /// It reruns when people have decided something new.
  bool reads_decisions = false;
  /// It is given only the choices on whole tasks and on cases, and reruns only for those.
  bool reads_choices = false;
};

constexpr StageKind stage_kind(const SourceStage* /*stage*/) { return StageKind::source; }
constexpr StageKind stage_kind(const RecordStage* /*stage*/) { return StageKind::per_record; }
constexpr StageKind stage_kind(const TaskStage* /*stage*/) { return StageKind::per_task; }
constexpr StageKind stage_kind(const TableStage* /*stage*/) { return StageKind::whole_table; }

template <class Concrete>
StageType stage_type(std::string_view name, int code_version, std::string_view summary) {
  constexpr StageKind kind = stage_kind(static_cast<const Concrete*>(nullptr));
  return {name, summary, kind, code_version, false, &BuilderOf<Stage, Concrete>::make};
}

template <std::derived_from<TableStage> Concrete>
StageType sink_type(std::string_view name, int code_version, std::string_view summary) {
  return {name, summary, StageKind::sink, code_version, true, &BuilderOf<Stage, Concrete>::make};
}

using StageTable = std::vector<StageType>;

/// The stages that ship with transcreate. A host program may append its own.
StageTable builtin_stages();

}  // namespace transcreate
