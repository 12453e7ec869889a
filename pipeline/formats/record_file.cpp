#include "formats/record_file.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "formats/csv_reader.hpp"
#include "formats/documents.hpp"
#include "formats/json_records.hpp"
#include "formats/parquet.hpp"
#include "formats/table_header.hpp"
#include "formats/table_reader.hpp"
#include "formats/xlsx/sheet.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t sniff_size = 4096;

void read_table(std::unique_ptr<RowSource> rows, const std::string& name,
                const TableOptions& options, RecordSink& sink, Notices& notices) {
  const auto on_skip = [&sink](const RawRow& row, const Problem& why) {
    std::vector<std::string_view> cells;
    for (const std::string& cell : row.cells) {
      if (!trim_cell(cell).empty()) cells.push_back(trim_cell(cell));
    }
    sink.skipped(row.line, why, join(cells, " | "));
  };
  TableReader reader(std::move(rows), name, options, notices, on_skip);
  const std::vector<std::string>& header = reader.header();
  if (!header.empty()) sink.columns(header, reader.header_line());
  for (RawRow row; reader.next(row);) {
    Record record;
    record.reserve(row.cells.size() + 1);
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      if (at < header.size() && !header[at].empty()) {
        record.append(header[at], std::move(row.cells[at]));
      } else if (!trim_cell(row.cells[at]).empty()) {
        record.append(unnamed_column(header, at), std::move(row.cells[at]));
      }
    }
    if (!row.problem) {
      sink.record(std::move(record), row.line);
    } else {
      sink.bad_record(std::move(record), row.line, *row.problem);
    }
  }
}

bool starts_like_json(std::string_view start) {
  if (start.starts_with("```json")) return true;
  if (!start.starts_with('{') && !start.starts_with('[')) return false;
  const std::string_view next = trim(start.substr(1)).substr(0, 1);
  return next.find_first_of("\"{[]}") == 0;
}

/// Excel saves tables as `.txt` too.
bool starts_like_table(std::string_view start, const TableOptions& options) {
  const std::string text = with_unix_line_ends(std::string(start));
  std::vector<std::string_view> lines = split(text, '\n');
  std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
  lines.resize(std::min<std::size_t>(lines.size(), 5));
  const auto tabs = [](std::string_view line) { return std::ranges::count(line, '\t'); };
  if (lines.size() > 1 && tabs(trim(lines[0])) > 0 && tabs(lines[0]) == tabs(lines[1])) return true;
  return std::ranges::any_of(lines, [&](std::string_view line) {
    std::vector<std::string> cells(1);
    for (const char c : line) {
      if (c == ',' || c == ';' || c == '\t') {
        cells.emplace_back();
      } else if (c != '"') {
        cells.back() += c;
      }
    }
    return cells.size() > 1 &&
           count_expected(cells, options) > (line.data() == lines[0].data() ? 0U : 1U);
  });
}

FileFormat find_format(std::string_view start, std::string_view extension,
                       const RecordFileOptions& options) {
  if (extension == "md" || extension == "markdown") return FileFormat::markdown;
  if (extension == "html" || extension == "htm" || extension == "xhtml") return FileFormat::html;
  if (extension.find("json") != std::string_view::npos || starts_like_json(trim(start))) {
    return FileFormat::json;
  }
  if (extension == "txt" || extension == "text") {
    const bool is_table =
        options.separator || options.header_line > 0 || starts_like_table(start, options);
    return is_table ? FileFormat::table : FileFormat::text;
  }
  const std::string opening = ascii_lower(trim(start).substr(0, 14));
  const bool is_page = opening.starts_with("<!doctype html") || opening.starts_with("<html");
  if (is_page && extension.empty()) return FileFormat::html;
  return FileFormat::table;
}

void refuse_other_formats(std::string_view start, std::string_view extension,
                          const std::string& name) {
  const std::string opening = ascii_lower(trim(start).substr(0, 14));
  if (opening.starts_with("<?xml") || opening.starts_with("<!doctype") ||
      opening.starts_with("<html")) {
    throw Error(Place{name},
                "it holds XML or a web page, not a table; save the table as CSV or "
                "XLSX, or set `format: html` to take its text");
  }
  if (extension == "yaml" || extension == "yml") {
    throw Error(Place{name}, "records are not read from YAML; use JSON, CSV or XLSX");
  }
}

}  // namespace

void read_records(Input& input, const RecordFileOptions& options, RecordSink& sink,
                  Notices& notices) {
  if (xlsx::is_workbook(input)) {
    read_table(xlsx::sheet_rows(input, options.sheet, notices), input.name(), options, sink,
               notices);
    return;
  }
  if (is_parquet(input)) {
    read_parquet(input, sink);
    return;
  }
  const std::string extension = input.extension();
  const bool may_declare = options.encoding.empty() && extension.find("htm") != std::string::npos;
  TextReader text(input, may_declare ? declared_html_encoding(input) : options.encoding, notices);
  const std::string_view start = text.peek(sniff_size).substr(0, sniff_size);
  const bool is_told = options.format != FileFormat::automatic;
  const FileFormat format = is_told ? options.format : find_format(start, extension, options);
  if (format == FileFormat::table) {
    if (!is_told) refuse_other_formats(start, extension, input.name());
    read_table(delimited_rows(text, extension, options, notices), input.name(), options, sink,
               notices);
  } else if (format == FileFormat::json) {
    read_json_records(text, extension, options, sink, notices);
  } else {
    read_document(text, format, sink);
  }
}

}  // namespace transcreate
