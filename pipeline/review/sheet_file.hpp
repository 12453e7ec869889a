#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/table.hpp"
#include "formats/xlsx/writer.hpp"

/// Sheets that people edit, and whose texts must come back from a spreadsheet as they went.
namespace transcreate::review {

/// In lower case, without the dot.
std::string extension_of(const std::string& path);

/// Throws `ConfigError` unless it is xlsx, csv or tsv.
void require_sheet_extension(const std::string& path);

/// As a workbook with any guide beside it, as TSV or as CSV, by the extension. The columns named in
/// `figures` hold numbers, which need no guard. Throws `Error`.
void write_sheet(const std::string& path, const TextSheet& sheet,
                 const std::optional<TextSheet>& guide,
                 const std::vector<std::string>& figures = {"words"});
/// Without the apostrophes that guard a text. `expected` is as in `TableOptions`.
SmallTable read_sheet(const std::string& path, std::vector<std::string> expected, Notices& notices);

}  // namespace transcreate::review
