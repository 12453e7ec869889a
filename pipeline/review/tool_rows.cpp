#include "review/tool_rows.hpp"

#include <algorithm>
#include <map>

#include "text/unicode.hpp"

namespace transcreate::review {
namespace {

/// A text without its white space and its slots, which tools rewrite.
struct Wording {
  explicit Wording(std::string_view text) {
    int depth = 0;
    for (const char32_t c : to_code_points(text)) {
      if (c == '{' || c == '}') {
        depth = c == '{' ? depth + 1 : std::max(depth - 1, 0);
      } else if (c == '\n') {
        line_breaks[characters.size()] += '\n';
      } else if (depth == 0 && !is_space(c)) {
        characters += c;
      }
    }
  }

  std::u32string characters;
  std::map<std::size_t, std::string> line_breaks;  ///< By the number of characters before them.
};

/// Chinese and Japanese put no space after a sentence.
bool is_wide_punctuation(char32_t c) {
  return (c >= 0x3000 && c <= 0x303F) || (c >= 0xFF01 && c <= 0xFF65);
}

std::string between_rows(const XliffText& before, const XliffText& after,
                         const std::string* line_breaks) {
  const std::string left = plain_text(before);
  const char32_t last = code_point_before(left, left.size());
  const char32_t next = code_point_at(plain_text(after), 0);
  if (last == 0 || next == 0 || is_space(last) || is_space(next)) return "";
  if (line_breaks) return *line_breaks;
  return is_wide_punctuation(last) ? "" : " ";
}

bool is_translated(const ReturnedUnit& row) { return !row.target.empty() && !row.is_source_copy; }

}  // namespace

JoinedRows join_rows(std::span<const ReturnedUnit> rows, std::string_view sent_source) {
  const Wording sent(sent_source);
  ReturnedUnit unit = rows.front();
  std::u32string returned = Wording(plain_text(unit.source)).characters;
  for (const ReturnedUnit& row : rows.subspan(1)) {
    const std::string* line_breaks = find_in(sent.line_breaks, returned.size());
    append_text(unit.target, {{between_rows(unit.target, row.target, line_breaks)}});
    append_text(unit.target, row.target);
    append_text(unit.source, row.source);
    returned += Wording(plain_text(row.source)).characters;
    unit.state = std::min(unit.state, row.state);
    // An approval needs every row, and a rejection only one.
    if (unit.vote != Action::reject && row.vote != Action::approve) unit.vote = row.vote;
    if (unit.comment.find(row.comment) == std::string::npos) {
      unit.comment += (unit.comment.empty() ? "" : "\n") + row.comment;
    }
  }
  const bool has_translation = std::ranges::any_of(rows, is_translated);
  unit.is_partial = std::ranges::any_of(rows, &ReturnedUnit::is_partial) ||
                    (has_translation && !std::ranges::all_of(rows, is_translated));
  unit.is_source_copy = !has_translation && !unit.target.empty();
  const bool is_whole = unit.source.empty() || returned == sent.characters;
  return {std::move(unit), is_whole};
}

}  // namespace transcreate::review
