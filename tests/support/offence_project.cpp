#include "support/offence_project.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "review/sheet_file.hpp"

namespace transcreate::testing {

void OffenceProject::set_up(const std::vector<std::string>& cases, const std::string& options,
                            const std::string& top) const {
  std::string table = "id,offence,text\n";
  for (std::size_t at = 0; at < cases.size(); ++at) {
    const std::vector<std::string_view> parts = split(cases[at], '|');
    append_csv_row(table, {fmt::format("c{}", at + 1), std::string(parts.front()),
                           parts.size() > 1 ? std::string(parts[1]) : fmt::format("n{}", at)});
  }
  write("cases.csv", table);
  write("workflow.yaml", fmt::format(R"({}
stages:
  cases: {{uses: ingest, with: {{path: cases.csv}}}}
  classed: {{uses: classify, needs: [cases], with: {{{}}}}}
)",
                                     top, options));
}

std::string OffenceProject::said(const Arguments& arguments) const {
  const ProcessResult result = command(arguments);
  if (result.status != 0) throw Error(result.errors);
  return result.errors;
}

OffenceRows OffenceProject::read_rows(const std::string& sheet) const {
  Notices notices;
  const SmallTable table = review::read_sheet(path(sheet), {"offence", "code"}, notices);
  OffenceRows rows;
  for (const TableRow& row : table.rows) {
    auto& cells = rows.emplace_back();
    for (std::size_t at = 0; at < row.cells.size(); ++at) cells[table.header[at]] = row.cells[at];
  }
  return rows;
}

OffenceRows OffenceProject::exported(const Arguments& more) const {
  run();
  Arguments arguments{"offences", "export", "sheet.csv"};
  arguments.insert(arguments.end(), more.begin(), more.end());
  said(arguments);
  return read_rows("sheet.csv");
}

std::vector<std::string> column_of(const OffenceRows& rows, const std::string& name) {
  std::vector<std::string> cells;
  for (const auto& row : rows) cells.push_back(row.at(name));
  return cells;
}

}  // namespace transcreate::testing
