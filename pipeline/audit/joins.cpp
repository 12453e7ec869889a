#include "audit/joins.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "core/strings.hpp"
#include "cultures/wording.hpp"
#include "language/agreement.hpp"
#include "language/grammar/words.hpp"
#include "language/roles.hpp"
#include "language/word_edges.hpp"
#include "model/mold.hpp"

namespace transcreate {
namespace {

using Fault = BrokenJoin::Fault;

std::string_view describe(Fault fault) {
  switch (fault) {
    case Fault::doubled_article:
      return "has two articles";
    case Fault::stray_article:
      return "has an article that the name does not take; say in the packs which names take one";
    case Fault::missing_article:
      return "lacks the name's article; say in the packs which names take one";
    case Fault::name_for_adjective:
      return "needs the adjective; give the entity an 'article' and that form in the packs";
    case Fault::disagreement:
      return "does not agree in gender or number";
    case Fault::plural_verb:
      return "has a plural verb after a singular name";
    case Fault::may_be_a_person:
      return "has a place's name where a person's may have been meant";
    case Fault::english_join:
      return "has kept the apostrophe or hyphen of the English";
    case Fault::repeated_word:
      return "says a word of the name twice";
    case Fault::stray_stop:
      return "has a full stop too many";
    case Fault::stranded:
      return "has a name outside its sentence";
    case Fault::glued:
      return "has a name that is glued to a word";
  }
  return {};
}

BrokenJoin broken_at(const NamedText& text, Span span, Fault fault) {
  return {fault, std::string(text.key),
          fmt::format("'{}' {}", in_context(text.text, span), describe(fault))};
}

/// Reads the words on either side of one name.
class JoinReader {
 public:
  JoinReader(const NamedText& text, const EntityMatch& name, const Atlas& atlas)
      : text_(text),
        name_(name),
        atlas_(atlas),
        grammar_(*text.profile.grammar),
        spelling_(name.span.in(text.text)),
        around_{text.text.substr(0, name.span.begin), text.text.substr(name.span.end)},
        previous_(word_before(text.text, name.span.begin)) {}

  std::optional<Fault> fault() const {
    if (has_two_articles()) return Fault::doubled_article;
    if (has_stray_stop()) return Fault::stray_stop;
    if (is_stranded()) return Fault::stranded;
    if (repeats_a_word()) return Fault::repeated_word;
    if (!text_.is_swapped(name_)) return std::nullopt;
    if (has_english_join()) return Fault::english_join;
    if (name_.naming->form.empty()) return fault_of_name();
    return disagrees() ? std::optional(Fault::disagreement) : std::nullopt;
  }

 private:
  bool is_article(Span word) const {
    return std::ranges::any_of(readings_of(grammar_, text_.text, word), &Article::determines);
  }

  bool has_two_articles() const {
    const Span opening{name_.span.begin, name_.span.begin + spelling_.find(' ')};
    const bool has_its_own = !is_one_word(spelling_) && is_article(opening);
    const Span second = has_its_own ? opening : previous_;
    const Span first = word_before(text_.text, second.begin);
    // German `, die die Regierung` opens with a pronoun.
    const bool may_be_pronoun =
        !grammar_.cases.empty() && around_.before.substr(0, first.begin).ends_with(", ");
    return is_article(first) && is_article(second) && !may_be_pronoun;
  }

  bool has_stray_stop() const {
    if (!around_.after.starts_with('.') || around_.after.starts_with("...")) return false;
    const std::string_view rest = around_.after.substr(1);
    const bool has_second_mark = rest.find_first_of(".,:;?!") == 0;
    const bool goes_on = rest.starts_with(' ') && is_lower(code_point_at(rest, 1));
    return spelling_.ends_with('.') || has_second_mark || goes_on;
  }

  /// `Is it cold in? Mexico`, or `Mexico Is it cold in?`.
  bool is_stranded() const {
    constexpr std::u32string_view stops = U".?!。？！";
    const std::string_view before = trim(around_.before);
    if (trim(around_.after).empty()) {
      const std::string_view last_word = before.substr(before.rfind(' ') + 1);
      const bool is_abbreviation =
          last_word.ends_with('.') && is_upper(code_point_at(last_word, 0));
      return stops.find(code_point_before(before, before.size())) != std::u32string_view::npos &&
             !is_abbreviation;
    }
    if (!before.empty()) return false;
    const std::string_view next = word_after_space(around_.after);
    const bool opens_question = std::ranges::any_of(text_.profile.usage.openers, [&](auto& marks) {
      return trim(around_.after).starts_with(marks.second);
    });
    const bool opens_sentence =
        count_code_points(next) > 1 && is_upper(code_point_at(next, 0)) && is_stop_word(next);
    return opens_question || opens_sentence;
  }

