#include "language/grammar.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "language/grammar/fitting.hpp"
#include "language/profile.hpp"

namespace transcreate {

namespace {

/// Arabic `ل` and `البنك` make `للبنك`.
void append_elided(const LanguageProfile& profile, std::string_view name, std::string& text) {
  const NameHabits::Elision* longest = nullptr;
  for (const NameHabits::Elision& elision : profile.names.elisions) {
    const bool fits = text.ends_with(elision.after) && name.starts_with(elision.start);
    if (fits && (!longest || elision.start.size() > longest->start.size())) longest = &elision;
  }
  if (longest) text += longest->becomes;
  text += name.substr(longest ? longest->start.size() : 0);
}

/// Portuguese `a` is either, though at the start of a sentence it is taken for the article.
bool follows_article_or_preposition(const Fitting& fitting) {
  const Span last = word_before(fitting.text, fitting.text.size());
  return is_article_and_preposition(fitting.grammar, plain_word(last.in(fitting.text))) &&
         !opens_clause(fitting.text, last.begin);
}

/// The word stays as it is, which is a guess wherever one of its readings would change it.
void warn_of_article_or_preposition(const Fitting& fitting) {
  const Filler& filler = fitting.filler;
  if (!filler.article && filler.gender != "m" && !filler.plural) return;
  fitting.warnings.push_back(fmt::format(
      "'{}' before '{}' may be the article or the preposition; write the masculine form in the "
      "mold, as in 'o {{slot}}' or 'ao {{slot}}'",
      word_before(fitting.text, fitting.text.size()).in(fitting.text), filler.text));
}

}  // namespace

Traits Filler::traits() const {
  return traits_of(gender, plural) | (article == true ? trait::definite : 0) |
         (kind == Kind::person ? trait::person : 0) | (kind == Kind::place ? trait::place : 0);
}

Traits Fitting::traits_at_start() const {
  return filler.traits() | grammar.starts.of(spoken_start(spoken()));
}

std::string_view Fitting::choose_by_gender(const std::vector<std::string_view>& choices) const {
  if (choices.size() > 1 && filler.gender.empty()) warn_of_no_gender(choices.front());
  std::size_t index = filler.gender == "f" ? 1 : 0;
  if (choices.size() == 3 && filler.gender == "n") index = 2;
  if (choices.size() == 4 && filler.plural) index += 2;
  return choices[std::min(index, choices.size() - 1)];
}

void Fitting::warn_of_no_gender(std::string_view written) const {
  warnings.push_back(
      fmt::format("'{}' has no gender, so '{}' is a guess; give it a `gender` in its pack",
                  filler.text, written));
}

void append_filler(const LanguageProfile& profile, const Filler& filler, SlotWords words,
                   Refit refit, std::string& text, std::string_view& following,
                   std::vector<std::string>& warnings) {
  const Fitting fitting{profile, *profile.grammar, filler, text, warnings};
  const bool refits = refit == Refit::yes && !filler.text.empty();
  if (!words.before.empty()) append_article(fitting, words.before);
  std::string_view name = filler.text;
  if (refits && fitting.grammar.articles.empty()) {
    refit_locative(fitting);
  } else if (refits && words.before.empty() && follows_article_or_preposition(fitting)) {
    warn_of_article_or_preposition(fitting);
  } else if (refits) {
    const std::string as_written = fitting.text;
    name = settle_definite_article(fitting, following);
    if (words.before.empty() && fitting.text == as_written) refit_article(fitting);
  }
  if (refits) {
    append_elided(profile, name, text);
    // The dot of an abbreviation also ends its sentence.
    if (name.ends_with('.') && following.starts_with('.') && !following.starts_with("..")) {
      following.remove_prefix(1);
    }
  } else {
    text += name;
  }
  if (!words.after.empty()) {
    append_particle(fitting, words.after);
  } else if (refits && !fitting.grammar.particles.empty()) {
    refit_particle(fitting, following);
  }
}

}  // namespace transcreate
