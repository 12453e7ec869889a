#include "engine/executor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <map>

#include "core/stopped.hpp"
#include "core/strings.hpp"
#include "engine/checks_ahead.hpp"
#include "engine/forgetting.hpp"
#include "engine/slurm/submitter.hpp"
#include "engine/stage_runner.hpp"
#include "engine/staleness.hpp"
#include "formats/yaml.hpp"
#include "store/answers.hpp"
#include "store/checkpointer.hpp"
#include "store/decisions.hpp"
#include "store/file_hashes.hpp"
#include "store/use_log.hpp"
#include "store/version_log.hpp"

namespace transcreate {
namespace {

/// A result must not be filed under the hash of other bytes than it was made from.
void require_unchanged_files(const Step& step, const Standing& standing) {
  const std::vector<std::string> files = step.stage->files();
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (file_stamp(files[i]) != standing.file_stamps[i]) {
      throw Error(Place{files[i]}, "it changed while it was being read; run again");
    }
  }
}

void require_few_rejects(const Step& step, const Version& version) {
  // What a source drops is no record, and must not make the share of rejects look smaller.
  const bool is_source = version.kind == StageKind::source;
  const std::size_t records = version.inputs_seen - (is_source ? version.dropped_total() : 0);
  if (!step.max_rejected || step.max_rejected->allows(version.rejected, records)) return;
  throw Error(fmt::format(
      "stage '{0}' rejected {1} of {2}, more than its max_rejected of {3}; "
      "'transcreate show {0} --rejects' gives the reasons",
      step.name, version.rejected, counted(records, "record"), step.max_rejected->as_written));
}

/// By path, the stage that wrote the file in this run.
using Writers = std::map<std::string, std::string>;

/// Says which of the files that a stage has read were written anew since, and by whom.
std::vector<std::string> rewritten_files(const Standing& standing, const Writers& writers) {
  std::vector<std::string> reasons;
  for (const auto& [path, writer] : writers) {
    const std::string* now = find_in(standing.hashes.recipe, path);
    const std::string* as_read = standing.latest ? find_in(standing.latest->recipe, path) : nullptr;
    if (now && as_read && *now != *as_read)
      reasons.push_back(fmt::format("{} wrote {}", writer, path));
  }
  return reasons;
}

class Executor {
 public:
  Executor(Workflow& workflow, Store& store, const RunOptions& options, RunObserver& observer)
      : workflow_(workflow),
        store_(store),
        options_(options),
        observer_(observer),
        stored_parts_(store.database()),
        stored_answers_(store.database()),
        meters_(workflow.steps().size()),
        results_(workflow.steps().size()),
        cores_(options.jobs),
        broker_(options.dry_run ? static_cast<AnswerStore&>(scratch_answers_) : stored_answers_,
                options.dry_run ? Broker::Mode::rehearsal : Broker::Mode::live, stop_) {
    if (options.on_slurm && !options.dry_run) slurm_.emplace(stored_answers_, workflow.overrides());
  }

  RunSummary run() {
    const std::vector<std::size_t> positions =
        options_.until.empty() ? workflow_.all_positions()
                               : workflow_.with_ancestors(workflow_.position_of(options_.until));
    return {first_pass(positions), second_pass(positions)};
  }

 private:
  std::vector<StageSummary> first_pass(const std::vector<std::size_t>& positions) {
    const std::vector<Standing> standings = prepare(positions);
    for (const Standing& standing : standings) {
      const auto policy = standing.may_run ? std::launch::async : std::launch::deferred;
      results_[standing.position] =
          std::async(policy, [this, &standing] { return run_or_stop(standing); }).share();
    }
    for (const Standing& standing : standings) results_[standing.position].wait();
    for (const Standing& standing : standings) log_use(standing);  // Of the stages that stopped.

    if (const std::exception_ptr error = broker_.fatal_error(); error && !first_error_) {
      std::rethrow_exception(error);
    }
    if (first_error_) std::rethrow_exception(first_error_);
    std::vector<StageSummary> summaries;
    summaries.reserve(standings.size());
    for (const Standing& standing : standings) {
      summaries.push_back(results_[standing.position].get());
    }
    return summaries;
  }

