#include "cli/funnel/funnel.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>

#include "cli/funnel/verdict.hpp"
#include "core/strings.hpp"
#include "release/ledger.hpp"
#include "store/file_hashes.hpp"

namespace transcreate::funnel {
namespace {

class Counter {
 public:
  Counter(const Route& route, StoredTasks& stored)
      : route_(route), matrix_(route.matrix), stored_(stored), ledger_(route.ledger()) {
    std::vector<std::string> names;
    for (const Pair& pair : matrix_.pairs()) names.push_back(pair.name());
    if (!matrix_.is_per_pair()) names = {names.empty() ? "all" : join(names, "+")};
    for (const std::string& name : names) funnel_.pairs.push_back({name});
    for (const NamedRelease& release : ledger_.releases()) funnel_.releases.push_back(release.name);
  }

  Funnel count() && {
    count_cases();
    for (const Version& version : route_.tasks) {
      for (const std::vector<std::string>& ids : stored_.task_ids(version)) {
        for (const std::string& id : ids) tasks_[id];
      }
    }
    for (const Version& version : route_.of_reading) count_lost_in_reading(version);
    for (const Version& version : route_.of_cells) gather_rejects(version);
    for (const Version& version : route_.ends) gather_cells(version);
    for (const auto& [id, traces] : tasks_) count_task(id, traces);
    count_released();
    for (PairFunnel& pair : funnel_.pairs) std::ranges::sort(pair.undecided);
    return std::move(funnel_);
  }

 private:
  std::vector<StoredReject> rejects_of(const Version& version) {
    std::vector<StoredReject> all;
    for (std::vector<StoredReject>& some : stored_.rejects(version)) {
      std::ranges::move(some, std::back_inserter(all));
    }
    return all;
  }

  void count_cases() {
    for (const Version& version : route_.of_cases) {
      if (version.inputs.empty()) funnel_.cases += version.records + version.rejected;
      for (const StoredReject& reject : rejects_of(version)) {
        count_cases_without_task(reject.obstacles.front(), {Remedy::read_rejects, version.stage},
                                 1);
      }
      if (version.inputs.empty()) continue;
      for (const auto& [cause, cases] : version.dropped_by_cause) {
        count_cases_without_task(obstacle_of({"", cause}, version.stage, ""), {Remedy::none},
                                 cases);
      }
    }
  }

  /// What helps a task does not help a case, so `otherwise` takes its place.
  void count_cases_without_task(Obstacle obstacle, const Action& otherwise, std::size_t cases) {
    constexpr std::array for_cases{Remedy::run_again, Remedy::class_offences,
                                   Remedy::write_templates, Remedy::write_tasks};
    if (std::ranges::count(for_cases, obstacle.action.remedy) == 0) obstacle.action = otherwise;
    funnel_.cases_without_task[obstacle] += cases;
  }

  /// A row that is lost here never was a task, even where it repeats the id of one.
  void count_lost_in_reading(const Version& version) {
    const bool drops_tasks = !version.inputs.empty() && !route_.starts_from_cells;
    const std::size_t dropped = drops_tasks ? version.dropped_total() : 0;
    funnel_.tasks += dropped;
    for (PairFunnel& pair : funnel_.pairs) pair.left_out += dropped;
    for (const StoredReject& reject : rejects_of(version)) {
      if (route_.starts_from_cells && tasks_.contains(reject.task)) continue;
      const Action action{Remedy::read_rejects, version.stage};
      ++funnel_.tasks;
      for (PairFunnel& pair : funnel_.pairs) ++pair.held[{action, reject.obstacles.front().cause}];
      ++funnel_.demands[action].first;
      ++funnel_.demands[action].only;
    }
  }

  void gather_rejects(const Version& version) {
    for (StoredReject& reject : rejects_of(version)) {
      Traces& traces = tasks_[reject.task];
      traces.rejects.push_back(std::move(reject));
    }
  }

  void gather_cells(const Version& version) {
    for (std::vector<StoredCell>& chunk : stored_.cells(version)) {
      for (StoredCell& cell : chunks_.emplace_back(std::move(chunk))) {
        Traces& traces = tasks_[cell.task];
        traces.cells.push_back(&cell.member);
        traces.is_in_holdout = traces.is_in_holdout || cell.is_in_holdout;
      }
    }
  }

