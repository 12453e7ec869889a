#pragma once

#include <functional>
#include <map>
#include <string>

#include "formats/table.hpp"
#include "formats/xlsx/writer.hpp"

namespace transcreate::testing {

using SheetCells = std::map<std::string, std::string>;  // By column.

/// Lets `edit` change each row of a workbook's first sheet, as a person would.
inline void edit_workbook(const std::string& path, const std::function<void(SheetCells&)>& edit) {
  Notices unheard;
  const SmallTable table = read_small_table(path, unheard);
  TextSheet sheet{"Edited"};
  for (const std::string& name : table.header) sheet.columns.push_back({name});
  for (const TableRow& row : table.rows) {
    SheetCells cells;
    for (std::size_t i = 0; i < table.header.size(); ++i) cells[table.header[i]] = row.cells[i];
    edit(cells);
    std::vector<std::string>& edited = sheet.rows.emplace_back();
    for (const std::string& name : table.header) edited.push_back(cells.at(name));
  }
  write_workbook(path, {sheet});
}

}  // namespace transcreate::testing
