#include "language/usage.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "language/grammar/words.hpp"
#include "text/script.hpp"

namespace transcreate {
namespace {

TextMap marks_of(const Setting& punctuation, std::string_view key) {
  TextMap marks;
  const Setting* map = punctuation.find(key);
  if (!map) return marks;
  for (const Setting& mark : map->entries()) {
    if (mark.key.size() != 1) mark.fail("expected one ASCII mark, such as '?'");
    marks.emplace_back(mark.key, mark.text());
  }
  return marks;
}

/// Not the `?` of a web address, nor the first of `?!`.
bool closes_sentence(std::string_view text, std::size_t at) {
  const char32_t next = code_point_at(text, at + 1);
  return next == 0 || is_space(next) || is_quote_or_bracket(next);
}

/// The dot of `v.`, `Sr.` or `EE. UU.` ends no sentence.
bool is_full_stop(std::string_view text, std::size_t at) {
  constexpr std::size_t longest_abbreviation = 3;
  std::size_t begin = at;
  while (is_letter(code_point_before(text, begin))) previous_code_point(text, begin);
  const std::size_t letters = count_code_points(Span{begin, at}.in(text));
  const bool is_short = letters > 0 && letters <= longest_abbreviation;
  return !is_short || (letters > 1 && is_lower(code_point_at(text, begin)));
}

/// Where the sentence, quotation or remark starts that ends at this mark.
std::size_t start_of_sentence(std::string_view text, std::size_t mark) {
  bool is_in_quote = false;
  int brackets = 0;
  for (std::size_t at = mark; at > 0;) {
    const std::size_t end = at;
    const char32_t c = previous_code_point(text, at);
    const bool is_quote = c == '"' || c == U'“' || c == U'”' || c == U'«' || c == U'»';
    const bool opens_quote = c == U'“' || c == U'«' ||
                             (c == '"' && std::ranges::count(text.substr(0, at), '"') % 2 == 0);
    if (opens_quote && !is_in_quote) return end;
    if (is_quote) is_in_quote = !is_in_quote;
    if (c == ')') ++brackets;
    if (c == '\n' || (c == '(' && brackets-- == 0)) return end;
    const bool is_stop = c == '?' || c == '!' || (c == '.' && is_full_stop(text, at));
    if (is_stop && !is_in_quote && brackets == 0 && end < mark && text[end] == ' ') return end;
  }
  return 0;
}

std::size_t place_for_opener(const Usage& usage, std::string_view text, Span sentence) {
  const std::size_t start = std::min(text.find_first_not_of(' ', sentence.begin), sentence.end);
  const auto asks_at = [&](std::size_t at) {
    return is_among(
        usage.question_words,
        fold_case(word_after_space(' ' + std::string(text.substr(at, sentence.end - at)))));
  };
  if (asks_at(start)) return start;
  for (std::size_t at = start; at + 2 < sentence.end; ++at) {
    const bool is_pause = (text[at] == ',' || text[at] == ':') && text[at + 1] == ' ';
    if (is_pause && asks_at(at + 2)) return at + 2;
  }
  return start;
}

void check_mark(const Usage& usage, std::string_view text, std::size_t at,
                std::vector<PunctuationMend>& mends) {
  const std::string mark(1, text[at]);
  const char32_t before = code_point_before(text, at);
  const auto own = std::ranges::find(usage.own_marks, mark, &TextMap::value_type::first);
  const bool follows_own_script =
      before == '}' || (is_letter(before) && script_of(before) != Script::latin);
  const bool is_before_word = lacks_word_spaces(code_point_at(text, at + 1));
  if (!closes_sentence(text, at) && !is_before_word) return;
  if (own != usage.own_marks.end() && follows_own_script)
    mends.push_back({{at, at + 1}, own->second});
  const bool is_glued = is_word_character(before) || before == '}' || before == ')';
  if (is_glued && is_among(usage.spaced_marks, mark)) mends.push_back({{at, at}, "\u00A0"});
  const auto opener = std::ranges::find(usage.openers, mark, &TextMap::value_type::first);
  if (opener == usage.openers.end()) return;
  const Span sentence{start_of_sentence(text, at), at};
  const bool has_words = std::ranges::any_of(to_code_points(sentence.in(text)), is_letter);
  // An earlier opener that nothing has closed may belong to this mark.
  const std::size_t opened = text.rfind(opener->second, at);
  const bool is_opened = opened != std::string_view::npos &&
                         (opened >= sentence.begin || text.find(mark, opened) == at);
  if (!has_words || is_opened) return;
  const std::size_t place = place_for_opener(usage, text, sentence);
  mends.push_back({{place, place}, opener->second});
}

}  // namespace

Usage read_usage(const Setting& profile) {
  Usage usage;
  if (const Setting* punctuation = profile.find("punctuation")) {
    punctuation->allow_only({"openers", "question_words", "own_marks", "spaced_marks"});
    usage.openers = marks_of(*punctuation, "openers");
    usage.own_marks = marks_of(*punctuation, "own_marks");
    if (const Setting* words = punctuation->find("question_words"))
      usage.question_words = words->texts();
    if (const Setting* marks = punctuation->find("spaced_marks"))
      usage.spaced_marks = marks->texts();
  }
  if (const Setting* avoid = profile.find("avoid")) {
    for (const Setting& entry : avoid->entries())
      usage.avoided.push_back({entry.key, entry.texts()});
  }
  return usage;
}

std::vector<PunctuationMend> find_punctuation_mends(const Usage& usage, std::string_view text) {
  std::vector<PunctuationMend> mends;
  if (usage.openers.empty() && usage.own_marks.empty() && usage.spaced_marks.empty()) return mends;
  constexpr std::string_view marks = ".,:;?!{";
  for (std::size_t at = text.find_first_of(marks); at != std::string_view::npos;
       at = text.find_first_of(marks, at + 1)) {
    if (text[at] != '{') {
      check_mark(usage, text, at, mends);
    } else if (const std::size_t end = text.find('}', at); end != std::string_view::npos) {
      at = end;
    }
  }
  std::ranges::stable_sort(mends, {}, [](const PunctuationMend& one) { return one.span.begin; });
  return mends;
}

std::string mend_punctuation(const Usage& usage, std::string_view text) {
  std::string mended;
  std::size_t done = 0;
  for (const auto& [span, mark] : find_punctuation_mends(usage, text)) {
    mended.append(Span{done, span.begin}.in(text)).append(mark);
    done = span.end;
  }
  return mended.append(text.substr(done));
}

}  // namespace transcreate
