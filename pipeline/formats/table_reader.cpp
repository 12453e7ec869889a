#include "formats/table_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "formats/limits.hpp"
#include "formats/table_header.hpp"
#include "formats/text_file.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t rows_to_survey = 200;
constexpr std::size_t max_note_rows = 50;

/// It has numbers, and in just the columns where the next row has them.
bool looks_like_data(const RawRow& header, const RawRow& next) {
  const auto is_numeric = [](const RawRow& row, std::size_t i) {
    return i < row.cells.size() && !row.cells[i].empty() && is_ascii_digit(row.cells[i].front());
  };
  std::size_t alike = 0;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    if (is_numeric(header, i) != is_numeric(next, i)) return false;
    if (is_numeric(header, i)) ++alike;
  }
  return alike > 0;
}

std::size_t bytes_in(const RawRow& row) {
  std::size_t bytes = 0;
  for (const std::string& cell : row.cells) bytes += cell.size() + sizeof(std::string);
  return bytes;
}

/// Unlike an id or a code.
bool is_prose(std::string_view text) {
  return text.find(' ') != std::string_view::npos || (text.size() > 24 && !is_all_ascii(text));
}

bool starts_like_note(std::string_view cell) {
  constexpr auto openings = std::to_array<std::string_view>(
      {"※",        "* ",     "# ",      "```",     "©",    "note:", "notes:", "source:",
       "sources:", "nota:",  "fuente:", "quelle:", "주:",  "주)",   "출처:",  "출처 :",
       "자료:",    "자료 :", "注:",     "注：",    "出典", "来源："});
  const std::string start = ascii_lower(cell.substr(0, 16));
  return std::ranges::any_of(openings, [&](auto opening) { return start.starts_with(opening); });
}

bool is_total(const RawRow& row, std::string_view label) {
  constexpr auto labels = std::to_array<std::string_view>(
      {"total", "totals", "grand total", "sum", "summe", "gesamt", "합계", "총계", "合計", "合计"});
  if (label.size() > 16 || std::ranges::count(labels, ascii_lower(label)) == 0) return false;
  return std::ranges::all_of(row.cells, [label](const std::string& cell) {
    return trim_cell(cell) == label ||
           cell.find_first_not_of("0123456789.,-% ") == std::string::npos;
  });
}

std::string excerpt(const RawRow& row) {
  const auto cell = std::ranges::find_if(row.cells, [](auto& c) { return !trim_cell(c).empty(); });
  const std::string_view text = trim_cell(*cell);
  std::size_t end = 0;
  while (end < std::min<std::size_t>({text.size(), 40, text.find('\n')})) {
    next_code_point(text, end);
  }
  return fmt::format("'{}{}'", text.substr(0, end), end < text.size() ? "..." : "");
}

}  // namespace

TableReader::TableReader(std::unique_ptr<RowSource> rows, std::string name,
                         const TableOptions& options, Notices& notices)
    : rows_(std::move(rows)), name_(std::move(name)), notices_(&notices) {
  std::vector<RawRow> first;
  std::size_t bytes = 0;
  RawRow row;
  while ((first.size() < rows_to_survey || first.back().line < options.header_line) &&
         bytes < limits::field_bytes && read_filled(row)) {
    bytes += bytes_in(row);
    first.push_back(std::exchange(row, {}));
  }
  const std::size_t at = find_header(first, options, rows_->is_grid());
  if (at == first.size()) {
    if (options.header_line == 0) return;
    throw Error({name_, options.header_line},
                "`header_line` names this line, but no row starts on it");
  }
  take_header(first[at]);
  if (at > 0 && options.header_line == 0) {
    mention(header_line_, fmt::format("took this line as the header and skipped {} above it as a "
                                      "title ({}); set `header_line` if that is wrong",
                                      counted(at, "row"), excerpt(first.front())));
  }
  const std::span<RawRow> body = std::span(first).subspan(at + 1);
  if (options.header_line == 0 && !body.empty() && looks_like_data(first[at], body.front())) {
    mention(header_line_, fmt::format("took this line as the header, though it looks like data "
                                      "({}); if it is, put a row of names above it",
                                      excerpt(first[at])));
  }
  usual_width_ = body.size() > 1 ? usual_width(body) : header_.size();
  std::ranges::move(body, std::back_inserter(ahead_));
}

void TableReader::take_header(const RawRow& row) {
  header_line_ = row.line;
  next_line_ = row.line + 1;
  if (!row.problem.empty()) throw Error({name_, row.line}, row.problem);
  StringMap<std::size_t> seen;
  for (const std::string& cell : row.cells) {
    const std::string& name = header_.emplace_back(to_nfc(std::string(trim_cell(cell))));
    if (name.empty()) continue;
    if (seen.empty()) first_named_ = header_.size() - 1;
    named_width_ = header_.size();
    if (const auto [earlier, is_new] = seen.emplace(name, header_.size()); !is_new) {
      throw Error(
          {name_, row.line},
          fmt::format("duplicate header: columns {} and {} are both named '{}'; rename one, "
                      "or set `header_line` if this is not the header",
                      earlier->second, header_.size(), name));
    }
  }
}

