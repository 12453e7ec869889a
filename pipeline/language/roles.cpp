#include "language/roles.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "core/strings.hpp"
#include "language/grammar/words.hpp"

namespace transcreate {
namespace {

bool is_stop_word(const LanguageProfile& profile, std::string_view word) {
  return profile.is_stop_word(word) || is_among(profile.grammar->roles.prepositions, word);
}

bool is_verbal(WordClass word) { return word == WordClass::mostly_verb || word == WordClass::past; }

/// Reads the words round a name that a space and a word follow.
class RoleReader {
 public:
  RoleReader(const LanguageProfile& profile, const Surroundings& name)
      : profile_(profile), words_(profile.grammar->roles), name_(name) {
    read_run();
    Span previous = word_before(name.before, name.before.size());
    determiner_ = plain_word(previous.in(name.before));
    if (is_determiner(*profile.grammar, determiner_)) {
      previous = word_before(name.before, previous.begin);
    } else {
      determiner_.clear();
    }
    governor_ = plain_word(previous.in(name.before));
    governor_opens_clause_ = opens_clause(name.before, previous.begin);
  }

  Certainty modifies() const {
    if (run_.empty()) return Certainty::no;
    const Certainty by_words = modifies_from(0);
    if (by_words == Certainty::no) return by_words;
    const bool has_other_determiner =
        !determiner_.empty() && !is_definite_article(*profile_.grammar, determiner_);
    if (has_other_determiner) return Certainty::yes;
    // `In the US people pay`, where `In the US army, people pay` would have its comma.
    const bool is_fronted = governor_opens_clause_ && is_among(words_.prepositions, governor_) &&
                            !run_.front().is_capitalized && !ends_at_comma_;
    const bool may_be_object = is_among(words_.two_objects, governor_) &&
                               !name_.lacks_its_article && !run_.front().is_capitalized;
    return is_fronted || may_be_object ? Certainty::maybe : by_words;
  }

 private:
  struct Word {
    WordClass of_class;
    bool is_capitalized;
    bool ends_in_s;
  };

  /// The words up to the first stop word or mark.
  void read_run() {
    constexpr std::size_t longest_run = 6;
    std::string_view rest = name_.after;
    while (run_.size() < longest_run) {
      const std::string_view written = word_after_space(rest);
      ends_at_mark_ = written.empty();
      ends_at_comma_ = rest.starts_with(',');
      after_run_ = fold_case(written);
      if (ends_at_mark_ || is_stop_word(profile_, after_run_)) return;
      if (is_among(words_.adverbials, after_run_)) return;
      rest.remove_prefix(written.size() + 1);
      Word word{profile_.dictionary.class_of(after_run_), is_upper(code_point_at(written, 0)),
                written.ends_with('s') && !written.ends_with("ss")};
      const bool is_compound = rest.starts_with('-');
      if (is_compound) rest.remove_prefix(std::min(rest.find_first_of(" ,.?!"), rest.size()));
      if (is_compound || is_ascii_digit(written.front())) word.of_class = WordClass::adjective;
      if (word.is_capitalized) word.of_class = WordClass::noun;
      run_.push_back(word);
    }
  }

  /// Whether the words from this one on name something that the name can modify.
  Certainty modifies_from(std::size_t at) const {
    if (at == run_.size()) return Certainty::no;
    switch (run_[at].of_class) {
      case WordClass::noun:
        return Certainty::yes;
      case WordClass::adjective:
        // After an adjective, a word that can be a noun is one.
        return is_nominal(at + 1) ? Certainty::yes : modifies_from(at + 1);
      case WordClass::gerund:
        return modifies_with_gerund(at);
      case WordClass::past:
        return name_.lacks_its_article && is_nominal(at + 1) && is_after_preposition()
                   ? Certainty::maybe
                   : Certainty::no;
      case WordClass::adverb:
        return Certainty::no;
      default:
        return is_noun_and_not_verb(at);
    }
  }

