#include "masking/people/unexplained.hpp"

#include <algorithm>

#include "language/people_words.hpp"
#include "masking/people/introductions.hpp"
#include "masking/people/name_words.hpp"
#include "masking/people/places.hpp"
#include "masking/prose.hpp"

namespace transcreate {
namespace {

bool is_explained_already(const AnswerWords& words, Span span) {
  return std::ranges::any_of(words.explained, [&](Span other) { return other.overlaps(span); });
}

bool is_place_or_ignored(const AnswerWords& words, std::string_view name,
                         const LanguageProfile& profile) {
  return place_named(name, profile) != PlaceSize::none || words.is_ignored(name);
}

/// Seeks a reason for each capital. Numbers are those of words.
class CapitalsExplainer {
 public:
  CapitalsExplainer(const AnswerWords& answer, const LanguageProfile& profile)
      : answer_(answer),
        profile_(profile),
        prose_{answer.text, profile},
        words_(name_words(answer.text, profile)) {}

  std::optional<std::string> first_unexplained() const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const NameWord& word = words_[i];
      if (!word.is_capitalized || !word.span.overlaps(answer_.answer)) continue;
      const bool is_explained = is_explained_already(answer_, word.span) || is_plain_word(i) ||
                                is_in_body(i) || is_in_known_name(i) || is_town_before_state(i);
      if (!is_explained) return std::string(written(i));
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t longest_name = 5;

  std::string_view written(std::size_t first, std::size_t last) const {
    return Span{words_[first].span.begin, words_[last].span.end}.in(answer_.text);
  }
  std::string_view written(std::size_t i) const { return written(i, i); }

  bool is_plain_word(std::size_t i) const {
    if (!profile_.dictionary.exists() && prose_.opens_sentence(words_[i].span.begin)) {
      return !profile_.people->is_given_name(words_[i].folded);
    }
    return std::ranges::all_of(split(written(i), '-'), [&](std::string_view part) {
      const std::string folded = fold_case(part);
      const std::string_view singular = part.substr(0, part.size() - (part.ends_with('s') ? 1 : 0));
      return is_all_capitals(singular) || profile_.dictionary.is_ordinary(folded) ||
             prose_.is_no_name(folded) || profile_.people->is_title_or_role(folded) ||
             profile_.people->generations.contains(folded) ||
             place_named(singular, profile_) == PlaceSize::large;
    });
  }

  /// A word that is a surname too, such as `Park`, shows no body.
  bool is_in_body(std::size_t i) const {
    const auto shows_body = [&](std::size_t at) {
      return words_[at].is_capitalized && is_body_word(written(at), profile_) &&
             !profile_.people->surnames.contains(words_[at].folded);
    };
    const auto goes_on_to = [&](std::size_t at) {
      if (at == words_.size() || !words_[at].is_capitalized) return false;
      const bool is_legal_form =
          shows_body(at) && !profile_.dictionary.is_ordinary(words_[at].folded);
      return words_[at].follows_space() || words_[at].gap == " & " ||
             (words_[at].follows_comma() && is_legal_form);
    };
    std::size_t last = i;
    while (!shows_body(last) && goes_on_to(last + 1)) ++last;
    // `Lake Orbick`, but not `Circuit Judge Orbick`.
    return shows_body(last) || (words_[i].follows_space() && shows_body(i - 1));
  }

  bool is_in_known_name(std::size_t i) const {
    for (std::size_t first = i - std::min(i, longest_name - 1); first <= i; ++first) {
      for (std::size_t last = i; last < std::min(words_.size(), first + longest_name); ++last) {
        if (is_place_or_ignored(answer_, written(first, last), profile_)) return true;
      }
    }
    return false;
  }

  /// `in Orbick, Ohio`: the atlas has only the larger towns.
  bool is_town_before_state(std::size_t i) const {
    std::size_t first = i;
    while (words_[first].follows_space() && words_[first - 1].is_capitalized) --first;
    std::size_t state = i + 1;
    while (state < words_.size() && words_[state].follows_space() && words_[state].is_capitalized)
      ++state;
    if (state == words_.size() || !words_[state].follows_comma() || first == 0 ||
        !profile_.people->place_leads.contains(words_[first - 1].folded))
      return false;
    const auto ends_at = [&](std::size_t last) {
      return last < words_.size() &&
             place_named(written(state, last), profile_) == PlaceSize::large;
    };
    return ends_at(state) || ends_at(state + 1);
  }

  const AnswerWords& answer_;
  const LanguageProfile& profile_;
  Prose prose_;
  std::vector<NameWord> words_;
};

}  // namespace

std::optional<std::string> find_unexplained_name(const AnswerWords& words,
                                                 const LanguageProfile& profile,
                                                 const LanguageProfile& cased) {
  const std::string_view written = words.answer.in(words.text);
  const std::string answer = to_nfc(std::string(written));
  for (const Introduction& one : find_people_in_answer(answer, profile)) {
    const std::string_view name = one.span.in(answer);
    const std::size_t shift = words.answer.begin;
    const Span place =
        answer == written ? Span{shift + one.span.begin, shift + one.span.end} : words.answer;
    if (!is_explained_already(words, place) && !is_place_or_ignored(words, name, profile)) {
      return std::string(name);
    }
  }
  if (cased.capitalizes_nouns) return std::nullopt;
  return CapitalsExplainer(words, cased).first_unexplained();
}

}  // namespace transcreate
