#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/run_context.hpp"
#include "engine/workflow.hpp"
#include "store/store.hpp"

namespace transcreate {

struct RunOptions {
  std::string until;     ///< Runs this stage and what it needs; empty means all.
  std::size_t jobs = 0;  ///< 0 means every core.
  /// Runs in memory, makes no call, starts no stage that has effects, and stores nothing.
  bool dry_run = false;
  /// Per-record stages run as Slurm job arrays.
  bool on_slurm = false;
};

struct StageSummary {
  enum class Outcome : std::uint8_t {
    skipped,
    ran,
    not_tried,  ///< It follows a stage that waits for people or, in a dry run, has effects.
  };

  Version version;  ///< Just the stage's name where it was not tried.
  Outcome outcome = Outcome::skipped;
  std::vector<std::string> reasons;
  bool changed = false;    ///< It gave a new version.
  bool estimated = false;  ///< In a dry run: it rests on answers that were not fetched.
  std::size_t computed = 0;
  std::size_t reused = 0;
  std::size_t calls = 0;
  TokenUse tokens;
  double seconds = 0;
};

struct RunSummary {
  std::vector<StageSummary> stages;  ///< In step order.
  /// A sink may write a file that a table stage reads, as export does with the ledger of split.
  /// Such stages run once more at the end, so that the next run finds nothing to do.
  std::vector<StageSummary> second_pass;
};

/// Follows a run. Calls come from many threads, one at a time.
class RunObserver : public Interface {
 public:
  /// The meter lives until `ended` is called for the stage.
  virtual void started(const std::string& stage, const Meter& meter) = 0;
  virtual void ended(const std::string& stage) = 0;
  virtual void finished(const StageSummary& summary) = 0;
  /// For each stage of `RunSummary::second_pass`.
  virtual void finished_again(const StageSummary& /*summary*/) {}
  /// Something that the user should know before the stage ends.
  virtual void remark(const std::string& /*stage*/, const std::string& /*text*/) {}
  /// See `TableRun::consult`.
  virtual bool consult(std::string_view /*plan*/, std::string_view /*question*/) { return true; }
};

class SilentObserver final : public RunObserver {
 public:
  void started(const std::string& /*stage*/, const Meter& /*meter*/) override {}
  void ended(const std::string& /*stage*/) override {}
  void finished(const StageSummary& /*summary*/) override {}
};

/// Brings the workflow's stages up to date, each as soon as its inputs are. On a failure it stops
/// the others and throws; all that was finished stays in the store.
RunSummary run_workflow(Workflow& workflow, Store& store, const RunOptions& options,
                        RunObserver& observer);

}  // namespace transcreate
