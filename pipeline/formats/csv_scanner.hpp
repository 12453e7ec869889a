#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "formats/rows.hpp"

namespace transcreate {

struct Dialect {
  enum class Quoting : std::uint8_t {
    strict,   ///< RFC 4180.
    lenient,  ///< A cell whose quotes are not sound RFC 4180 is taken as it stands.
    none,     ///< Quotes are ordinary characters.
  };

  char separator = ',';
  Quoting quoting = Quoting::strict;
  bool space_after_separator = false;
};

/// How the cells scanned so far used quotes.
struct QuoteUse {
  std::size_t quoted = 0;
  std::size_t doubled = 0;   ///< Quoted cells that hold `""`.
  std::size_t needless = 0;  ///< Quoted cells that no program would have had to quote.
  std::size_t spanning = 0;  ///< Quoted cells that hold a separator or a line end.
  std::size_t bare = 0;      ///< Cells that hold a quote and are not quoted.
};

struct ScannedRow {
  enum class Status : std::uint8_t { done, needs_more, unclosed_quote, cell_too_long, too_wide };

  Status status = Status::done;
  std::size_t size = 0;   ///< Bytes taken, with the line end.
  std::size_t lines = 0;  ///< Line ends passed; after a failure, up to the cell at fault.
};

/// Splits the row that starts `text` into `row.cells`. `at_end` says that no more text follows.
/// libcsv is not used because it stops at a bad row or joins the next rows to it. This scanner
/// gives each row its line, so that one bad row can be rejected alone.
ScannedRow scan_row(std::string_view text, bool at_end, const Dialect& dialect, RawRow& row,
                    QuoteUse* use = nullptr);

}  // namespace transcreate
