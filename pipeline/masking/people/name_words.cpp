#include "masking/people/name_words.hpp"

#include <algorithm>

#include "language/given_names.hpp"
#include "language/people_words.hpp"

namespace transcreate {
namespace {

std::size_t end_of_name_word(std::string_view text, std::size_t at) {
  while (at < text.size()) {
    if (is_ascii_lower(text[at])) {
      ++at;
      continue;
    }
    std::size_t next = at;
    const char32_t c = next_code_point(text, next);
    const bool is_joint = c == '-' || c == '\'' || c == U'’';
    const bool goes_on =
        is_joint ? is_upper(code_point_at(text, next)) : is_spaced_word_character(c);
    if (!goes_on) break;
    at = next;
  }
  return at;
}

/// Past the `-su` of `Min-su`, but not the `-owned` of `Hale-owned`.
std::size_t end_of_syllable(std::string_view text, std::size_t at, const LanguageProfile& profile) {
  if (code_point_at(text, at) != '-' || !is_lower(code_point_at(text, at + 1))) return at;
  const Span tail{at + 1, end_of_name_word(text, at + 1)};
  const bool is_word = profile.dictionary.is_ordinary(tail.in(text)) &&
                       !profile.people->syllables.contains(tail.in(text));
  return is_word || code_point_at(text, tail.end) == '-' ? at : tail.end;
}

bool takes_dot(const NameWord& word, const LanguageProfile& profile) {
  constexpr std::size_t longest_short_title = 4;
  const bool is_title =
      profile.people->titles.contains(word.folded) || given_names().is_title(word.folded);
  const bool is_short_title = is_title && word.span.size() <= longest_short_title &&
                              !profile.people->generations.contains(word.folded);
  return word.is_initial || is_versus(word.folded) || (word.is_capitalized && is_short_title);
}

}  // namespace

bool NameWord::follows_space() const {
  return gap.empty() || gap == " " || gap == "  " || gap == "\u00A0";
}

std::vector<NameWord> name_words(std::string_view text, const LanguageProfile& profile) {
  std::vector<NameWord> words;
  words.reserve(text.size() / 4);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const char32_t first = next_code_point(text, at);
    if (!is_spaced_word_character(first)) continue;
    const bool is_initial = is_upper(first) && text.substr(at).starts_with('.');
    at = end_of_name_word(text, at);
    if (is_upper(first)) at = end_of_syllable(text, at, profile);
    const Span span{begin, at};
    std::string_view gap = "\n";
    if (!words.empty()) {
      gap = Span{words.back().span.end, begin}.in(text);
      if (gap.starts_with('.') && takes_dot(words.back(), profile)) gap.remove_prefix(1);
    }
    words.push_back({span, fold_case(span.in(text)), gap, is_upper(first), is_initial});
  }
  return words;
}

bool is_versus(std::string_view folded) { return folded == "v" || folded == "vs"; }

bool is_body_word(std::string_view word, const LanguageProfile& profile) {
  return std::ranges::count(profile.name_suffixes, word) > 0 ||
         profile.people->bodies.contains(fold_case(word));
}

}  // namespace transcreate
