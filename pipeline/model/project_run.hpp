#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/notes.hpp"
#include "core/parallel.hpp"
#include "transcreate/stage.hpp"

/// What the engine and the built-in stages tell each other beside the public interface.
namespace transcreate {

/// What can be known of a stored run of records without parsing it.
struct ChunkContents {
  /// In order, each task with the number of its records that follow one another there.
  std::vector<std::pair<std::string, std::size_t>> tasks;
  std::vector<std::string> fields;  ///< Those that any record has.

  static void members(auto& self, auto& archive) { archive(self.tasks, self.fields); }
};

/// Some input records. An edit changes the block that has the record, and seldom another.
struct InputBlock {
  Digest hash;
  std::span<const std::size_t> positions;
  /// For a block of whole tasks, how many of the records each has.
  std::span<const std::size_t> task_sizes;
  std::function<std::string()> load;  ///< As JSON Lines.

  void for_each_task(const std::function<void(std::vector<Record>)>& visit) const;
};

/// Exactly one of these is called for a record.
class RecordFate : public Interface {
 public:
  virtual void emit(const Record& record) = 0;
  virtual void reject(const Problem& problem) = 0;
  virtual void drop(Cause cause, std::string_view reason, std::string_view detail) = 0;
};

/// A whole result, made record by record on many threads, and only where the store lacks it.
struct Rewriting {
  /// Adds all that the fate rests on beside the record and the stage's options.
  std::function<void(std::size_t index, KeyHasher& hasher)> describe;
  std::function<void(std::size_t index, Record record, RecordFate& fate)> decide;
};

/// The rest of a `TableRun`: the project's files, and ways to do again only what an edit concerns.
class ProjectRun : public Interface {
 public:
  /// Throws for a run that is not the engine's.
  static ProjectRun& of(TableRun& run);

  /// False under `apply` and `--dry-run`, and where `--set` changes this stage or one before it.
  virtual bool may_write() const = 0;
  /// Visits the stage's latest result, unless that reported this figure. Nothing under `apply`.
  virtual void scan_result_without(std::string_view figure,
                                   const std::function<void(Record)>& visit) = 0;
  /// `scan_past`, but only of the chunks that are wanted.
  virtual void scan_past_where(const std::function<bool(const ChunkContents&)>& wanted,
                               const TableRun::PastVisitor& visit) = 0;

  virtual Notes& notes() = 0;
  /// The stage's code and options, with the files that they name. It leaves out the files that are
  /// read through lookups, such as packs, and those that a run may write, such as the ledger.
  virtual const Digest& settings() const = 0;

  /// Is called on many threads, and must not call the run. What it returns is called in order, one
  /// at a time, and may emit, reject and drop.
  using BlockVisitor = std::function<Finish(const InputBlock&)>;
  virtual void for_each_chunk(const BlockVisitor& visit) = 0;
  /// Tasks come in the order in which they first appear. A record with no id is a task by itself.
  virtual void for_each_block_of_tasks(const BlockVisitor& visit) = 0;

  /// For a record that is at hand as `to_json` gives it.
  virtual void emit_json(std::string_view json, std::size_t parent) = 0;
  /// In place of any other emit, reject and drop.
  virtual void rewrite(const Rewriting& rewriting) = 0;

  /// A visitor that gives `take` what `make` finds in each block. That is kept as a note, so it may
  /// rest only on the block's records, the settings and what went into `name`.
  template <class Make, class Take>
  BlockVisitor noting(KeyHasher name, Make make, Take take) {
    name.add(settings());
    return [this, name, make, take](const InputBlock& block) -> Finish {
      auto found = notes().recall_or_make(KeyHasher(name).add(block.hash).finish(),
                                          [&] { return make(block); });
      return [&take, positions = block.positions, found = std::move(found)]() mutable {
        take(std::move(found), positions);
      };
    };
  }
};

/// A cached stage whose summary rests on the stages before it. It is called after `summarize`.
class AdvisesOnOrder : public Interface {
 public:
  virtual void advise(std::span<const UpstreamVersion> upstream, Report& report) const = 0;
};

/// A per-task stage whose survey finds nothing in most inputs, which then need not be parsed for
/// it.
class SurveysSome : public Interface {
 public:
  virtual bool may_find_anything_in(const ChunkContents& chunk) const = 0;
};

}  // namespace transcreate
