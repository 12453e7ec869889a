#include "audit/leftover_details.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "core/strings.hpp"
#include "language/grammar/words.hpp"
#include "language/roles.hpp"
#include "masking/amounts.hpp"
#include "text/regex.hpp"
#include "text/word_breaks.hpp"

namespace transcreate {
namespace {

/// Not the `1500` of `1500.50`, `$1500` or `1500%`.
bool stands_alone(std::string_view text, Span number) {
  static const RE2 before(R"([\p{Sc}#]$)");
  static const RE2 after(R"(^ ?[\p{Sc}%])");
  return !matches_part(text.substr(0, number.begin), before) &&
         !matches_part(text.substr(number.end), after);
}

bool is_time_past(const NamedText& text, Span word) {
  static const RE2 year(R"((?:1[0-9]|20)\d\d(?:['’]?s)?|[1-9]0['’]?s)");
  static const RE2 century(R"(^\d\d(?:st|nd|rd|th)[ -][cC]entur)");
  return matches_whole(word.in(text.text), year) ||
         matches_part(text.text.substr(word.begin), century);
}

bool is_postal_code(const NamedText& text, Span word) {
  static const RE2 code(R"(\d{4,6})");
  const auto is_beside = [&](const EntityMatch& name) {
    const Span gap = name.span.end <= word.begin ? Span{name.span.end, word.begin}
                                                 : Span{word.end, name.span.begin};
    return text.is_swapped(name) && gap.in(text.text).find_first_not_of(", ") == std::string::npos;
  };
  return matches_whole(word.in(text.text), code) && std::ranges::any_of(text.names, is_beside);
}

/// The name and the next word, where the two name one thing. Empty where they do not.
Span thing_named_after(const NamedText& text, const EntityMatch& name) {
  const std::string& type = name.entity->type;
  const bool lends_its_name = type == "city" || type == "state" || type == "event";
  const Surroundings around{text.text.substr(0, name.span.begin), text.text.substr(name.span.end)};
  const std::string_view next = word_after_space(around.after);
  if (next.empty() || modifies_next_word(text.profile, around) != Certainty::yes) return {};
  const Span both{name.span.begin, name.span.end + 1 + next.size()};
  // The word may be a surname, which nothing takes for a name where it has no capital.
  if (type == "person") return both;

  const bool is_one_thing = is_determined(text.profile, around.before) == Certainty::yes;
  const Span previous = word_before(text.text, name.span.begin);
  const bool is_any_such_thing =
      !readings_of(*text.profile.grammar, text.text, previous).empty() &&
      !is_definite_article(*text.profile.grammar, previous.in(text.text));
  return lends_its_name && is_one_thing && !is_any_such_thing ? both : Span{};
}

std::vector<Span> find_dates_and_codes(const NamedText& text) {
  if (std::ranges::none_of(text.text, is_ascii_digit)) return {};
  const std::vector<Amount> amounts = find_amounts(text.text, text.profile, text.adapted_to);
  std::vector<Span> details = icu_words(text.text);
  std::erase_if(details, [&](Span word) {
    const auto takes_it_in = [&](const auto& other) { return other.span.overlaps(word); };
    return !is_ascii_digit(text.text[word.begin]) || std::ranges::any_of(text.names, takes_it_in) ||
           std::ranges::any_of(amounts, takes_it_in) || !stands_alone(text.text, word) ||
           !(is_time_past(text, word) || is_postal_code(text, word));
  });
  return details;
}

}  // namespace

std::vector<Span> find_leftover_details(const NamedText& text) {
  if (!text.has_swapped_name()) return {};
  std::vector<Span> details = find_dates_and_codes(text);
  for (const EntityMatch& name : text.names) {
    const Span thing = text.is_swapped(name) ? thing_named_after(text, name) : Span{};
    if (thing.size() > 0) details.push_back(thing);
  }
  return details;
}

}  // namespace transcreate
