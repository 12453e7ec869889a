#include "masking/likely_names.hpp"

#include <unicode/dtfmtsym.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "language/word_edges.hpp"
#include "masking/personal_data.hpp"
#include "text/icu.hpp"

namespace transcreate {
namespace {

constexpr std::array<std::string_view, 13> linking_words{
    "of", "the", "for", "&", "de", "del", "la", "du", "des", "der", "von", "van", "für"};

constexpr std::size_t longest_bridge = 3;  // Words from one capital of a name to the next.

/// Months and weekdays, which English capitalises without their being names.
StringMap<bool> load_calendar_words(const std::string& language) {
  StringMap<bool> words;
  IcuStatus status;
  const icu::DateFormatSymbols symbols(icu::Locale(language.c_str()), status);
  const auto add = [&](const icu::UnicodeString* names, const std::int32_t& count) {
    for (const icu::UnicodeString& name : std::span(names, static_cast<std::size_t>(count))) {
      std::string utf8;
      words.emplace(name.toUTF8String(utf8), true);
    }
  };
  if (std::int32_t count = 0; !status.failed()) {
    add(symbols.getMonths(count), count);
    add(symbols.getWeekdays(count), count);
  }
  return words;
}

bool is_calendar_word(std::string_view word, const std::string& language) {
  thread_local StringMap<StringMap<bool>> by_language;
  const auto [words, is_new] = by_language.try_emplace(language);
  if (is_new) words->second = load_calendar_words(language);
  return words->second.contains(word);
}

bool is_cased_letter(char32_t c) {
  if (c < 0x80) return is_ascii_alnum(static_cast<char>(c));
  return is_word_character(c) && !lacks_word_spaces(c);
}

/// Moves past the rest of a word, and says whether that holds a capital.
bool skip_word(std::string_view text, std::size_t& at) {
  bool has_capital = false;
  while (true) {
    while (at < text.size() && text[at] >= 'a' && text[at] <= 'z') ++at;
    if (at == text.size() || text[at] == ' ') return has_capital;
    std::size_t next = at;
    const char32_t c = next_code_point(text, next);
    const bool joins = (c == '-' || c == '.' || c == '&') && is_upper(code_point_at(text, next));
    if (!joins && !is_cased_letter(c)) return has_capital;
    has_capital = has_capital || is_upper(c);
    at = next;
  }
}

struct Word {
  Span span;
  bool opens_sentence = false;
  bool follows_space = false;  ///< Just one space parts it from the word before.
  bool is_capitalized = false;
  bool is_acronym = false;  ///< A letter, and a capital somewhere after it.
};

/// Words of spaced scripts, with inner hyphens, dots and `&`: `Coca-Cola`, `U.S`, `AT&T`.
std::vector<Word> cased_words(std::string_view text, bool opens_text) {
  std::vector<Word> words;
  words.reserve(text.size() / 4);
  bool opens = opens_text;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const char32_t first = next_code_point(text, at);
    if (first == ' ') continue;
    if (!is_cased_letter(first) && first != '&') {
      const bool after_title = first == '.' && !words.empty() && words.back().span.end == begin &&
                               words.back().span.size() <= 3 &&
                               is_ascii_upper(text[words.back().span.begin]) &&
                               !is_ascii_upper(text[begin - 1]);
      if (std::u32string_view(U".!?:\n¿¡\"“(•-。").find(first) != std::u32string_view::npos) {
        opens = !after_title;
      }
      if (is_word_character(first)) opens = false;
      continue;
    }
    const bool acronym = skip_word(text, at) && is_letter(first);
    const bool adjacent =
        !words.empty() && words.back().span.end + 1 == begin && text[begin - 1] == ' ';
    words.push_back({{begin, at}, opens, adjacent, is_upper(first), acronym});
    opens = false;
  }
  return words;
}

class Finder {
 public:
  Finder(std::string_view text, const LanguageProfile& profile, const LanguageProfiles& profiles)
      : text_(text), profile_(profile), profiles_(profiles) {}

