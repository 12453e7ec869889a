#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <optional>

#include "core/strings.hpp"
#include "language/grammar/fitting.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::string_view curly_apostrophe = "’";

bool is_elided(std::string_view word) {
  return word.ends_with('\'') || word.ends_with(curly_apostrophe);
}

/// As a profile spells it.
std::string plain(std::string_view word) {
  return replace_all(fold_case(word), curly_apostrophe, "'");
}

/// `word` with the capital and the apostrophe of `model`.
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

/// The word that ends at `end` with a space or an apostrophe; empty where there is none.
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

bool starts_sentence(std::string_view text, std::size_t at) {
  while (at > 0) {
    const char32_t before = previous_code_point(text, at);
    if (before == '\n') return true;
    if (!is_space(before)) return !is_word_character(before) && before != ',' && before != ';';
  }
  return true;
}

/// An article with the preposition that may be fused to it: `del` is `de` and `el`.
struct Phrase {
  std::string lead;
  std::string article;
};

Phrase take_apart(const SlotGrammar& grammar, std::string_view written) {
  const std::string word = plain(written);
  const auto fused = std::ranges::find(grammar.contractions, word, &Contraction::word);
  if (fused != grammar.contractions.end()) return {fused->lead, fused->article};
  const std::size_t space = word.rfind(' ');
  if (space == std::string::npos) return {"", word};
  return {word.substr(0, space), word.substr(space + 1)};
}

/// Appends the phrase and the space after it, fusing it with the text's last word where it can.
void append_phrase(const Fitting& fitting, Phrase phrase, std::string_view model) {
  std::string& text = fitting.text;
  const auto& contractions = fitting.grammar.contractions;
  const Span last = phrase.lead.empty() ? word_before(text, text.size()) : Span{};
  const std::string lead = phrase.lead.empty() ? plain(last.in(text)) : phrase.lead;
  const auto fused = std::ranges::find_if(contractions, [&](const Contraction& contraction) {
    return contraction.lead == lead && contraction.article == phrase.article;
  });
  std::string words;
  if (fused == contractions.end()) {
    words = styled_like(model, phrase.lead.empty() ? phrase.article : lead + " " + phrase.article);
  } else if (phrase.lead.empty()) {
    words = styled_like(last.in(text), fused->word);
    text.resize(last.begin);
  } else {
    words = styled_like(model, fused->word);
  }
  text += words;
  if (!words.empty() && !is_elided(words) && !fitting.filler.text.empty()) text += ' ';
}

/// The form for the filler. What the pack leaves unsaid is taken from the written `word`.
const Paradigm::Form& fit(const Fitting& fitting, const Article& article, std::string_view word) {
  const Paradigm::Form& written = *article.spelled(word);
  Traits traits = fitting.agreement() | fitting.grammar.starts.of(spoken_start(fitting.spoken()));
  if (fitting.filler.gender.empty()) {
    const Traits gender = written.needs & trait::gender;
    traits |= gender == 0 ? trait::masculine : gender;
    if ((written.needs & trait::plural) != 0) traits = (traits & ~trait::number) | trait::plural;
  }
  const Paradigm::Form* form = article.fitting(traits);
  return form ? *form : written;
}

void warn_if_guessed(const Fitting& fitting, const Paradigm::Form& form) {
  // A number has no gender: the article belongs to the noun after it.
  if (fitting.filler.gender.empty() && (form.needs & trait::gender) != 0 &&
      is_letter(code_point_at(spoken_start(fitting.filler.text), 0))) {
    fitting.warn_of_no_gender(form.word);
  }
}

