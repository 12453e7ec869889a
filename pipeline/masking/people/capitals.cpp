#include <algorithm>
#include <optional>
#include <set>

#include "language/given_names.hpp"
#include "language/grammar/words.hpp"
#include "language/people_words.hpp"
#include "masking/people/introductions.hpp"
#include "masking/people/name_words.hpp"
#include "masking/people/places.hpp"
#include "masking/prose.hpp"

namespace transcreate {
namespace {

/// Judges each run of capitalised words. Numbers are those of words.
class CapitalsReader {
 public:
  CapitalsReader(std::string_view text, const LanguageProfile& profile)
      : prose_{text, profile},
        profile_(profile),
        people_(*profile.people),
        words_(name_words(text, profile)) {}

  std::vector<Introduction> read() {
    for (std::size_t i = 1; i < words_.size(); ++i) {
      if (acts_as_name(i)) acting_.insert(written(i));
    }
    for (std::size_t first = 0; first < words_.size(); ++first) {
      if (!words_[first].is_capitalized) continue;
      const std::size_t last = end_of_run(first);
      take({first, last});
      first = last;
    }
    std::erase_if(found_, [&](const Introduction& one) {
      return one.is_doubtful && things_.contains(one.span.in(prose_.text));
    });
    return std::move(found_);
  }

 private:
  enum class Belief : std::uint8_t { no, doubtful, sure };
  /// What stands right before a name. A party may be a firm.
  enum class Lead : std::uint8_t { none, party, role, title };
  struct Run {
    std::size_t first;
    std::size_t last;
    std::size_t size() const { return last - first + 1; }
  };

  const std::string& folded(std::size_t i) const { return words_[i].folded; }
  std::string_view written(std::size_t i) const { return words_[i].span.in(prose_.text); }
  Span span_of(Run run) const { return {words_[run.first].span.begin, words_[run.last].span.end}; }
  bool goes_on(std::size_t i) const {
    return i + 1 < words_.size() && words_[i + 1].follows_space();
  }
  std::string_view before(Run run) const {
    return words_[run.first].follows_space() ? folded(run.first - 1) : std::string_view();
  }
  std::string_view after(Run run) const {
    return goes_on(run.last) ? folded(run.last + 1) : std::string_view();
  }

  bool is_ordinary(std::size_t i) const { return profile_.dictionary.is_ordinary(folded(i)); }
  bool is_given(std::size_t i) const { return people_.is_given_name(folded(i)); }
  bool is_acronym(std::size_t i) const {
    return is_all_capitals(written(i)) && !is_given(i) && !is_typed_in_capitals(i);
  }
  /// `KEISHA A. HALE`: acronyms are short, and seldom come in pairs.
  bool is_typed_in_capitals(std::size_t i) const {
    constexpr std::size_t longest_acronym = 3;
    const auto pairs_with = [&](std::size_t other) {
      return is_all_capitals(written(other)) && words_[other].is_capitalized &&
             !words_[other].is_initial && !is_body(other) &&
             std::max(written(i).size(), written(other).size()) > longest_acronym;
    };
    std::size_t next = i;
    while (goes_on(next) && words_[next + 1].is_initial) ++next;
    std::size_t previous = i;
    while (words_[previous].follows_space() && words_[previous - 1].is_initial) --previous;
    return (goes_on(next) && pairs_with(next + 1)) ||
           (words_[previous].follows_space() && pairs_with(previous - 1));
  }
  /// `Min-su`.
  bool has_syllable(std::size_t i) const {
    const std::size_t hyphen = written(i).find('-');
    if (hyphen == std::string_view::npos) return false;
    const std::string_view tail = written(i).substr(hyphen + 1);
    constexpr std::size_t longest_syllable = 5;
    return !has_capital(tail) && std::max(hyphen, tail.size()) <= longest_syllable;
  }
  bool is_name_like(std::size_t i) const {
    if (is_given(i) || people_.surnames.contains(folded(i)) || acting_.contains(written(i)))
      return true;
    return !words_[i].is_initial && !is_ordinary(i) && !prose_.is_no_name(folded(i)) &&
           !is_title(i) && std::ranges::none_of(folded(i), is_ascii_digit) &&
           !is_ordinary_compound(i);
  }
  bool is_ordinary_compound(std::size_t i) const {
    const std::string_view head = split(folded(i), '-').front();
    return head.size() < folded(i).size() && profile_.dictionary.is_ordinary(head) &&
           !people_.is_given_name(head) && !people_.surnames.contains(head) && !has_syllable(i);
  }
  bool is_title(std::size_t i) const { return people_.is_title_or_role(folded(i)); }

