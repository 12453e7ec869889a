#include <fmt/core.h>

#include <algorithm>

#include "cli/report/charts.hpp"
#include "cli/report/sections.hpp"
#include "core/strings.hpp"

namespace transcreate::report {
namespace {

using Stages = std::vector<StageState>;
using enum StageState::Freshness;

constexpr double stage_row_height = 32;
constexpr double lane_width = 12;
constexpr double radius = 6;

/// An edge runs down the line of dots to the next row, and around the rows between to any other.
struct Edge {
  std::size_t from = 0;
  std::size_t to = 0;
  std::size_t lane = 0;  ///< Counted leftwards from the dots.
};

double middle_of(std::size_t row) { return (static_cast<double>(row) + 0.5) * stage_row_height; }

/// Short edges take the inner lanes, so that few cross. Those from one stage share a lane.
std::vector<Edge> route_edges(const Stages& stages) {
  std::vector<Edge> edges;
  for (std::size_t to = 0; to < stages.size(); ++to) {
    for (const std::size_t from : stages[to].needs) edges.push_back({from, to});
  }
  std::ranges::stable_sort(edges, {}, [](const Edge& edge) { return edge.to - edge.from; });
  for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
    if (edge->to == edge->from + 1) continue;
    const auto is_in_the_way = [&](const Edge& other) {
      return other.lane == edge->lane && other.from != edge->from && other.from <= edge->to &&
             edge->from <= other.to;
    };
    edge->lane = 1;
    while (std::any_of(edges.begin(), edge, is_in_the_way)) ++edge->lane;
  }
  return edges;
}

Html draw_edge(const Edge& edge, double dots) {
  const double top = middle_of(edge.from);
  const double end = middle_of(edge.to);
  const double turn = dots - radius - 4 - (lane_width * static_cast<double>(edge.lane));
  const std::string path =
      edge.lane == 0 ? fmt::format("M{} {}V{}m-3.5 -4l3.5 4l3.5 -4", dots, top, end - radius - 2)
                     : fmt::format("M{} {}H{}q-8 0 -8 8V{}q0 8 8 8H{}m-4 -3.5l4 3.5l-4 3.5", dots,
                                   top, turn + 8, end - 8, dots - radius - 2);
  return element("path", {{"d", path}});
}

std::string_view state_of(const StageState& stage) {
  if (stage.freshness == not_run) return "not run yet";
  return stage.freshness == stale ? "stale" : "up to date";
}

Html draw_dot(const StageState& stage, double x, double y) {
  std::string_view look = stage.freshness == stale ? "caution hollow" : "main";
  if (stage.freshness == not_run) look = "quiet hollow";
  return element("circle", {{"class", look}, {"cx", x}, {"cy", y}, {"r", radius - 0.5}},
                 element("title", {}, state_of(stage)));
}

Bar bar_of(const StageState& stage) {
  if (!stage.latest) return {stage.name, {}, std::string(state_of(stage))};
  const Version& version = *stage.latest;
  std::string result = grouped(version.records);
  if (version.dropped_total() > 0) result += " · " + grouped(version.dropped_total()) + " left out";
  if (version.rejected > 0) result += " · " + grouped(version.rejected) + " rejected";
  if (stage.freshness == stale) result += " (stale)";
  return {stage.name, amounts({version.records, version.dropped_total(), version.rejected}),
          result};
}

Html draw_graph(const Stages& stages) {
  const std::vector<Edge> edges = route_edges(stages);
  std::size_t lanes = 0;
  for (const Edge& edge : edges) lanes = std::max(lanes, edge.lane);
  const double dots = (2 * radius) + (lane_width * static_cast<double>(lanes));
  double name_room = 0;
  for (const StageState& stage : stages) name_room = std::max(name_room, room_for(stage.name));
  name_room = std::min(name_room, 200.0);

  BarChart chart{.series = {{"passed on", Tone::main},
                            {"left out on purpose", Tone::quiet},
                            {"rejected", Tone::bad}}};
  Html shapes;
  for (const Edge& edge : edges) shapes += draw_edge(edge, dots);
  for (std::size_t row = 0; row < stages.size(); ++row) {
    shapes += draw_dot(stages[row], dots, middle_of(row));
    shapes += text_at(dots + 16, middle_of(row), fitted(stages[row].name, name_room), "strong");
    chart.bars.push_back(bar_of(stages[row]));
  }
  shapes += draw_bars(chart, dots + name_room + 44, stage_row_height);
  return figure("The stages, what each needs, and its records",
                stage_row_height * static_cast<double>(stages.size()), shapes, chart.series);
}

Html tabulate(const Stages& stages) {
  Table table{{{"Stage", false},
               {"Uses", false},
               {"Needs", false},
               {"State", false},
               {"Version"},
               {"In"},
               {"Out"},
               {"Left out"},
               {"Rejected"}}};
  for (const StageState& stage : stages) {
    std::vector<std::string> needs;
    needs.reserve(stage.needs.size());
    for (const std::size_t need : stage.needs) needs.push_back(stages[need].name);
    const Version version = stage.latest.value_or(Version{});
    table.rows.push_back({stage.name, stage.uses, join(needs, ", "), state_of(stage),
                          count_cell(version.number), count_cell(version.inputs_seen),
                          count_cell(version.records), count_cell(version.dropped_total()),
                          count_cell(version.rejected)});
  }
  return to_html(table);
}

void add_notices(const Stages& stages, Page& page) {
  std::vector<std::string> missing;
  std::vector<std::string> outdated;
  for (const StageState& stage : stages) {
    if (stage.freshness != current) (stage.latest ? outdated : missing).push_back(stage.name);
  }
  if (!missing.empty()) {
    page.add_notice(element("b", {}, "Not run yet: ") + join_some(missing, 8) +
                    ". The figures cover only the stages that have run.");
  }
  if (!outdated.empty()) {
    page.add_notice(element("b", {}, "Stale: ") + join_some(outdated, 8) +
                    ". The next run may change their figures.");
  }
}

}  // namespace

void add_stages(const Project& project, Page& page) {
  std::size_t read = 0;
  for (const StageState& stage : project.stages) {
    if (stage.latest && stage.needs.empty()) read += stage.latest->inputs_seen;
  }
  page.add_headline(grouped(read), "records read");
  add_notices(project.stages, page);
  page.add_section("Stages",
                   remark("Records follow the arrows. Their number grows where a task becomes one "
                          "record per language, and then one per cell.") +
                       draw_graph(project.stages) + tabulate(project.stages));
}

}  // namespace transcreate::report
