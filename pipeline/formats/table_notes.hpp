#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/rows.hpp"

namespace transcreate {

/// Tells notes below a table from its last records, by what the records before them look like.
/// `after_gap` says that an empty row stands above the row.
class TableNotes {
 public:
  TableNotes() = default;
  TableNotes(const std::vector<std::string>& header, bool is_grid);

  /// Whether the row is too unlike the records to be one. It is a note if no record follows it.
  bool may_be_note(const RawRow& row, bool after_gap) const;
  /// Learns from a row that is read as a record.
  void add_record(const RawRow& row, bool after_gap);
  /// The line from which all records so far could be notes or totals too; 0 if the last could not.
  std::size_t doubtful_from() const { return doubtful_from_; }

 private:
  bool is_grid_ = false;
  std::size_t columns_ = 0;
  std::size_t named_columns_ = 0;
  std::size_t first_named_ = 0;
  std::size_t fewest_filled_ = 0;   // In any record; 0 before the first.
  bool starts_with_words_ = false;  // The first column holds more than ids.
  std::size_t doubtful_from_ = 0;
};

}  // namespace transcreate
