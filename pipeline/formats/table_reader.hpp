#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "formats/input.hpp"
#include "formats/rows.hpp"
#include "formats/table_notes.hpp"

namespace transcreate {

/// Streams the table that stands among a file's rows: without titles above it, notes below it,
/// empty rows or repeats of its header, and in NFC.
class TableReader {
 public:
  /// Is given each title, note and repeat of the header, with a few fixed words on what it is.
  using SkipListener = std::function<void(const RawRow& row, const Problem& why)>;

  /// Throws `Error` for a repeated column name, or where two rows could be the header. `notices`
  /// must outlive the reader.
  TableReader(std::unique_ptr<RowSource> rows, std::string name, const TableOptions& options,
              Notices& notices, SkipListener on_skip = {});

  /// Trimmed names, none for an empty file. A column without a name has an empty one.
  const std::vector<std::string>& header() const { return header_; }
  std::size_t header_line() const { return header_line_; }

  /// False at the end. A row without a `problem` has a cell for each column; in a worksheet, cells
  /// to the right of the header follow.
  bool next(RawRow& row);

 private:
  bool read_filled(RawRow& row);
  bool take(RawRow& row);
  void take_header(const RawRow& row);
  bool repeats_header(const RawRow& row) const;
  bool only_notes_follow();
  void skip_notes(const RawRow& first);
  void skip(const RawRow& row, const Problem& why) const;
  void fit(RawRow& row) const;
  void mention(std::size_t line, std::string_view what);

  std::unique_ptr<RowSource> rows_;
  std::string name_;
  Notices* notices_;
  SkipListener on_skip_;
  TableNotes notes_;
  std::deque<RawRow> ahead_;
  std::vector<std::string> header_;
  std::size_t header_line_ = 0;
  std::size_t first_named_ = 0;
  std::size_t named_width_ = 0;  // Up to the last column that has a name.
  std::size_t usual_width_ = 0;
  std::size_t next_line_ = 0;  // Where a row would stand that follows the last without a gap.
  bool mentioned_repeat_ = false;
};

/// What a column without a name is called: `column_3` for the third.
std::string unnamed_column(const std::vector<std::string>& header, std::size_t index);

}  // namespace transcreate