bool TableReader::read_filled(RawRow& row) {
  const auto is_filled = [](const std::string& cell) { return !trim_cell(cell).empty(); };
  while (rows_->next(row)) {
    if (std::ranges::any_of(row.cells, is_filled)) return true;
  }
  return false;
}

bool TableReader::take(RawRow& row) {
  if (ahead_.empty()) return read_filled(row);
  row = std::move(ahead_.front());
  ahead_.pop_front();
  return true;
}

bool TableReader::next(RawRow& row) {
  while (take(row)) {
    if (repeats_header(row)) {
      if (!std::exchange(mentioned_repeat_, true)) {
        mention(row.line, "skipped a repeat of the header");
      }
      continue;
    }
    const bool after_gap = row.line > next_line_;
    if (may_be_note(row, after_gap) && only_notes_follow(row)) return false;
    if (after_gap && is_last_lone_prose(row)) {
      mention(row.line, fmt::format("read the last row as data ({}); remove it if it is a note",
                                    excerpt(row)));
    }

    next_line_ = row.line + 1;
    for (std::string& cell : row.cells) {
      if (!rows_->is_grid()) next_line_ += count_line_ends(cell);
      cell = to_nfc(std::move(cell));
    }
    fit(row);
    if (row.problem.empty()) {
      starts_with_prose_ = starts_with_prose_ || is_prose(trim_cell(row.cells[first_named_]));
      has_lone_cells_ = has_lone_cells_ || count_filled(row.cells) == 1;
    }
    return true;
  }
  return false;
}

bool TableReader::repeats_header(const RawRow& row) const {
  return named_width_ - first_named_ > 1 && std::ranges::equal(row.cells, header_, {}, trim_cell);
}

/// A row that is this unlike the data is a note, provided that no data comes after it.
bool TableReader::may_be_note(const RawRow& row, bool after_gap) const {
  const auto filled =
      std::ranges::find_if(row.cells, [](auto& c) { return !trim_cell(c).empty(); });
  const std::string_view first = trim_cell(*filled);
  if (first == "```") return true;
  if (std::cmp_greater(filled - row.cells.begin(), first_named_)) return false;
  if (named_width_ - first_named_ < 2) return after_gap && starts_like_note(first);
  if (is_total(row, first)) return true;

  const bool is_ragged = !rows_->is_grid() && row.cells.size() != header_.size();
  const bool is_lone = count_filled(row.cells) == 1;
  if (!is_lone && !is_ragged) {
    return first.ends_with(':') && starts_like_note(first) && count_filled(row.cells) == 2;
  }
  if (starts_like_note(first) || first.ends_with(':')) return true;
  if (!is_prose(first)) return after_gap && is_ragged && is_lone && first.size() > 24;
  if (!starts_with_prose_ && next_line_ > header_line_ + 1) {
    return after_gap || (is_lone && !has_lone_cells_);
  }
  return after_gap && is_lone && (is_ragged || !has_lone_cells_);
}

bool TableReader::is_last_lone_prose(const RawRow& row) {
  if (named_width_ - first_named_ < 2 || count_filled(row.cells) > 1 ||
      !std::ranges::any_of(row.cells, is_prose)) {
    return false;
  }
  if (RawRow later; ahead_.empty() && read_filled(later)) ahead_.push_back(std::move(later));
  return ahead_.empty();
}

bool TableReader::only_notes_follow(const RawRow& first) {
  std::size_t bytes = 0;
  for (std::size_t at = 0; at < max_note_rows && bytes < limits::mebibyte; ++at) {
    if (RawRow row; at == ahead_.size() && read_filled(row)) ahead_.push_back(std::move(row));
    if (at == ahead_.size()) {
      mention(first.line, fmt::format("skipped {} below the table as a note ({})",
                                      counted(at + 1, "row"), excerpt(first)));
      ahead_.clear();
      return true;
    }
    if (!may_be_note(ahead_[at], true)) break;
    bytes += bytes_in(ahead_[at]);
  }
  return false;
}

void TableReader::fit(RawRow& row) const {
  const std::size_t width = row.cells.size();
  if (width == header_.size() || !row.problem.empty()) return;
  if (rows_->is_grid()) {
    row.cells.resize(std::max(width, header_.size()));
    return;
  }
  // An unquoted comma also makes a row longer, so empty extra cells pass only where they are usual.
  const auto is_empty = [](const std::string& cell) { return trim_cell(cell).empty(); };
  const bool fits =
      width < header_.size()
          ? width >= named_width_
          : width == usual_width_ &&
                std::ranges::all_of(std::span(row.cells).subspan(named_width_), is_empty);
  if (fits) {
    row.cells.resize(header_.size());
    return;
  }
  row.problem = fmt::format(
      "this row has {} where the header has {}; {}", counted(width, "cell"), header_.size(),
      width < header_.size() ? "add the missing cells, or quote a cell that holds a line break"
                             : "quote any cell that holds the separator");
}

void TableReader::mention(std::size_t line, std::string_view what) {
  notices_->add(fmt::format("{}: {}", to_string(Place{name_, line}), what));
}

std::string unnamed_column(const std::vector<std::string>& header, std::size_t index) {
  std::string name = fmt::format("column_{}", index + 1);
  while (std::ranges::count(header, name) > 0) name += '_';
  return name;
}

}  // namespace transcreate
