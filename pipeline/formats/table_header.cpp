#include "formats/table_header.hpp"

#include <algorithm>
#include <map>

#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t max_title_rows = 50;
constexpr std::size_t max_detail_rows = 5;
constexpr std::size_t max_name_length = 80;

std::string_view cell_at(const RawRow& row, std::size_t column) {
  return column < row.cells.size() ? trim_cell(row.cells[column]) : std::string_view();
}

/// A number, a date or an id such as `c-17`.
bool is_figure(std::string_view cell) {
  constexpr std::size_t longest_figure = 24;
  return cell.size() <= longest_figure && std::ranges::any_of(cell, is_ascii_digit);
}

bool is_running_text(std::string_view cell) {
  constexpr std::size_t longest_abbreviation = 16;
  const bool ends_as_sentence = cell.ends_with('.') || cell.ends_with('?');
  return count_code_points(cell) > (ends_as_sentence ? longest_abbreviation : max_name_length);
}

/// Whether every cell could be a column's name, and hardly a value.
bool holds_only_names(const RawRow& row) {
  const auto is_value = [](const std::string& whole) {
    const std::string_view cell = trim_cell(whole);
    return !cell.empty() && (is_ascii_digit(cell.front()) || is_running_text(cell));
  };
  return std::ranges::none_of(row.cells, is_value) && !is_figure(first_filled(row.cells));
}

/// Such as `Exported:,2024-05-01` or `# made by hand, in May`.
bool is_marked_as_remark(const RawRow& row) {
  const std::string_view first = first_filled(row.cells);
  return first.ends_with(':') || first.ends_with("：") || first.starts_with("# ") ||
         first.starts_with("※");
}

class HeaderSearch {
 public:
  HeaderSearch(std::span<const RawRow> rows, bool is_grid) : rows_(rows), is_grid_(is_grid) {
    const std::size_t usual = usual_width(rows);
    for (std::size_t at = 0; at < std::min(rows.size(), max_title_rows); ++at) {
      filled_.push_back(count_filled(rows[at].cells));
      // An unquoted separator in one row does not widen the table.
      const std::size_t cells = rows[at].cells.size();
      const bool matches_next = at + 1 < rows.size() && rows[at + 1].cells.size() == cells;
      if (is_grid || cells == usual || matches_next) width_ = std::max(width_, filled_.back());
    }
  }

  HeaderChoice choose(const TableOptions& options) const {
    std::vector<std::size_t> names;
    for (const RawRow& row : rows_.first(filled_.size())) {
      names.push_back(count_expected(row.cells, options));
    }
    const auto most = std::ranges::max_element(names);
    const auto named = static_cast<std::size_t>(most - names.begin());
    const std::size_t full = first_full_row();
    // A single name may be a value or a word of a title, so its row must look like a header.
    const bool may_head_full_row = named < full && (filled_[named] == 1 || may_be_header(named));
    if (*most > 1 || (*most == 1 && (named == full || may_head_full_row))) return {named};
    const HeaderChoice above = or_row_above(full);
    const HeaderChoice choice = above.at == full ? or_row_after_gap(full) : above;
    return choice.rival && names[*choice.rival] > 0 ? HeaderChoice{*choice.rival} : choice;
  }

 private:
  std::size_t first_full_row() const {
    std::optional<std::size_t> remark;
    for (std::size_t at = 0; at < filled_.size(); ++at) {
      if (filled_[at] < width_) continue;
      if (!is_marked_as_remark(rows_[at])) {
        return remark && !holds_only_names(rows_[at]) ? *remark : at;
      }
      if (!remark) remark = at;
    }
    return remark.value_or(0);
  }

  /// A header may leave a column unnamed, and then the first full row is a record below it.
  HeaderChoice or_row_above(std::size_t full) const {
    std::size_t top = full;
    while (top > 0 && !follows_gap(top) && may_be_header(top - 1)) --top;
    if (top == full) return {full};
    const bool seems_header = has_word_over_figure(full);
    const bool seems_record = !holds_only_names(rows_[full]);
    if (seems_header != seems_record) return {seems_header ? full : top};
    const bool has_stray_cell =
        full > top + 1 && (full + 1 == filled_.size() || filled_[full + 1] == filled_[full - 1]);
    const bool is_settled = !seems_header && (has_stray_cell || lacks_only_corner(top));
    return is_settled ? HeaderChoice{top} : HeaderChoice{top, full};
  }