  /// `the state of the State of Mexico`.
  bool repeats_a_word() const {
    constexpr std::size_t most_words = 3;
    if (!name_.naming->form.empty() || is_one_word(spelling_)) return false;
    const std::string name = ' ' + fold_case(spelling_) + ' ';
    Span word = previous_;
    for (std::size_t i = 0; i < most_words && word.size() > 0; ++i) {
      const std::string_view written = word.in(text_.text);
      const bool is_common_word = !has_capital(written) && !is_stop_word(written);
      if (is_common_word) return name.find(fmt::format(" {} ", written)) != std::string::npos;
      word = word_before(text_.text, word.begin);
    }
    return false;
  }

  bool is_stop_word(std::string_view word) const {
    return text_.profile.is_stop_word(fold_case(word));
  }

  /// `mexicanos' calcetines` or `México-basada`, in a language that says these with `de`.
  bool has_english_join() const {
    if (grammar_.noun_endings.empty()) return false;
    const char32_t mark = code_point_at(around_.after, 0);
    const bool closes_quote = around_.before.starts_with('\'') ||
                              around_.before.find(" '") != std::string_view::npos ||
                              around_.before.find("‘") != std::string_view::npos;
    if (mark == '\'' || mark == U'’') return !closes_quote;
    return mark == '-' && is_lower(code_point_at(around_.after, 1));
  }

  /// `Mexico are`, but not `cities in Mexico are`.
  bool has_plural_verb() const {
    const std::string before = plain_word(previous_.in(text_.text));
    const bool is_plural = name_.naming->plural || spelling_.ends_with('s');
    const bool is_sole_subject = !is_among(grammar_.roles.prepositions, before) &&
                                 !is_among(text_.profile.names.joiners, before) &&
                                 !is_article(previous_);
    return is_nation(*name_.entity) && !is_plural && is_sole_subject &&
           is_among(grammar_.roles.plural_verbs, word_after_space(around_.after));
  }

  /// `my friend Austin`.
  bool follows_its_noun() const {
    const std::string noun = plain_word(previous_.in(text_.text));
    const std::string owner = plain_word(word_before(text_.text, previous_.begin).in(text_.text));
    return is_place(*name_.entity) && !is_nation(*name_.entity) && !is_stop_word(noun) &&
           text_.profile.dictionary.is_ordinary(noun) &&
           text_.profile.dictionary.class_of(noun) != WordClass::adjective &&
           is_among(grammar_.determiners, owner);
  }

  /// None where nothing says, as for an agency in a pack that is silent on articles.
  std::optional<bool> takes_article() const {
    const Naming& naming = *name_.naming;
    if (spelling_ != naming.names.front() || !grammar_.has_definite_article()) return std::nullopt;
    if (naming.article) return naming.article;
    if (is_nation(*name_.entity)) {
      for (const AtlasEntry& country : atlas_.countries(naming.language).all()) {
        const Naming* known = country.entity.naming(naming.language);
        if (known && known->names.front() == spelling_) return known->article;
      }
    }
    const bool is_plain_place = name_.entity->type == "city" || (name_.entity->type == "state" &&
                                                                 text_.profile.dictionary.exists());
    return is_plain_place ? std::optional(false) : std::nullopt;
  }

