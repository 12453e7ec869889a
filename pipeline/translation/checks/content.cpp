#include <fmt/core.h>

#include <algorithm>

#include "translation/checks/comparison.hpp"

namespace transcreate::checks {
namespace {

/// The words of one text that carry meaning, and those of them that the other text lacks.
struct Coverage {
  double words = 0;
  double unmatched = 0;
  Span longest_gap;
};

bool is_content(const Reading& reading, const Word& word) {
  const Glyph::Kind kind = reading.glyphs[word.begin].kind;
  if (word.roles != 0 || kind == Glyph::Kind::unspaced) return false;
  return word.size() >= (kind == Glyph::Kind::hangul ? 2 : 3);
}

Coverage cover(const Reading& reading, const Reading& other) {
  Coverage coverage;
  std::size_t run = 0;
  std::size_t longest = 0;
  std::uint32_t begin = 0;
  for (const Word& word : reading.words) {
    if (!is_content(reading, word)) continue;
    ++coverage.words;
    if (other.has_stem(word.stem)) {
      run = 0;
      continue;
    }
    ++coverage.unmatched;
    if (run++ == 0) begin = word.begin;
    if (run > longest) coverage.longest_gap = reading.span(begin, word.end);
    longest = std::max(longest, run);
  }
  return coverage;
}

/// A paraphrase trades words for words; an omission leaves words with nothing in their place.
bool outweighs(const Coverage& one, const Coverage& other) {
  const double surplus = std::min(one.unmatched - other.unmatched, one.words - other.words);
  const double least = other.unmatched == 0 ? 2 : 3;
  return surplus >= least && (surplus >= 6 || surplus >= 0.4 * one.words);
}

/// The letters that the text would have in English. Numbers and units may be words in one text and
/// signs in the other, so they count in neither.
double english_length(const Reading& reading) {
  const double scale = reading.lexicon().length > 0 ? reading.lexicon().length : 1;
  const auto weigh = [&](std::uint32_t begin, std::uint32_t end) {
    const Glyph& first = reading.glyphs[begin];
    // Names in Latin letters keep their length in any language.
    const bool is_borrowed = scale < 0.8 && first.kind == Glyph::Kind::letter;
    return first.is_letter() ? (end - begin) / (is_borrowed ? 1 : scale) : 0;
  };
  double length = 0;
  for (const Word& word : reading.words) length += weigh(word.begin, word.end);
  for (const Mark& mark : reading.marks) {
    if (mark.is(role::number | role::scale | role::unit)) length -= weigh(mark.begin, mark.end);
  }
  return std::max(length, 0.0);
}

}  // namespace

void compare_content(const Comparison& texts) {
  const Coverage source = cover(texts.source, texts.other);
  const Coverage back = cover(texts.other, texts.source);
  if (source.words == 0 || !texts.source.lexicon().lists(role::stop)) {
    compare_length(texts);
  } else if (outweighs(source, back)) {
    texts.report_change(FindingKind::omission, source.longest_gap, {});
  } else if (outweighs(back, source)) {
    texts.report_change(FindingKind::addition, {}, back.longest_gap);
  }
}

void compare_length(const Comparison& texts) {
  const bool is_back = texts.against == Against::back;
  if (!is_back && (texts.source.lexicon().length == 0 || texts.other.lexicon().length == 0)) return;
  const double source = english_length(texts.source);
  const double other = english_length(texts.other);
  // Short texts vary most, so both get the same head start.
  constexpr double head_start = 15;
  const double ratio = (other + head_start) / (source + head_start);
  const double limit = is_back ? 1.45 : 1.7;
  if (ratio < limit && ratio > 1 / limit) return;
  texts.report(ratio < 1 ? FindingKind::omission : FindingKind::addition,
               fmt::format("{} is {:.0f}% of the length to be expected", texts.other_name(),
                           100 * other / std::max(source, 1.0)),
               Span{0, texts.source.text.size()}, Span{0, texts.other.text.size()});
}

}  // namespace transcreate::checks
