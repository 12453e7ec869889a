#include "engine/forgetting.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <mutex>
#include <unordered_set>

#include "core/strings.hpp"
#include "engine/stage_runner.hpp"
#include "engine/staleness.hpp"
#include "model/fields.hpp"
#include "store/answers.hpp"
#include "store/forgetting.hpp"
#include "store/version_log.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

template <class Item>
bool is_chosen(const std::vector<Item>& chosen, const auto& item) {
  return chosen.empty() || std::ranges::find(chosen, item) != chosen.end();
}

/// Reads the store's records, but has no cached result and keeps none.
class UncachedParts final : public PartStore {
 public:
  explicit UncachedParts(Database& database) : stored_(database) {}
  std::string load(const Digest& hash) override { return scratch_.load(hash); }
  Digest save(const FreshPart& fresh, const std::optional<MemoKey>& key) override {
    return scratch_.save(fresh, key);
  }
  std::vector<MemoRow> memo(const Digest& /*stage_key*/) override { return {}; }
  std::optional<std::string> recall(const Digest& name) override { return scratch_.recall(name); }
  void remember(const Digest& name, std::string_view bytes) override {
    scratch_.remember(name, bytes);
  }

 private:
  StoredParts stored_;
  ScratchParts scratch_{&stored_};
};

void replay(const Step& step, const Standing& standing, std::span<const Chunk> chunks, Store& store,
            const AnswerWitness& witness) {
  StoredAnswers stored(store.database());
  ScratchAnswers answers(&stored);
  UncachedParts parts(store.database());
  Cores cores(0);
  Meter meter;
  const std::stop_source stop;
  Broker broker(answers, Broker::Mode::replay, stop);
  const std::vector<std::string> decisions =
      decisions_for(standing, step.stage->type(), store.decisions());
  run_stage(*step.stage, standing.hashes, {parts, chunks, {}, decisions},
            {cores, broker, meter, stop.get_token(), witness}, {});
}

void require_known_names(Workflow& workflow, const AnswerChoice& choice) {
  for (const std::string& stage : choice.stages) workflow.position_of(stage);
  std::set<std::string_view> used;
  for (const Step& step : workflow.steps()) {
    for (const NamedProvider& named : step.stage->providers()) used.insert(named.name);
  }
  for (const std::string& name : choice.providers) {
    if (used.contains(name)) continue;
    throw ConfigError(fmt::format("no stage uses a provider '{}'; {}", name,
                                  suggest(name, {used.begin(), used.end()})));
  }
}

/// A stage that was renamed shares its cached results with the versions under its former name.
std::set<std::string> former_stages(Workflow& workflow, Store& store) {
  std::set<std::string> names;
  for (const Version& version : VersionLog(store.database()).latest_of_each()) {
    names.insert(version.stage);
  }
  for (const Step& step : workflow.steps()) names.erase(step.name);
  return names;
}

class ForgettingPlanner {
 public:
  ForgettingPlanner(Workflow& workflow, Store& store, const AnswerChoice& choice)
      : workflow_(workflow), store_(store), choice_(choice) {}

  Forgetting plan() {
    for (const Standing& standing : assess(workflow_, store_, workflow_.all_positions())) {
      const Step& step = workflow_.steps()[standing.position];
      if (step.stage->calls_providers()) trace(step, standing);
    }
    for (const std::string& task : choice_.tasks) {
      if (seen_tasks_.contains(task)) continue;
      throw ConfigError(fmt::format(
          "no stage asks a provider about a task or record '{}'; 'transcreate show STAGE --fields "
          "task,id' lists them",
          task));
    }
    if (choice_.providers.empty() && choice_.stages.empty() && choice_.tasks.empty()) add_unused();

    Forgetting plan{.keys = {chosen_.begin(), chosen_.end()},
                    .stages = former_stages(workflow_, store_)};
    for (const auto& [group, keys] : used_) {
      const auto count =
          std::ranges::count_if(keys, [&](const Digest& key) { return chosen_.contains(key); });
      if (count == 0) continue;
      plan.counts[group] = static_cast<std::size_t>(count);
      if (!group.stage.empty()) plan.stages.insert(group.stage);
    }
    plan.stages.merge(stale_stages_);
    return plan;
  }

 private:
  void trace(const Step& step, const Standing& standing) {
    VersionLog log(store_.database());
    std::vector<Chunk> chunks;
    for (const std::size_t need : step.needs) {
      if (const std::optional<Version> input = log.latest(workflow_.steps()[need].name)) {
        chunks.insert(chunks.end(), input->chunks.begin(), input->chunks.end());
      }
    }
    // Its latest version may have asked other things than it asks now.
    if (standing.may_run) stale_stages_.insert(step.name);
    if (chunks.empty() || step.stage->type().has_effects) return;
    workflow_.build({standing.position});
    replay(step, standing, chunks, store_,
           [&](std::string_view record, const Call& call, const Answer& answer) {
             note(step.name, stored_record(record), call, answer);
           });
  }

  void note(const std::string& stage, const Record& record, const Call& call,
            const Answer& answer) {
    const std::scoped_lock lock(mutex_);
    bool is_of_task = choice_.tasks.empty();
    // `collect` gives a cell the id CELL~MODEL, so either names it before and after that stage.
    const std::string_view id = record.text(field::id);
    const std::array<std::string, 4> names{task_id_of(record), std::string(id),
                                           std::string(id.substr(0, id.rfind('~'))),
                                           fmt::format("{}~{}", id, call.provider_name)};
    for (const std::string& task : choice_.tasks) {
      if (std::ranges::count(names, task) == 0) continue;
      is_of_task = true;
      seen_tasks_.insert(task);
    }
    if (!is_final(answer)) return;
    used_[{stage, call.provider_name, answer.status}].insert(call.key);
    if (is_of_task && is_chosen(choice_.stages, stage) &&
        is_chosen(choice_.providers, call.provider_name) &&
        is_chosen(choice_.statuses, answer.status)) {
      chosen_.insert(call.key);
    }
  }

  void add_unused() {
    StoredAnswers(store_.database()).for_each([&](const Digest& key, std::string_view packed) {
      const Answer::Status status = unpack_answer(packed).status;
      if (is_chosen(choice_.statuses, status) && chosen_.insert(key).second) {
        used_[{.status = status}].insert(key);
      }
    });
  }

  Workflow& workflow_;
  Store& store_;
  const AnswerChoice& choice_;
  std::mutex mutex_;
  std::map<Forgetting::Group, std::unordered_set<Digest>> used_;
  std::unordered_set<Digest> chosen_;
  std::set<std::string> seen_tasks_;
  std::set<std::string> stale_stages_;
};

}  // namespace

Forgetting plan_forgetting(Workflow& workflow, Store& store, const AnswerChoice& choice) {
  require_known_names(workflow, choice);
  return ForgettingPlanner(workflow, store, choice).plan();
}

void forget_account_blocks(Workflow& workflow, Store& store) {
  index_refusals(store.database());
  const std::vector<Digest> keys = stored_account_blocks(store.database());
  if (keys.empty()) return;
  std::set<std::string> stages = former_stages(workflow, store);
  for (const Step& step : workflow.steps()) {
    if (step.stage->calls_providers()) stages.insert(step.name);
  }
  forget_answers(store.database(), keys, stages);
  workflow.notices().add(
      fmt::format("forgot {} that said that an account was blocked or a filter was down; those "
                  "calls are made again",
                  counted(keys.size(), "stored refusal")));
}

}  // namespace transcreate
