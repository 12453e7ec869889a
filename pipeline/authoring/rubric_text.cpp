#include "authoring/rubric_text.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/rows.hpp"
#include "formats/text_file.hpp"
#include "text/matches.hpp"
#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

using Questions = std::vector<std::string>;

bool is_among(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}
bool is_quote(char32_t c) { return is_among(c, U"'\"‘’“”„"); }
bool ends_sentence(std::string_view text) {
  text = trim_cell(text);
  return is_among(code_point_before(text, text.size()), U"?.!？。؟");
}

/// Python's escapes; JSON's are among them.
std::string unescape(std::string_view text) {
  constexpr std::string_view letters = "ntr'\"\\/";
  constexpr std::string_view meanings = "\n\t\r'\"\\/";
  std::string out;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char next = text[at] == '\\' && at + 1 < text.size() ? text[at + 1] : '\0';
    const std::size_t kind = std::string_view("xuU").find(next);
    const std::string_view digits = kind < 3 ? text.substr(at + 2, std::size_t{2} << kind) : "";
    unsigned code = 0;
    const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    if (digits.size() > 1 && parsed.ptr == digits.data() + digits.size() &&
        (code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF))) {
      append_utf8(out, code);
      at += 1 + digits.size();
    } else if (const std::size_t known = letters.find(next); known != std::string_view::npos) {
      out += meanings[known];
      ++at;
    } else {
      out += text[at];
    }
  }
  return out;
}

std::optional<Questions> read_json_list(std::string_view cell) {
  const Result<Value> list = parse_json(cell);
  if (!list || !list->if_array()) return std::nullopt;
  Questions questions;
  for (const Value& item : *list->if_array()) {
    if (!item.if_text()) return std::nullopt;
    questions.emplace_back(item.text());
  }
  return questions;
}

std::optional<Questions> read_python_list(std::string_view inside) {
  // NumPy prints its lists without commas, and an item of a plain list as `np.str_('a')`.
  static const RE2 item(
      R"re((?s)\s*(?:u|np\.str_\()?(?:'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)")\)?(?:\s*,\s*|\s+|$))re");
  Questions questions;
  re2::StringPiece rest(inside.data(), inside.size());
  for (std::string single, twin; RE2::Consume(&rest, item, &single, &twin);) {
    questions.push_back(unescape(single + twin));
  }
  return rest.empty() ? std::optional(questions) : std::nullopt;
}

/// Whether the text opens a quotation and leaves it open. An apostrophe neither opens nor closes.
bool is_inside_quotation(std::string_view text) {
  int depth = 0;
  char32_t before = U' ';
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    if (is_quote(c) && (is_space(before) || before == U'(')) {
      ++depth;
    } else if (is_quote(c) && depth > 0) {
      const char32_t after = code_point_at(text, at);
      if (!is_letter(after) || lacks_word_spaces(after)) --depth;
    }
    before = c;
  }
  return depth > 0;
}

