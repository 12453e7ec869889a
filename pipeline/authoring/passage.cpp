#include "authoring/passage.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "language/grammar/words.hpp"
#include "language/word_edges.hpp"
#include "masking/amounts.hpp"
#include "model/fields.hpp"
#include "text/regex.hpp"
#include "text/sentence_breaks.hpp"
#include "text/word_breaks.hpp"

namespace transcreate {
namespace {

struct Brackets {
  char32_t open;
  char32_t close;
};
constexpr auto bracket_pairs = std::to_array<Brackets>(
    {{U'(', U')'}, {U'[', U']'}, {U'"', U'"'}, {U'“', U'”'}, {U'「', U'」'}, {U'（', U'）'}});

bool has_lone_bracket(std::string_view text) {
  const std::u32string signs = to_code_points(text);
  return std::ranges::any_of(bracket_pairs, [&](const Brackets& pair) {
    const auto opened = std::ranges::count(signs, pair.open);
    return pair.open == pair.close ? opened % 2 != 0
                                   : opened != std::ranges::count(signs, pair.close);
  });
}

Span place_of(std::string_view part, std::string_view text) {
  const auto begin = static_cast<std::size_t>(part.data() - text.data());
  return {begin, begin + part.size()};
}

/// Calls `take` with the groups of each match, the whole match first, until it gives a span.
template <class Take>
std::optional<Span> first_taken(const RE2& pattern, std::string_view text, const Take& take) {
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(pattern.NumberOfCapturingGroups()) +
                                       1);
  for (std::size_t from = 0;
       from < text.size() && pattern.Match(as_piece(text), from, text.size(), RE2::UNANCHORED,
                                           groups.data(), static_cast<int>(groups.size()));) {
    if (const std::optional<Span> taken = take(groups)) return taken;
    from = place_of(as_view(groups.front()), text).begin;
    // No whole word starts within this one, unless its script hides where words end.
    const bool was_in_word =
        from < text.size() && is_spaced_word_character(next_code_point(text, from));
    while (was_in_word && is_spaced_word_character(code_point_at(text, from)))
      next_code_point(text, from);
  }
  return std::nullopt;
}

std::string lenient_pattern(std::string_view words) {
  static const RE2 spaces(R"((?:\\\s|\p{Z})+)");
  static const RE2 apostrophes(R"(\\'|[‘’])");
  static const RE2 quotes(R"(\\"|[“”])");
  std::string pattern = RE2::QuoteMeta(as_piece(words));
  RE2::GlobalReplace(&pattern, spaces, R"([\\s\\p{Z}]+)");
  RE2::GlobalReplace(&pattern, apostrophes, "['‘’]");
  RE2::GlobalReplace(&pattern, quotes, R"(["“”])");
  return pattern;
}

}  // namespace

std::string language_of_case(const Record& record, std::string_view assumed,
                             const LanguageProfiles& profiles) {
  const std::string stated = pair_of(record).language;
  return stated.empty() ? std::string(guess_language(record.text(field::text), assumed, profiles))
                        : stated;
}

Passage::Passage(std::string_view text, std::string_view language, const LanguageProfiles& profiles)
    : text_(text), profile_(&profiles.of(language)), profiles_(&profiles) {}

std::optional<Span> Passage::capture(const RE2& pattern) const {
  return first_taken(pattern, text_, [&](std::span<const re2::StringPiece> groups) {
    // The first group that took part, so that a pattern may offer several ways.
    for (const re2::StringPiece group : groups.subspan(groups.size() > 1 ? 1 : 0)) {
      if (trim(as_view(group)).empty()) continue;
      return whole_capture(place_of(trim(as_view(group)), text_),
                           place_of(as_view(groups.front()), text_));
    }
    return std::optional<Span>();
  });
}

std::optional<Span> Passage::whole_capture(Span group, Span match) const {
  const bool is_open_before = group.begin == match.begin;
  const bool is_open_after = group.end == match.end;
  Span whole = group;
  bool ends_in_number = false;
  for (const WrittenNumber& number : numbers_at(text_, group, *profile_)) {
    // `[\d,.]+` also takes the comma or full stop after a number.
    const std::string_view rest = Span{std::min(number.figure.end, group.end), group.end}.in(text_);
    if (is_open_after && (rest.empty() || rest == "," || rest == ".")) {
      if (number.borrows_scale) return std::nullopt;
      whole.end = number.figure.end;
      ends_in_number = is_ascii_digit(text_[whole.end - 1]);
    }
    if (!is_open_before || number.figure.begin >= whole.begin) continue;
    // The `1억 500` of `1억 500만` would be another number.
    const bool gains_scale = std::ranges::any_of(
        to_code_points(Span{number.figure.begin, whole.begin}.in(text_)), is_letter);
    if (gains_scale && whole.end < number.figure.end) return std::nullopt;
    whole.begin = number.figure.begin;
  }
  const bool starts_word = !is_open_before || can_start_name(text_, whole.begin, *profiles_);
  const bool ends_word = !is_open_after || ends_in_number || can_end_stem(whole.end);
  return starts_word && ends_word ? std::optional(whole) : std::nullopt;
}

bool Passage::can_end_stem(std::size_t at) const {
  if (can_end_name(text_, at, *profiles_)) return true;
  std::size_t end = at;
  while (is_word_character(code_point_at(text_, end))) next_code_point(text_, end);
  const std::string rest = fold_case(Span{at, end}.in(text_));
  // Korean runs the numbered parts of a reference together: `제12조제1항`.
  const bool goes_on_to_number =
      lacks_word_spaces(code_point_at(rest, 0)) &&
      is_ascii_digit(rest[std::min(byte_of_code_point(rest, 1), rest.size() - 1)]);
  return goes_on_to_number ||
         std::ranges::any_of(profile_->stem_endings, [&](std::string_view ending) {
           return ending.ends_with('*') ? rest.starts_with(ending.substr(0, ending.size() - 1))
                                        : rest == ending;
         });
}