  void count_task(const std::string& id, const Traces& traces) {
    TaskState state(matrix_);
    for (TaskState::Member* cell : traces.cells) state.add(std::move(*cell));
    std::set<Action> needed_first;
    std::set<Action> needed_alone;
    ++funnel_.tasks;
    for (PairFunnel& column : funnel_.pairs) {
      const Verdict verdict = judge(traces, state, column.name);
      if (verdict.is_left_out) {
        ++column.left_out;
      } else if (verdict.is_ready && route_.is_run_to_its_end) {
        count_ready(id, traces, column);
      } else if (verdict.obstacles.empty()) {
        ++column.unfinished;
      } else {
        const Obstacle& first = *verdict.obstacles.begin();
        ++column.held[first];
        if (first.action.remedy == Remedy::decide_names) column.undecided.push_back(id);
        Action action = first.action;
        if (action.remedy == Remedy::review && funnel_.pairs.size() > 1) action.about = column.name;
        needed_first.insert(action);
        if (verdict.needs_one_action()) needed_alone.insert(action);
      }
    }
    for (const Action& action : needed_first) ++funnel_.demands[action].first;
    for (const Action& action : needed_alone) ++funnel_.demands[action].only;
  }

  void count_ready(const std::string& id, const Traces& traces, PairFunnel& column) const {
    ++column.ready;
    if (traces.is_in_holdout) {
      ++column.ready_in_holdout;
      return;
    }
    const ReleasedTask* listed = find_in(ledger_.last_released(), id);
    if (listed && is_listed_for(*listed, column)) return;
    // A ledger of format 1 names no pairs, and a release without a name lists no tasks.
    const bool is_released_unlisted =
        listed ? listed->pairs.empty() : route_.releases_on_each_run();
    ++(is_released_unlisted ? column.released : column.ready_unreleased);
  }

  bool is_listed_for(const ReleasedTask& task, const PairFunnel& column) const {
    return !matrix_.is_per_pair() || task.pairs.contains(column.name);
  }

  void count_released() {
    for (const auto& [id, task] : ledger_.last_released()) {
      for (PairFunnel& column : funnel_.pairs) {
        if (is_listed_for(task, column)) ++column.released;
      }
    }
  }

  const Route& route_;
  const Matrix& matrix_;
  StoredTasks& stored_;
  Ledger ledger_;
  std::vector<std::vector<StoredCell>> chunks_;
  StringMap<Traces> tasks_;
  Funnel funnel_;
};

Digest name_of_note(const Route& route, Store& store) {
  KeyHasher name = note_on(route.matrix, "funnel/1");
  name.add(join(route.types, " "));
  name.add(pack(std::pair(route.is_run_to_its_end, route.releases_on_each_run())));
  for (const auto* versions : {&route.of_cases, &route.of_reading, &route.of_cells}) {
    for (const Version& version : *versions) {
      name.add(version.stage).add(version.hash).add(pack(version.dropped_by_cause));
    }
  }
  if (!route.ledger().empty()) name.add(file_hash(store, route.ledger()));
  return name.finish();
}

}  // namespace

std::set<std::string> Funnel::undecided_in_all(const std::vector<std::string>& names) const {
  const auto is_named = [&](const PairFunnel& pair) {
    return std::ranges::count(names, pair.name) > 0;
  };
  const bool takes_all = std::ranges::none_of(pairs, is_named);
  std::optional<std::set<std::string>> common;
  for (const PairFunnel& pair : pairs) {
    if (!takes_all && !is_named(pair)) continue;
    if (!common) common.emplace(pair.undecided.begin(), pair.undecided.end());
    std::erase_if(*common, [&](const std::string& task) {
      return !std::ranges::binary_search(pair.undecided, task);
    });
  }
  return common.value_or(std::set<std::string>());
}

Funnel Funnel::count(const Route& route, Store& store, std::size_t jobs) {
  StoredParts on_disk(store.database());
  ScratchParts in_memory(&on_disk);
  PartStore& parts = store.is_writable() ? static_cast<PartStore&>(on_disk) : in_memory;
  return parts.recall_or_make(name_of_note(route, store), [&] {
    StoredTasks stored(parts, route.matrix, jobs);
    return Counter(route, stored).count();
  });
}

}  // namespace transcreate::funnel