  /// Above a narrow table, details such as `Source,Registry` fill the width too.
  HeaderChoice or_row_after_gap(std::size_t full) const {
    const std::size_t end = std::min(filled_.size(), full + max_detail_rows + 1);
    std::size_t next = full + 1;
    while (next < end && !follows_gap(next)) ++next;
    const bool may_start_table = next < end && width_ > 1 && filled_[next] >= width_ &&
                                 rows_[next].cells != rows_[full].cells &&
                                 holds_only_names(rows_[next]);
    if (!may_start_table) return {full};
    const bool seems_detail = !holds_only_names(rows_[full]);
    const bool seems_header = has_word_over_figure(next);
    if (seems_detail && seems_header) return {next};
    const auto states_figure = [](const RawRow& row) { return is_figure(cell_at(row, 1)); };
    const bool may_be_details =
        width_ == 2 && std::ranges::any_of(rows_.subspan(full, next - full), states_figure);
    const bool is_doubtful = seems_detail || seems_header || may_be_details;
    return is_doubtful ? HeaderChoice{full, next} : HeaderChoice{full};
  }

  /// For a row that is not full.
  bool may_be_header(std::size_t at) const {
    const bool is_over_unquoted_text = !is_grid_ && rows_[at].cells.size() == 1 &&
                                       std::ranges::any_of(rows_[at + 1].cells, is_running_text);
    const bool is_mostly_filled = 2 * filled_[at] > width_;
    return !is_marked_as_remark(rows_[at]) &&
           (is_mostly_filled || lacks_only_corner(at) || is_over_unquoted_text);
  }

  /// Programs write an index in the first column without a name.
  bool lacks_only_corner(std::size_t at) const {
    return filled_[at] + 1 == width_ && cell_at(rows_[at], 0).empty() &&
           !cell_at(rows_[at + 1], 0).empty();
  }

  bool has_word_over_figure(std::size_t at) const {
    for (std::size_t column = 0; at + 1 < rows_.size() && column < rows_[at].cells.size();
         ++column) {
      const std::string_view cell = cell_at(rows_[at], column);
      if (!cell.empty() && !is_figure(cell) && is_figure(cell_at(rows_[at + 1], column)))
        return true;
    }
    return false;
  }

  bool follows_gap(std::size_t at) const {
    const auto spans_lines = [](const std::string& cell) {
      return cell.find_first_of("\r\n") != std::string::npos;
    };
    return rows_[at].line > rows_[at - 1].line + 1 &&
           (is_grid_ || std::ranges::none_of(rows_[at - 1].cells, spans_lines));
  }

  std::span<const RawRow> rows_;
  bool is_grid_;
  std::vector<std::size_t> filled_;  // For each row that may be the header.
  std::size_t width_ = 0;            // The most cells that one of them fills.
};

}  // namespace

HeaderChoice find_header(std::span<const RawRow> rows, const TableOptions& options, bool is_grid) {
  if (options.header_line > 0 || rows.empty()) {
    const auto found = std::ranges::find(rows, options.header_line, &RawRow::line);
    return {static_cast<std::size_t>(found - rows.begin())};
  }
  return HeaderSearch(rows.first(std::min(rows.size(), 4 * max_title_rows)), is_grid)
      .choose(options);
}

std::size_t count_expected(const std::vector<std::string>& cells, const TableOptions& options) {
  if (options.expected.empty()) return 0;
  std::vector<std::string> keys;
  for (const std::string& cell : cells) {
    if (cell.size() <= 4 * max_name_length) keys.push_back(column_key(cell));
  }
  return static_cast<std::size_t>(std::ranges::count_if(options.expected, [&](const auto& name) {
    return std::ranges::find(keys, column_key(name)) != keys.end();
  }));
}

std::size_t usual_width(std::span<const RawRow> rows) {
  std::map<std::size_t, std::size_t> counts;
  for (const RawRow& row : rows) ++counts[row.cells.size()];
  std::size_t usual = 0;
  for (const RawRow& row : rows) {
    const std::size_t width = row.cells.size();
    if (counts[width] > counts[usual] || (usual == 1 && counts[width] == counts[usual])) {
      usual = width;
    }
  }
  return usual;
}

}  // namespace transcreate
