#include "cultures/wording.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "language/agreement.hpp"
#include "language/grammar/words.hpp"
#include "language/roles.hpp"
#include "model/mold.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

Filler::Kind kind_of(const Entity& entity) {
  if (entity.type == "person") return Filler::Kind::person;
  return is_place(entity) ? Filler::Kind::place : Filler::Kind::thing;
}

/// Packs that say nothing of articles were written for molds that choose each word themselves.
bool states_grammar(const Entity& entity, std::string_view language, const SlotGrammar& grammar) {
  const Naming* name = entity.naming(language);
  return name && (name->article || grammar.articles.empty());
}

InflectedForm asked_form(const Entity& entity, std::string_view written, const SlotPlace& place) {
  const bool is_role = written == form::modifier || written == form::bare;
  if (is_role && !entity.naming(place.language, written)) return {};
  return place.profile.grammar->inflections.take_apart(written);
}

/// Those that the sentence allows, the likeliest first; none where the word stays as it is.
std::vector<std::string_view> inflections_at(const Entity& entity, InflectedForm asked,
                                             const SlotPlace& place) {
  if (!asked.inflection.empty()) return {asked.inflection};
  const SlotGrammar& grammar = *place.profile.grammar;
  const std::span<const std::string> all = grammar.inflections.of(asked.form);
  const bool is_stated = states_grammar(entity, place.language, grammar);
  if (all.empty()) return {};
  if (asked.form.empty()) {
    return is_stated ? cases_between(grammar, place.before, place.following)
                     : std::vector<std::string_view>();
  }
  if (asked.form != form::adjective) return {};
  std::vector<std::string_view> fitting;
  for (const Traits noun : place.adjacent_name ? std::vector{*place.adjacent_name}
                                               : nouns_before(place.profile, place.before)) {
    if (std::ranges::count(all, inflection_for(noun)) > 0) fitting.push_back(inflection_for(noun));
  }
  if (!is_stated) {
    const bool is_sure =
        fitting.size() == 1 && inflect(entity, place.language, {asked.form, fitting[0]}, grammar);
    return is_sure ? fitting : std::vector<std::string_view>();
  }
  if (fitting.empty()) fitting.assign(all.begin(), all.end());
  return fitting;
}

Problem lacks_form(const Entity& entity, InflectedForm wanted, std::string_view language) {
  const std::string name = wanted.str();
  return {fmt::format("held: the {0} entity '{1}' has no {2} in {3}; add it to the pack, or under "
                      "{3}-{0} in the entity sheet",
                      entity.culture, entity.key,
                      name.empty() ? "name" : fmt::format("form '{}'", name),
                      primary_language(language)),
          Cause::no_form};
}

Filler grammar_of(const Entity& entity, const Naming& naming, std::string_view written,
                  const SlotPlace& place) {
  const Naming* name = entity.naming(place.language);
  const bool describes =
      naming.form == form::adjective || naming.form == form::person || naming.form == form::people;
  // Such a form is given its entity's gender, unless the pack states another.
  if (describes && (!name || (naming.gender == name->gender && naming.plural == name->plural))) {
    return {.kind = Filler::Kind::agreeing};
  }
  Filler filler{.gender = naming.gender, .plural = naming.plural, .kind = kind_of(entity)};
  const bool goes_without_article =
      written == form::bare || (written == form::modifier && place.profile.dictionary.exists());
  if (!goes_without_article) filler.article = naming.article;
  return filler;
}

/// Where adjectives follow their noun, an engine leaves a token before it: `el ⟦1⟧ gobierno`.
bool stands_before_its_noun(std::string_view written, const SlotPlace& place) {
  if (place.profile.grammar->noun_endings.empty()) return false;
  const bool follows_determiner = is_determiner(
      *place.profile.grammar, word_before(place.before, place.before.size()).in(place.before));
  // A mold that states the adjective's form is taken at its word, but for `mi mexicano vecino`.
  const bool is_in_doubt = written == form::adjective || written == form::modifier ||
                           (written.starts_with(form::adjective) && follows_determiner);
  if (!is_in_doubt) return false;
  const std::string next = fold_case(word_after_space(place.following));
  const bool follows_noun =
      place.adjacent_name || !nouns_before(place.profile, place.before).empty();
  return !follows_noun && !next.empty() && !place.profile.is_stop_word(next);
}

