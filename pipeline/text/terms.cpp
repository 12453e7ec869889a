#include "text/terms.hpp"

#include <string>

#include "core/strings.hpp"
#include "text/unicode.hpp"
#include "text/word_breaks.hpp"

namespace transcreate {
namespace {

using Visitor = std::function<void(std::string_view)>;

/// Unicode's word rules (UAX 29) as they apply to ASCII, many times faster than through ICU.
bool continues_word(std::string_view text, std::size_t at) {
  const char c = text[at];
  if (is_ascii_alnum(c) || c == '_') return true;
  if (at + 1 == text.size()) return false;
  const char before = text[at - 1];
  const char after = text[at + 1];
  if (is_ascii_letter(before) && is_ascii_letter(after)) return c == '\'' || c == '.';
  return is_ascii_digit(before) && is_ascii_digit(after) &&
         (c == '\'' || c == '.' || c == ',' || c == ';');
}

void visit_ascii_words(std::string_view text, const Visitor& visit) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at++;
    if (!is_ascii_alnum(text[begin])) continue;
    while (at < text.size() && continues_word(text, at)) ++at;
    if (at - begin > 1) visit(text.substr(begin, at - begin));
  }
}

/// The word, where the text is one word of Western European letters and then only punctuation.
std::string_view lone_latin_word(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(".,:;?!") + 1);
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    const bool is_latin = (c >= 'a' && c <= 'z') || (c >= U'à' && c <= U'ÿ' && c != U'÷');
    if (!is_latin) return {};
  }
  return text;
}

void visit_words(std::string_view text, const Visitor& visit) {
  if (is_all_ascii(text)) {
    visit_ascii_words(text, visit);
    return;
  }
  if (const std::string_view word = lone_latin_word(text); !word.empty()) {
    if (count_code_points(word) > 1) visit(word);
    return;
  }
  for (const Span& word : icu_words(text)) {
    if (count_code_points(word.in(text)) > 1) visit(word.in(text));
  }
}

void visit_pairs(std::string_view run, const Visitor& visit) {
  std::size_t first = 0;
  std::size_t second = 0;
  next_code_point(run, second);
  if (second == run.size()) visit(run);
  while (second < run.size()) {
    std::size_t end = second;
    next_code_point(run, end);
    visit(run.substr(first, end - first));
    first = second;
    second = end;
  }
}

/// A stretch between spaces that is not all ASCII.
void visit_mixed(std::string_view piece, const Visitor& visit) {
  for (std::size_t begin = 0; begin < piece.size();) {
    const bool unspaced = lacks_word_spaces(code_point_at(piece, begin));
    std::size_t end = begin;
    for (std::size_t next = end; end < piece.size(); end = next) {
      if (lacks_word_spaces(next_code_point(piece, next)) != unspaced) break;
    }
    (unspaced ? visit_pairs : visit_words)(piece.substr(begin, end - begin), visit);
    begin = end;
  }
}

}  // namespace

void for_each_term(std::string_view text, const Visitor& visit) {
  const std::string folded = replace_all(fold_case(text), "’", "'");
  if (is_all_ascii(folded)) {
    visit_ascii_words(folded, visit);
    return;
  }
  for (const std::string_view piece : split(folded, ' ')) {
    (is_all_ascii(piece) ? visit_ascii_words : visit_mixed)(piece, visit);
  }
}

}  // namespace transcreate
