#include "masking/people/lone_words.hpp"

#include <algorithm>

#include "language/grammar/words.hpp"
#include "language/people_words.hpp"
#include "language/roles.hpp"
#include "masking/people/name_words.hpp"
#include "masking/people/places.hpp"

namespace transcreate {
namespace {

/// `by April` and `April 5`, but not `taken by April`.
bool is_used_as_date(const Prose& prose, Span span) {
  if (!prose.is_calendar_word(fold_case(span.in(prose.text)))) return false;
  const Span previous = word_before(prose.text, span.begin);
  const std::string lead = fold_case(previous.in(prose.text));
  const std::string_view rest = prose.text.substr(span.end);
  if (rest.size() > 1 && rest[0] == ' ' && is_ascii_digit(rest[1])) return true;

  const auto is_past = [&](std::string_view word) {
    return prose.profile.dictionary.class_of(word) == WordClass::past;
  };
  const bool is_doer = is_past(word_before(prose.text, previous.begin).in(prose.text)) ||
                       is_past(word_after_space(rest));
  const bool may_lead_person =
      prose.is_stop_word(lead) && !prose.profile.people->place_leads.contains(lead);
  return prose.profile.people->date_leads.contains(lead) && !(may_lead_person && is_doer);
}

/// For a word that has another meaning too, and its capital.
bool is_used_as_name(const Prose& prose, Span span, bool is_place) {
  const LanguageProfile& profile = prose.profile;
  const Span previous = word_before(prose.text, span.begin);
  const std::string lead = fold_case(previous.in(prose.text));
  const std::string_view rest = prose.text.substr(span.end);
  const std::string_view next = word_after_space(rest);
  if (is_body_word(next, profile) && has_capital(next)) return false;
  if (profile.people->is_title_or_role(lead)) return true;
  // `the Varrow case` names its defendant, but `the Ohio police` no one called Ohio.
  const bool may_label = !next.empty() && !has_capital(next) &&
                         place_named(span.in(prose.text), profile) != PlaceSize::large;
  if (is_determiner(*profile.grammar, lead))
    return may_label && !is_body_word(span.in(prose.text), profile);
  const bool is_owner = possessive_size(profile, {"", rest}, span.in(prose.text)) > 0;
  if (!is_owner && is_used_as_date(prose, span)) return false;
  if (is_place && !is_owner && profile.people->place_leads.contains(lead)) return false;

  const auto is_ordinary_capital = [&](std::string_view word) {
    const std::string folded = fold_case(word);
    return has_capital(word) && profile.dictionary.is_ordinary(folded) &&
           !prose.is_stop_word(folded) && !profile.people->is_given_name(folded) &&
           !profile.people->surnames.contains(folded);
  };
  const bool ends_other_name =
      is_ordinary_capital(previous.in(prose.text)) && !prose.opens_sentence(previous.begin);
  const bool ends_name_of_body =
      is_body_word(span.in(prose.text), profile) &&
      !profile.people->surnames.contains(fold_case(span.in(prose.text))) &&
      has_capital(previous.in(prose.text)) && !prose.opens_sentence(previous.begin) &&
      !profile.people->is_given_name(lead);
  if (ends_other_name || ends_name_of_body || is_ordinary_capital(next)) return false;
  if (is_place || !prose.opens_sentence(span.begin)) return true;
  // `Mark the page`, `Hunt down` and `Brown paper` owe their capitals to the sentence.
  if (profile.people->verb_particles.contains(next)) return false;
  const bool has_object =
      is_determiner(*profile.grammar, next) || is_among(profile.grammar->roles.objects, next);
  const WordClass of_next = profile.dictionary.class_of(next);
  const bool may_be_its_verb = of_next != WordClass::noun && next.ends_with('s');
  return !has_object &&
         (may_be_its_verb || modifies_next_word(profile, {"", rest}) != Certainty::yes);
}

}  // namespace

bool can_stand_for_name(std::string_view word, const LanguageProfile& profile) {
  const std::string folded = fold_case(word);
  const PeopleWords& people = *profile.people;
  const bool is_title = people.is_title_or_role(folded) && !people.surnames.contains(folded);
  return !word.ends_with('.') && !is_title && !people.links.contains(folded) &&
         !people.generations.contains(folded) && !profile.is_stop_word(folded);
}

bool means_person(const Prose& prose, const PhraseSpan& found, const LanguageProfile& of_case) {
  constexpr std::size_t shortest_without_capital = 4;
  const std::string folded = fold_case(found.spelled);
  if (!has_capital(with_first_upper(folded))) return true;
  const bool is_ordinary = std::ranges::all_of(split(folded, ' '), [&](std::string_view word) {
    return of_case.dictionary.is_ordinary(word);
  });
  if (!is_one_word(found.spelled)) return !is_ordinary || has_capital(found.spelled);

  const std::string whole = fold_case(found.whole.in(prose.text));
  const bool is_word =
      is_ordinary || of_case.dictionary.is_ordinary(whole) || prose.is_no_name(folded);
  const bool is_place = place_named(found.spelled, of_case) != PlaceSize::none;
  if (!has_capital(found.spelled)) {
    return prose.profile.dictionary.exists() && !is_word &&
           folded.size() >= shortest_without_capital;
  }
  // `the Stanleys`, though Stanley is a town.
  if (!is_word && (!is_place || !found.ending.empty())) return true;
  return is_used_as_name(prose, found.whole, is_place && !is_word);
}

}  // namespace transcreate
