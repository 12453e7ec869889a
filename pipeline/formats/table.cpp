#include "formats/table.hpp"

#include <algorithm>

#include "formats/csv_reader.hpp"
#include "formats/limits.hpp"
#include "formats/table_reader.hpp"
#include "formats/xlsx/sheet.hpp"

namespace transcreate {
namespace {

/// Drops the columns that have neither a name nor a value, and names the other unnamed ones.
void settle_unnamed_columns(SmallTable& table) {
  for (std::size_t column = table.header.size(); column-- > 0;) {
    if (!table.header[column].empty()) continue;
    const auto has_value = [column](const TableRow& row) {
      return !trim_cell(row.cells[column]).empty();
    };
    if (std::ranges::any_of(table.rows, has_value)) {
      table.header[column] = unnamed_column(table.header, column);
      continue;
    }
    const auto offset = static_cast<std::ptrdiff_t>(column);
    table.header.erase(table.header.begin() + offset);
    for (TableRow& row : table.rows) row.cells.erase(row.cells.begin() + offset);
  }
}

}  // namespace

SmallTable read_small_table(const std::string& path, Notices& notices,
                            const TableOptions& options) {
  Input input(path);
  std::optional<TextReader> text;
  TableReader reader(xlsx::is_workbook(input)
                         ? xlsx::sheet_rows(input, options.sheet, notices)
                         : delimited_rows(text.emplace(input, options.encoding, notices),
                                          input.extension(), options, notices),
                     input.name(), options, notices);
  SmallTable table{reader.header(), reader.header_line()};
  std::size_t bytes = 0;
  for (RawRow row; reader.next(row);) {
    if (row.problem) throw Error({input.name(), row.line}, row.problem->reason);
    // Remarks to the right of a worksheet's header belong to no column.
    row.cells.resize(table.header.size());
    for (const std::string& cell : row.cells) bytes += cell.size() + sizeof(std::string);
    if (bytes > limits::whole_file_bytes) refuse_whole_file(input.name());
    if (count_filled(row.cells) > 0) table.rows.push_back({row.line, std::exchange(row.cells, {})});
  }
  settle_unnamed_columns(table);
  return table;
}

}  // namespace transcreate