/// The paradigms that a written article may belong to, as German `der` does to three cases.
std::vector<const Article*> readings_of(const SlotGrammar& grammar, const Phrase& phrase,
                                        bool is_first_word) {
  std::vector<const Article*> readings;
  for (const Article& article : grammar.articles) {
    if (article.spelled(phrase.article)) readings.push_back(&article);
  }
  const auto prefer = [&](const auto& is_likely) {
    if (std::ranges::any_of(readings, is_likely)) std::erase_if(readings, std::not_fn(is_likely));
  };
  prefer([&](const Article* one) { return std::ranges::count(one->after, phrase.lead) > 0; });
  prefer([&](const Article* one) {
    return (one->spelled(phrase.article)->needs & trait::plural) == 0;
  });
  if (is_first_word && readings.size() > 1) readings.resize(1);
  return readings;
}

/// Keeps the written article where any reading allows it.
std::string refitted(const Fitting& fitting, const std::vector<const Article*>& readings,
                     const std::string& written) {
  const Paradigm::Form* chosen = &fit(fitting, *readings[0], written);
  bool is_open = false;
  for (std::size_t i = 1; i < readings.size(); ++i) {
    const Paradigm::Form& form = fit(fitting, *readings[i], written);
    is_open = is_open || form.word != chosen->word;
    if (form.word == written) chosen = &form;
  }
  warn_if_guessed(fitting, *chosen);
  if (is_open) {
    fitting.warnings.push_back(
        fmt::format("the case of '{}' before '{}' is unclear, so '{}' is a guess; write the "
                    "choice in the mold, as in {{den/die/das:slot}}",
                    written, fitting.filler.text, chosen->word));
  }
  return chosen->word;
}

/// Where the quote or bracket that opens the slot starts; the text's end where there is none.
std::size_t before_opening_quote(std::string_view text) {
  std::size_t at = text.size();
  const bool is_quoted = at > 0 && is_quote_or_bracket(previous_code_point(text, at)) &&
                         !is_word_character(code_point_before(text, at));
  return is_quoted ? at : text.size();
}

}  // namespace

void append_article(const Fitting& fitting, std::string_view choice) {
  const std::vector<std::string_view> choices = split(choice, '/');
  std::vector<Phrase> phrases;
  phrases.reserve(choices.size());
  for (const std::string_view word : choices) phrases.push_back(take_apart(fitting.grammar, word));
  const auto lists_all = [&](const Article& article) {
    return std::ranges::all_of(phrases, [&](const Phrase& phrase) {
      return phrase.lead == phrases[0].lead && article.spelled(phrase.article) != nullptr;
    });
  };
  const auto article = std::ranges::find_if(fitting.grammar.articles, lists_all);
  if (article == fitting.grammar.articles.end()) {
    const std::string_view word = fitting.choose_by_gender(choices);
    fitting.text += word;
    const bool is_spaced = !word.empty() && !is_elided(word) && !fitting.filler.text.empty();
    if (is_spaced) fitting.text += ' ';
    return;
  }
  const Paradigm::Form& form = fit(fitting, *article, phrases[0].article);
  warn_if_guessed(fitting, form);
  append_phrase(fitting, {phrases[0].lead, form.word}, choices[0]);
}

void refit_article(const Fitting& fitting) {
  std::string& text = fitting.text;
  const std::size_t quote = before_opening_quote(text);
  const Span span = word_before(text, quote);
  if (span.size() == 0) return;
  const std::string written(span.in(text));
  const bool is_first_word = starts_sentence(text, span.begin);
  // The A of "Plan A" and the La of "La Paz" are no articles.
  if (is_upper(code_point_at(written, 0)) && !is_first_word) return;

  const Phrase phrase = take_apart(fitting.grammar, written);
  const Phrase governed{
      phrase.lead.empty() ? plain(word_before(text, span.begin).in(text)) : phrase.lead,
      phrase.article};
  const auto readings = readings_of(fitting.grammar, governed, is_first_word);
  if (readings.empty()) return;
  const std::string article = refitted(fitting, readings, phrase.article);
  if (article == phrase.article) return;

  const std::string opening = text.substr(quote);
  text.resize(span.begin);
  append_phrase(fitting, {phrase.lead, article}, written);
  text += opening;
}

}  // namespace transcreate