/// `Amerikaner` is `Amerikanern` after `mit`, and no rule of the profile says so.
bool may_need_a_case(InflectedForm asked, const SlotPlace& place) {
  const SlotGrammar& grammar = *place.profile.grammar;
  const bool is_noun = asked.form == form::person || asked.form == form::people;
  if (!is_noun || grammar.bare_cases.empty() || !grammar.inflections.of(asked.form).empty())
    return false;
  return !opens_clause(place.before, place.before.size()) || grammar.has_postpositions;
}

}  // namespace

Filler Wording::filler() const {
  Filler whole = grammar;
  whole.text = text;
  whole.reading = reading;
  return whole;
}

bool is_nation(const Entity& entity) { return entity.type == "country" || entity.type == "region"; }

bool is_place(const Entity& entity) {
  return is_nation(entity) || entity.type == "state" || entity.type == "city";
}

std::optional<std::string> inflect(const Entity& entity, std::string_view language,
                                   InflectedForm wanted, const SlotGrammar& grammar) {
  if (const Naming* given = entity.naming(language, wanted.str())) return given->names.front();
  const Naming* base = entity.naming(language, wanted.form);
  if (!base) return std::nullopt;
  const Filler traits{.gender = base->gender,
                      .plural = base->plural,
                      .article = base->article,
                      .kind = kind_of(entity)};
  return grammar.inflections.inflect(wanted, base->names.front(), traits.traits());
}

std::vector<std::string> missing_forms(const Entity& entity, std::string_view form,
                                       const SlotPlace& place) {
  const InflectedForm asked = asked_form(entity, form, place);
  if (!entity.naming(place.language, asked.form)) return {std::string(asked.form)};
  std::vector<std::string> missing;
  for (const std::string_view inflection : inflections_at(entity, asked, place)) {
    const InflectedForm wanted{asked.form, inflection};
    if (!inflect(entity, place.language, wanted, *place.profile.grammar)) {
      missing.push_back(wanted.str());
    }
  }
  return missing;
}

Result<Wording> word_entity(const Entity& entity, std::string_view form, const SlotPlace& place,
                            std::vector<std::string>& guesses) {
  const InflectedForm asked = asked_form(entity, form, place);
  const Naming* naming = entity.naming(place.language, asked.form);
  if (!naming) naming = entity.naming(place.language, form);
  if (!naming) return lacks_form(entity, {asked.form}, place.language);
  Wording wording{naming->names.front(), naming->reading, grammar_of(entity, *naming, form, place)};
  if (asked.form.empty()) wording.grammar.in_case = asked.inflection;

  const std::vector<std::string_view> inflections = inflections_at(entity, asked, place);
  bool is_open = false;
  for (const std::string_view& inflection : inflections) {
    const InflectedForm wanted{asked.form, inflection};
    std::optional<std::string> word =
        inflect(entity, place.language, wanted, *place.profile.grammar);
    if (!word) return lacks_form(entity, wanted, place.language);
    if (&inflection == inflections.data()) wording.text = *word;
    is_open = is_open || *word != wording.text;
  }
  if (stands_before_its_noun(form, place)) {
    guesses.push_back(fmt::format("'{}' seems to stand before its noun", wording.text));
  } else if (may_need_a_case(asked, place)) {
    guesses.push_back(fmt::format(
        "'{}' may need another case here; give the pack a form for that, and name it in the mold",
        wording.text));
  } else if (is_open) {
    guesses.push_back(
        fmt::format("the mold does not show which form '{}' takes; state it, as in {{slot.{}}}",
                    wording.text, InflectedForm{asked.form, inflections.front()}.str()));
  }
  return wording;
}

bool leaves_article_open(const Entity& counterpart, const Naming& original,
                         std::string_view language, const LanguageProfile& profile) {
  const Naming* naming = counterpart.naming(language);
  if (original.article != true || !naming || naming->article) return false;
  const std::string& name = naming->names.front();
  // Few places and people take one in a language where that must be said of the original.
  const bool is_plainly_without =
      naming->language == original.language && kind_of(counterpart) != Filler::Kind::thing;
  const bool has_its_own = is_definite_article(*profile.grammar, name.substr(0, name.find(' ')));
  return !is_plainly_without && !has_its_own && profile.grammar->has_definite_article();
}

}  // namespace transcreate