  std::vector<LikelyName> find(bool opens_text) {
    words_ = cased_words(text_, opens_text);
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (!is_lone_opener(i) && is_name_word(i)) i = take_run(i);
    }
    if (!is_all_ascii(text_)) {
      for (const std::string& suffix : profile_.name_suffixes) take_suffixed(suffix);
    }
    keep_leftmost_longest(names_);
    return std::move(names_);
  }

 private:
  std::string_view word(std::size_t i) const { return words_[i].span.in(text_); }

  bool is_common(std::string_view text) const {
    return std::ranges::find(profile_.stop_words, fold_case(text)) != profile_.stop_words.end() ||
           is_calendar_word(text, profile_.language);
  }

  bool is_name_word(std::size_t i) const {
    if (i >= words_.size()) return false;
    return words_[i].is_acronym ||
           (words_[i].is_capitalized && count_code_points(word(i)) >= 2 && !is_common(word(i)));
  }

  /// A sentence's first word with no capital in reach; most capitals are, and need no lookup.
  bool is_lone_opener(std::size_t i) const {
    if (!words_[i].opens_sentence || words_[i].is_acronym) return false;
    const auto reach =
        std::span(words_).subspan(i + 1, std::min(longest_bridge, words_.size() - i - 1));
    return std::ranges::none_of(
        reach, [](const Word& next) { return next.is_capitalized || next.is_acronym; });
  }

  bool is_suffix(std::string_view text) const {
    return std::ranges::any_of(profile_.name_suffixes, [&](const std::string& suffix) {
      return text == suffix ||
             (profile_.capitalizes_nouns && fold_case(text).ends_with(fold_case(suffix)));
    });
  }

  /// The last word of the run of capitals that starts at `first`, bridging `of the` and the like.
  std::size_t end_of_run(std::size_t first) const {
    std::size_t last = first;
    for (std::size_t next = first + 1;
         next < words_.size() && next <= last + longest_bridge && words_[next].follows_space;
         ++next) {
      if (is_name_word(next)) {
        last = next;
      } else if (std::ranges::find(linking_words, word(next)) == linking_words.end() ||
                 (next == last + 1 && word(next) == "the")) {
        break;
      }
    }
    return last;
  }

  /// Returns the last word that it has dealt with.
  std::size_t take_run(std::size_t first) {
    const std::size_t last = end_of_run(first);
    const bool suffixed = is_suffix(word(first)) || is_suffix(word(last));
    // A sentence's first word is capitalised anyway, so it counts only as part of a longer name.
    const bool starts_longer_name = last > first && (suffixed || is_name_word(first + 1));
    if (words_[first].opens_sentence && !words_[first].is_acronym && !starts_longer_name) {
      return first;
    }
    std::string_view clue = "capitals";
    if (suffixed && (last > first || profile_.capitalizes_nouns)) clue = "suffix";
    if (first == last && words_[first].is_acronym) clue = "acronym";
    if (!profile_.capitalizes_nouns || clue != "capitals" || last > first) {
      names_.push_back({{words_[first].span.begin, words_[last].span.end}, clue});
    }
    return last;
  }

  /// `국세청`, `財務省`: the suffix and the letters of its own script before it.
  void take_suffixed(std::string_view suffix) {
    constexpr std::size_t shortest_stem = 2;
    const char32_t lead = code_point_at(suffix, 0);
    if (!lacks_word_spaces(lead)) return;
    for (std::size_t at = text_.find(suffix); at != std::string_view::npos;
         at = text_.find(suffix, at + 1)) {
      Span span{at, at + suffix.size()};
      std::size_t stem = 0;
      for (; stem < 12 && script_of(code_point_before(text_, span.begin)) == script_of(lead);
           ++stem) {
        previous_code_point(text_, span.begin);
      }
      if (stem >= shortest_stem && can_end_name(text_, span.end, profiles_)) {
        names_.push_back({span, "suffix"});
      }
    }
  }

  std::string_view text_;
  const LanguageProfile& profile_;
  const LanguageProfiles& profiles_;
  std::vector<Word> words_;
  std::vector<LikelyName> names_;
};

}  // namespace

std::vector<LikelyName> find_likely_names(std::string_view text, bool opens_text,
                                          const LanguageProfile& profile,
                                          const LanguageProfiles& profiles) {
  return Finder(text, profile, profiles).find(opens_text);
}

}  // namespace transcreate
