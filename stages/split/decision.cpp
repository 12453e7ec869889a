#include "stages/split/decision.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/draw.hpp"
#include "core/strings.hpp"
#include "stages/split/allot.hpp"

namespace transcreate::splitting {
namespace {

struct Group {
  std::vector<std::size_t> tasks;
  std::uint64_t rank = 0;
  Lot lot;
  bool all_held = true;
};

class Decider {
 public:
  Decider(const std::vector<TaskEntry>& tasks, const Ledger& ledger)
      : tasks_(tasks), ledger_(ledger) {}

  Decision run(std::vector<Group> groups, double share) {
    // Held tasks are shared out apart. They never reach the ledger, so counting them with the
    // others would move them once a release has fixed those.
    std::vector<Lot*> releasable;
    std::vector<Lot*> held;
    for (Group& group : groups) {
      count_strata(group);
      group.lot.side = fixed_side(group);
      (group.all_held ? held : releasable).push_back(&group.lot);
    }
    refuse_conflicts();
    decision_.strata_off = allot(releasable, strata_.size(), share);
    allot(held, strata_.size(), share);

    for (const TaskEntry& task : tasks_) {
      decision_.sides.push_back(ledger_.side_of(task.id).value_or(Side::holdout));
    }
    for (const Group& group : groups) {
      for (const std::size_t task : group.tasks) {
        decision_.sides[task] = group.lot.side.value_or(Side::holdout);
      }
      decision_.largest_group = std::max(decision_.largest_group, group.tasks.size());
    }
    decision_.groups = groups.size();
    return std::move(decision_);
  }

 private:
  void count_strata(Group& group) {
    group.all_held =
        std::ranges::all_of(group.tasks, [&](auto task) { return tasks_[task].state.is_held(); });
    for (const std::size_t number : group.tasks) {
      const TaskEntry& task = tasks_[number];
      if (task.state.is_held() && !group.all_held) continue;
      ++group.lot.tasks_by_stratum[strata_.try_emplace(task.stratum, strata_.size()).first->second];
    }
  }

  std::optional<Side> fixed_side(const Group& group) {
    std::vector<std::string> published;
    std::vector<std::string> hidden;
    std::vector<std::string> forced;
    for (const std::size_t number : group.tasks) {
      const TaskEntry& task = tasks_[number];
      const std::optional<Side> side = ledger_.side_of(task.id);
      if (side) (side == Side::published ? published : hidden).push_back(task.id);
      if (!task.forced_by.empty()) {
        forced.push_back(fmt::format("{} by {}", task.id, task.forced_by));
      }
    }
    if (!published.empty() && !hidden.empty()) {
      conflicts_.push_back(
          fmt::format("one group holds {}, released as public, and {}, kept private",
                      join_some(published), join_some(hidden)));
    } else if (!published.empty() && !forced.empty()) {
      conflicts_.push_back(fmt::format("released as public: {}; now forced private: {}",
                                       join_some(published), join_some(forced)));
    }
    if (published.empty() && hidden.empty() && forced.empty()) return std::nullopt;
    (published.empty() && hidden.empty() ? decision_.by_rules : decision_.by_ledger) +=
        group.tasks.size();
    return published.empty() ? Side::holdout : Side::published;
  }

  void refuse_conflicts() const {
    constexpr std::size_t most_shown = 20;
    if (conflicts_.empty()) return;
    throw Error(fmt::format(
        "the split contradicts the ledger in {}:\n  {}\n"
        "What was public cannot become private. List the tasks of one side, or the new task that "
        "links them, under 'withdraw', which leaves them out of both parts; or undo the edit, rule "
        "or mark. If nothing was handed out yet, delete the ledger.",
        counted(conflicts_.size(), "group"),
        join(std::span(conflicts_).first(std::min(most_shown, conflicts_.size())), "\n  ")));
  }

  const std::vector<TaskEntry>& tasks_;
  const Ledger& ledger_;
  StringMap<std::size_t> strata_;
  std::vector<std::string> conflicts_;
  Decision decision_;
};

}  // namespace

Decision decide(TaskGroups& groups, const Ledger& ledger, double share, std::int64_t seed) {
  const auto id_of_task = [&](std::size_t task) {
    return std::string_view(groups.tasks()[task].id);
  };
  std::vector<Group> ranked;
  for (std::vector<std::size_t>& tasks : groups.groups()) {
    Group& group = ranked.emplace_back(Group{std::move(tasks)});
    std::ranges::sort(group.tasks, {}, id_of_task);
    group.rank = draw_rank(seed, id_of_task(group.tasks.front()), "split");
  }
  std::ranges::sort(ranked, {}, &Group::rank);
  return Decider(groups.tasks(), ledger).run(std::move(ranked), share);
}

}  // namespace transcreate::splitting
