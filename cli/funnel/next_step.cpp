#include "cli/funnel/next_step.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/typed_command.hpp"
#include "core/strings.hpp"

namespace transcreate::funnel {
namespace {

/// A sheet needs the stage that reads it.
Remedy possible_remedy(Remedy wanted, const Route& route) {
  const bool is_review = wanted == Remedy::translate || wanted == Remedy::review;
  const bool masks = route.has("obfuscate") || route.has("subgoals");
  if (wanted == Remedy::class_offences && !route.has("classify")) return Remedy::write_templates;
  if ((is_review && !route.has("review")) || (wanted == Remedy::decide_names && !masks)) {
    wanted = Remedy::triage;
  }
  const bool has_task_sheet = route.has("fill") || route.has("audit");
  return wanted == Remedy::triage && !has_task_sheet ? Remedy::read_holds : wanted;
}

/// A name that a project's rules for git leave out.
std::string sheet_in(const std::string& language) {
  return fmt::format("{}{}.xlsx", language.size() == 2 ? "" : "review.", language);
}

Suggestion suggest_for(const Action& action, const Route& route, const std::string& waiting) {
  const auto step = [&](const std::string& arguments, std::string_view purpose) {
    return Suggestion{typed_command(arguments), fmt::format("{}, for {}", purpose, waiting)};
  };
  switch (possible_remedy(action.remedy, route)) {
    case Remedy::run_again:
      return step("run", "This repeats the calls that failed");
    case Remedy::read_rejects:
      return step(fmt::format("show {} --rejects", action.about), "This says what to correct");
    case Remedy::class_offences:
      return step("offences export offences.xlsx", "This lists the offences that need a code");
    case Remedy::write_templates:
      return step("coverage", "This shows which categories lack a template");
    case Remedy::write_tasks:
      return step("review", "This opens the page on which people write tasks");
    case Remedy::decide_names:
      return {name_sheet_command(), "This lists the names to decide on, for " + waiting};
    case Remedy::translate:
      return step(fmt::format("review export --language {} --skip-undecided --to {}", action.about,
                              sheet_in(action.about)),
                  "This writes the texts to translate");
    case Remedy::review:
      return step(fmt::format("review export {}--skip-undecided --to review.xlsx",
                              action.about.empty() ? "" : "--pair " + action.about + ' '),
                  "This writes the texts that a person must read");
    case Remedy::review_on_page:
      return step("review", "This opens the page on which people decide");
    case Remedy::triage:
      return step("tasks export tasks.xlsx", "This lets you keep, rewrite or drop a task");
    default:
      return step("show --held", "This gives the reasons");
  }
}

using Demanded = std::pair<const Action, Demand>;

/// At the start, most tasks need several things, and the few that need only a later one would
/// send people to translate texts that are yet to change.
const Demanded& most_useful(const std::map<Action, Demand>& demands) {
  const auto most = [&](std::size_t Demand::* figure) -> const Demanded& {
    return *std::ranges::max_element(demands, {},
                                     [&](const Demanded& one) { return one.second.*figure; });
  };
  const Demanded& freeing = most(&Demand::only);
  const Demanded& awaited = most(&Demand::first);
  constexpr std::size_t telling_ratio = 4;
  const bool frees_few = freeing.second.only * telling_ratio < awaited.second.first;
  return frees_few ? awaited : freeing;
}

std::optional<Suggestion> step_for_cases(const Funnel& funnel, const Route& route) {
  std::map<Action, std::size_t> cases;
  for (const auto& [obstacle, count] : funnel.cases_without_task) {
    if (obstacle.action.remedy != Remedy::none) cases[obstacle.action] += count;
  }
  if (cases.empty()) return std::nullopt;
  const auto most = std::ranges::max_element(cases, {}, [](const auto& one) { return one.second; });
  return suggest_for(most->first, route, counted(most->second, "case"));
}

}  // namespace

std::optional<Suggestion> step_for_held(const Funnel& funnel, const Route& route) {
  if (!route.waiting_stage.empty()) {
    return Suggestion{
        typed_command("review"),
        fmt::format("The run stops at {} until people have decided", route.waiting_stage)};
  }
  if (funnel.demands.empty()) return step_for_cases(funnel, route);
  const auto& [action, demand] = most_useful(funnel.demands);
  return suggest_for(action, route, counted(demand.first, "held task"));
}

std::optional<Suggestion> step_to_release(const Funnel& funnel, const Route& route) {
  const auto has_more = [](const PairFunnel& pair) { return pair.ready_unreleased > 0; };
  const bool can_tell = route.export_step && !route.ledger().empty() && route.waiting_stage.empty();
  if (!can_tell || std::ranges::none_of(funnel.pairs, has_more)) return std::nullopt;
  std::size_t number = funnel.releases.size() + 1;
  while (std::ranges::count(funnel.releases, fmt::format("v{}", number)) > 0) ++number;
  const ExportStep step = route.export_step.value_or(ExportStep());
  const std::string stage = step.is_only_one ? "" : " --stage " + step.name;
  return Suggestion{typed_command(fmt::format("release v{}{}", number, stage)),
                    "This shows what would be released, and asks"};
}

}  // namespace transcreate::funnel
