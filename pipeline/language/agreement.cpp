#include "language/agreement.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <functional>

#include "language/grammar/words.hpp"
#include "text/regex.hpp"

namespace transcreate {
namespace {

constexpr std::array<Traits, 4> all_nouns{
    trait::masculine | trait::singular, trait::feminine | trait::singular,
    trait::masculine | trait::plural, trait::feminine | trait::plural};

template <class IsLikely>
void narrow(std::vector<Traits>& nouns, const IsLikely& is_likely) {
  if (std::ranges::any_of(nouns, is_likely)) std::erase_if(nouns, std::not_fn(is_likely));
}

}  // namespace

std::vector<std::string_view> cases_after(const SlotGrammar& grammar, std::string_view text) {
  std::vector<std::string_view> cases;
  if (grammar.cases.empty()) return cases;
  const Span last = word_before(text, text.size());
  for (const Article* article : readings_of(grammar, text, last)) {
    if (!article->in_case.empty()) cases.emplace_back(article->in_case);
  }
  if (!cases.empty()) return cases;
  const std::string word = plain_word(last.in(text));
  for (const GovernedCase& one : grammar.cases) {
    if (is_among(one.after, word)) cases.emplace_back(one.name);
  }
  if (!cases.empty()) return cases;
  cases.assign(grammar.bare_cases.begin(), grammar.bare_cases.end());
  if (opens_clause(text, text.size()) && !cases.empty()) cases.resize(1);
  return cases;
}

std::vector<std::string_view> cases_between(const SlotGrammar& grammar, std::string_view before,
                                            std::string_view following) {
  if (!grammar.has_postpositions) return cases_after(grammar, before);
  const std::string word = plain_word(word_after_space(following));
  for (const GovernedCase& one : grammar.cases) {
    if (is_among(one.after, word)) return {one.name};
  }
  return {grammar.bare_cases.begin(), grammar.bare_cases.end()};
}

std::vector<Traits> nouns_before(const LanguageProfile& profile, std::string_view text) {
  constexpr std::size_t most_words = 3;
  const SlotGrammar& grammar = *profile.grammar;
  std::vector<std::string> words;  // The noun and its other adjectives, the last first.
  std::string first;
  for (Span span{text.size(), text.size()}; words.size() <= most_words;) {
    span = word_before(text, span.begin);
    first = plain_word(span.in(text));
    const bool is_small_word =
        profile.is_stop_word(first) || is_determiner(grammar, first) || is_elided(first);
    if (first.empty() || is_small_word) break;
    words.push_back(first);
  }
  const auto is_before_noun = [&](const auto& word) {
    return is_among(grammar.before_nouns, word);
  };
  if (std::ranges::all_of(words, is_before_noun)) return {};

  std::vector<Traits> nouns(all_nouns.begin(), all_nouns.end());
  const std::string determiner =
      is_article_and_preposition(grammar, first) ? "" : take_apart(grammar, first).article;
  const Traits sounds = grammar.starts.of(words.back());
  narrow(nouns, [&](Traits noun) {
    return std::ranges::any_of(grammar.articles, [&](const Article& article) {
      const Paradigm::Form* form = article.fitting(noun | sounds);
      return article.determines() && form && form->word == determiner;
    });
  });
  // Without a determiner, the earlier words may be a verb and its subject.
  if (nouns.size() == all_nouns.size()) words.resize(1);
  for (const std::string& word : words) {
    const auto ending = std::ranges::find_if(grammar.noun_endings, [&](const NounEnding& one) {
      return matches_part(word, *one.match);
    });
    if (ending == grammar.noun_endings.end()) continue;
    narrow(nouns, [&](Traits noun) { return (ending->traits & ~noun) == 0; });
  }
  return nouns;
}

std::string_view inflection_for(Traits noun) {
  const bool is_feminine = (noun & trait::feminine) != 0;
  if ((noun & trait::plural) != 0) return is_feminine ? "fp" : "mp";
  return is_feminine ? "f" : "m";
}

}  // namespace transcreate
