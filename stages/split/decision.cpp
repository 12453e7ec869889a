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

/// What wants a group on one side or the other, as a message would name it.
struct Claims {
  void add(const TaskEntry& task) {
    for (const auto& [side, id] : task.precedent.bound_by) {
      (side == Side::published ? published : hidden)
          .push_back(id == task.id ? id : fmt::format("{} (with a prompt of {})", task.id, id));
    }
    if (!task.forced_by.empty()) forced.push_back(fmt::format("{} by {}", task.id, task.forced_by));
    if (!task.private_forebear.empty()) leanings.insert(Side::holdout);
    if (task.precedent.leaning) leanings.insert(*task.precedent.leaning);
  }

  std::vector<std::string> published;
  std::vector<std::string> hidden;
  std::vector<std::string> forced;
  std::set<Side> leanings;
};

class Decider {
 public:
  Decider(const std::vector<TaskEntry>& tasks, const Sides& kept) : tasks_(tasks), kept_(kept) {}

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
    allot(releasable, strata_.size(), share);
    allot(held, strata_.size(), share);

    for (const TaskEntry& task : tasks_) {
      const bool was_public = task.precedent.bound_by.contains(Side::published);
      decision_.sides.push_back(was_public ? Side::published : Side::holdout);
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
    Claims claims;
    for (const std::size_t number : group.tasks) claims.add(tasks_[number]);
    const auto& [published, hidden, forced, leanings] = claims;
    if (!published.empty() && !hidden.empty()) {
      conflicts_.push_back(
          fmt::format("one group holds {}, released as public, and {}, kept private",
                      join_some(published), join_some(hidden)));
    } else if (!published.empty() && !forced.empty()) {
      conflicts_.push_back(fmt::format("released as public: {}; now forced private: {}",
                                       join_some(published), join_some(forced)));
    }
    if (!published.empty() || !hidden.empty()) {
      decision_.by_ledger += group.tasks.size();
      return published.empty() ? Side::holdout : Side::published;
    }
    if (!forced.empty()) {
      decision_.by_rules += group.tasks.size();
      return Side::holdout;
    }
    if (leanings.empty()) return kept_side(group);
    decision_.by_ledger += group.tasks.size();
    return leanings.contains(Side::holdout) ? Side::holdout : Side::published;
  }

  /// A group that now joins both sides is public, since a part of it may have been seen.
  std::optional<Side> kept_side(const Group& group) const {
    std::optional<Side> side;
    for (const std::size_t number : group.tasks) {
      const Side* kept = find_in(kept_, tasks_[number].id);
      if (kept && side != Side::published) side = *kept;
    }
    return side;
  }

  void refuse_conflicts() const {
    constexpr std::size_t most_shown = 20;
    if (conflicts_.empty()) return;
    throw Error(fmt::format(
        "the split contradicts the ledger in {}:\n  {}\n"
        "What was public cannot become private. Undo the edit, rule, mark or renaming; new ids "
        "draw "
        "other names into a template's prompts. Or list the tasks of one side, or the new task "
        "that "
        "links them, under 'withdraw', which leaves them out of both parts. If rows have moved to "
        "each other's ids, give them new ones. If an earlier transcreate released these tasks, "
        "'transcreate ledger rebuild' may settle it.",
        counted(conflicts_.size(), "group"),
        join(std::span(conflicts_).first(std::min(most_shown, conflicts_.size())), "\n  ")));
  }

  const std::vector<TaskEntry>& tasks_;
  const Sides& kept_;
  std::map<std::vector<std::string>, std::size_t> strata_;
  std::vector<std::string> conflicts_;
  Decision decision_;
};

}  // namespace

Decision decide(TaskGroups& groups, const Sides& kept, double share, std::int64_t seed) {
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
  return Decider(groups.tasks(), kept).run(std::move(ranked), share);
}

}  // namespace transcreate::splitting
