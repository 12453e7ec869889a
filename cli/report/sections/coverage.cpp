#include <fmt/core.h>

#include <algorithm>

#include "cli/console.hpp"
#include "cli/project_coverage.hpp"
#include "cli/report/charts.hpp"
#include "cli/report/sections.hpp"
#include "core/strings.hpp"
#include "model/iccs.hpp"
#include "text/language.hpp"

namespace transcreate::report {
namespace {

constexpr std::string_view coverage_title = "ICCS coverage";

/// A label that neither the ICCS nor the project's settings know is a cell of a case file.
void merge_unknown_labels(std::vector<CoverageRow>& rows) {
  CoverageRow others{.title = "Other labels"};
  const std::size_t merged = std::erase_if(rows, [&others](const CoverageRow& row) {
    if (row.code.empty() || is_iccs_code(row.code) || !row.title.empty() || row.templates > 0) {
      return false;
    }
    others.cases += row.cases;
    others.filtered_out += row.filtered_out;
    others.tasks += row.tasks;
    others.prompts += row.prompts;
    others.fact_sets += row.fact_sets;
    for (const auto& [column, count] : row.cells) others.cells[column] += count;
    return true;
  });
  if (merged > 0) rows.push_back(std::move(others));
}

std::string name_of(const CoverageRow& row) {
  if (row.code == any_category) return "Any category";
  const std::string name(trim(row.code + ' ' + row.title));
  return name.empty() ? "No category" : name;
}

Html draw(const std::vector<CoverageRow>& rows) {
  constexpr double row_height = 26;
  constexpr double label_room = 330;
  constexpr double half = (chart_width - label_room) / 2;
  BarChart cases{.series = {{"cases", Tone::other}}};
  BarChart tasks{.series = {{"tasks", Tone::main}}};
  Html labels;
  double height = 0;
  for (const CoverageRow& row : rows) {
    if (row.depth > 0 || (row.code == any_category && row.tasks == 0)) continue;
    labels += text_at(0, height + (row_height / 2), fitted(name_of(row), label_room),
                      row.cases + row.tasks == 0 ? "soft" : "");
    cases.bars.push_back({name_of(row), amounts({row.cases}), grouped(row.cases)});
    tasks.bars.push_back({name_of(row), amounts({row.tasks}), grouped(row.tasks)});
    height += row_height;
  }
  // Side by side, each to its own scale: a million cases may stand behind a hundred tasks.
  const auto moved = [](double x, double y, const Html& shapes) {
    return element("g", {{"transform", fmt::format("translate({} {})", x, y)}}, shapes);
  };
  const Html heads = text_at(label_room, row_height / 2, "Cases", "strong") +
                     text_at(label_room + half, row_height / 2, "Tasks", "strong");
  const Html body = labels + moved(-half, 0, draw_bars(cases, chart_width - half, row_height)) +
                    draw_bars(tasks, chart_width - half, row_height);
  return figure("Cases and tasks in each ICCS section", height + row_height,
                heads + moved(0, row_height, body));
}

Html tabulate(const ProjectCoverage& coverage, std::size_t deepest, bool with_text) {
  Table table{{{"Category", false},
               {"Cases"},
               {"Filtered out"},
               {"Templates"},
               {"Tasks"},
               {"Distinct prompts"},
               {"Distinct facts"}}};
  for (const std::string& column : coverage.columns) {
    const bool is_pair = is_known_language(column);
    table.columns.push_back({is_pair || with_text ? replace_all(column, "-", "‑") : "other"});
  }
  table.columns.push_back({"Gap", false});
  for (const CoverageRow& row : coverage.rows) {
    if (row.depth > deepest) continue;
    const Html name = element("bdi",
                              {{"class", row.depth == 0 ? "level strong" : "level"},
                               {"style", fmt::format("--depth:{}", row.depth)}},
                              name_of(row));
    std::vector<Html> cells{name,
                            count_cell(row.cases),
                            count_cell(row.filtered_out),
                            count_cell(row.templates),
                            count_cell(row.tasks),
                            count_cell(row.prompts),
                            count_cell(row.fact_sets)};
    for (const std::string& column : coverage.columns)
      cells.push_back(count_cell(cells_in(row, column)));
    cells.emplace_back(row.gap);
    table.rows.push_back(std::move(cells));
  }
  return to_html(table);
}

Html describe(const ProjectCoverage& coverage) {
  std::size_t sections = 0;
  std::size_t served = 0;
  for (const CoverageRow& row : coverage.rows) {
    if (row.depth > 0 || !is_iccs_code(row.code)) continue;
    ++sections;
    if (row.tasks > 0) ++served;
  }
  std::string text = fmt::format(
      "There are tasks in {} of the {} sections of the UN's International Classification of Crime. "
      "A row counts all that is below it, and a pair's column counts the finished cells that it "
      "adds to the source's. Distinct facts are the different sets of facts that the tasks took "
      "from their cases, so tasks that differ only in a random draw count once.",
      served, sections);
  if (!coverage.not_run.empty())
    text += " Not run, so not counted: " + join(coverage.not_run, ", ") + '.';
  return remark(text);
}

}  // namespace

void add_coverage(const Project& project, Page& page) {
  ProjectCoverage coverage;
  try {
    coverage = measure_coverage(project.workflow, project.store, false);
  } catch (const Error& error) {
    // A template in the middle of an edit is no reason to withhold the other sections.
    print_warning(fmt::format("the report has no coverage: {}", error.what()));
    page.add_section(coverage_title,
                     remark(Html("It could not be counted; ") +
                            element("code", {}, "transcreate coverage") + " says why."));
    return;
  }
  const auto is_in_use = [](const CoverageRow& row) {
    return !row.code.empty() && row.cases + row.filtered_out + row.templates + row.tasks > 0;
  };
  if (std::ranges::none_of(coverage.rows, is_in_use)) return;
  if (!project.with_text) merge_unknown_labels(coverage.rows);
  Html content =
      describe(coverage) + draw(coverage.rows) + tabulate(coverage, 1, project.with_text);
  if (std::ranges::any_of(coverage.rows, [](const CoverageRow& row) { return row.depth > 1; })) {
    content += element("details", {},
                       element("summary", {}, "Down to the finest codes") +
                           tabulate(coverage, SIZE_MAX, project.with_text));
  }
  page.add_section(coverage_title, content);
}

}  // namespace transcreate::report