  /// `that Wheat had`: a capital within a sentence, no article, and a verb or a possessive.
  bool acts_as_name(std::size_t i) const {
    if (!words_[i].is_capitalized || !words_[i].follows_space() || words_[i - 1].is_capitalized)
      return false;
    const std::string& lead = folded(i - 1);
    const bool may_lead =
        prose_.is_stop_word(lead) || profile_.dictionary.class_of(lead) == WordClass::past;
    return may_lead && !is_determiner(*profile_.grammar, lead) && !is_title(i) && !is_body(i) &&
           !prose_.is_no_name(folded(i)) && is_followed_by_verb_or_possessive({i, i});
  }

  std::size_t end_of_run(std::size_t last) const {
    for (std::size_t next = last + 1; goes_on(next - 1); ++next) {
      const NameWord& word = words_[next];
      const bool opens_sentence = words_[last].is_initial && !word.is_initial &&
                                  is_ordinary(next) && !is_name_like(next) && !is_body(next);
      if (word.is_capitalized && !opens_sentence) {
        last = next;
      } else if (!people_.links.contains(word.folded)) {
        break;
      }
    }
    return last;
  }

  bool is_body(std::size_t i) const { return is_body_word(written(i), profile_); }

  void take(Run run) {
    const std::size_t end = run.last;
    while (run.size() > 1 &&
           (people_.generations.contains(folded(run.last)) || folded(run.last) == "i"))
      --run.last;
    for (std::size_t i = run.last; i-- > run.first;) {
      const bool is_surname =
          i > run.first && is_given(i - 1) && people_.surnames.contains(folded(i));
      if (is_title(i) && !is_surname) run.first = i + 1;
    }
    const Lead lead = lead_of(run);
    if (lead != Lead::title) skip_other_words(run);
    if (profile_.capitalizes_nouns) run.last = std::min(run.last, end_of_given_names(run));

    if (names_a_body(run, lead)) {
      things_.insert(written(run.first));
      return;
    }
    const Belief belief = judge(run, lead == Lead::title ? lead : lead_of(run), end);
    if (belief != Belief::no) {
      found_.push_back({.span = span_of(run), .is_doubtful = belief == Belief::doubtful});
    } else if (is_determiner(*profile_.grammar, before(run)) ||
               people_.place_leads.contains(before(run))) {
      things_.insert(span_of(run).in(prose_.text));
    }
  }

  /// `When Joan`, `Texan Joan Hale`.
  void skip_other_words(Run& run) const {
    const auto is_other = [&](std::size_t i) {
      if (words_[i].is_initial || is_body(i)) return false;
      if (prose_.is_stop_word(folded(i))) return !is_given(i) || is_given(i + 1);
      if (is_given(i)) return false;
      const bool is_before_full_name = i + 1 < run.last && is_given(i + 1);
      if (place_named(written(i), profile_) == PlaceSize::large) return is_before_full_name;
      const bool owes_its_capital = prose_.opens_sentence(words_[i].span.begin);
      if (!profile_.dictionary.exists()) return is_given(i + 1);
      // A noun may be a rare given name.
      const bool is_noun =
          profile_.dictionary.class_of(folded(i)) == WordClass::noun && !folded(i).ends_with('s');
      return !is_name_like(i) && (is_before_full_name || (owes_its_capital && !is_noun));
    };
    while (run.size() > 1 && is_other(run.first)) ++run.first;
  }

  /// The first word that is neither a given name nor an initial.
  std::size_t end_of_given_names(Run run) const {
    std::size_t i = run.first;
    while (i < run.last && (is_given(i) || words_[i].is_initial || !words_[i].is_capitalized)) ++i;
    return i;
  }

  Lead lead_of(Run run) const {
    const NameWord& first = words_[run.first];
    if (!first.follows_space() && !first.follows_comma()) return Lead::none;
    const std::string& word = folded(run.first - 1);
    if (people_.parties.contains(word)) return Lead::party;
    if (first.follows_comma()) return people_.roles.contains(word) ? Lead::party : Lead::none;
    if (people_.namers.contains(word)) {
      const bool names_role = run.first > 1 && people_.roles.contains(folded(run.first - 2));
      return names_role ? Lead::role : Lead::party;
    }
    if (!is_title(run.first - 1)) return Lead::none;
    return words_[run.first - 1].is_capitalized ? Lead::title : Lead::role;
  }