  /// `the US voting system`, `US spending on roads`, but `is the US doing well`.
  Certainty modifies_with_gerund(std::size_t at) const {
    if (is_subject(at)) return Certainty::yes;
    if (is_among(words_.finite, governor_))
      return is_nominal(at + 1) ? Certainty::maybe : Certainty::no;
    if (name_.lacks_its_article) return Certainty::yes;
    // `people in the US seeking work` looks just like `changes in the US voting system`.
    if (is_nominal(at + 1)) return is_after_preposition() ? Certainty::maybe : Certainty::yes;
    return is_after_preposition() && !ends_run(at) ? Certainty::no : Certainty::maybe;
  }

  Certainty is_noun_and_not_verb(std::size_t at) const {
    const Word& word = run_[at];
    const bool is_last = at + 1 == run_.size();
    if (is_subject(at)) return Certainty::yes;
    const bool has_object = is_last && (is_determiner(*profile_.grammar, after_run_) ||
                                        is_among(words_.objects, after_run_));
    if (is_among(words_.auxiliaries, governor_)) return is_before_the_verb(at);
    if (has_object)
      return word.of_class == WordClass::mostly_noun ? Certainty::maybe : Certainty::no;
    if (word.of_class == WordClass::mostly_verb) return Certainty::no;
    // A name is singular, so its verb would end in s.
    const bool cannot_be_its_verb = !word.ends_in_s && !is_after_preposition();
    const bool is_before_verb = !is_last && is_verbal(run_[at + 1].of_class);
    if (cannot_be_its_verb || is_before_verb || name_.lacks_its_article) return Certainty::yes;
    const bool may_be_subject = governor_.empty() && !is_last;
    return word.of_class == WordClass::mostly_noun && !may_be_subject ? Certainty::yes
                                                                      : Certainty::maybe;
  }

  /// After `did` or `can`, the last word that can be a verb is that verb.
  Certainty is_before_the_verb(std::size_t at) const {
    const std::span<const Word> later = std::span(run_).subspan(at + 1);
    const auto has_bare = [&](WordClass wanted) {
      return std::ranges::any_of(
          later, [&](const Word& one) { return one.of_class == wanted && !one.ends_in_s; });
    };
    if (run_[at].ends_in_s) return Certainty::yes;
    if (run_[at].of_class == WordClass::mostly_verb) return Certainty::no;
    if (has_bare(WordClass::mostly_verb)) return Certainty::yes;
    if (!has_bare(WordClass::noun_or_verb) && run_[at].of_class != WordClass::mostly_noun) {
      return Certainty::no;
    }
    const bool is_likely_noun = run_[at].of_class == WordClass::mostly_noun;
    return is_likely_noun && has_bare(WordClass::noun_or_verb) ? Certainty::yes : Certainty::maybe;
  }

  /// Whether `is`, `has` or `can` follows this word at once.
  bool is_subject(std::size_t at) const {
    return at + 1 == run_.size() && !is_after_preposition_with_verb(at) &&
           (is_among(words_.finite, after_run_) || is_among(words_.auxiliaries, after_run_));
  }

  /// `What people in the US want is`.
  bool is_after_preposition_with_verb(std::size_t at) const {
    return is_after_preposition() && run_[at].of_class == WordClass::mostly_verb;
  }

  bool is_nominal(std::size_t at) const {
    if (at >= run_.size()) return false;
    const WordClass word = run_[at].of_class;
    return word == WordClass::noun || word == WordClass::mostly_noun ||
           word == WordClass::noun_or_verb;
  }

  /// Whether a mark or the text's end follows this word.
  bool ends_run(std::size_t at) const { return at + 1 == run_.size() && ends_at_mark_; }

  bool is_after_preposition() const { return is_among(words_.prepositions, governor_); }

