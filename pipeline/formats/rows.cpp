#include "formats/rows.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

bool is_padding(char32_t c) {
  constexpr char32_t dos_end_of_file = 0x1A;
  constexpr char32_t zero_width_space = 0x200B;
  constexpr char32_t byte_order_mark = 0xFEFF;
  if (c > U' ' && c < 0x80) return false;
  return c == 0 || c == dos_end_of_file || c == zero_width_space || c == byte_order_mark ||
         is_space(c);
}

}  // namespace

std::string_view trim_cell(std::string_view cell) {
  for (std::size_t at = 0; !cell.empty() && is_padding(next_code_point(cell, at)); at = 0) {
    cell.remove_prefix(at);
  }
  for (std::size_t at = cell.size(); at > 0 && is_padding(previous_code_point(cell, at));) {
    cell = cell.substr(0, at);
  }
  return cell;
}

std::string_view first_filled(std::span<const std::string> cells) {
  for (const std::string& cell : cells) {
    if (const std::string_view text = trim_cell(cell); !text.empty()) return text;
  }
  return {};
}

std::size_t count_filled(const std::vector<std::string>& cells) {
  return static_cast<std::size_t>(std::ranges::count_if(
      cells, [](const std::string& cell) { return !trim_cell(cell).empty(); }));
}

std::string column_key(std::string_view name) {
  std::string key;
  for (const char32_t c : to_code_points(fold_case(name))) {
    if (!is_padding(c) && c != U'_' && c != U'-') append_utf8(key, c);
  }
  return to_nfc(std::move(key));
}

std::string key_without_dashes(std::string_view words) {
  return column_key(replace_all(replace_all(words, "–", ""), "—", ""));
}

std::optional<std::size_t> find_column(const std::vector<std::string>& header,
                                       std::string_view name) {
  auto found = std::ranges::find(header, name);
  if (found == header.end()) found = std::ranges::find(header, column_key(name), column_key);
  if (found == header.end()) return std::nullopt;
  return static_cast<std::size_t>(found - header.begin());
}

}  // namespace transcreate