  /// See `RunSummary::second_pass`.
  std::vector<StageSummary> second_pass(const std::vector<std::size_t>& positions) {
    Writers writers;
    for (const std::size_t position : positions) {
      const StageSummary& first = result_of(position);
      if (first.outcome != StageSummary::Outcome::ran) continue;
      for (const auto& [path, hash] : first.version.written) writers[path] = first.version.stage;
    }
    if (writers.empty()) return {};
    std::vector<StageSummary> summaries;
    for (const Standing& standing : assess(workflow_, store_, positions)) {
      const Step& step = workflow_.steps()[standing.position];
      const bool was_tried =
          result_of(standing.position).outcome != StageSummary::Outcome::not_tried;
      if (!was_tried || step.stage->type().kind != StageKind::whole_table) continue;
      StageSummary summary{.reasons = rewritten_files(standing, writers)};
      if (summary.reasons.empty()) continue;
      step.stage->rebuild();
      require_unchanged_files(step, standing);
      compute(standing, summary);
      observer_.finished_again(summary);
      summaries.push_back(std::move(summary));
    }
    return summaries;
  }

  /// Builds every stage that may run, so that a fault in its files is found before any work.
  std::vector<Standing> prepare(const std::vector<std::size_t>& positions) {
    std::vector<Standing> standings = assess(workflow_, store_, positions);
    std::vector<std::size_t> needed;
    for (const Standing& standing : standings) {
      if (!standing.may_run) continue;
      needed.push_back(standing.position);
      std::ranges::copy(steps_looking_ahead(workflow_, standing.position), back_inserter(needed));
    }
    const KeptYaml large_files(parts());
    workflow_.build(needed);
    for (const Standing& standing : standings) {
      require_unchanged_files(workflow_.steps()[standing.position], standing);
    }
    return standings;
  }

  StageSummary run_or_stop(const Standing& standing) {
    try {
      StageSummary summary = run_step(standing);
      {
        const std::scoped_lock lock(mutex_);
        observer_.finished(summary);
      }
      if (!options_.dry_run) {
        require_few_rejects(workflow_.steps()[standing.position], summary.version);
      }
      return summary;
    } catch (const Stopped&) {
      throw;
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!first_error_) first_error_ = std::current_exception();
      stop_.request_stop();
      throw Stopped();
    }
  }

  StageSummary run_step(const Standing& standing) {
    const Step& step = workflow_.steps()[standing.position];
    StageSummary summary{.version = {.stage = step.name}, .reasons = standing.reasons};
    bool can_try = !options_.dry_run || !step.stage->type().has_effects;
    for (const std::size_t need : step.needs) {
      const StageSummary& input = result_of(need);
      summary.estimated = summary.estimated || input.estimated;
      if (input.outcome == StageSummary::Outcome::not_tried) {
        can_try = false;
        summary.reasons.push_back(fmt::format("its input {} may change", input.version.stage));
      } else if (!input.version.report.waiting.empty()) {
        can_try = false;
        summary.reasons.push_back(fmt::format("{} waits for people", input.version.stage));
      } else if (standing.latest && !standing.latest->was_made_from(input.version.ref())) {
        summary.reasons.push_back(fmt::format("its input {} changed", input.version.stage));
      }
    }
    if (summary.reasons.empty() && standing.latest) {
      summary.version = *standing.latest;
      summary.reused = summary.version.inputs_seen;
    } else if (can_try) {
      compute(standing, summary);
    } else {
      summary.outcome = StageSummary::Outcome::not_tried;
    }
    return summary;
  }