  /// `Officer John Parish` and `Mr. Beach`, whatever the last word may mean elsewhere.
  bool is_titled_person(Run run) const {
    const std::size_t title = run.first - 1;
    const bool is_short_form = prose_.text.substr(words_[title].span.end).starts_with('.');
    if (run.size() == 1) return is_short_form;
    // `Prince William County` is a place.
    const bool may_be_namesake = !is_short_form && !people_.roles.contains(folded(title)) &&
                                 !people_.bodies.contains(folded(run.last));
    return !may_be_namesake && is_given(run.first) && end_of_given_names(run) == run.last;
  }

  /// Whether an `&` before this word joins the parts of a firm's name, and not two full names.
  bool joins_partners(std::size_t i) const {
    if (words_[i].gap != " & " || !words_[i].is_capitalized) return false;
    Run left{i - 1, i - 1};
    while (words_[left.first].follows_space() && words_[left.first - 1].is_capitalized)
      --left.first;
    const Run right{i, end_of_run(i)};
    const auto is_full_name = [&](Run run) {
      for (std::size_t word = run.first; word < run.last; ++word) {
        if (is_given(word) || is_title(word)) return true;
      }
      return false;
    };
    return left.size() == 1 || right.size() == 1 || is_body(right.last) ||
           !(is_full_name(left) || is_full_name(right));
  }

  bool names_a_body(Run run, Lead lead) const {
    if (lead == Lead::title && is_titled_person(run)) return false;
    const bool seems_person = lead == Lead::title || is_given(run.first) || has_syllable(run.last);
    for (std::size_t i = run.first; i <= run.last; ++i) {
      if (is_body(i) && !(seems_person && people_.surnames.contains(folded(i)))) return true;
    }
    if (joins_partners(run.first)) return true;
    const std::size_t next = run.last + 1;
    if (next == words_.size()) return false;
    const bool has_legal_form = words_[next].follows_comma() && words_[next].is_capitalized &&
                                is_body(next) && !is_ordinary(next);
    return has_legal_form || joins_partners(next);
  }

  /// `end` is the last word that belongs to the name, such as its `Jr`.
  Belief judge(Run run, Lead lead, std::size_t end) const {
    const PlaceSize place = place_named(span_of(run).in(prose_.text), profile_);
    if (run.size() == 1 && (words_[run.first].is_initial || is_title(run.first) ||
                            count_code_points(folded(run.first)) < 2)) {
      return Belief::no;
    }
    const bool is_shown = shows_a_person(end);
    if (lead == Lead::title) {
      const bool is_form_of_address = !people_.roles.contains(folded(run.first - 1));
      const bool has_name = is_name_like(run.first) || is_name_like(run.last);
      if (prose_.is_stop_word(folded(run.last))) return Belief::no;
      return is_form_of_address || has_name || is_shown ? Belief::sure : Belief::no;
    }
    if (run.size() > 1)
      return place == PlaceSize::none ? judge_several(run, lead, is_shown) : Belief::no;
    return judge_one(run, lead, place, is_shown);
  }

  Belief judge_several(Run run, Lead lead, bool is_shown) const {
    const bool is_determined = is_determiner(*profile_.grammar, before(run));
    const bool ends_in_name = is_name_like(run.last) && !is_acronym(run.last);
    const bool has_initial = words_[run.last - 1].is_initial;
    if (is_given(run.first)) {
      const bool is_plain = !is_ordinary(run.first) && !is_determined;
      return is_plain || is_name_like(run.last) || has_initial || is_shown ? Belief::sure
                                                                           : Belief::no;
    }
    if (is_determined || words_[run.last].is_initial || is_acronym(run.last)) return Belief::no;
    const bool goes_by_middle_name =
        words_[run.first].is_initial && is_given(run.first + 1) && ends_in_name;
    return goes_by_middle_name ? Belief::sure : judge_without_given_name(run, lead, is_shown);
  }

  Belief judge_without_given_name(Run run, Lead lead, bool is_shown) const {
    constexpr std::size_t longest_plain_name = 3;
    const bool ends_in_name = is_name_like(run.last);
    const bool has_initial = words_[run.last - 1].is_initial;
    const bool starts_with_name = is_name_like(run.first) && !is_acronym(run.first);
    const bool is_abbreviation = words_[run.first].is_initial && run.size() > 2 && !is_shown;
    if (has_initial && (starts_with_name || ends_in_name)) {
      return is_abbreviation ? Belief::doubtful : Belief::sure;
    }
    if (run.size() > longest_plain_name)
      return starts_with_name && is_shown ? Belief::sure : Belief::no;
    if ((starts_with_name || ends_in_name) && (is_shown || lead == Lead::role)) return Belief::sure;
    if (!starts_with_name || place_named(written(run.first), profile_) == PlaceSize::large) {
      return Belief::no;
    }
    // A person is called by the last word later on, and a firm by the first.
    if (stands_alone_elsewhere(run.last) && !profile_.capitalizes_nouns) return Belief::sure;
    const bool may_be_person =
        (ends_in_name || lead == Lead::party) && !people_.place_leads.contains(before(run));
    return may_be_person && !profile_.capitalizes_nouns ? Belief::doubtful : Belief::no;
  }

