#include "authoring/case_fillers.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "authoring/passage.hpp"
#include "formats/field_path.hpp"
#include "language/grammar/words.hpp"
#include "language/roles.hpp"
#include "model/fields.hpp"
#include "model/mold.hpp"
#include "text/language.hpp"
#include "text/regex.hpp"
#include "text/word_breaks.hpp"

namespace transcreate {
namespace {

/// Words that a model or a reviewer chose, which no one has seen in the template's sentence.
bool is_answer(const Quotation& quoted) { return !quoted.question.empty() && quoted.span; }

/// What the template's prompts have in front of a slot.
struct SlotSetting {
  bool follows_determiner = false;
  std::string preposition;
};

SlotSetting setting_of(std::string_view slot, const Template& recipe,
                       const LanguageProfile& profile) {
  SlotSetting setting;
  const auto every_section = [](std::string_view /*slot*/) { return true; };
  for (const std::string_view name : field::prompts) {
    const Mold mold = *Mold::parse(*resolve_sections(recipe.fields.text(name), every_section));
    for (std::size_t i = 0; i < mold.uses().size(); ++i) {
      if (mold.uses()[i].name != slot) continue;
      const std::string_view before = mold.literal(i);
      if (!mold.uses()[i].before.empty() || is_determined(profile, before) == Certainty::yes) {
        setting.follows_determiner = true;
      }
      const std::string word = plain_word(word_before(before, before.size()).in(before));
      if (is_among(profile.grammar->roles.prepositions, word)) setting.preposition = word;
    }
  }
  return setting;
}

class CaseReader {
 public:
  CaseReader(const Template& recipe, const Record& case_record, std::string_view language,
             const LanguageProfiles& profiles)
      : recipe_(recipe),
        case_(case_record),
        profiles_(profiles),
        text_(case_record.text(field::text)),
        language_(language_of_case(case_record, language, profiles)),
        shares_language_(primary_language(language_) == primary_language(language)),
        profile_(profiles.of(language_)),
        facts_(quotations_of(case_record)) {}

  std::vector<CaseFiller> read() const {
    std::vector<CaseFiller> fillers;
    for (const SlotRule& rule : recipe_.slots) {
      if (rule.takes_from_case()) fillers.push_back(filler_for(rule));
    }
    for (CaseFiller& one : fillers) {
      for (const CaseFiller& other : fillers) {
        if (&one == &other || !one.fitted || !other.fitted || !gives_way(one, other)) continue;
        one.fitted = Problem{fmt::format("the answer to '{}' repeats the one to '{}'",
                                         one.quotation.question, other.quotation.question)};
      }
    }
    return fillers;
  }

 private:
  CaseFiller filler_for(const SlotRule& rule) const {
    const Quotation* fact = find_quotation(facts_, rule.fact);
    Quotation quoted = fact ? *fact : Quotation{.name = rule.fact};
    quoted.slot = rule.slot.name;
    const std::optional<Problem> problem = fact ? why_unstated(*fact) : look_up(rule, quoted);
    if (problem) return {std::move(quoted), *problem, {}};
    if (!is_answer(quoted) || rule.verbatim) return {quoted, quoted, quoted.text};
    return fit(quoted);
  }

  static std::optional<Problem> why_unstated(const Quotation& fact) {
    if (fact.is_stated()) return std::nullopt;
    if (!fact.corrected_by.empty())
      return Problem{"a reviewer found that the case does not state it"};
    if (fact.unanswered.empty())
      return Problem{fmt::format("the case has no answer to '{}'", fact.question)};
    return Problem{fmt::format("{} gave no answer to '{}': {}", fact.provider, fact.question,
                               fact.unanswered)};
  }

  /// Gives `quoted` the column's text, or the capture in it.
  std::optional<Problem> look_up(const SlotRule& rule, Quotation& quoted) const {
    if (rule.source == SlotRule::Source::ask) {
      return Problem{"the case was not asked its question; put an extract stage before this one",
                     Cause::bad_slot};
    }
    const std::string_view column =
        rule.column.empty() ? field::text : std::string_view(rule.column);
    const Value* field = find_field(case_, column);
    if (!field) return Problem{fmt::format("the case has no column '{}'", column)};
    const std::string whole = to_display_text(*field);
    if (!rule.capture) {
      quoted.text = trim(whole);
      if (quoted.is_stated()) return std::nullopt;
      return Problem{fmt::format("the case's '{}' is empty", column)};
    }
    const std::optional<Span> captured =
        Passage(whole, language_, profiles_).capture(*rule.capture);
    if (!captured) {
      const bool is_within_words = matches_part(whole, *rule.capture);
      return Problem{fmt::format("nothing in the case's '{}' matches {}{}", column,
                                 rule.capture->pattern(),
                                 is_within_words ? " as a whole word or number" : "")};
    }
    quoted.text = captured->in(whole);
    if (column == field::text) quoted.span = captured;
    return std::nullopt;
  }

