#include "formats/table_notes.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t longest_id = 24;

bool has_at_least_words(std::string_view text, std::ptrdiff_t words) {
  const bool is_unspaced_script = text.size() > longest_id && !is_all_ascii(text);
  return is_unspaced_script || std::ranges::count(text, ' ') + 1 >= words;
}

bool starts_like_note(std::string_view cell) {
  constexpr auto openings = std::to_array<std::string_view>(
      {"※",        "* ",    "# ",      "©",       "note:", "notes:", "source:",
       "sources:", "nota:", "fuente:", "quelle:", "주:",   "주)",    "출처:",
       "출처 :",   "자료:", "자료 :",  "注:",     "注：",  "出典",   "来源："});
  const std::string start = ascii_lower(cell.substr(0, 16));
  return std::ranges::any_of(openings, [&](auto opening) { return start.starts_with(opening); });
}

/// A word such as `Total`, and otherwise only numbers.
bool looks_like_total(const RawRow& row) {
  constexpr auto labels = std::to_array<std::string_view>(
      {"total", "totals", "grand total", "sum", "summe", "gesamt", "합계", "총계", "合計", "合计"});
  const std::string_view label = first_filled(row.cells);
  if (label.size() > longest_id || std::ranges::count(labels, ascii_lower(label)) == 0)
    return false;
  const auto is_label_or_number = [label](const std::string& cell) {
    return trim_cell(cell) == label ||
           cell.find_first_not_of("0123456789.,-% ") == std::string::npos;
  };
  return count_filled(row.cells) > 1 && std::ranges::all_of(row.cells, is_label_or_number);
}

}  // namespace

TableNotes::TableNotes(const std::vector<std::string>& header, bool is_grid)
    : is_grid_(is_grid),
      columns_(header.size()),
      named_columns_(count_filled(header)),
      first_named_(static_cast<std::size_t>(std::ranges::find_if_not(header, &std::string::empty) -
                                            header.begin())) {}

bool TableNotes::may_be_note(const RawRow& row, bool after_gap) const {
  const std::string_view first = first_filled(row.cells);
  if (first == "```") return true;
  const auto margin = std::span(row.cells).first(std::min(row.cells.size(), first_named_ + 1));
  if (first_filled(margin).empty()) return false;

  const std::size_t filled = count_filled(row.cells);
  const bool is_ragged = !is_grid_ && row.cells.size() != columns_;
  const bool is_lone = filled == 1;
  const bool records_look_so =
      named_columns_ < 2 || (is_lone && !is_ragged && fewest_filled_ == 1 && starts_with_words_);
  if (records_look_so) return after_gap && starts_like_note(first);
  if (looks_like_total(row)) return after_gap || filled < named_columns_;
  if (!is_lone && !is_ragged) return filled == 2 && first.ends_with(':') && starts_like_note(first);
  if (starts_like_note(first) || first.ends_with(':')) return true;

  const bool stands_apart = after_gap && is_lone;
  if (stands_apart && is_ragged) return has_at_least_words(first, 2) || first.size() > longest_id;
  const bool is_sentence = has_at_least_words(first, 3);
  const bool is_below_ids = fewest_filled_ > 0 && !starts_with_words_;
  const bool is_first_lone = is_lone && fewest_filled_ > 1;
  return is_sentence && (is_below_ids ? after_gap || is_first_lone : stands_apart);
}

void TableNotes::add_record(const RawRow& row, bool after_gap) {
  const std::size_t filled = count_filled(row.cells);
  const bool is_sparse = 2 * filled <= named_columns_;
  const bool is_unusual = filled < fewest_filled_ || after_gap || doubtful_from_ > 0;
  const bool could_be_note =
      is_sparse && ((filled == 1 && is_unusual) || starts_like_note(first_filled(row.cells)));
  if (!could_be_note && !looks_like_total(row)) {
    doubtful_from_ = 0;
  } else if (doubtful_from_ == 0) {
    doubtful_from_ = row.line;
  }
  fewest_filled_ = fewest_filled_ == 0 ? filled : std::min(fewest_filled_, filled);
  starts_with_words_ =
      starts_with_words_ || has_at_least_words(trim_cell(row.cells[first_named_]), 2);
}

}  // namespace transcreate
