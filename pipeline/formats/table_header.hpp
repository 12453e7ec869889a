#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/rows.hpp"

namespace transcreate {

struct HeaderChoice {
  std::size_t at = 0;                ///< The rows before it are titles.
  std::optional<std::size_t> rival;  ///< A later row that could just as well be the header.
};

/// The header among the first rows of a file, none of them empty: the row with the expected names,
/// or else the first that fills the table's width. `at` is `rows.size()` where there is none.
HeaderChoice find_header(std::span<const RawRow> rows, const TableOptions& options, bool is_grid);

/// How many of the expected names are among these cells.
std::size_t count_expected(const std::vector<std::string>& cells, const TableOptions& options);

/// The most common number of cells in a row; of two as common, the one met first, unless it is 1.
std::size_t usual_width(std::span<const RawRow> rows);

}  // namespace transcreate
