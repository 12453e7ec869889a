#include "masking/prose.hpp"

#include <unicode/dtfmtsym.h>

#include <algorithm>

#include "core/strings.hpp"
#include "text/icu.hpp"

namespace transcreate {
namespace {

constexpr std::size_t shortest_lower_case_name = 3;

/// Months and weekdays, which English capitalises without their being names.
StringMap<bool> load_calendar_words(const std::string& language) {
  StringMap<bool> words;
  IcuStatus status;
  const icu::DateFormatSymbols symbols(icu::Locale(language.c_str()), status);
  const auto add = [&](const icu::UnicodeString* names, const std::int32_t& count) {
    for (const icu::UnicodeString& name : std::span(names, static_cast<std::size_t>(count))) {
      std::string utf8;
      words.emplace(fold_case(name.toUTF8String(utf8)), true);
    }
  };
  if (std::int32_t count = 0; !status.failed()) {
    add(symbols.getMonths(count), count);
    add(symbols.getWeekdays(count), count);
  }
  return words;
}

bool follows_determiner(const Prose& prose, std::size_t at) {
  const std::string_view before = trim(prose.text.substr(0, at));
  const std::string word = fold_case(before.substr(before.find_last_of(" \n") + 1));
  return std::ranges::count(prose.profile.names.determiners, word) > 0;
}

bool means_as_written(const Prose& prose, const PhraseSpan& found, Fame fame) {
  if (!is_one_word(found.spelled) || is_all_capitals(found.spelled)) return true;
  const std::string word = fold_case(found.spelled);
  if (prose.is_no_name(word)) return false;
  const bool may_owe_its_capital =
      prose.profile.dictionary.is_ordinary(word) && prose.opens_sentence(found.whole.begin);
  // `Bill has five apples` is about Bill, but `Bill the client` is not.
  const std::size_t next_end = prose.text.find(' ', found.whole.end + 1);
  const bool has_object = next_end != std::string_view::npos && follows_determiner(prose, next_end);
  return !may_owe_its_capital || fame == Fame::great || !has_object;
}

bool means_in_lower_case(const Prose& prose, const PhraseSpan& found, std::string_view name,
                         Fame fame) {
  if (!is_one_word(name)) return fame != Fame::slight || prose.is_lower_case;
  const std::string word = fold_case(found.whole.in(prose.text));
  if (prose.is_no_name(word) || prose.is_no_name(fold_case(found.spelled))) {
    return fame == Fame::great && found.ending.empty() &&
           follows_determiner(prose, found.whole.begin) && prose.is_lower_case;
  }
  if (count_code_points(found.spelled) < shortest_lower_case_name) {
    return fame == Fame::great && found.ending.empty() && prose.is_lower_case;
  }
  const Dictionary& dictionary = prose.profile.dictionary;
  if (dictionary.exists()) {
    return !dictionary.is_ordinary(word) || (fame == Fame::great && prose.is_lower_case);
  }
  return fame != Fame::slight && prose.is_lower_case;
}

}  // namespace

bool Prose::means(const PhraseSpan& found, std::string_view name, Fame fame) const {
  if (!has_capital(name)) return true;
  const bool has_its_capitals = keeps_capitals(name, found.spelled);
  return has_its_capitals ? means_as_written(*this, found, fame)
                          : means_in_lower_case(*this, found, name, fame);
}

bool Prose::opens_sentence(std::size_t at) const {
  while (at > 0) {
    const char32_t before = previous_code_point(text, at);
    if (std::u32string_view(U".!?:\n¿¡\"“(•-。").find(before) != std::u32string_view::npos)
      return true;
    if (is_word_character(before)) return false;
  }
  return opens_text;
}

bool Prose::is_stop_word(std::string_view word) const { return profile.is_stop_word(word); }

bool Prose::is_calendar_word(std::string_view word) const {
  thread_local StringMap<StringMap<bool>> by_language;
  const auto [words, is_new] = by_language.try_emplace(profile.language);
  if (is_new) words->second = load_calendar_words(profile.language);
  return words->second.contains(word);
}

bool Prose::is_no_name(std::string_view word) const {
  return is_stop_word(word) || std::ranges::binary_search(profile.names.never, word) ||
         is_calendar_word(word);
}

bool is_typed_in_lower_case(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    if (is_letter(c)) return !is_upper(c) && !lacks_word_spaces(c);
  }
  return false;
}

}  // namespace transcreate
