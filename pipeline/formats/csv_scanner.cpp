#include "formats/csv_scanner.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "formats/limits.hpp"
#include "formats/text_file.hpp"

namespace transcreate {
namespace {

using Status = ScannedRow::Status;
constexpr std::size_t not_found = std::string_view::npos;

class Scanner {
 public:
  Scanner(std::string_view text, bool at_end, const Dialect& dialect, RawRow& row, QuoteUse* use)
      : text_(text), at_end_(at_end), dialect_(dialect), row_(&row), use_(use) {}

  ScannedRow scan() {
    row_->cells.clear();
    row_->problem.reset();
    line_end_ = find_line_end(text_);
    for (;; ++at_) {
      if (row_->cells.size() == limits::columns) return {Status::too_wide, at_, lines_};
      if (const Status status = scan_cell(); status != Status::done) return {status, at_, lines_};
      if (at_ == line_end_) break;
    }
    const std::string_view rest = text_.substr(at_);
    if (!at_end_ && (rest.empty() || rest == "\r")) return {Status::needs_more, at_, lines_};
    const std::size_t end_size =
        rest.starts_with("\r\n") ? 2 : std::min<std::size_t>(rest.size(), 1);
    return {Status::done, at_ + end_size, lines_ + 1};
  }

 private:
  std::size_t skip_spaces(std::size_t from) const {
    return std::min(text_.find_first_not_of(' ', from), text_.size());
  }

  Status scan_cell() {
    if (dialect_.space_after_separator) at_ = skip_spaces(at_);
    const std::size_t first = dialect_.separator == '\t' ? at_ : skip_spaces(at_);
    if (dialect_.quoting == Dialect::Quoting::none || !text_.substr(first).starts_with('"')) {
      return take_bare();
    }
    std::size_t close = text_.find('"', first + 1);
    while (close != not_found && text_.substr(close + 1).starts_with('"')) {
      close = text_.find('"', close + 2);
    }
    const bool is_strict = dialect_.quoting == Dialect::Quoting::strict && first == at_;
    if (std::min(close, text_.size()) - first > limits::field_bytes) {
      return is_strict ? Status::cell_too_long : take_bare();
    }
    const std::size_t after = close == not_found ? text_.size() : skip_spaces(close + 1);
    if (after == text_.size() && !at_end_) return Status::needs_more;
    if (close != not_found && ends_cell(after)) {
      take_quoted(text_.substr(first + 1, close - first - 1), after);
      return Status::done;
    }
    if (is_strict && close > line_end_) return Status::unclosed_quote;
    if (is_strict) {
      row_->problem = Problem{
          "text follows a closing quote; write each quote inside a quoted cell twice, "
          "or set `quotes: none`",
          Cause::row_misfit};
    }
    return take_bare();
  }

  bool ends_cell(std::size_t at) const {
    return at == text_.size() || text_[at] == dialect_.separator || text_[at] == '\n' ||
           text_[at] == '\r';
  }

  Status take_bare() {
    const std::string_view line = text_.substr(at_, line_end_ - at_);
    const std::string_view cell = line.substr(0, line.find(dialect_.separator));
    if (cell.size() > limits::field_bytes) return Status::cell_too_long;
    if (use_ && cell.find('"') != not_found) ++use_->bare;
    row_->cells.emplace_back(cell);
    at_ += cell.size();
    return Status::done;
  }

  void take_quoted(std::string_view inside, std::size_t after) {
    const bool has_quotes = inside.find('"') != not_found;
    const bool has_lines = after > line_end_;
    row_->cells.push_back(has_quotes ? replace_all(inside, "\"\"", "\"") : std::string(inside));
    at_ = after;
    if (has_lines) {
      lines_ += count_line_ends(inside);
      line_end_ = find_line_end(text_, at_);
    }
    if (!use_) return;
    ++use_->quoted;
    if (has_quotes) {
      ++use_->doubled;
    } else if (has_lines || inside.find(dialect_.separator) != not_found) {
      ++use_->spanning;
    } else if (!inside.empty() && inside.find(',') == not_found && trim(inside) == inside) {
      ++use_->needless;  // Excel quotes a comma even between tabs.
    }
  }

  std::string_view text_;
  bool at_end_;
  Dialect dialect_;
  RawRow* row_;
  QuoteUse* use_;
  std::size_t at_ = 0;
  std::size_t line_end_ = 0;
  std::size_t lines_ = 0;
};

}  // namespace

ScannedRow scan_row(std::string_view text, bool at_end, const Dialect& dialect, RawRow& row,
                    QuoteUse* use) {
  return Scanner(text, at_end, dialect, row, use).scan();
}

}  // namespace transcreate
