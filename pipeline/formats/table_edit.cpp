#include "formats/table_edit.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "formats/csv_scanner.hpp"
#include "formats/csv_writer.hpp"
#include "formats/text_file.hpp"
#include "formats/xlsx/sheet.hpp"
#include "text/icu.hpp"

namespace transcreate {
namespace {

/// A text file as UTF-8, with what it takes to write it back.
class DecodedFile {
 public:
  explicit DecodedFile(const std::string& path) : path_(path) {
    Notices repeated;
    Input input(path);
    if (marked_encoding(input.peek(4))) mark_ = "\xEF\xBB\xBF";
    TextReader reader(input, {}, repeated);
    text_ = reader.peek(std::string::npos);
    encoding_ = reader.encoding().empty() ? "UTF-8" : reader.encoding();
  }

  std::string_view text() const { return text_; }

  std::string bytes_of(const std::string& text) const {
    const Decoder converter = open_decoder(encoding_);
    const icu::UnicodeString units = icu::UnicodeString::fromUTF8(mark_ + text);
    std::string bytes(4 * static_cast<std::size_t>(units.length() + 1), '\0');
    IcuStatus status;
    ucnv_setFromUCallBack(converter.get(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                          status.pointer());
    const std::int32_t size =
        ucnv_fromUChars(converter.get(), bytes.data(), static_cast<std::int32_t>(bytes.size()),
                        units.getBuffer(), units.length(), status.pointer());
    if (status.failed()) {
      throw Error(Place{path_}, fmt::format("its encoding, {}, lacks a character of the new rows; "
                                            "save it as UTF-8 first",
                                            encoding_));
    }
    bytes.resize(static_cast<std::size_t>(size));
    return bytes;
  }

 private:
  std::string path_;
  std::string mark_;
  std::string text_;
  std::string encoding_;
};

/// Where a row's cells end, before its line end.
struct WrittenRow {
  std::vector<std::string> cells;
  std::size_t end = 0;
};

WrittenRow row_at(std::string_view text, std::size_t begin, char separator) {
  RawRow row;
  const Dialect dialect{separator, Dialect::Quoting::lenient};
  const std::string_view written =
      text.substr(begin, scan_row(text.substr(begin), true, dialect, row).size);
  return {std::move(row.cells), begin + written.find_last_not_of("\r\n") + 1};
}

std::vector<std::size_t> line_starts(std::string_view text) {
  std::vector<std::size_t> starts{0};
  for (std::size_t end = find_line_end(text); end < text.size(); end = find_line_end(text, end)) {
    end += text.substr(end).starts_with("\r\n") ? 2U : 1U;
    starts.push_back(end);
  }
  return starts;
}

/// The one that gives the most of the columns that were read.
char separator_of(std::string_view text, std::size_t header_start, const SmallTable& table) {
  return std::ranges::max(std::string_view(",\t;|"), {}, [&](char separator) {
    return std::ranges::count_if(
        row_at(text, header_start, separator).cells,
        [&](const auto& cell) { return table.column(trim_cell(cell)).has_value(); });
  });
}

/// Under the file's own header, which may also have empty columns that the table left out.
std::vector<std::string> spread_out(const std::vector<std::string>& cells, const SmallTable& table,
                                    const std::vector<std::string>& written_header) {
  std::vector<std::string> spread;
  for (const std::string& name : written_header) {
    const std::optional<std::size_t> column = table.column(trim_cell(name));
    spread.push_back(column ? cells[*column] : "");
  }
  spread.insert(spread.end(), cells.begin() + std::ssize(table.header), cells.end());
  return spread;
}

}  // namespace

bool is_plain_table(const std::string& path) {
  Input input(path);
  return input.is_plain_file() && !xlsx::is_workbook(input);
}

std::string with_rows_added(const std::string& path, const SmallTable& table,
                            const std::vector<std::string>& new_columns,
                            const std::vector<std::vector<std::string>>& added) {
  const DecodedFile file(path);
  const std::string_view text = file.text();
  const std::vector<std::size_t> starts = line_starts(text);
  const std::size_t header_start = starts.at(table.header_line - 1);
  const char separator = separator_of(text, header_start, table);
  const WrittenRow header = row_at(text, header_start, separator);

  std::string out(text.substr(0, header.end));
  for (const std::string& name : new_columns) out += separator + name;
  std::size_t copied = header.end;
  for (const TableRow& row : table.rows) {
    const WrittenRow written = row_at(text, starts.at(row.line - 1), separator);
    out += text.substr(copied, written.end - copied);
    copied = written.end;
    const std::size_t width = header.cells.size() + new_columns.size();
    if (!new_columns.empty()) out.append(width - std::min(width, written.cells.size()), separator);
  }
  const std::string_view line_end = text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
  for (const std::vector<std::string>& cells : added) {
    append_csv_row(out.append(line_end), spread_out(cells, table, header.cells), separator);
    out.pop_back();
  }
  out += copied < text.size() ? text.substr(copied) : line_end;
  return file.bytes_of(out);
}

}  // namespace transcreate
