// The definite article that belongs to a name: `the Philippines`, but `Mexico`.
#include <fmt/core.h>

#include <algorithm>

#include "language/agreement.hpp"
#include "language/grammar/fitting.hpp"
#include "language/profile.hpp"
#include "language/roles.hpp"

namespace transcreate {
namespace {

/// The article that is part of a name as its pack spells it, with its space: `Le ` of `Le Havre`.
std::string_view own_article(const SlotGrammar& grammar, std::string_view name) {
  std::size_t end = 0;
  while (is_word_character(code_point_at(name, end))) next_code_point(name, end);
  if (end == name.size()) return {};
  next_code_point(name, end);
  const std::string_view word = word_before(name, end).in(name);
  const bool is_article =
      is_definite_article(grammar, word) && take_apart(grammar, word).lead.empty();
  return is_article ? name.substr(0, end) : std::string_view();
}

/// Fits `d'` or `e` to the word that will now follow it.
void refit_to(const Fitting& fitting, std::string_view word) {
  const Filler next{.text = word, .kind = Filler::Kind::agreeing};
  refit_article({fitting.profile, fitting.grammar, next, fitting.text, fitting.warnings});
}

std::string_view join_own_article(const Fitting& fitting, std::string_view article) {
  const std::string_view name = fitting.filler.text;
  const bool has_capital = is_upper(code_point_at(name, 0));
  const bool stays_whole = has_capital && (!fitting.grammar.contracts_names ||
                                           fitting.filler.kind == Filler::Kind::person);
  const std::string word = plain_word(word_before(article, article.size()).in(article));
  const std::string lead =
      plain_word(word_before(fitting.text, fitting.text.size()).in(fitting.text));
  const bool fuses = std::ranges::any_of(fitting.grammar.contractions, [&](const Contraction& one) {
    return one.lead == lead && one.article == word;
  });
  if (stays_whole || !fuses) return name;
  append_phrase(fitting, {"", word}, "");
  return name.substr(article.size());
}

/// Null where the language has none.
const Paradigm::Form* definite_form(const Fitting& fitting, std::string_view in_case) {
  const auto article = std::ranges::find_if(fitting.grammar.articles, [&](const Article& one) {
    return one.is_definite && one.in_case == in_case;
  });
  if (article == fitting.grammar.articles.end()) return nullptr;
  const Traits traits = fitting.traits_at_start();
  if (const Paradigm::Form* form = article->fitting(traits)) return form;
  const Paradigm::Form* guess = article->fitting(traits | trait::masculine);
  if (guess) fitting.warn_of_no_gender(guess->word);
  return guess;
}

void add_article(const Fitting& fitting) {
  std::vector<std::string_view> cases{fitting.filler.in_case};
  if (cases.front().empty()) cases = cases_after(fitting.grammar, fitting.text);
  const Paradigm::Form* form = definite_form(fitting, cases.empty() ? "" : cases.front());
  if (!form) return;
  const auto differs = [&](std::string_view in_case) {
    const Paradigm::Form* other = definite_form(fitting, in_case);
    return other && other->word != form->word;
  };
  if (cases.size() > 1 && std::any_of(cases.begin() + 1, cases.end(), differs)) {
    fitting.warnings.push_back(
        fmt::format("the case of '{}' is unclear, so '{}' is a guess; write it in the mold, as in "
                    "{{slot.{}}}",
                    fitting.filler.text, form->word, cases.front()));
  }
  refit_to(fitting, form->word);
  append_phrase(fitting, {"", form->word}, "");
}

bool wants_article_here(const Fitting& fitting, std::string_view following) {
  const std::string& text = fitting.text;
  const char32_t before = code_point_before(text, text.size());
  const bool is_quoted =
      before != '(' && is_quote_or_bracket(before) && word_before(text, text.size()).size() == 0;
  const bool is_in_compound = following.starts_with('-') || before == '-' || before == '/';
  if (is_quoted || is_in_compound) return false;
  const Certainty determined = is_determined(fitting.profile, text);
  if (determined != Certainty::maybe) return determined == Certainty::no;
  if (!fitting.filler.in_case.empty()) return true;
  fitting.warnings.push_back(
      fmt::format("'{}' may need its article here; write that in the mold, or else {{slot.bare}}",
                  fitting.filler.text));
  return false;
}

}  // namespace

bool refit_locative(const Fitting& fitting) {
  std::string& text = fitting.text;
  const Span span = word_before(text, text.size());
  const std::string written(span.in(text));
  const Phrase phrase = take_apart(fitting.grammar, written);
  for (const Locative& locative : fitting.grammar.locatives) {
    const Paradigm::Form* form = locative.fitting(fitting.traits_at_start());
    if (!form) continue;
    if (phrase.lead.empty() && phrase.article == locative.word) {
      text.replace(span.begin, span.size(), styled_like(written, form->word));
      return true;
    }
    const std::string& preposition = phrase.lead.empty() ? phrase.article : phrase.lead;
    const bool may_be_meant = preposition == locative.mistaken_for && form->word == locative.word;
    if (may_be_meant && fitting.filler.kind == Filler::Kind::place) {
      fitting.warnings.push_back(
          fmt::format("'{}' before '{}' is a guess; where it says where, write '{}' in the mold",
                      written, fitting.filler.text, locative.word));
    }
  }
  return false;
}

bool remove_definite_article(const LanguageProfile& profile, std::string& text,
                             std::string_view following) {
  const SlotGrammar& grammar = *profile.grammar;
  const Span span = word_before(text, text.size());
  const std::string written(span.in(text));
  if (readings_of(grammar, text, span).empty() || !is_definite_article(grammar, written))
    return false;
  if (modifies_next_word(profile, {text, following}) != Certainty::no) return false;
  const std::string lead = take_apart(grammar, written).lead;
  text.resize(span.begin);
  if (!lead.empty()) text += styled_like(written, lead) + ' ';
  return true;
}

std::string_view settle_definite_article(const Fitting& fitting, std::string_view following) {
  const Filler& filler = fitting.filler;
  if (const std::string_view own = own_article(fitting.grammar, filler.text); !own.empty()) {
    // The `La` of `La Paz` is no article to a language that has its own `la`, unless a pack says
    // so.
    if (!is_upper(code_point_at(own, 0)) || filler.article == false) {
      remove_definite_article(fitting.profile, fitting.text, following);
    }
    const bool is_one_too_many = is_lower(code_point_at(own, 0)) &&
                                 is_determined(fitting.profile, fitting.text) == Certainty::yes;
    return is_one_too_many ? filler.text.substr(own.size()) : join_own_article(fitting, own);
  }
  if (!filler.article || refit_locative(fitting)) return filler.text;
  if (*filler.article) {
    if (wants_article_here(fitting, following)) add_article(fitting);
  } else if (const bool is_common_noun = is_lower(code_point_at(filler.text, 0)); !is_common_noun) {
    if (remove_definite_article(fitting.profile, fitting.text, following)) {
      refit_to(fitting, fitting.spoken());
    }
  }
  return filler.text;
}

}  // namespace transcreate
