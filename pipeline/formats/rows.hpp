#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/lookup.hpp"

namespace transcreate {

struct TableRow {
  std::size_t line = 0;  ///< Where it starts; in a workbook, its row number.
  std::vector<std::string> cells;
};

/// A row as it stands in the file.
struct RawRow : TableRow {
  std::optional<Problem> problem;  ///< Why its cells cannot be trusted.
};

/// The rows of a delimited file or a worksheet, top to bottom. Empty rows may be left out.
class RowSource : public Interface {
 public:
  /// False at the end.
  virtual bool next(RawRow& row) = 0;
  /// In a grid, a cell cannot slip into another column, so rows of any length are sound.
  virtual bool is_grid() const = 0;
};

enum class Quotes : std::uint8_t { automatic, csv, none };

/// Each is found from the file where it is not given.
struct TableOptions {
  std::string encoding;
  std::string sheet;  ///< A name, or a number from 1.
  std::optional<char> separator;
  Quotes quotes = Quotes::automatic;
  std::size_t header_line = 0;
  /// Column names that the caller will look for; they help to tell the header from a title.
  std::vector<std::string> expected;
};

/// Without white space of any script, NULs or byte-order marks at either end.
std::string_view trim_cell(std::string_view cell);
/// The first cell that holds more than white space, trimmed; empty where there is none.
std::string_view first_filled(std::span<const std::string> cells);
/// How many cells hold more than white space.
std::size_t count_filled(const std::vector<std::string>& cells);
/// A column name without its case, spaces, `_` and `-`: what two spellings of it have in common.
std::string column_key(std::string_view name);
/// The `column_key` of words in which a word processor may have turned a hyphen into a dash.
std::string key_without_dashes(std::string_view words);
/// The column with exactly this name, or else the first with the same `column_key`.
std::optional<std::size_t> find_column(const std::vector<std::string>& header,
                                       std::string_view name);

}  // namespace transcreate
