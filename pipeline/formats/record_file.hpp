#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "formats/input.hpp"
#include "formats/rows.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

enum class FileFormat : std::uint8_t { automatic, table, json, text, markdown, html, lines };

struct RecordFileOptions : TableOptions {
  FileFormat format = FileFormat::automatic;
  /// Where in a JSON document the records are, such as `data.cases`.
  std::string records;
};

/// Takes what a file holds, in order. Places are lines, or rows of a worksheet or Parquet file.
class RecordSink : public Interface {
 public:
  /// Comes first, for a file whose records all have the same fields.
  virtual void columns(const std::vector<std::string>& names, std::size_t line) = 0;
  virtual void record(Record record, std::size_t line) = 0;
  /// `remains` is as much of the record as could be read.
  virtual void bad_record(Record remains, std::size_t line, Problem problem) = 0;
  /// A row or line that is no record, such as a title or a comment, with its text.
  virtual void skipped(std::size_t /*line*/, const Problem& /*why*/, const std::string& /*text*/) {}
};

/// Streams the records of a file in any format that transcreate reads, with all text in NFC.
/// Throws `Error` for a fault after which the rest of the file cannot be trusted.
void read_records(Input& input, const RecordFileOptions& options, RecordSink& sink,
                  Notices& notices);

}  // namespace transcreate