  Belief judge_one(Run run, Lead lead, PlaceSize place, bool is_shown) const {
    const std::size_t i = run.first;
    if (prose_.is_no_name(folded(i)) || is_acronym(i)) return Belief::no;
    if (is_determiner(*profile_.grammar, before(run))) return Belief::no;
    if (!is_name_like(i)) return lead == Lead::role && is_shown ? Belief::sure : Belief::no;
    if (place == PlaceSize::large) return Belief::no;
    const bool may_be_place = people_.place_leads.contains(before(run));
    if (may_be_place && (place == PlaceSize::town || !is_given(i))) return Belief::no;
    if (is_shown || lead == Lead::role) return Belief::sure;
    const bool acts = is_followed_by_verb_or_possessive(run);
    if (is_given(i)) {
      const bool is_unclear = place == PlaceSize::town || is_ordinary(i);
      return !is_unclear || acts ? Belief::sure : Belief::no;
    }
    const bool is_party = lead == Lead::party || is_versus(before(run)) || is_versus(after(run));
    return is_party || acts ? Belief::doubtful : Belief::no;
  }

  bool stands_alone_elsewhere(std::size_t i) const {
    for (std::size_t other = i + 1; other < words_.size(); ++other) {
      if (written(other) != written(i)) continue;
      const bool follows_name = words_[other].follows_space() && words_[other - 1].is_capitalized &&
                                is_name_like(other - 1);
      const bool leads_name = goes_on(other) && words_[other + 1].is_capitalized;
      const bool is_determined = is_determiner(*profile_.grammar, before({other, other}));
      if (!follows_name && !leads_name && !is_determined) return true;
    }
    return false;
  }

  bool is_followed_by_verb_or_possessive(Run run) const {
    const std::size_t next = run.last + 1;
    if (next == words_.size()) return false;
    const RoleWords& roles = profile_.grammar->roles;
    if (!goes_on(run.last)) return folded(next) == roles.possessive;
    return is_among(roles.finite, folded(next)) || is_among(roles.auxiliaries, folded(next)) ||
           profile_.dictionary.class_of(folded(next)) == WordClass::past;
  }

  /// Whether the next words say what only a person is or does.
  bool shows_a_person(std::size_t last) const {
    if (last + 2 >= words_.size()) {
      return goes_on(last) && people_.deeds.contains(folded(last + 1));
    }
    const bool is_described =
        words_[last + 1].follows_comma() && is_determiner(*profile_.grammar, folded(last + 1));
    return is_described ? is_described_by_role(last) : goes_on(last) && acts_as_person(last);
  }

  /// `Varrow, a retired teacher`.
  bool is_described_by_role(std::size_t last) const {
    for (std::size_t i = last + 2; i <= last + reach && i < words_.size(); ++i) {
      if (!words_[i].follows_space()) return false;
      if (people_.roles.contains(folded(i)) && !people_.parties.contains(folded(i))) return true;
      if (prose_.is_stop_word(folded(i))) return false;
    }
    return false;
  }

  bool acts_as_person(std::size_t last) const {
    const bool is_subject = is_followed_by_verb_or_possessive({last, last});
    bool may_be_its_verb = true;
    for (std::size_t i = last + 1; i <= last + reach && i < words_.size(); ++i) {
      if (!words_[i].follows_space()) return false;
      if (words_[i].is_capitalized) return false;
      if (may_be_its_verb && people_.deeds.contains(folded(i))) return true;
      if (is_subject && people_.pronouns.contains(folded(i))) return true;
      may_be_its_verb =
          may_be_its_verb && (is_among(profile_.grammar->roles.finite, folded(i)) ||
                              profile_.dictionary.class_of(folded(i)) == WordClass::adverb);
    }
    return false;
  }

  static constexpr std::size_t reach = 5;  // Words after a name that may tell what it is.

  Prose prose_;
  const LanguageProfile& profile_;
  const PeopleWords& people_;
  std::vector<NameWord> words_;
  std::vector<Introduction> found_;
  std::set<std::string_view> acting_;
  std::set<std::string_view> things_;  // What the text shows to be firms and the like.
};

}  // namespace

std::vector<Introduction> find_capitalized_people(std::string_view text,
                                                  const LanguageProfile& profile) {
  return CapitalsReader(text, profile).read();
}

}  // namespace transcreate
