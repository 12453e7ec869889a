#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/strings.hpp"
#include "model/task.hpp"
#include "release/near_copies.hpp"
#include "stages/split/decision.hpp"
#include "stages/split/repeats.hpp"
#include "stages/table.hpp"

namespace transcreate::splitting {
namespace {

/// Tasks whose template also made a task on the other side.
std::size_t count_sharing_molds(const std::vector<TaskEntry>& tasks,
                                const std::vector<Side>& sides) {
  std::map<std::string_view, std::map<Side, std::size_t>> by_mold;
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    if (!tasks[task].mold.empty() && !tasks[task].withdrawn) {
      ++by_mold[tasks[task].mold][sides[task]];
    }
  }
  std::size_t count = 0;
  for (auto& [mold, tally] : by_mold) {
    if (tally.size() > 1) count += tally[Side::published] + tally[Side::holdout];
  }
  return count;
}

/// New ids draw other names into a mold, which can tie a private task's successor to public ones.
bool would_expose_forebear(const TaskEntry& task, Side side) {
  return side == Side::published && !task.withdrawn && !task.private_forebear.empty() &&
         !task.precedent.is_public_by_id;
}

Hold forebear_hold(const TaskEntry& task) {
  return {
      Cause::withdrawn,
      fmt::format("it has the case, or much the same prompt, as the private or withdrawn {}, but "
                  "its group is public; undo the renaming, or reword it",
                  task.private_forebear)};
}

std::vector<Hold> holds_for(const TaskEntry& task, Side side) {
  std::vector<Hold> holds;
  if (task.withdrawn) holds.push_back(withdrawal());
  if (would_expose_forebear(task, side)) holds.push_back(forebear_hold(task));
  if (!task.repeats.empty()) holds.push_back(repeat_hold(task.repeats));
  if (task.unreadable) holds.push_back(unread_sibling(*task.unreadable));
  return holds;
}

void mark_records(const TaskGroups& groups, const Decision& decision, ProjectRun& run) {
  const auto marks_of = [&](std::size_t record) {
    const std::size_t task = groups.task_of(record);
    return std::pair(decision.sides[task], holds_for(groups.tasks()[task], decision.sides[task]));
  };
  const auto describe = [&](std::size_t at, KeyHasher& hasher) { hasher.add(pack(marks_of(at))); };
  const auto decide = [&](std::size_t at, Record record, RecordFate& fate) {
    Result<Task> task = Task::read(std::move(record));
    if (!task) {
      fate.reject(task.problem());
      return;
    }
    const auto [side, holds] = marks_of(at);
    task->set_side(side);
    for (const Hold& hold : holds) task->hold(hold);
    fate.emit(task->record());
  };
  run.rewrite({describe, decide});
}

void warn_about_forebears(const std::vector<TaskEntry>& tasks, const Decision& decision,
                          Report& report) {
  std::vector<std::string> ids;
  for (std::size_t at = 0; at < tasks.size(); ++at) {
    if (would_expose_forebear(tasks[at], decision.sides[at])) ids.push_back(tasks[at].id);
  }
  if (ids.empty()) return;
  report.warnings.push_back(fmt::format(
      "left out of both parts, as too close to a private task and also to public ones: {}",
      join_some(ids)));
}

void warn_about_seen_tasks(const std::vector<TaskEntry>& tasks, const Decision& decision,
                           const Sides& kept, Report& report) {
  std::vector<std::string> ids;
  for (std::size_t at = 0; at < tasks.size(); ++at) {
    const Side* side = find_in(kept, tasks[at].id);
    const bool was_shown = side && *side == Side::published;
    if (was_shown && decision.sides[at] == Side::holdout && !tasks[at].withdrawn)
      ids.push_back(tasks[at].id);
  }
  if (ids.empty()) return;
  report.warnings.push_back(fmt::format(
      "now private, but reviewers without the holdout may have seen them: {}", join_some(ids)));
}

void describe_repeats(const std::vector<TaskEntry>& tasks, Report& report) {
  std::vector<std::string> ids;
  for (const TaskEntry& task : tasks) {
    if (!task.repeats.empty()) ids.push_back(fmt::format("{} = {}", task.id, task.repeats));
  }
  report.figures.append("repeats", ids.size());
  if (ids.empty()) return;
  report.warnings.push_back(
      fmt::format("{} held for repeating another's prompt ({}); a dedup stage before translate "
                  "leaves repeats out",
                  counted(ids.size(), "task"), join_some(ids, 3)));
}

class Split final : public TableStage {
 public:
  struct Options {
    double share = 0;
    std::int64_t seed = 0;
    Grouping grouping{.likeness = default_likeness};
    Setting rules;
    Files taxonomy;
    std::string ledger;
    std::string sides;

