#include "language/grammar/words.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <functional>

#include "core/strings.hpp"

namespace transcreate {
namespace {

constexpr std::string_view curly_apostrophe = "’";

}  // namespace

bool is_elided(std::string_view word) {
  return word.ends_with('\'') || word.ends_with(curly_apostrophe);
}

std::string plain_word(std::string_view word) {
  return replace_all(fold_case(word), curly_apostrophe, "'");
}

std::string styled_like(std::string_view model, std::string_view word) {
  std::string styled;
  std::size_t rest = 0;
  if (!word.empty() && is_upper(code_point_at(model, 0))) {
    const auto first = static_cast<UChar32>(next_code_point(word, rest));
    append_utf8(styled, static_cast<char32_t>(u_totitle(first)));
  }
  styled += word.substr(rest);
  return model.ends_with(curly_apostrophe) ? replace_all(styled, "'", curly_apostrophe) : styled;
}

Span word_before(std::string_view text, std::size_t end) {
  std::size_t begin = end;
  if (text.substr(0, end).ends_with(' ')) {
    begin = --end;
  } else if (is_elided(text.substr(0, end))) {
    previous_code_point(text, begin);
  } else {
    return {end, end};
  }
  const std::size_t last_letter = begin;
  while (is_word_character(code_point_before(text, begin))) previous_code_point(text, begin);
  const char32_t before = code_point_before(text, begin);
  const bool is_part_of_more = before == '-' || before == '/' || before == '@' || before == '_';
  return begin == last_letter || is_part_of_more ? Span{end, end} : Span{begin, end};
}

bool opens_clause(std::string_view text, std::size_t at) {
  while (at > 0) {
    const char32_t before = previous_code_point(text, at);
    if (before == '\n') return true;
    if (!is_space(before)) return !is_word_character(before) && before != ',' && before != ';';
  }
  return true;
}

Phrase take_apart(const SlotGrammar& grammar, std::string_view written) {
  const std::string word = plain_word(written);
  const auto fused = std::ranges::find(grammar.contractions, word, &Contraction::word);
  if (fused != grammar.contractions.end()) return {fused->lead, fused->article};
  const std::size_t space = word.rfind(' ');
  if (space == std::string::npos) return {"", word};
  return {word.substr(0, space), word.substr(space + 1)};
}

std::string_view word_after_space(std::string_view text) {
  if (!text.starts_with(' ')) return {};
  std::size_t end = 1;
  while (is_word_character(code_point_at(text, end))) next_code_point(text, end);
  return Span{1, end}.in(text);
}

bool is_among(const std::vector<std::string>& words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

bool is_definite_article(const SlotGrammar& grammar, std::string_view written) {
  const std::string word = take_apart(grammar, written).article;
  return std::ranges::any_of(grammar.articles, [&](const Article& article) {
    return article.is_definite && article.spelled(word);
  });
}

bool is_determiner(const SlotGrammar& grammar, std::string_view written) {
  const std::string word = take_apart(grammar, written).article;
  return is_among(grammar.determiners, word) ||
         std::ranges::any_of(grammar.articles, [&](const Article& article) {
           return article.determines() && article.spelled(word);
         });
}

bool is_article_and_preposition(const SlotGrammar& grammar, std::string_view word) {
  return std::ranges::count(grammar.contractions, word, &Contraction::lead) > 0 &&
         is_definite_article(grammar, word);
}

std::vector<const Article*> readings_of(const SlotGrammar& grammar, std::string_view text,
                                        Span span) {
  std::vector<const Article*> readings;
  const bool is_first_word = opens_clause(text, span.begin);
  // The A of "Plan A" and the La of "La Paz" are no articles.
  if (span.size() == 0 || (is_upper(code_point_at(text, span.begin)) && !is_first_word)) return {};
  Phrase phrase = take_apart(grammar, span.in(text));
  if (phrase.lead.empty()) phrase.lead = plain_word(word_before(text, span.begin).in(text));
  for (const Article& article : grammar.articles) {
    if (article.spelled(phrase.article)) readings.push_back(&article);
  }
  const auto prefer = [&](const auto& is_likely) {
    if (std::ranges::any_of(readings, is_likely)) std::erase_if(readings, std::not_fn(is_likely));
  };
  prefer([&](const Article* one) { return is_among(one->after, phrase.lead); });
  prefer([&](const Article* one) {
    return (one->spelled(phrase.article)->needs & trait::plural) == 0;
  });
  if (is_first_word && phrase.lead.empty() && readings.size() > 1) readings.resize(1);
  return readings;
}

}  // namespace transcreate
