#include "formats/csv_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "core/strings.hpp"
#include "formats/csv_scanner.hpp"
#include "formats/limits.hpp"
#include "formats/table_header.hpp"

namespace transcreate {
namespace {

using Quoting = Dialect::Quoting;
using Status = ScannedRow::Status;

constexpr std::size_t sample_bytes = std::size_t{1} << 19U;
constexpr std::size_t sample_rows = 5000;

/// The start of a file, read in one dialect.
struct Trial {
  Dialect dialect;
  std::size_t width = 0;    ///< Of the header.
  std::size_t fitting = 0;  ///< Rows of that width, the header included.
  std::size_t misfits = 0;
  std::size_t titles = 0;
  std::size_t expected_names = 0;
  bool header_is_quoted = false;
  bool header_is_spaced = false;
  QuoteUse quotes;

  auto merit() const {
    const double explained = static_cast<double>(fitting) - (static_cast<double>(titles) / 2);
    return std::tuple(width > 1, expected_names, titles + misfits == 0, explained, width);
  }
};

Trial try_dialect(const TextReader& text, const Dialect& dialect, const TableOptions& options,
                  std::size_t line) {
  Trial trial{dialect};
  std::vector<RawRow> rows;
  std::vector<bool> has_quoted_cell;
  std::string_view rest = text.held();
  while (!rest.empty() && rows.size() < sample_rows &&
         text.held().size() - rest.size() < sample_bytes) {
    RawRow row{{line}};
    const std::size_t quoted_before = trial.quotes.quoted;
    const ScannedRow scanned = scan_row(rest, text.at_end(), dialect, row, &trial.quotes);
    if (scanned.status != Status::done) break;
    rest.remove_prefix(scanned.size);
    line += scanned.lines;
    if (count_filled(row.cells) == 0) continue;
    rows.push_back(std::move(row));
    has_quoted_cell.push_back(trial.quotes.quoted > quoted_before);
  }
  const std::size_t at = find_header(rows, options, false).at;
  if (at == rows.size()) return trial;

  const std::vector<std::string>& header = rows[at].cells;
  const auto is_spaced = [](const std::string& cell) { return cell.starts_with(' '); };
  trial.width = header.size();
  trial.titles = at;
  trial.expected_names = count_expected(header, options);
  trial.header_is_quoted = has_quoted_cell[at];
  trial.header_is_spaced = header.size() > 1 && !is_spaced(header.front()) &&
                           std::all_of(header.begin() + 1, header.end(), is_spaced);
  for (const RawRow& row : std::span(rows).subspan(at)) {
    ++(row.cells.size() == trial.width ? trial.fitting : trial.misfits);
  }
  return trial;
}

/// Between tabs, a quote may be CSV quoting or part of a sentence. A program that quotes does so
/// throughout, so the file as a whole tells which.
Quoting tab_quoting(const Trial& quoted, const Trial& bare) {
  if (quoted.header_is_quoted || bare.misfits > quoted.misfits) return Quoting::lenient;
  const QuoteUse& use = quoted.quotes;
  return use.bare + use.needless + use.spanning > use.doubled * 2 && use.bare >= use.doubled
             ? Quoting::none
             : Quoting::lenient;
}

/// Excel takes a first line such as `sep=;` as the separator.
std::optional<char> take_separator_line(TextReader& text) {
  RawRow row;
  const ScannedRow scanned = scan_row(text.held(), text.at_end(), {'\0'}, row);
  if (scanned.status != Status::done) return std::nullopt;
  const std::string& line = row.cells.front();
  if (line.size() != 5 || !ascii_lower(line).starts_with("sep=")) return std::nullopt;
  text.consume(scanned.size);
  return line.back();
}

class DelimitedRows final : public RowSource {
 public:
  DelimitedRows(TextReader& text, std::string_view extension, const TableOptions& options,
                Notices& notices)
      : text_(&text) {
    text.peek(sample_bytes);
    std::string separators = extension == "tsv" || extension == "tab" ? "\t,;|" : ",\t;|";
    if (const std::optional<char> stated = take_separator_line(text)) {
      separators = *stated;
      ++line_;
    }
    if (options.separator) separators = *options.separator;

    const Quoting quoting = options.quotes == Quotes::none ? Quoting::none : Quoting::lenient;
    Trial best = try_dialect(text, {separators[0], quoting}, options, line_);
    for (const char separator : separators.substr(1)) {
      if (text.held().find(separator) == std::string_view::npos) continue;
      const Trial trial = try_dialect(text, {separator, quoting}, options, line_);
      if (trial.width > 1 && trial.merit() > best.merit() && !is_lone_column(best, trial)) {
        best = trial;
      }
    }
    dialect_ = best.dialect;
    dialect_.space_after_separator = best.header_is_spaced;
    // Under a lone header such as `text`, no character separates anything.
    if (best.width == 1 && best.expected_names > 0 && !options.separator &&
        dialect_.separator != '\t') {
      dialect_.separator = '\n';
    }
    if (options.quotes == Quotes::automatic && dialect_.separator == '\t') {
      settle_tab_quoting(best, options, notices);
    } else if (options.quotes != Quotes::none) {
      dialect_.quoting = Quoting::strict;
    }
  }

  bool is_grid() const override { return false; }

  bool next(RawRow& row) override {
    while (!text_->peek(1).empty()) {
      if (const std::size_t blank = text_->skip_empty_lines()) {
        line_ += blank;
        continue;
      }
      const ScannedRow scanned = scan_row(text_->held(), text_->at_end(), dialect_, row);
      if (scanned.status == Status::done) {
        text_->consume(scanned.size);
        row.line = std::exchange(line_, line_ + scanned.lines);
        return true;
      }
      if (scanned.status != Status::needs_more || text_->held().size() > limits::record_bytes) {
        fail(scanned.status, {text_->name(), line_ + scanned.lines});
      }
      text_->read_more();
    }
    return false;
  }

 private:
  /// A sound table of one expected column, whose texts happen to hold the rival's separator.
  static bool is_lone_column(const Trial& best, const Trial& rival) {
    return best.width == 1 && best.expected_names > rival.expected_names;
  }

  void settle_tab_quoting(const Trial& quoted, const TableOptions& options, Notices& notices) {
    if (quoted.quotes.quoted + quoted.quotes.bare == 0) return;
    dialect_.quoting =
        tab_quoting(quoted, try_dialect(*text_, {'\t', Quoting::none}, options, line_));
    if (dialect_.quoting == Quoting::none && quoted.quotes.bare == 0) {
      notices.add(fmt::format(
          "{}: quotes were kept as part of the text; set `quotes: csv` if they only enclose cells",
          text_->name()));
    }
  }

  [[noreturn]] static void fail(Status status, const Place& place) {
    if (status == Status::cell_too_long) refuse_long_field(place);
    if (status == Status::too_wide) refuse_wide_row(place);
    if (status == Status::needs_more) refuse_long_record(place);
    throw Error(place,
                "unclosed quote: a quote that opens on this line is not closed; close it, write "
                "each quote inside a quoted cell twice, or set `quotes: none`");
  }

  TextReader* text_;
  Dialect dialect_;
  std::size_t line_ = 1;
};

}  // namespace

std::unique_ptr<RowSource> delimited_rows(TextReader& text, std::string_view extension,
                                          const TableOptions& options, Notices& notices) {
  return std::make_unique<DelimitedRows>(text, extension, options, notices);
}

}  // namespace transcreate
