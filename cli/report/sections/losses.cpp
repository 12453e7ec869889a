#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "cli/report/charts.hpp"
#include "cli/report/sections.hpp"
#include "core/strings.hpp"
#include "engine/workflow.hpp"
#include "model/task_state.hpp"

namespace transcreate::report {
namespace {

using Counts = std::map<std::string, std::size_t>;
using Ranking = std::vector<std::pair<std::string, std::size_t>>;

/// The most frequent first. Full reasons can be as many as records, so the rest become one.
Ranking ranked(const Counts& counts) {
  constexpr std::size_t most = 20;
  Ranking ranking(counts.begin(), counts.end());
  std::ranges::stable_sort(ranking, std::greater{}, &Ranking::value_type::second);
  if (ranking.size() <= most + 1) return ranking;
  std::size_t rest = 0;
  for (std::size_t i = most; i < ranking.size(); ++i) rest += ranking[i].second;
  ranking[most] = {counted(ranking.size() - most, "other reason"), rest};
  ranking.resize(most + 1);
  return ranking;
}

/// A reason may quote a prompt or a masked name, so a report without texts gives only the cause.
Counts count_drops(const Project& project, const Version& version) {
  if (project.with_text) return version.dropped;
  Counts drops;
  for (const auto& [cause, count] : version.dropped_by_cause) drops.emplace(label_of(cause), count);
  return drops;
}

Counts count_rejects(const Project& project, const Version& version) {
  Counts rejects;
  project.each_reject(version, [&](const Removal& reject) {
    ++rejects[project.with_text ? reject.reason : std::string(label_of(reject.cause()))];
  });
  return rejects;
}

class Losses {
 public:
  void add(const Version& version, const Counts& reasons, Removal::Kind kind) {
    const bool is_drop = kind == Removal::Kind::drop;
    for (const auto& [reason, count] : ranked(reasons)) {
      chart_.bars.push_back({fmt::format("{}: {}", version.stage, reason),
                             amounts({is_drop ? count : 0, is_drop ? 0 : count}), grouped(count)});
      table_.rows.push_back({version.stage, is_drop ? "left out" : "rejected",
                             element("bdi", {}, reason), grouped(count),
                             percent(count, version.inputs_seen)});
    }
  }

  Html finish() const {
    if (table_.rows.empty()) return remark("No stage has rejected a record or left one out.");
    return remark(Html("Records are left out on purpose, or rejected for a fault. ") +
                  element("code", {}, "transcreate show STAGE --rejects") + " lists the rejects.") +
           to_html(chart_) + to_html(table_);
  }

 private:
  BarChart chart_{"Records lost, by stage and reason",
                  {{"left out on purpose", Tone::quiet}, {"rejected", Tone::bad}}};
  Table table_{
      {{"Stage", false}, {"Fate", false}, {"Reason", false}, {"Records"}, {"Of its input"}}};
};

/// Holds pass from stage to stage, so the last that can add one has them all.
const Version* last_to_hold(const Project& project) {
  const Version* last = nullptr;
  for (const StageState& stage : project.stages) {
    const bool holds = stage.uses == "fill" || stage.uses == "audit" || stage.uses == "review" ||
                       stage.uses == "split";
    if (holds && stage.latest) last = &*stage.latest;
  }
  return last;
}

/// The tasks that something holds, in all pairs or in one.
struct HeldTasks {
  std::size_t tasks = 0;
  std::size_t held = 0;
  Counts by_reason;

  void add(const ReleaseState& state, bool with_text) {
    ++tasks;
    if (state.is_held()) ++held;
    std::set<std::string_view> reasons;
    for (const Hold& hold : state.holds) {
      reasons.insert(with_text ? hold.message : label_of(hold.cause));
    }
    for (const std::string_view reason : reasons) ++by_reason[std::string(reason)];
  }
};

Html describe_pairs(const std::map<std::string, HeldTasks>& by_pair) {
  if (by_pair.empty()) return {};
  Table totals{{{"Pair", false}, {"Tasks"}, {"Finished"}, {"Held back"}}};
  Table reasons{{{"Pair", false}, {"Reason", false}, {"Tasks"}}};
  for (const auto& [pair, count] : by_pair) {
    totals.rows.push_back(
        {pair, grouped(count.tasks), grouped(count.tasks - count.held), grouped(count.held)});
    for (const auto& [reason, tasks] : ranked(count.by_reason)) {
      reasons.rows.push_back({pair, element("bdi", {}, reason), grouped(tasks)});
    }
  }
  return subheading("Tasks by pair") +
         remark(Html("A task is released for each pair that it is finished in. ") +
                element("code", {}, "transcreate tasks export FILE") +
                " gives the way out for each of the others.") +
         to_html(totals) + (reasons.rows.empty() ? Html() : to_html(reasons));
}

Html describe_held_tasks(const HeldTasks& all, const Version& version) {
  const auto& [tasks, held, counts] = all;
  if (held == 0) return {};

  BarChart chart{"Tasks held back, by reason", {{"held back", Tone::caution}}};
  Table table{{{"Reason", false}, {"Tasks"}, {"Of all tasks"}}};
  for (const auto& [reason, count] : ranked(counts)) {
    chart.bars.push_back({reason, amounts({count}), grouped(count)});
    table.rows.push_back({element("bdi", {}, reason), grouped(count),
                          counts.contains(reason) ? percent(count, tasks) : "–"});
  }
  chart.full = static_cast<double>(tasks);
  return subheading("Held back from release") +
         remark(fmt::format("After the stage “{}”, {} of {} tasks stay in the project but out of a "
                            "release. A task can have several reasons.",
                            version.stage, grouped(held), grouped(tasks))) +
         to_html(chart) + to_html(table);
}

Html describe_holds(const Project& project, const Version& version, Page& page) {
  const Matrix matrix = read_matrix(project.workflow.settings());
  StringMap<TaskState> tasks;
  project.each_record(version, [&](const Record& record) {
    tasks.try_emplace(task_id_of(record), matrix).first->second.add(Task::read(record));
  });
  HeldTasks all;
  std::map<std::string, HeldTasks> by_pair;
  for (const auto& [id, task] : tasks) {
    all.add(task.overall(), project.with_text);
    for (const PairState& pair : task.pairs())
      by_pair[pair.name].add(pair.state, project.with_text);
  }
  page.add_headline(grouped(all.tasks), "tasks built");
  page.add_headline(grouped(all.held), "tasks held back");
  return describe_held_tasks(all, version) + describe_pairs(by_pair);
}

}  // namespace

void add_losses(const Project& project, Page& page) {
  Losses losses;
  bool has_run = false;
  for (const StageState& stage : project.stages) {
    if (!stage.latest) continue;
    has_run = true;
    const Version& version = *stage.latest;
    losses.add(version, count_drops(project, version), Removal::Kind::drop);
    losses.add(version, count_rejects(project, version), Removal::Kind::reject);
  }
  if (!has_run) return;
  const Version* holder = last_to_hold(project);
  page.add_section("Lost records",
                   losses.finish() + (holder ? describe_holds(project, *holder, page) : Html()));
}

}  // namespace transcreate::report
