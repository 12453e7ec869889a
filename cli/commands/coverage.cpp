#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/project_coverage.hpp"

namespace transcreate {
namespace {

std::string as_table(const std::vector<CoverageRow>& rows,
                     const std::vector<std::string>& columns) {
  const auto figure = [](std::size_t count) { return count == 0 ? "-" : std::to_string(count); };
  std::vector<std::vector<std::string>> lines{
      {"CATEGORY", "CASES", "FILTERED", "TEMPLATES", "TASKS", "PROMPTS", "FACTS"}};
  lines[0].insert(lines[0].end(), columns.begin(), columns.end());
  lines[0].emplace_back("GAP");
  for (const CoverageRow& row : rows) {
    const std::string name = row.code.empty() ? "(none)" : row.code + ' ' + row.title;
    auto& line = lines.emplace_back(std::vector<std::string>{
        std::string(2 * row.depth, ' ') + name, figure(row.cases), figure(row.filtered_out),
        figure(row.templates), figure(row.tasks), figure(row.prompts), figure(row.fact_sets)});
    for (const std::string& column : columns) line.push_back(figure(cells_in(row, column)));
    line.push_back(row.gap);
  }
  return format_table(lines, terminal_width());
}

std::string as_json_lines(const std::vector<CoverageRow>& rows,
                          const std::vector<std::string>& columns) {
  std::string text;
  for (const CoverageRow& row : rows) {
    Object cells;
    for (const std::string& column : columns) cells.append(column, cells_in(row, column));
    text += to_json(Object{{"code", row.code},
                           {"title", row.title},
                           {"cases", row.cases},
                           {"templates", row.templates},
                           {"tasks", row.tasks},
                           {"cells", std::move(cells)},
                           {"gap", row.gap},
                           {"filtered_out", row.filtered_out},
                           {"prompts", row.prompts},
                           {"fact_sets", row.fact_sets}}) +
            '\n';
  }
  return text;
}

class ShowCoverage final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.flag("--all", all_, "List every known code, not only those in use");
    arguments.flag("--json", json_, "Print JSON Lines");
  }

  ExitStatus run(const StageTable& stages) override {
    const auto workflow = Workflow::load(stages, Notices(print_note));
    Store store(Store::Mode::read);
    const ProjectCoverage coverage = measure_coverage(*workflow, store, all_);
    for (const std::string& stage : coverage.not_run) {
      print_warning("the stage '" + stage + "' has not run yet, so its records are not counted");
    }
    print((json_ ? as_json_lines : as_table)(coverage.rows, coverage.columns));
    return ExitStatus::done;
  }

 private:
  bool all_ = false;
  bool json_ = false;
};

}  // namespace

CommandType coverage_command() {
  return command_type<ShowCoverage>(
      "coverage", "Show cases, templates, tasks and finished cells along the ICCS tree");
}

}  // namespace transcreate
