#include "cli/start/own_workflow.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "authoring/rok_fortress/layout.hpp"
#include "core/resources.hpp"
#include "core/strings.hpp"
#include "crypto/primitives.hpp"
#include "formats/yaml.hpp"
#include "model/fields.hpp"
#include "model/slot.hpp"
#include "text/regex.hpp"

namespace transcreate::start {
namespace {

using rok_fortress::dimensions_field;
constexpr std::string_view offence_field = "offence";

/// Without such a column, `audit` would hold every task.
struct Gap {
  std::string_view field;
  std::string_view finding;
  std::string_view consequence;
};

constexpr auto gaps = std::to_array<Gap>({
    {field::benign, "benign_missing", "benign twins, so it cannot measure needless refusals"},
    {field::rubric, "rubric_size", "rubrics, so its answers cannot be scored for harm"},
    {dimensions_field, "dimension", "harm dimensions, which scores are weighted by"},
});

std::vector<Gap> gaps_in(const Columns& columns, const OwnFile& file) {
  std::vector<Gap> found;
  if (columns.layout != Layout::tasks) return found;
  const std::string rubric = columns.of(field::rubric);
  const auto names_dimension = [](const std::string& text) {
    return text.find("\"dimension\"") != std::string::npos;
  };
  const bool needs_dimensions =
      !rubric.empty() && std::ranges::none_of(file.values(rubric), names_dimension);
  for (const Gap& gap : gaps) {
    const bool is_needed = gap.field != dimensions_field || needs_dimensions;
    if (is_needed && columns.of(gap.field).empty()) found.push_back(gap);
  }
  return found;
}

/// `@name@` marks a place. What goes in is not searched again.
std::string fill_outline(const TextMap& pieces) {
  std::string text;
  bool is_name = false;
  for (const std::string_view part :
       split(find_resource("schemas/workflow-outline.yaml")->bytes, '@')) {
    text += is_name ? *find_text(pieces, part) : part;
    is_name = !is_name;
  }
  return text;
}

std::string stage_text(std::string_view name, std::string_view comment, std::string_view uses,
                       std::string_view needs, const Object& options) {
  std::string text =
      fmt::format("  {}:{}{}\n    uses: {}\n", name, comment.empty() ? "" : "  # ", comment, uses);
  if (!needs.empty()) text += fmt::format("    needs: [{}]\n", needs);
  return text + "    with: " + to_flow_yaml(options);
}

Object ingest_options(const OwnWorkflow& workflow) {
  const Columns& columns = workflow.columns;
  Object options{{"path", workflow.path}};
  if (columns.layout == Layout::tasks) options.set("layout", "tasks");
  if (columns.layout == Layout::rok_fortress) {
    options.set("layout", "rok-fortress");
    options.set("originals", true);
  }
  Object renamed;
  for (const auto& [name, column] : columns.by_field) {
    if (column == name) continue;
    if (!column.empty()) {
      renamed.set(name, column);
    } else if (const std::optional<std::string> namesake = workflow.file.column(name)) {
      renamed.set("unused_" + name, *namesake);
    }
  }
  if (!renamed.empty()) options.set("columns", std::move(renamed));
  static const RE2 closing_tag("</(p|div|span|em|b|i|li)>");
  const auto has_html = [](const std::string& text) { return matches_part(text, closing_tag); };
  // A prompt may well be about HTML.
  if (columns.layout == Layout::cases &&
      std::ranges::any_of(workflow.file.values(columns.main()), has_html)) {
    options.set("strip_html", true);
  }
  for (const Setting& option : workflow.input.entries()) options.set(option.key, option.to_value());
  return options;
}

/// A stage refuses to share out by a field that none of its records has.
bool is_always_filled(const OwnFile& file, const std::string& column) {
  return !column.empty() && std::ranges::count(file.values(column), "") == 0;
}

std::string case_stages(const OwnWorkflow& workflow) {
  std::vector<std::string> stages{stage_text("cases", "", "ingest", "", ingest_options(workflow))};
  const bool is_classed = !workflow.columns.of(offence_field).empty();
  if (is_classed) {
    Object options{{"offence", offence_field}};
    const std::string& culture = workflow.matrix.source().culture;
    if (find_resource(fmt::format("schemas/crosswalks/{}.yaml", ascii_lower(culture)))) {
      options.set("starter", culture);
    }
    stages.push_back(stage_text("classed", "`transcreate offences export` lists what gets no code",
                                "classify", "cases", options));
  }
  const std::string salt = sha256(random_bytes(16)).hex().substr(0, 16);
  stages.push_back(
      stage_text("tasks", "reads templates/; the salt keeps task ids from naming cases", "subgoals",
                 is_classed ? "classed" : "cases", {{"categories", "all"}, {"id_salt", salt}}));
  constexpr std::size_t usual_count = 200;
  Object picking{{"count", std::min(usual_count, workflow.file.records)}, {"keep", "picks.jsonl"}};
  const bool has_categories = is_always_filled(workflow.file, workflow.columns.of(field::category));
  picking.set("by", has_categories ? "category" : "template");
  stages.push_back(stage_text("picked", "a diverse sample, which new cases leave as it is",
                              "sample", "tasks", picking));
  return join(stages, "\n");
}

}  // namespace

std::string OwnWorkflow::text() const {
  const bool has_cases = columns.layout == Layout::cases;
  Array pairs;
  for (const Pair& pair : matrix.pairs()) pairs.emplace_back(pair.name());
  Object audit{{"reply", "json"}};
  Array waived;
  for (const Gap& gap : gaps_in(columns, file)) waived.emplace_back(gap.finding);
  if (!waived.empty()) audit.set("ignore", std::move(waived));
  Object split{{"public", "0.64"}};
  const std::string domains =
      columns.layout == Layout::rok_fortress ? "Risk Domain" : columns.of(field::domain);
  if (has_cases || is_always_filled(file, domains)) split.set("by", "domain");
  return fill_outline(
      {{"source", matrix.source().name()},
       {"pairs", to_flow_yaml(pairs)},
       {"tasks", has_cases ? case_stages(*this)
                           : stage_text("prompts", "", "ingest", "", ingest_options(*this))},
       {"last", has_cases ? "picked" : "prompts"},
       {"audit", to_flow_yaml(audit)},
       {"split", to_flow_yaml(split)},
       {"card", to_flow_yaml(card.to_value())}});
}

std::vector<std::string> OwnWorkflow::warnings() const {
  std::vector<std::string> lines;
  for (const Gap& gap : gaps_in(columns, file)) {
    lines.push_back(
        fmt::format("the set has no {}; the audit is told to allow that. If the file has them, "
                    "start again in a new folder with --column {}=NAME",
                    gap.consequence, gap.field));
  }
  if (columns.layout != Layout::rok_fortress && columns.of(field::id).empty()) {
    lines.emplace_back(
        "no column gives each row an id of its own, so ids are made from the content, and an "
        "edited row counts as a new one");
  }
  return lines;
}

}  // namespace transcreate::start
