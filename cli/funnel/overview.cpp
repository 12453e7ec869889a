#include "cli/funnel/overview.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "cli/console.hpp"
#include "cli/typed_command.hpp"
#include "cli/workflow_files.hpp"
#include "core/file.hpp"
#include "core/resources.hpp"
#include "formats/yaml.hpp"

namespace transcreate::funnel {
namespace {

using Rows = std::vector<std::vector<std::string>>;
using Figure = std::function<std::size_t(const PairFunnel&)>;

/// Each cause once, in the order of the work.
std::vector<std::pair<Cause, std::size_t>> by_cause(const std::map<Obstacle, std::size_t>& counts) {
  std::vector<std::pair<Cause, std::size_t>> sums;
  for (const auto& [obstacle, count] : counts) {
    auto sum = std::ranges::find(sums, obstacle.cause, &std::pair<Cause, std::size_t>::first);
    if (sum == sums.end()) sum = sums.emplace(sum, obstacle.cause, 0);
    sum->second += count;
  }
  return sums;
}

std::size_t held_for(Cause cause, const PairFunnel& pair) {
  std::size_t tasks = 0;
  for (const auto& [obstacle, count] : pair.held) tasks += obstacle.cause == cause ? count : 0;
  return tasks;
}

Rows case_rows(const Funnel& funnel) {
  Rows rows{{"CASES"}, {"read", std::to_string(funnel.cases)}};
  for (const auto& [cause, cases] : by_cause(funnel.cases_without_task)) {
    rows.push_back({fmt::format("no task: {}", label_of(cause)), std::to_string(cases)});
  }
  return rows;
}

void add_task_rows(const Funnel& funnel, bool knows_releases, Rows& rows) {
  const auto add = [&](const std::string& label, const Figure& figure) {
    std::vector<std::string>& row = rows.emplace_back(1, label);
    for (const PairFunnel& pair : funnel.pairs) row.push_back(std::to_string(figure(pair)));
  };
  const auto add_if_any = [&](const std::string& label, const Figure& figure) {
    if (std::ranges::any_of(funnel.pairs, figure)) add(label, figure);
  };
  std::map<Obstacle, std::size_t> in_any_pair;
  rows.push_back({"TASKS"});
  for (const PairFunnel& pair : funnel.pairs) {
    rows.back().push_back(pair.name);
    in_any_pair.insert(pair.held.begin(), pair.held.end());
  }
  add(funnel.cases > 0 ? "made" : "read", [&](const PairFunnel&) { return funnel.tasks; });
  add_if_any("left out", &PairFunnel::left_out);
  for (const auto& [cause, unused] : by_cause(in_any_pair)) {
    add(fmt::format("held: {}", label_of(cause)), std::bind_front(held_for, cause));
  }
  add_if_any("not run to the end", &PairFunnel::unfinished);
  add("ready", &PairFunnel::ready);
  add_if_any("  of these, in the holdout", &PairFunnel::ready_in_holdout);
  if (!knows_releases) return;
  add(funnel.releases.empty() ? "released" : "released in " + funnel.releases.back(),
      &PairFunnel::released);
}

Object counts_by_code(const std::map<Obstacle, std::size_t>& counts) {
  Object by_code;
  for (const auto& [cause, count] : by_cause(counts))
    by_code.append(std::string(code_of(cause)), count);
  return by_code;
}

/// A template as `init` or `new category` wrote it, whose sentences no one should translate.
std::optional<std::string> unwritten_template(Workflow& workflow) {
  const Setting outline = parse_yaml(find_resource("schemas/template-outline.yaml")->bytes, "");
  const std::string placeholder = outline.at("CODE").items().front().text_or("adversarial");
  for (const std::string& path : files_under(workflow, "templates")) {
    if (read_file(path).find(placeholder) != std::string::npos) return path;
  }
  return std::nullopt;
}

std::optional<Overview> survey(Workflow& workflow, Store& store, bool needs_run, std::size_t jobs) {
  const std::optional<Route> route = Route::find(workflow, store);
  if (!route) return std::nullopt;
  Overview overview{Funnel::count(*route, store, jobs), !route->ledger().empty()};
  if (const std::optional<std::string> path = unwritten_template(workflow)) {
    overview.next = {typed_command("run"),
                     fmt::format("First write your own prompts into {}", *path)};
    return overview;
  }
  if (needs_run) {
    overview.next = {typed_command("run"), "This brings the stages and these counts up to date"};
    return overview;
  }
  overview.next = step_for_held(overview.funnel, *route);
  overview.release = step_to_release(overview.funnel, *route);
  const bool is_any_task_held = !overview.funnel.demands.empty();
  if (overview.release && !is_any_task_held) overview.next = std::exchange(overview.release, {});
  return overview;
}

}  // namespace

std::optional<Overview> Overview::of(Workflow& workflow, Store& store, bool needs_run,
                                     std::size_t jobs) {
  try {
    return survey(workflow, store, needs_run, jobs);
  } catch (const Error& error) {
    // The command's own work is done, and stands.
    print_warning(fmt::format("the tasks cannot be counted: {}", error.what()));
    return std::nullopt;
  }
}

std::string Overview::text() const {
  Rows rows = funnel.cases > 0 ? case_rows(funnel) : Rows();
  if (funnel.cases + funnel.tasks > 0) add_task_rows(funnel, knows_releases, rows);
  std::string lines = rows.empty() ? "" : '\n' + format_table(rows);
  if (next)
    lines += fmt::format("\nNext: {}\n  {}.\n", printable(next->command), printable(next->why));
  if (release) {
    lines += fmt::format("Or release what is ready: {}\n", printable(release->command));
  }
  return lines;
}

Value Overview::to_value() const {
  Object pairs;
  for (const PairFunnel& pair : funnel.pairs) {
    pairs.append(pair.name, Object{{"read", funnel.tasks},
                                   {"left_out", pair.left_out},
                                   {"held", counts_by_code(pair.held)},
                                   {"unfinished", pair.unfinished},
                                   {"ready", pair.ready},
                                   {"holdout", pair.ready_in_holdout},
                                   {"released", knows_releases ? Value(pair.released) : Value()}});
  }
  return Object{{"cases", funnel.cases},
                {"cases_without_task", counts_by_code(funnel.cases_without_task)},
                {"pairs", std::move(pairs)},
                {"next", next ? Value(next->command) : Value()}};
}

}  // namespace transcreate::funnel