  std::optional<Fault> fault_of_name() const {
    const Certainty modifies = modifies_next_word(text_.profile, around_);
    if (modifies == Certainty::yes) {
      const bool needs_adjective = is_nation(*name_.entity) && around_.after.starts_with(' ');
      return needs_adjective ? std::optional(Fault::name_for_adjective) : std::nullopt;
    }
    if (has_plural_verb()) return Fault::plural_verb;
    if (follows_its_noun()) return Fault::may_be_a_person;
    const std::optional<bool> takes = takes_article();
    if (!takes || modifies == Certainty::maybe) return std::nullopt;
    if (*takes) {
      const bool lacks_it = text_.profile.dictionary.exists() &&
                            is_determined(text_.profile, around_.before) == Certainty::no;
      return lacks_it ? std::optional(Fault::missing_article) : std::nullopt;
    }
    const bool has_article =
        is_article(previous_) && is_definite_article(grammar_, previous_.in(text_.text));
    // `the peso` is right, though the word brings no article of its own.
    const bool is_proper =
        is_place(*name_.entity) || (has_capital(spelling_) && !text_.profile.capitalizes_nouns);
    return has_article && is_proper ? std::optional(Fault::stray_article) : std::nullopt;
  }

  /// Only the pack's own spelling of an adjective is found, which is the one that nothing
  /// inflected.
  bool disagrees() const {
    if (name_.naming->form != form::adjective || grammar_.noun_endings.empty()) return false;
    if (may_describe_earlier_noun()) return false;
    const std::vector<Traits> nouns = nouns_before(text_.profile, around_.before);
    const auto may_fit = [&](Traits noun) {
      const std::optional<std::string> word = inflect(
          *name_.entity, name_.naming->language, {form::adjective, inflection_for(noun)}, grammar_);
      return !word || fold_case(*word) == fold_case(spelling_);
    };
    return !nouns.empty() && std::ranges::none_of(nouns, may_fit);
  }

  /// As in `el sistema de salud mexicano`.
  bool may_describe_earlier_noun() const {
    constexpr std::size_t most_words = 4;
    Span word = previous_;
    for (std::size_t i = 0; i < most_words && word.size() > 0; ++i) {
      const Phrase phrase = take_apart(grammar_, word.in(text_.text));
      const std::string& lead = phrase.lead.empty() ? phrase.article : phrase.lead;
      if (std::ranges::count(grammar_.contractions, lead, &Contraction::lead) > 0) return true;
      word = word_before(text_.text, word.begin);
    }
    return false;
  }

  const NamedText& text_;
  const EntityMatch& name_;
  const Atlas& atlas_;
  const SlotGrammar& grammar_;
  std::string_view spelling_;
  Surroundings around_;
  Span previous_;
};

}  // namespace

std::vector<BrokenJoin> find_broken_joins(const NamedText& text, const Atlas& atlas) {
  std::vector<BrokenJoin> joins;
  for (const EntityMatch& name : text.names) {
    if (const std::optional<Fault> fault = JoinReader(text, name, atlas).fault()) {
      joins.push_back(broken_at(text, name.span, *fault));
    }
  }
  return joins;
}

std::vector<BrokenJoin> find_glued_names(const NamedText& text, std::span<const std::string> filled,
                                         const LanguageProfiles& profiles) {
  const bool takes_endings = !text.profile.grammar->inflections.of("").empty();
  std::vector<BrokenJoin> joins;
  for (const std::string& name : filled) {
    // A common noun may well be part of a longer word.
    if (!has_capital(name)) continue;
    for (std::size_t at = text.text.find(name); at != std::string_view::npos;
         at = text.text.find(name, at + name.size())) {
      const Span span{at, at + name.size()};
      const bool is_in_a_name = std::ranges::any_of(
          text.names, [&](const EntityMatch& match) { return match.span.overlaps(span); });
      const bool is_glued = !can_start_name(text.text, span.begin, profiles) ||
                            (!takes_endings && !can_end_name(text.text, span.end, profiles));
      if (is_glued && !is_in_a_name) joins.push_back(broken_at(text, span, Fault::glued));
    }
  }
  return joins;
}

std::string in_context(std::string_view text, Span span) {
  constexpr std::size_t letters = 8;
  const auto is_in_spaced_word = [](char32_t c) {
    return c != 0 && !is_space(c) && !lacks_word_spaces(c);
  };
  for (std::size_t i = 0; i < letters; ++i) {
    if (span.begin > 0) previous_code_point(text, span.begin);
    if (span.end < text.size()) next_code_point(text, span.end);
  }
  while (is_in_spaced_word(code_point_before(text, span.begin)))
    previous_code_point(text, span.begin);
  while (is_in_spaced_word(code_point_at(text, span.end))) next_code_point(text, span.end);
  return replace_all(trim(span.in(text)), "\n", " ");
}

}  // namespace transcreate
