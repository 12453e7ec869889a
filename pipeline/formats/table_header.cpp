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
/// So many rows below a candidate show what its columns hold.
constexpr std::size_t rows_compared = 3;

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
    if (*most > 1) return {named};

    // A single name may be a value or a word of a title, so the shape has to agree.
    const HeaderChoice shaped = or_after_gap(first_full_of(filled_.size(), width_));
    if (names[shaped.at] > 0) return {shaped.at};
    if (shaped.rival && names[*shaped.rival] > 0) return {*shaped.rival};
    const bool may_head_table = filled_[named] == 1 || is_mostly_filled(named, width_);
    return *most > 0 && named < shaped.at && may_head_table ? HeaderChoice{named} : shaped;
  }

 private:
  /// The first of the rows before `end` that fills `width` cells. Where a header leaves a column
  /// unnamed, that row is data, and the header is sought above it.
  HeaderChoice first_full_of(std::size_t end, std::size_t width) const {
    const std::size_t full = first_full_row(end, width);
    if (full == 0) return {0};
    const std::size_t alike = count_alike_above(full, width);
    if (alike == 0 && !may_head(full - 1, width)) return {full};

    const HeaderChoice above = first_full_above(full);
    const HeaderChoice either{above.at, full};
    const bool table_has_begun = alike > 1;
    const bool lacks_only_corner = above.at + 1 == full && filled_[above.at] + 1 == width &&
                                   cell_at(rows_[above.at], 0).empty();
    if (!holds_only_names(rows_[full])) {
      const bool may_name_columns = heads(full, is_figure) || (follows_gap(full) && alike == 0);
      return may_name_columns && !table_has_begun && !lacks_only_corner ? either : above;
    }
    if (follows_gap(full)) return alike < rows_compared ? HeaderChoice{full} : either;
    if (heads(full, is_figure)) return table_has_begun ? either : HeaderChoice{full};
    if (alike == 0 && heads(full, is_running_text)) return {full};
    return table_has_begun || (lacks_only_corner && width > 2) ? above : either;
  }

  HeaderChoice first_full_above(std::size_t full) const {
    const std::size_t width = std::ranges::max(std::span(filled_).first(full));
    // A header with no name over its index may fill no more cells than the titles above it.
    const std::size_t last = full - 1;
    const bool stands_out = width == 1 || (last > 0 && follows_gap(last));
    const bool is_beside_index =
        filled_[last] == width && stands_out && cell_at(rows_[last], 0).empty();
    return is_beside_index ? HeaderChoice{last} : first_full_of(full, width);
  }

  std::size_t first_full_row(std::size_t end, std::size_t width) const {
    std::optional<std::size_t> remark;
    for (std::size_t at = 0; at < end; ++at) {
      if (filled_[at] < width) continue;
      if (!is_marked_as_remark(rows_[at])) {
        return remark && !holds_only_names(rows_[at]) ? *remark : at;
      }
      if (!remark) remark = at;
    }
    return remark.value_or(0);
  }

  /// Above a narrow table, details such as `Source,Registry` fill the width too. An empty row
  /// and then names show that the table may start further down.
  HeaderChoice or_after_gap(const HeaderChoice& first) const {
    std::size_t next = first.at + 1;
    while (next < filled_.size() && !follows_gap(next)) ++next;
    const bool may_start_table = next < filled_.size() && width_ > 1 && filled_[next] >= width_ &&
                                 rows_[next].cells != rows_[first.at].cells &&
                                 holds_only_names(rows_[next]);
    if (first.rival || !may_start_table) return first;
    if (heads(next, is_figure)) {
      return holds_only_names(rows_[first.at]) ? HeaderChoice{first.at, next} : HeaderChoice{next};
    }
    const std::span<const RawRow> block = rows_.subspan(first.at, next - first.at);
    const auto states_figure = [](const RawRow& row) { return is_figure(cell_at(row, 1)); };
    const bool may_be_details =
        width_ == 2 && block.size() <= max_detail_rows && std::ranges::any_of(block, states_figure);
    return may_be_details ? HeaderChoice{first.at, next} : first;
  }

  /// The rows above `full` that fill every column that the rows below it use. The first column
  /// does not count, since programs write an index there without a name.
  std::size_t count_alike_above(std::size_t full, std::size_t width) const {
    const auto is_filled = [](std::string_view cell) { return !cell.empty(); };
    std::vector<std::size_t> used;
    for (std::size_t column = 1; column < rows_[full].cells.size(); ++column) {
      if (mostly_below(full, column, is_filled)) used.push_back(column);
    }
    const bool is_last = full + 1 == rows_.size();
    std::size_t count = 0;
    for (std::size_t at = 0; at < full; ++at) {
      const auto has_value = [&](std::size_t column) {
        return is_filled(cell_at(rows_[at], column));
      };
      const bool is_wide_enough = is_last ? is_mostly_filled(at, width) : 2 * filled_[at] >= width;
      if (is_wide_enough && !is_marked_as_remark(rows_[at]) &&
          std::ranges::all_of(used, has_value)) {
        ++count;
      }
    }
    return count;
  }

  /// Whether the row could be the header of the fuller one below it.
  bool may_head(std::size_t at, std::size_t width) const {
    const bool is_over_unquoted_text = !is_grid_ && rows_[at].cells.size() == 1 &&
                                       std::ranges::any_of(rows_[at + 1].cells, is_running_text);
    return !is_marked_as_remark(rows_[at]) &&
           (is_mostly_filled(at, width) || is_over_unquoted_text);
  }

  bool is_mostly_filled(std::size_t at, std::size_t width) const { return 2 * filled_[at] > width; }

  /// Whether the row has a name over a column of values of this kind.
  bool heads(std::size_t at, bool (*is_kind)(std::string_view)) const {
    for (std::size_t column = 0; column < rows_[at].cells.size(); ++column) {
      const std::string_view cell = cell_at(rows_[at], column);
      if (!cell.empty() && !is_kind(cell) && mostly_below(at, column, is_kind)) return true;
    }
    return false;
  }

  bool mostly_below(std::size_t at, std::size_t column, bool (*holds)(std::string_view)) const {
    const auto below = rows_.subspan(at + 1, std::min(rows_compared, rows_.size() - at - 1));
    const auto fitting = std::ranges::count_if(
        below, [&](const RawRow& row) { return holds(cell_at(row, column)); });
    return 2 * fitting > std::ssize(below);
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
