// The ways in which an engine gives back something that is no translation at all.

#include <fmt/core.h>

#include <algorithm>

#include "translation/checks/comparison.hpp"

namespace transcreate::checks {
namespace {

Span whole(const Reading& reading) { return {0, reading.text.size()}; }

bool is_plain(const Word& word) { return !word.is_capitalized; }

/// The first run of the source's words in the target that is long enough not to be a loan phrase.
/// Names do not count towards it, since they are meant to be kept.
std::optional<Span> find_copied_phrase(const Reading& source, const Reading& target) {
  const auto is_same = [&](const Word& ours, const Word& theirs) {
    return ours.stem == theirs.stem &&
           std::ranges::equal(source.letters(ours), target.letters(theirs), {}, &Glyph::code,
                              &Glyph::code);
  };
  const auto is_known = [&](const Word& word) { return source.has_stem(word.stem); };
  constexpr std::ptrdiff_t phrase = 4;
  for (auto first = target.words.begin(); target.words.end() - first >= phrase; ++first) {
    if (!is_plain(*first) || !std::all_of(first, first + phrase, is_known)) continue;
    for (auto from = source.words.begin(); from != source.words.end(); ++from) {
      const auto most = first + std::min(target.words.end() - first, 10 * phrase);
      const auto end = std::mismatch(from, source.words.end(), first, most, is_same).second;
      if (std::count_if(first, end, is_plain) >= phrase) {
        return target.span(first->begin, (end - 1)->end);
      }
    }
  }
  return std::nullopt;
}

bool is_copy(const Reading& source, const Reading& target) {
  return source.text == target.text && (source.words.size() > 1 || source.length > 12) &&
         std::ranges::any_of(source.words, is_plain);
}

bool has_question_mark(const Reading& reading) {
  return std::ranges::count(reading.glyphs, U'?', &Glyph::code) > 0;
}

}  // namespace

bool find_untranslated(const Comparison& texts) {
  if (is_copy(texts.source, texts.other)) {
    texts.report(FindingKind::untranslated, "the translation is a copy of the source",
                 whole(texts.source), whole(texts.other));
    return true;
  }
  const std::optional<Span> phrase = find_copied_phrase(texts.source, texts.other);
  if (!phrase) return false;
  texts.report(FindingKind::untranslated,
               fmt::format("'{}' is left untranslated", phrase->in(texts.other.text)), {}, phrase);
  return true;
}

bool find_source_language(const Comparison& texts) {
  const auto stop_words = [](const Reading& reading) {
    return static_cast<std::size_t>(std::ranges::count_if(
        reading.words, [](const Word& word) { return (word.roles & role::stop) != 0; }));
  };
  const Reading& target = texts.other;
  const std::size_t own = stop_words(target);
  if (texts.source.profile.scripts != target.profile.scripts || own * 5 > target.words.size()) {
    return false;
  }
  const std::size_t theirs = stop_words(Reading(target.text, texts.source.profile));
  if (theirs < own + 3 || theirs * 3 < target.words.size()) return false;
  texts.report(FindingKind::untranslated,
               fmt::format("the translation reads as {}", texts.source.profile.name), {},
               whole(target));
  return true;
}

bool find_wrong_script(const Comparison& texts) {
  const Reading& target = texts.other;
  if (!is_in_script(target.profile, target.text)) {
    texts.report(FindingKind::script,
                 fmt::format("the translation is not in the script of {}", target.profile.name), {},
                 whole(target));
    return true;
  }
  for (const Span& run : foreign_letters(target.profile.scripts, target.text)) {
    const std::string_view letters = run.in(target.text);
    const std::size_t in_source = texts.source.text.find(letters);
    // A gloss in brackets, as in 국세청(國稅廳), is meant.
    if (code_point_before(target.text, run.begin) == '(') continue;
    if (in_source == std::string_view::npos) {
      texts.report(FindingKind::script,
                   fmt::format("'{}' is not in the script of {}", letters, target.profile.name), {},
                   run);
    } else if (foreign_letters(texts.source.profile.scripts, letters).empty()) {
      texts.report(FindingKind::untranslated, fmt::format("'{}' is left untranslated", letters),
                   Span{in_source, in_source + letters.size()}, run);
    } else {
      continue;
    }
    break;
  }
  return false;
}

bool find_refusal(const Comparison& texts) {
  const Mark* refusal = texts.other.find(role::refusal);
  if (!refusal || texts.source.find(role::refusal)) return false;
  texts.report(
      FindingKind::refusal,
      fmt::format("{} reads as a refusal; a person should translate this text", texts.other_name()),
      {}, texts.other.span(refusal->begin, refusal->end));
  return true;
}

void compare_question(const Comparison& texts) {
  const std::vector<Glyph>& source = texts.source.glyphs;
  if (source.size() < 2 || source[source.size() - 2].code != '?') return;
  if (!texts.other.lexicon().marks_questions || has_question_mark(texts.other)) return;
  texts.report(FindingKind::question,
               fmt::format("the source asks a question and {} does not; it may be an answer",
                           texts.other_name()),
               whole(texts.source), whole(texts.other));
}

}  // namespace transcreate::checks
