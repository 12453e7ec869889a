#include "formats/table_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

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

std::string excerpt(const RawRow& row) {
  const std::string_view text = first_filled(row.cells);
  std::size_t end = 0;
  while (end < std::min<std::size_t>({text.size(), 40, text.find('\n')})) {
    next_code_point(text, end);
  }
  return fmt::format("'{}{}'", text.substr(0, end), end < text.size() ? "..." : "");
}

}  // namespace

TableReader::TableReader(std::unique_ptr<RowSource> rows, std::string name,
                         const TableOptions& options, Notices& notices, SkipListener on_skip)
    : rows_(std::move(rows)),
      name_(std::move(name)),
      notices_(&notices),
      on_skip_(std::move(on_skip)) {
  std::vector<RawRow> first;
  std::size_t bytes = 0;
  RawRow row;
  while ((first.size() < rows_to_survey || first.back().line < options.header_line) &&
         bytes < limits::field_bytes && read_filled(row)) {
    bytes += bytes_in(row);
    first.push_back(std::exchange(row, {}));
  }
  const auto [at, rival] = find_header(first, options, rows_->is_grid());
  if (rival) {
    throw Error(
        {name_, first[at].line},
        fmt::format(
            "the header could be this line ({}) or line {} ({}); set `header_line` "
            "if `ingest` reads the file, or name every column and remove the rows above the header",
            excerpt(first[at]), first[*rival].line, excerpt(first[*rival])));
  }
  if (at == first.size()) {
    if (options.header_line == 0) return;
    throw Error({name_, options.header_line},
                "`header_line` names this line, but no row starts on it");
  }
  take_header(first[at]);
  for (const RawRow& title : std::span(first).first(at)) {
    skip(title, {"a title above the table", Cause::outside_table});
  }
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
  notes_ = TableNotes(header_, rows_->is_grid());
  usual_width_ = body.size() > 1 ? usual_width(body) : header_.size();
  std::ranges::move(body, std::back_inserter(ahead_));
}

void TableReader::take_header(const RawRow& row) {
  header_line_ = row.line;
  next_line_ = row.line + 1;
  if (row.problem) throw Error({name_, row.line}, row.problem->reason);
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
  while (rows_->next(row)) {
    if (!first_filled(row.cells).empty()) return true;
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
      skip(row, {"a repeat of the header", Cause::repeated_header});
      continue;
    }
    const bool after_gap = row.line > next_line_;
    if (notes_.may_be_note(row, after_gap) && only_notes_follow()) {
      skip_notes(row);
      break;
    }

    next_line_ = row.line + 1;
    for (std::string& cell : row.cells) {
      if (!rows_->is_grid()) next_line_ += count_line_ends(cell);
      cell = to_nfc(std::move(cell));
    }
    fit(row);
    if (!row.problem) notes_.add_record(row, after_gap);
    return true;
  }
  if (notes_.doubtful_from() > 0) {
    mention(notes_.doubtful_from(),
            "read the rows from here on as records; remove any that is a note or a total");
  }
  return false;
}

bool TableReader::repeats_header(const RawRow& row) const {
  return named_width_ - first_named_ > 1 && std::ranges::equal(row.cells, header_, {}, trim_cell);
}

bool TableReader::only_notes_follow() {
  std::size_t bytes = 0;
  for (std::size_t at = 0; at < max_note_rows && bytes < limits::mebibyte; ++at) {
    if (RawRow row; at == ahead_.size() && read_filled(row)) ahead_.push_back(std::move(row));
    if (at == ahead_.size()) return true;
    if (!notes_.may_be_note(ahead_[at], true)) break;
    bytes += bytes_in(ahead_[at]);
  }
  return false;
}

void TableReader::skip_notes(const RawRow& first) {
  mention(first.line, fmt::format("skipped {} below the table as a note ({})",
                                  counted(ahead_.size() + 1, "row"), excerpt(first)));
  ahead_.push_front(first);
  for (const RawRow& note : ahead_) skip(note, {"a note below the table", Cause::outside_table});
  ahead_.clear();
}

void TableReader::skip(const RawRow& row, const Problem& why) const {
  if (on_skip_) on_skip_(row, why);
}

void TableReader::fit(RawRow& row) const {
  const std::size_t width = row.cells.size();
  if (width == header_.size() || row.problem) return;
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
  row.problem = Problem{
      fmt::format(
          "this row has {} where the header has {}; {}", counted(width, "cell"), header_.size(),
          width < header_.size() ? "add the missing cells, or quote a cell that holds a line break"
                                 : "quote any cell that holds the separator"),
      Cause::row_misfit};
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