bool Passage::is_whole_words(Span span) const {
  return can_start_name(text_, span.begin, *profiles_) && can_end_name(text_, span.end, *profiles_);
}

std::optional<Span> Passage::find(std::string_view words) const {
  const auto whole_words = [&](std::span<const re2::StringPiece> groups) {
    const Span found = place_of(as_view(groups.front()), text_);
    // `500` is no quotation of `1,500`.
    const bool starts_within_number = std::ranges::any_of(
        numbers_at(text_, found, *profile_),
        [&](const WrittenNumber& number) { return number.figure.begin < found.begin; });
    return is_whole_words(found) && !starts_within_number ? std::optional(found) : std::nullopt;
  };
  if (trim(words).empty()) return std::nullopt;
  const std::string pattern = lenient_pattern(trim(words));
  const std::optional<Span> as_written = first_taken(RE2(pattern, RE2::Quiet), text_, whole_words);
  return as_written ? as_written
                    : first_taken(RE2("(?i)" + pattern, RE2::Quiet), text_, whole_words);
}

std::optional<Span> Passage::as_fact(Span answer) const {
  Span fact = without_punctuation(answer);
  if (fact.size() == 0) return std::nullopt;
  for (const WrittenNumber& number : numbers_at(text_, fact, *profile_)) {
    if (number.borrows_scale && number.with_unit.end >= fact.end) return std::nullopt;
    fact = {std::min(fact.begin, number.with_unit.begin), std::max(fact.end, number.with_unit.end)};
  }
  while (!can_start_name(text_, fact.begin, *profiles_)) previous_code_point(text_, fact.begin);
  while (!can_end_name(text_, fact.end, *profiles_)) next_code_point(text_, fact.end);

  // Models often stop just short of a closing mark.
  Span closed = fact;
  if (closed.end < text_.size()) next_code_point(text_, closed.end);
  if (has_lone_bracket(fact.in(text_))) fact = closed;
  const bool reads_alone = !has_lone_bracket(fact.in(text_)) && !is_only_stop_words(fact);
  return reads_alone && sentence_of(fact) ? std::optional(fact) : std::nullopt;
}

Span Passage::without_punctuation(Span span) const {
  static const RE2 edges(R"((?s)[\s\p{Z},;:、，]*(.*?)[\s\p{Z},;:、，!?。]*)");
  static const RE2 enclosed(R"(["“「]([^"“”「」]*?)[,.]?["”」])");
  static const RE2 full_stop(R"((?s)((?:.*\s)?[^.\s]+)\.)");
  std::string_view words = span.in(text_);
  re2::StringPiece inner;
  if (matches_whole(words, edges, &inner)) words = as_view(inner);
  if (matches_whole(words, enclosed, &inner)) words = as_view(inner);
  // The dots of `U.S.` belong to it, and so does that of `Inc.` within a sentence.
  if (matches_whole(words, full_stop, &inner)) {
    const Span place = place_of(words, text_);
    const std::optional<Span> sentence = sentence_of(place);
    if (sentence && sentence->end == place.end) words = as_view(inner);
  }
  return words.empty() ? Span{} : place_of(words, text_);
}

std::optional<Span> Passage::sentence_of(Span span) const {
  // ICU takes the dot of an initial, as in `Ann B. Carter` or `St. Louis`, for the end of a
  // sentence.
  static const RE2 ends_in_initial(R"((?:^|[\s.])\p{Lu}\p{Ll}?\.$)");
  std::optional<std::size_t> begin;
  for (const Span& sentence : icu_sentences(text_, profile_->language)) {
    if (sentence.end <= span.begin) continue;
    begin = begin.value_or(sentence.begin);
    if (span.end <= sentence.end) return Span{*begin, sentence.end};
    if (!matches_part(sentence.in(text_), ends_in_initial)) break;
  }
  return std::nullopt;
}

bool Passage::is_only_stop_words(Span span) const {
  const std::string_view words = span.in(text_);
  return std::ranges::all_of(icu_words(words), [&](const Span& word) {
    const std::string_view written = word.in(words);
    const bool is_acronym = written.size() > 1 && std::ranges::all_of(written, is_ascii_upper);
    return !is_acronym && profile_->is_stop_word(fold_case(written));
  });
}

std::string Passage::as_filler(Span fact) const {
  const std::string_view words = fact.in(text_);
  const std::optional<Span> sentence = sentence_of(fact);
  const std::vector<Span> places = icu_words(words);
  if (!sentence || sentence->begin != fact.begin || places.empty()) return std::string(words);
  const std::string_view written = places.front().in(words);
  const std::string first = with_first_lower(written);
  // `Baker` alone, or `Baker Street`, is a name however ordinary the word.
  const bool may_be_name =
      places.size() == 1 || is_upper(code_point_at(words, places[1].begin)) ||
      matches_part(text_, RE2(R"([\p{Ll},] )" + RE2::QuoteMeta(as_piece(written)) + R"(\b)"));
  const bool is_ordinary = !may_be_name && profile_->dictionary.is_ordinary(first);
  const bool opens_phrase = is_determiner(*profile_->grammar, first) && places.size() > 1;
  return opens_phrase || is_ordinary ? with_first_lower(words) : std::string(words);
}

}  // namespace transcreate