    void declare(OptionSet& options) {
      options.add("public", share, "The share of tasks to publish")
          .required()
          .at_least(0)
          .at_most(1);
      options.add("by", grouping.by, "Fields whose values each get that share");
      options.add("seed", seed, "Decides which tasks are drawn").inherited();
      options.add("together", grouping.together,
                  "Tasks equal in one of these fields, such as template, share a side");
      declare_likeness(options, grouping.likeness);
      options.add("private", rules,
                  "What is never published: {tier: 3, domain: [NAME], category: [CODE], id: [ID]}. "
                  "A tier includes higher tiers, and a category includes its subcategories");
      options.add("withdraw", grouping.withdraw, "Ids of tasks to leave out of both parts");
      options.add("repeats", grouping.repeats, {"hold", "allow"},
                  "What becomes of a task that has exactly the prompt of another");
      Taxonomy::declare(options, taxonomy);
      grouping.matrix.declare(options);
      declare_ledger(options, ledger).watching_files();
      declare_kept_sides(options, sides).watching_files();
    }
  };

  Split(Options options, Notices& notices)
      : options_(std::move(options)), rules_(options_.rules, options_.taxonomy.paths, notices) {}

  void process(TableRun& run) const override {
    Ledger ledger(options_.ledger);
    TaskGroups groups(run, options_.grouping, rules_, ledger);
    const Sides kept = read_kept_sides(options_.sides);
    const Decision decision = decide(groups, kept, options_.share, options_.seed);

    mark_records(groups, decision, ProjectRun::of(run));
    describe(groups.tasks(), decision, run.report());
    describe_repeats(groups.tasks(), run.report());
    warn_about_shares(groups.tasks(), decision, run.report());
    warn_about_forebears(groups.tasks(), decision, run.report());
    warn_about_seen_tasks(groups.tasks(), decision, kept, run.report());
    warn_about_typos(groups, run.report());
  }

 private:
  static void describe(const std::vector<TaskEntry>& tasks, const Decision& decision,
                       Report& report) {
    const auto published =
        static_cast<std::size_t>(std::ranges::count(decision.sides, Side::published));
    const std::size_t sharing = count_sharing_molds(tasks, decision.sides);
    report.figures = {{"public", published},
                      {"private", tasks.size() - published},
                      {"groups", decision.groups},
                      {"largest_group", decision.largest_group},
                      {"by_ledger", decision.by_ledger},
                      {"by_rules", decision.by_rules},
                      {"sharing_a_mold_across_sides", sharing}};
    report.notes.push_back(
        fmt::format("{} of {} public, in {} of at most {}; the ledger decided {} and rules {}",
                    published, counted(tasks.size(), "task"), counted(decision.groups, "group"),
                    decision.largest_group, decision.by_ledger, decision.by_rules));
    if (sharing > 0) {
      report.notes.push_back(fmt::format(
          "{} tasks share a mold with the other side; 'together: template' prevents that",
          sharing));
    }
    if (decision.groups == 1 && tasks.size() > 1) {
      report.warnings.emplace_back(
          "all tasks form one group, so they are on one side; see 'likeness' and 'together'");
    }
  }

  void warn_about_shares(const std::vector<TaskEntry>& tasks, const Decision& decision,
                         Report& report) const {
    constexpr double far_share = 0.1;
    constexpr double far_tasks = 2;
    std::map<std::vector<std::string>, std::map<Side, std::size_t>> strata;
    for (std::size_t at = 0; at < tasks.size(); ++at) {
      if (tasks[at].withdrawn || tasks[at].state.is_held()) continue;
      ++strata[tasks[at].stratum][decision.sides[at]];
    }
    std::vector<std::string> far;
    for (auto& [values, sides] : strata) {
      const std::size_t all = sides[Side::published] + sides[Side::holdout];
      const double due = options_.share * static_cast<double>(all);
      const double off = std::abs(static_cast<double>(sides[Side::published]) - due);
      if (off < far_tasks || off <= far_share * static_cast<double>(all)) continue;
      const std::string name = values.empty() ? "" : fmt::format(" in '{}'", join(values, ", "));
      far.push_back(fmt::format("{} of {}{}", sides[Side::published], all, name));
    }
    if (far.empty()) return;
    report.warnings.push_back(
        fmt::format("groups, rules or the ledger leave the public share far from {:.0f}%: {}",
                    100 * options_.share, join_some(far)));
  }

  void warn_about_typos(const TaskGroups& groups, Report& report) const {
    std::vector<std::string> unused = rules_.all();
    std::erase_if(unused, [&](const auto& rule) { return groups.rules_used().contains(rule); });
    for (const std::string& id : options_.grouping.withdraw) {
      if (std::ranges::count(groups.tasks(), id, &TaskEntry::id) == 0) {
        unused.push_back("withdraw " + id);
      }
    }
    if (!unused.empty()) report.warnings.push_back("no task matches " + join_some(unused));
  }

  Options options_;
  PrivacyRules rules_;
};

}  // namespace
}  // namespace transcreate::splitting

transcreate::StageType transcreate::split_stage() {
  return stage_type<splitting::Split>("split", 4, "Divides tasks into a public and a private part");
}
