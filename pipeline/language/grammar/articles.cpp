#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/strings.hpp"
#include "language/grammar/fitting.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

/// The form for the filler. What the pack leaves unsaid is taken from the written `word`.
const Paradigm::Form& fit(const Fitting& fitting, const Article& article, std::string_view word) {
  const Paradigm::Form& written = *article.spelled(word);
  Traits traits = fitting.traits_at_start();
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
  const Filler& filler = fitting.filler;
  const bool has_gender_of_its_own = filler.kind != Filler::Kind::agreeing &&
                                     is_letter(code_point_at(spoken_start(filler.text), 0));
  if (has_gender_of_its_own && filler.gender.empty() && (form.needs & trait::gender) != 0) {
    fitting.warn_of_no_gender(form.word);
  }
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

void append_phrase(const Fitting& fitting, Phrase phrase, std::string_view model) {
  std::string& text = fitting.text;
  const auto& contractions = fitting.grammar.contractions;
  const Span last = phrase.lead.empty() ? word_before(text, text.size()) : Span{};
  const std::string lead = phrase.lead.empty() ? plain_word(last.in(text)) : phrase.lead;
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
  std::vector<const Article*> readings = readings_of(fitting.grammar, text, span);
  const auto is_in_its_case = [&](const Article* one) {
    return !one->in_case.empty() && one->in_case == fitting.filler.in_case;
  };
  if (std::ranges::any_of(readings, is_in_its_case)) {
    std::erase_if(readings, std::not_fn(is_in_its_case));
  }
  if (readings.empty()) return;
  const std::string written(span.in(text));
  const Phrase phrase = take_apart(fitting.grammar, written);
  const std::string article = refitted(fitting, readings, phrase.article);
  if (article == phrase.article) return;

  const std::string opening = text.substr(quote);
  text.resize(span.begin);
  append_phrase(fitting, {phrase.lead, article}, written);
  text += opening;
}

}  // namespace transcreate