  CaseFiller fit(const Quotation& fact) const {
    const Span span = fact.span.value_or(Span{});
    const std::size_t space = fact.text.find(' ');
    const std::string words = worded(fact, span).text;
    const bool has_determiner = space != std::string::npos && !is_upper(code_point_at(words, 0)) &&
                                is_determiner(*profile_.grammar, words.substr(0, space));
    const Quotation bare = worded(fact, {span.begin + (has_determiner ? space + 1 : 0), span.end});
    if (!shares_language_) return {fact, worded(fact, span), bare.text};

    const SlotSetting setting = setting_of(fact.slot, recipe_, profile_);
    if (!setting.preposition.empty() && is_predicate(words)) {
      return {fact,
              Problem{fmt::format("the answer to '{}' starts with a verb, and cannot follow '{}'",
                                  fact.question, setting.preposition)},
              {}};
    }
    if (setting.follows_determiner) return {fact, bare, bare.text};
    Quotation whole = worded(fact, has_determiner ? span : with_article(span));
    if (whole.span == span && !has_determiner && lacks_article(span)) {
      whole.text.insert(0, definite_article() + ' ');
      whole.span.reset();
    }
    return {fact, whole, bare.text};
  }

  Quotation worded(Quotation fact, Span span) const {
    fact.text = Passage(text_, language_, profiles_).as_filler(span);
    std::ranges::replace_if(fact.text, [](char c) { return c == '\n' || c == '\r'; }, ' ');
    fact.span = span;
    return fact;
  }

  /// `robbed a bank`, and not `stolen property`.
  bool is_predicate(std::string_view words) const {
    const std::vector<Span> places = icu_words(words);
    if (places.empty() || profile_.dictionary.class_of(places[0].in(words)) != WordClass::past)
      return false;
    return places.size() == 1 || is_determiner(*profile_.grammar, places[1].in(words));
  }

  /// Models often leave it out of `robbed a gas station`, but that of `the Ohio police` is not
  /// Ohio's.
  Span with_article(Span fact) const {
    const Span word = word_before(text_, fact.begin);
    const Surroundings around{text_.substr(0, fact.begin), text_.substr(fact.end)};
    const bool is_own = profile_.dictionary.exists() &&
                        is_among(profile_.names.determiners, plain_word(word.in(text_))) &&
                        modifies_next_word(profile_, around) == Certainty::no;
    // In `a Dayton, Ohio, bakery` the noun comes after all the names.
    const std::string_view last_word = split(fact.in(text_), ' ').back();
    const bool may_modify =
        is_upper(code_point_at(last_word, 0)) &&
        (around.after.starts_with(',') || !is_definite_article(*profile_.grammar, word.in(text_)));
    return is_own && !may_modify ? Span{word.begin, fact.end} : fact;
  }

  /// A common noun that the case has only within a longer phrase: `six bank robberies`.
  bool lacks_article(Span fact) const {
    const std::string_view words = fact.in(text_);
    const Surroundings around{text_.substr(0, fact.begin), text_.substr(fact.end)};
    const auto is_lower_or_gap = [](char c) { return is_ascii_lower(c) || c == ' ' || c == '-'; };
    const std::vector<std::string_view> parts = split(words, ' ');
    const WordClass of_first = profile_.dictionary.class_of(parts.front());
    const bool is_deed = of_first == WordClass::gerund || is_predicate(words);
    const bool is_singular_noun = profile_.dictionary.exists() &&
                                  std::ranges::all_of(words, is_lower_or_gap) &&
                                  parts.size() <= 2 && !words.ends_with('s') && !is_deed;
    return is_singular_noun && (is_determined(profile_, around.before) == Certainty::yes ||
                                modifies_next_word(profile_, around) == Certainty::yes);
  }

  std::string definite_article() const {
    const std::vector<std::string>& articles = profile_.names.determiners;
    const auto found = std::ranges::find_if(articles, [&](const std::string& word) {
      return is_definite_article(*profile_.grammar, word);
    });
    return found == articles.end() ? "" : *found;
  }

  /// A model that is unsure gives one answer to two questions, or one within the other. Of two such
  /// slots the optional one goes without, and else the one with fewer words.
  bool gives_way(const CaseFiller& one, const CaseFiller& other) const {
    const Quotation& own = one.quotation;
    const Quotation& rival = other.quotation;
    if (!is_answer(own) || !is_answer(rival) || own.question == rival.question) return false;
    if (!own.corrected_by.empty()) return false;
    const auto holds = [&](const CaseFiller& whole, const CaseFiller& part) {
      return Passage(whole.quotation.text, language_, profiles_).find(part.bare_words).has_value();
    };
    if (!holds(one, other) && !holds(other, one)) return false;
    if (!rival.corrected_by.empty()) return is_optional(own);
    if (is_optional(own) != is_optional(rival)) return is_optional(own);
    return own.text.size() <= rival.text.size();
  }

  bool is_optional(const Quotation& fact) const {
    return std::ranges::any_of(recipe_.slots, [&](const SlotRule& rule) {
      return rule.slot.name == fact.slot && rule.optional;
    });
  }

  const Template& recipe_;
  const Record& case_;
  const LanguageProfiles& profiles_;
  std::string_view text_;
  std::string language_;
  bool shares_language_;
  const LanguageProfile& profile_;
  Quotations facts_;
};

}  // namespace

std::vector<CaseFiller> case_fillers(const Template& recipe, const Record& case_record,
                                     std::string_view language, const LanguageProfiles& profiles) {
  if (std::ranges::none_of(recipe.slots, &SlotRule::takes_from_case)) return {};
  return CaseReader(recipe, case_record, language, profiles).read();
}

}  // namespace transcreate
