#pragma once

#include <string>
#include <vector>

#include "formats/table.hpp"

namespace transcreate {

/// Whether `with_rows_added` can take the file: it is neither a workbook nor packed.
bool is_plain_table(const std::string& path);

/// The bytes of a user's CSV or TSV file with more rows below its last, in its own encoding,
/// separator and line ends. All that it holds stays as it is. `table` is what was read from it, and
/// `added` has a cell for each of its columns and then for each of `new_columns`. Throws `Error`
/// where the encoding lacks a character.
std::string with_rows_added(const std::string& path, const SmallTable& table,
                            const std::vector<std::string>& new_columns,
                            const std::vector<std::vector<std::string>>& added);

}  // namespace transcreate
