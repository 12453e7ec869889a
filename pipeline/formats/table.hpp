#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/input.hpp"
#include "formats/rows.hpp"

namespace transcreate {

/// A side file, such as a translation memory or an entity sheet, held whole and in NFC.
struct SmallTable {
  std::vector<std::string> header;  ///< Trimmed; empty for an empty file.
  std::size_t header_line = 0;
  std::vector<TableRow> rows;  ///< Each with one cell per column, untrimmed (see `trim_cell`).

  /// Ignores case, spaces, `_` and `-`.
  std::optional<std::size_t> column(std::string_view name) const {
    return find_column(header, name);
  }
};

/// Reads CSV, TSV or XLSX in any encoding, leaving out titles, notes and empty rows. Throws `Error`
/// naming the line of a ragged row, an unclosed quote or a repeated column name.
SmallTable read_small_table(const std::string& path, Notices& notices,
                            const TableOptions& options = {});

}  // namespace transcreate