  const LanguageProfile& profile_;
  const RoleWords& words_;
  const Surroundings& name_;
  std::string determiner_;
  std::string governor_;  // The word before the name and its determiner.
  bool governor_opens_clause_ = false;
  std::vector<Word> run_;
  std::string after_run_;
  bool ends_at_mark_ = false;
  bool ends_at_comma_ = false;
};

std::size_t apostrophe_size(std::string_view text) {
  constexpr std::string_view curly = "’";
  if (text.starts_with(curly)) return curly.size();
  return text.starts_with('\'') ? 1 : 0;
}

bool has_open_quote(std::string_view before) {
  std::size_t at = before.size();
  while (at > 0) {
    const char32_t mark = previous_code_point(before, at);
    const bool starts_word = !is_word_character(code_point_before(before, at));
    if (mark == U'‘' || (mark == '\'' && starts_word)) return true;
    const bool ends_word =
        !is_word_character(code_point_at(before, at + apostrophe_size(before.substr(at))));
    if ((mark == U'’' || mark == '\'') && ends_word) return false;
  }
  return false;
}

bool ends_in_possessive(const LanguageProfile& profile, std::string_view before) {
  const std::string& ending = profile.grammar->roles.possessive;
  constexpr std::size_t longest = 8;
  const std::string end =
      plain_word(before.substr(before.size() - std::min(before.size(), longest)));
  return !ending.empty() && (end.ends_with('\'' + ending + ' ') || end.ends_with(ending + "' "));
}

}  // namespace

Certainty modifies_next_word(const LanguageProfile& profile, const Surroundings& name) {
  if (name.after.starts_with('-') && is_word_character(code_point_at(name.after, 1))) {
    return Certainty::yes;
  }
  return profile.dictionary.exists() ? RoleReader(profile, name).modifies() : Certainty::no;
}

Certainty is_determined(const LanguageProfile& profile, std::string_view before) {
  const SlotGrammar& grammar = *profile.grammar;
  const Span last = word_before(before, before.size());
  const std::string word = plain_word(last.in(before));
  if (is_determiner(grammar, word) || ends_in_possessive(profile, before)) return Certainty::yes;
  if (word.empty() || is_stop_word(profile, word)) return Certainty::no;
  const bool follows_determiner =
      is_determiner(grammar, word_before(before, last.begin).in(before));
  if (!profile.dictionary.exists()) return follows_determiner ? Certainty::maybe : Certainty::no;

  const WordClass of_class = profile.dictionary.class_of(word);
  const bool is_name =
      is_upper(code_point_at(before, last.begin)) && !opens_clause(before, last.begin);
  const bool is_ordinal = is_ascii_digit(word.front());
  const bool is_attribute =
      is_ordinal || of_class == WordClass::past || of_class == WordClass::gerund || is_name;
  if (!is_attribute) return of_class == WordClass::adjective ? Certainty::yes : Certainty::no;
  const bool is_in_phrase = (follows_determiner || is_name) &&
                            is_determined(profile, before.substr(0, last.begin)) == Certainty::yes;
  return is_in_phrase ? Certainty::yes : Certainty::no;
}

std::size_t possessive_size(const LanguageProfile& profile, const Surroundings& around,
                            std::string_view name) {
  const std::string& ending = profile.grammar->roles.possessive;
  const std::size_t mark = apostrophe_size(around.after);
  if (ending.empty() || mark == 0) return 0;
  const std::size_t whole = mark + ending.size();
  if (around.after.substr(mark).starts_with(ending)) {
    return is_word_character(code_point_at(around.after, whole)) ? 0 : whole;
  }
  const bool is_bare_mark = fold_case(name).ends_with(ending) || name.ends_with('.');
  const bool has_noun = !word_after_space(around.after.substr(mark)).empty();
  return is_bare_mark && has_noun && !has_open_quote(around.before) ? mark : 0;
}

bool follows_full_stop(const LanguageProfile& profile, std::string_view after) {
  const std::string_view next = trim(after);
  const std::string_view gap = after.substr(0, after.find(next));
  if (next.empty() || gap.find('\n') != std::string_view::npos) return true;
  if (gap.empty()) return false;
  const std::string_view word = word_after_space(after.substr(gap.size() - 1));
  if (!is_upper(code_point_at(word, 0))) return false;
  const std::string folded = fold_case(word);
  const WordClass of_class = profile.dictionary.class_of(folded);
  return is_stop_word(profile, folded) || of_class == WordClass::mostly_verb ||
         of_class == WordClass::adverb || std::ranges::binary_search(profile.names.never, folded);
}

}  // namespace transcreate