  void compute(const Standing& standing, StageSummary& summary) {
    const auto start = std::chrono::steady_clock::now();
    const Step& step = workflow_.steps()[standing.position];
    Version& version = summary.version;
    version = run_watched(standing);
    version.stage = step.name;
    version.provider_use = log_use(standing);
    version.uses = step.stage->type().name;
    version.recipe = standing.hashes.recipe;
    for (const std::size_t need : step.needs) {
      version.inputs.push_back(result_of(need).version.ref());
    }
    if (version.kind == StageKind::source) require_unchanged_files(step, standing);

    summary.changed = !standing.latest || standing.latest->hash != version.hash;
    if (options_.dry_run) {
      version.number = (standing.latest ? standing.latest->number : 0) + (summary.changed ? 1 : 0);
    } else {
      VersionLog(store_.database()).commit(version);
    }
    const Meter& meter = meters_[standing.position];
    summary.outcome = StageSummary::Outcome::ran;
    summary.computed = meter.computed;
    summary.reused = version.inputs_seen - summary.computed;
    summary.calls = meter.calls.calls;
    summary.tokens = {meter.calls.input_tokens, meter.calls.output_tokens};
    summary.estimated = summary.estimated || (options_.dry_run && summary.calls > 0);
    summary.seconds =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

  /// Stores the stage's calls since the last time, and returns those of all its runs.
  UseByProvider log_use(const Standing& standing) {
    if (options_.dry_run) return {};
    const std::string& stage = workflow_.steps()[standing.position].name;
    UseLog log(store_.database());
    log.add(stage, broker_.take_use(meters_[standing.position].calls));
    return log.total(stage);
  }

  bool is_overridden(std::size_t position) const {
    const auto reaching = workflow_.with_ancestors(position);
    return std::ranges::any_of(workflow_.overrides(), [&](std::string_view setting) {
      const std::string_view key = setting.substr(0, setting.find('='));
      const std::size_t dot = key.find('.');
      return dot == std::string_view::npos || std::ranges::any_of(reaching, [&](std::size_t each) {
               return workflow_.steps()[each].name == key.substr(0, dot);
             });
    });
  }

  Version run_watched(const Standing& standing) {
    throw_if_stopped(stop_.get_token());
    const Step& step = workflow_.steps()[standing.position];
    std::vector<Chunk> chunks;
    for (const std::size_t need : step.needs) {
      const std::vector<Chunk>& more = result_of(need).version.chunks;
      chunks.insert(chunks.end(), more.begin(), more.end());
    }
    ProjectAccess project{.database = store_.database(),
                          .stage = step.name,
                          .is_trial = options_.dry_run || is_overridden(standing.position)};
    if (standing.latest && standing.latest->uses == step.stage->type().name) {
      project.latest = &*standing.latest;
    }
    project.consult = [&](std::string_view plan, std::string_view question) {
      const std::scoped_lock lock(mutex_);
      return observer_.consult(plan, question);
    };
    std::vector<UpstreamVersion> upstream;
    for (const std::size_t position : workflow_.with_ancestors(standing.position)) {
      if (position == standing.position) continue;
      const Version& version = result_of(position).version;
      upstream.push_back({version.stage, version.uses, version.number, version.hash});
      if (!version.settled) project.unsettled_upstream.push_back(version.stage);
    }
    PartStore& parts = this->parts();
    Meter& meter = meters_[standing.position];
    const std::vector<std::string> decisions =
        decisions_for(standing, step.stage->type(), store_.decisions());
    const Watch watch(*this, step.name, meter);
    const RunContext context{cores_, broker_, meter, stop_.get_token()};
    const auto remark = [&](const std::string& text) {
      const std::scoped_lock lock(mutex_);
      observer_.remark(step.name, text);
    };
    const Outsource to_slurm = [&](RecordCache& cache, const OverviewTable* overview) {
      if (slurm_) slurm_->compute({step, standing.hashes, cache, overview, context, remark});
      meter.done = 0;  // The cache's own pass counts every record, also those from elsewhere.
    };
    try {
      check_ahead(workflow_, standing.position, parts, chunks);
      return run_stage(*step.stage, standing.hashes, {parts, chunks, upstream, decisions, &project},
                       context, to_slurm);
    } catch (const OptionError& error) {
      step.stage->fail(error);
    } catch (const Stopped&) {
      throw;
    } catch (const Error&) {
      remark("failed");  // Several stages may be of one type, or run at once.
      throw;
    }
  }

  PartStore& parts() {
    return options_.dry_run ? static_cast<PartStore&>(scratch_parts_) : stored_parts_;
  }

  /// Waits for the step. The reference lives as long as `results_`.
  const StageSummary& result_of(std::size_t position) const { return results_[position].get(); }

  /// Tells the observer for how long a stage's meter is worth reading.
  class Watch : public Interface {
   public:
    Watch(Executor& executor, const std::string& stage, const Meter& meter)
        : executor_(executor), stage_(stage) {
      const std::scoped_lock lock(executor_.mutex_);
      executor_.observer_.started(stage_, meter);
    }
    ~Watch() override {
      const std::scoped_lock lock(executor_.mutex_);
      executor_.observer_.ended(stage_);
    }

   private:
    Executor& executor_;
    const std::string& stage_;
  };

  Workflow& workflow_;
  Store& store_;
  const RunOptions& options_;
  RunObserver& observer_;
  StoredParts stored_parts_;
  StoredAnswers stored_answers_;
  ScratchParts scratch_parts_{&stored_parts_};
  ScratchAnswers scratch_answers_{&stored_answers_};
  std::vector<Meter> meters_;
  std::vector<std::shared_future<StageSummary>> results_;
  std::mutex mutex_;
  std::exception_ptr first_error_;
  std::stop_source stop_;
  Cores cores_;
  Broker broker_;
  std::optional<SlurmSubmitter> slurm_;
};

}  // namespace

RunSummary run_workflow(Workflow& workflow, Store& store, const RunOptions& options,
                        RunObserver& observer) {
  std::optional<Checkpointer> checkpointer;
  if (!options.dry_run) {
    checkpointer.emplace(store.database());
    forget_account_blocks(workflow, store);
  }
  return Executor(workflow, store, options, observer).run();
}

}  // namespace transcreate