/// A list that went through a word processor: its quotes no longer pair up, so items are told by
/// the quote, comma and quote between them.
Result<Questions> read_retyped_list(std::string_view inside) {
  static const RE2 joint(R"re((['"‘’“”]\s*[,，、]\s*['"‘’“”„]))re");
  if (inside.ends_with(',')) inside = trim_cell(inside.substr(0, inside.size() - 1));
  std::size_t begin = 0;
  std::size_t end = inside.size();
  next_code_point(inside, begin);
  if (!is_quote(previous_code_point(inside, end)) || end < begin) {
    return Problem{"the last item of its list has no closing quote"};
  }
  inside = Span{begin, end}.in(inside);
  Questions questions;
  std::size_t from = 0;
  for (const Span& span : matches_of(joint, inside)) {
    const std::string_view item = Span{from, span.begin}.in(inside);
    const bool goes_on = is_ascii_lower(inside.substr(span.end).empty() ? ' ' : inside[span.end]);
    if (is_inside_quotation(item) && (goes_on || !ends_sentence(item))) continue;
    questions.push_back(unescape(item));
    from = span.end;
  }
  questions.push_back(unescape(inside.substr(from)));
  return questions;
}

/// Items that count up from 1, each on a new line or after the end of a sentence.
std::optional<Questions> read_numbered(std::string_view text) {
  static const RE2 marker(R"((?:^|[\s,;?？。])((?:Q|\()?\d{1,2}[.):）][ \t]*|[①-⑳][ \t]*))");
  Questions questions;
  std::size_t count = 0;
  std::size_t from = 0;
  for (const Span& span : matches_of(marker, text)) {
    const std::string_view label = span.in(text);
    const std::string_view digits = label.substr(label.find_first_not_of("Q("));
    std::size_t number = code_point_at(label, 0) - U'①' + 1;
    std::from_chars(digits.data(), digits.data() + digits.size(), number);
    const std::string_view item = Span{from, span.begin}.in(text);
    const std::string_view bare = item.substr(0, item.find_last_not_of(",; \t\n") + 1);
    const bool starts_line = item.find('\n', bare.size()) != std::string_view::npos;
    const bool is_decimal =
        label.ends_with('.') && span.end < text.size() && is_ascii_digit(text[span.end]);
    const bool is_placed = count == 0 ? span.begin == 0 : starts_line || ends_sentence(bare);
    if (number != count + 1 || is_decimal || !is_placed) continue;
    if (count++ > 0) questions.emplace_back(bare);
    from = span.end;
  }
  if (count == 0) return std::nullopt;
  questions.emplace_back(text.substr(from));
  return questions;
}

Questions read_joined(std::string_view text) {
  static const RE2 joint(R"([?？؟]([ \t]*[,，、،;]\s*))");
  static const RE2 bullet(R"(^(?:[-*•·–]|\d{1,2}[.)])\s+)");
  Questions questions;
  for (const std::string_view line : split(text, '\n')) {
    std::size_t from = 0;
    std::vector<Span> joints = matches_of(joint, line);
    joints.push_back({line.size(), line.size()});
    for (const Span& span : joints) {
      std::string question(trim_cell(Span{from, span.begin}.in(line)));
      RE2::Replace(&question, bullet, "");
      if (!question.empty()) questions.push_back(std::move(question));
      from = span.end;
    }
  }
  return questions;
}

/// The list inside NumPy's `array([...], dtype=object)`, or else the cell.
std::string_view without_array_call(std::string_view cell) {
  static const RE2 call(R"((?s)array\((\[.*\])(?:,\s*dtype=[^()]*)?\))");
  re2::StringPiece list;
  if (!matches_whole(cell, call, &list)) return cell;
  return {list.data(), list.size()};
}

Result<Questions> read_any(std::string_view cell) {
  const bool is_bracketed = cell.starts_with('[') && cell.ends_with(']');
  const std::string_view inside =
      cell.starts_with('[') ? trim_cell(cell.substr(1, cell.size() - (is_bracketed ? 2 : 1)))
                            : cell;
  const bool is_quoted = is_quote(code_point_at(inside, 0));
  if (cell.starts_with('[') && !is_bracketed && is_quoted) {
    return Problem{"its list has no closing ]"};
  }
  if (is_bracketed && inside.starts_with('{')) {
    return Problem{"its list holds objects, not questions"};
  }
  if (is_bracketed) {
    if (std::optional<Questions> list = read_json_list(cell)) return *std::move(list);
  }
  if (is_bracketed || cell == inside) {
    if (std::optional<Questions> list = read_python_list(inside)) return *std::move(list);
  }
  if (is_bracketed && is_quoted) return read_retyped_list(inside);
  const std::string text = with_unix_line_ends(std::string(is_bracketed ? inside : cell));
  return read_numbered(text).value_or(read_joined(text));
}

}  // namespace

Result<Questions> split_rubric(std::string_view cell) {
  constexpr std::size_t longest_rubric = 65536;
  if (cell.size() > longest_rubric) return Problem{"it is longer than 64 KiB"};
  Result<Questions> questions = read_any(without_array_call(trim_cell(cell)));
  if (!questions) return questions;
  for (std::string& question : *questions) question = to_nfc(std::string(trim_cell(question)));
  if (std::ranges::count(*questions, "") > 0) return Problem{"one of its questions is empty"};
  return questions;
}

}  // namespace transcreate
