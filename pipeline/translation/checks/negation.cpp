#include <fmt/core.h>

#include <algorithm>

#include "translation/checks/comparison.hpp"

namespace transcreate::checks {
namespace {

std::size_t count(const Reading& reading, Roles roles) {
  return static_cast<std::size_t>(
      std::ranges::count_if(reading.marks, [&](const Mark& mark) { return mark.is(roles); }));
}

/// Whether the word is a negative prefix on a word of the other text: incorrect, for not correct.
bool negates_word_of(const Reading& other, std::span<const Glyph> word) {
  return std::ranges::any_of(other.lexicon().negative_prefixes, [&](const std::u32string& prefix) {
    return word.size() >= prefix.size() + 4 &&
           std::ranges::equal(word.first(prefix.size()), prefix, {}, &Glyph::code) &&
           other.has_stem(stem_of(word.subspan(prefix.size())));
  });
}

/// The words that only `text` has and that may say "not" in another way.
std::size_t count_paraphrases(const Reading& text, const Reading& base) {
  std::size_t found = 0;
  auto mark = text.marks.begin();
  for (const Word& word : text.words) {
    const bool is_new = !base.has_stem(word.stem);
    bool is_negative = false;
    for (; mark != text.marks.end() && mark->begin < word.end; ++mark) {
      is_negative = is_negative || mark->is(role::negative);
    }
    if (is_new && (is_negative || negates_word_of(base, text.letters(word)))) ++found;
  }
  return found;
}

/// The negation whose next word is not negated in the other text; failing that, the first.
Span odd_negation(const Reading& one, const Reading& opposite) {
  const auto stem_after = [](const Reading& text, const Mark& mark) {
    const auto next = std::ranges::lower_bound(text.words, mark.end, {}, &Word::begin);
    return next == text.words.end() ? 0 : next->stem;
  };
  const auto odd = std::ranges::find_if(one.marks, [&](const Mark& mark) {
    return mark.is(role::negation) && std::ranges::none_of(opposite.marks, [&](const Mark& theirs) {
             return theirs.is(role::negation) &&
                    stem_after(opposite, theirs) == stem_after(one, mark);
           });
  });
  const Mark& mark = odd == one.marks.end() ? *one.find(role::negation) : *odd;
  return one.span(mark.begin, mark.end);
}

/// Whether `one` negates something that `opposite` does not.
bool negates_more(const Reading& one, const Reading& opposite, Against against) {
  const std::size_t own = count(one, role::negation);
  const std::size_t theirs = count(opposite, role::negation);
  if (own <= theirs) return false;
  if (against == Against::back) {
    // "Bans" for "prohibits" accounts for no "not".
    return own + count_paraphrases(one, opposite) > theirs + count_paraphrases(opposite, one);
  }
  // Languages negate in such different ways that only a text with no trace of it is evidence.
  return theirs == 0 && opposite.find(role::negative) == nullptr;
}

}  // namespace

void compare_negation(const Comparison& texts) {
  const Reading& source = texts.source;
  const Reading& other = texts.other;
  if (!source.lexicon().lists(role::negation) || !other.lexicon().lists(role::negation)) return;
  // The longer a sentence, the likelier that a translator turned a phrase round.
  constexpr double short_text = 60;
  const bool is_short = static_cast<double>(source.length) <= short_text * source.lexicon().length;
  if (negates_more(source, other, texts.against)) {
    const Span span = odd_negation(source, other);
    texts.report(FindingKind::negation,
                 fmt::format("the negation '{}' is missing from {}", span.in(source.text),
                             texts.other_name()),
                 span, {});
  } else if ((texts.against == Against::back || is_short) &&
             negates_more(other, source, texts.against)) {
    const Span span = odd_negation(other, source);
    texts.report(FindingKind::negation,
                 fmt::format("{} adds the negation '{}'", texts.other_name(), span.in(other.text)),
                 {}, span);
  }
}

}  // namespace transcreate::checks
