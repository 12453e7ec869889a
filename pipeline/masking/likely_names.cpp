#include "masking/likely_names.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "language/lexicon/lexicon.hpp"
#include "language/word_edges.hpp"
#include "masking/personal_data.hpp"

namespace transcreate {
namespace {

/// Names are borrowed whole, so these hold in every language.
constexpr auto linking_words =
    std::to_array<std::string_view>({"of", "the", "for", "&", "de", "del", "la", "du", "des", "der",
                                     "von", "van", "für", "v", "vs"});
/// A dot after these ends no sentence, and no name.
constexpr auto short_forms =
    std::to_array<std::string_view>({"v", "vs", "St", "Mt", "Ft", "Mr", "Mrs", "Ms", "Dr"});

constexpr std::size_t longest_bridge = 3;  // Words from one capital of a name to the next.
constexpr std::size_t shortest_unmarked_name = 3;

struct Word {
  Span span;
  bool opens_sentence = false;
  bool is_adjacent = false;  ///< Nothing but spaces, or a short form's dot, is before it.
  bool is_capitalized = false;
  bool is_acronym = false;  ///< A letter, and a capital somewhere after it.
  bool is_dotted = false;   ///< As `U.S.`, whose last dot may also end the sentence.
};

/// Moves past the rest of a word, and says whether that holds a capital.
bool skip_word(std::string_view text, std::size_t& at) {
  const std::size_t second = at;
  bool holds_capital = false;
  while (true) {
    while (at < text.size() && is_ascii_lower(text[at])) ++at;
    if (at == text.size() || text[at] == ' ') return holds_capital;
    std::size_t next = at;
    const char32_t c = next_code_point(text, next);
    const bool may_join =
        c == '-' || c == '.' || c == '&' || (at == second && (c == '\'' || c == U'’'));
    if (!(may_join && is_upper(code_point_at(text, next))) && !is_spaced_word_character(c))
      return holds_capital;
    holds_capital = holds_capital || is_upper(c);
    at = next;
  }
}

/// Whether a gap lets a name go on. One line break does, where the lines seem wrapped.
bool is_inner_gap(std::string_view text, Span gap) {
  constexpr std::size_t shortest_wrapped_line = 60;
  const std::string_view between = gap.in(text);
  if (between == " " || between == "  " || between == "\u00A0") return true;
  if (between != "\n" && between != " \n" && between != "\r\n") return false;
  const std::size_t line_start = text.substr(0, gap.begin).rfind('\n') + 1;
  return gap.begin - line_start >= shortest_wrapped_line;
}

/// `Mr.`, `v.`, or the initial in `John F. Kennedy`.
bool is_shortened(std::string_view text, const Word& word) {
  const std::string_view letters = word.span.in(text);
  const bool is_initial = word.is_capitalized && letters.size() == 1 && letters != "I";
  return text.substr(word.span.end).starts_with(". ") &&
         (is_initial || std::ranges::count(short_forms, letters) > 0);
}

/// Words of spaced scripts, with inner hyphens, dots and `&`: `Coca-Cola`, `U.S.`, `AT&T`.
std::vector<Word> cased_words(const Prose& prose) {
  const std::string_view text = prose.text;
  std::vector<Word> words;
  words.reserve(text.size() / 4);
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const char32_t first = next_code_point(text, at);
    if (!is_spaced_word_character(first) && first != '&') continue;
    Word word{.is_capitalized = is_upper(first),
              .is_acronym = skip_word(text, at) && is_letter(first)};
    word.is_dotted = word.is_acronym && at - begin > 2 && text[at - 2] == '.' &&
                     text.substr(at).starts_with('.');
    if (word.is_dotted) ++at;
    word.span = {begin, at};
    const bool follows_short_form = !words.empty() && is_shortened(text, words.back());
    if (!words.empty()) {
      const std::size_t gap_start = words.back().span.end + (follows_short_form ? 1 : 0);
      word.is_adjacent = is_inner_gap(text, {gap_start, begin});
    }
    const bool surely_goes_on = word.is_adjacent && !words.back().is_dotted;
    word.opens_sentence = word.is_capitalized && !surely_goes_on && prose.opens_sentence(begin);
    words.push_back(word);
  }
  return words;
}

class Finder {
 public:
  Finder(const Prose& prose, const LanguageProfiles& profiles)
      : prose_(prose), profile_(prose.profile), profiles_(profiles), words_(cased_words(prose)) {}

  std::vector<Span> find() {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      if (may_start_name(i)) i = take_run(i);
    }
    if (!is_all_ascii(prose_.text)) {
      for (const std::string& suffix : profile_.name_suffixes) take_suffixed(suffix);
    }
    keep_leftmost_longest(names_);
    std::vector<Span> spans(names_.size());
    std::ranges::transform(names_, spans.begin(), &Name::span);
    return spans;
  }

 private:
  struct Name {
    Span span;
  };

  std::string_view word(std::size_t i) const { return words_[i].span.in(prose_.text); }
  bool is_ordinary(std::size_t i) const {
    return profile_.dictionary.is_ordinary(fold_case(word(i)));
  }
  bool goes_on_after(std::size_t i) const {
    return i + 1 < words_.size() && words_[i + 1].is_adjacent;
  }

  bool is_name_word(std::size_t i) const {
    if (!words_[i].is_capitalized && !words_[i].is_acronym) {
      return prose_.is_lower_case && word(i).size() >= shortest_unmarked_name &&
             profile_.dictionary.is_proper(word(i)) && !prose_.is_no_name(word(i));
    }
    const std::string folded = fold_case(word(i));
    if (words_[i].is_acronym) return !is_shouted(i, folded);
    if (count_code_points(word(i)) < 2) return false;
    // `Show` opens a request, but it may well end a name.
    const bool follows_capital = i > 0 && words_[i].is_adjacent && words_[i - 1].is_capitalized;
    const bool follows_opener = follows_capital && words_[i - 1].opens_sentence &&
                                prose_.is_no_name(fold_case(word(i - 1)));
    const bool is_inside_name =
        follows_capital && !follows_opener && !words_[i].opens_sentence && is_ordinary(i);
    return is_inside_name ? !prose_.is_stop_word(folded) : !prose_.is_no_name(folded);
  }

  /// `NOT` and `PLEASE`, though not `US`, `WHO` or the `PATRIOT` of an act.
  bool is_shouted(std::size_t i, const std::string& folded) const {
    constexpr std::size_t longest_wordlike_acronym = 5;
    if (std::ranges::binary_search(profile_.names.never, folded)) return true;
    const bool starts_name = goes_on_after(i) && is_suffix(word(i + 1));
    return folded.size() > longest_wordlike_acronym && is_all_capitals(word(i)) && is_ordinary(i) &&
           !starts_name;
  }

  /// A capitalised stop word that belongs to the name after it: `No Child`, `The Office`.
  bool is_opening_word(std::size_t i) const {
    if (!words_[i].is_capitalized || !goes_on_after(i) || !words_[i + 1].is_capitalized)
      return false;
    const bool is_listed = std::ranges::count(profile_.names.openers, word(i)) > 0;
    return is_listed && is_name_word(i + 1) &&
           (!words_[i].opens_sentence || is_suffix(word(end_of_run(i + 1))));
  }

  bool may_start_name(std::size_t i) const { return is_name_word(i) || is_opening_word(i); }

  bool is_suffix(std::string_view text) const {
    return std::ranges::any_of(profile_.name_suffixes, [&](const std::string& suffix) {
      const bool ends_compound =
          profile_.capitalizes_nouns && !has_capital(suffix) && fold_case(text).ends_with(suffix);
      return text == suffix || ends_compound;
    });
  }

  /// Whether the word may stand between the name's word `last` and a further one.
  bool is_bridge(std::size_t last, std::size_t i) const {
    // `Zahl der Beschäftigten` is no name, but `Ministerium für Kultur` is.
    if (profile_.capitalizes_nouns && !is_suffix(word(last))) return false;
    if (is_linking_word(word(i)))
      return words_[last].is_capitalized && (i > last + 1 || word(i) != "the");
    if (words_[i].is_capitalized) return !words_[i].opens_sentence && word(i) != "I";
    // `Ways and Means` is one name, but `Germany and Norway` are two.
    return i == last + 1 && goes_on_after(i) &&
           std::ranges::count(profile_.names.joiners, word(i)) > 0 && is_ordinary(last) &&
           is_ordinary(i + 1) && words_[i + 1].is_capitalized && !words_[i + 1].is_acronym;
  }

  /// After `U.S.`, an ordinary word more likely opens a sentence, unless it opens a longer name.
  bool seems_to_open_sentence(std::size_t i) const {
    const bool has_sequel = goes_on_after(i) && words_[i + 1].is_capitalized;
    return words_[i].opens_sentence && is_ordinary(i) && !is_suffix(word(i)) && !has_sequel;
  }

  /// The last word of the run of capitals that starts at `first`, bridging `of the` and the like.
  std::size_t end_of_run(std::size_t first) const {
    std::size_t last = first;
    for (std::size_t next = first + 1; goes_on_after(next - 1) && next <= last + longest_bridge;
         ++next) {
      if (is_name_word(next) && !seems_to_open_sentence(next)) {
        last = next;
      } else if (!is_bridge(last, next)) {
        break;
      }
    }
    return last;
  }

  /// `Area 51`, but not `in Texas 10 years ago`, `gave Tom 5 apples` or a year.
  bool is_numbered(std::size_t last) const {
    constexpr std::size_t longest_number = 3;
    if (!goes_on_after(last) || profile_.capitalizes_nouns) return false;
    const std::string_view number = word(last + 1);
    if (number.size() > longest_number || !std::ranges::all_of(number, is_ascii_digit))
      return false;
    const std::string_view rest = prose_.text.substr(words_[last + 1].span.end);
    const bool number_goes_on =
        rest.starts_with('%') || (rest.size() > 1 && rest[0] != ' ' && is_ascii_alnum(rest[1]));
    const bool counts_something = goes_on_after(last + 1) && !prose_.is_stop_word(word(last + 2));
    return !number_goes_on && (is_suffix(word(last)) || !counts_something);
  }

  /// A sentence's first word is capitalised anyway, so the dictionary must show it to be a name.
  bool is_telling_opener(std::size_t i) const {
    const std::string folded = fold_case(word(i));
    const bool is_contraction = prose_.text.substr(words_[i].span.end).starts_with("'t") ||
                                prose_.text.substr(words_[i].span.end).starts_with("’t");
    const bool is_unlisted = std::ranges::none_of(folded, is_ascii_digit) && !is_ordinary(i) &&
                             folded.size() >= shortest_unmarked_name && !is_contraction &&
                             !has_word_ending(folded);
    return profile_.dictionary.exists() && (profile_.dictionary.is_proper(folded) || is_unlisted);
  }

  bool has_word_ending(std::string_view folded) const {
    const std::u32string letters = to_code_points(folded);
    return std::ranges::any_of(profile_.lexicon->word_endings, [&](const std::u32string& ending) {
      return letters.ends_with(ending);
    });
  }

  /// Returns the last word that it has dealt with.
  std::size_t take_run(std::size_t first) {
    const std::size_t last_word = end_of_run(first);
    const std::size_t last = is_numbered(last_word) ? last_word + 1 : last_word;
    const bool suffixed = is_suffix(word(first)) || is_suffix(word(last_word));
    const bool is_against = last > first && word(first + 1).starts_with('v');
    const bool starts_longer_name =
        last > first && (suffixed || is_against || is_name_word(first + 1) ||
                         is_shortened(prose_.text, words_[first + 1]));
    const bool owes_its_capital = words_[first].opens_sentence && !words_[first].is_acronym;
    if (owes_its_capital && !starts_longer_name && !is_telling_opener(first)) return first;
    if (owes_its_capital && profile_.capitalizes_nouns && !suffixed) return first;
    const bool is_plain_noun =
        profile_.capitalizes_nouns && last == first && !suffixed && !words_[first].is_acronym;
    if (!is_plain_noun) names_.push_back({{words_[first].span.begin, words_[last].span.end}});
    return last;
  }

  bool may_extend(std::size_t begin, char32_t lead) const {
    const auto is_before = [&](const std::string& word) {
      return prose_.text.substr(0, begin).ends_with(word);
    };
    return script_of(code_point_before(prose_.text, begin)) == script_of(lead) &&
           std::ranges::none_of(profile_.names.determiners, is_before);
  }

  /// `국세청`, `財務省`: the suffix and the letters of its own script before it.
  void take_suffixed(std::string_view suffix) {
    constexpr std::size_t shortest_stem = 2;
    constexpr std::size_t longest_stem = 12;
    const std::string_view text = prose_.text;
    const char32_t lead = code_point_at(suffix, 0);
    if (!lacks_word_spaces(lead)) return;
    for (std::size_t at = text.find(suffix); at != std::string_view::npos;
         at = text.find(suffix, at + 1)) {
      Span span{at, at + suffix.size()};
      std::size_t stem = 0;
      for (; stem < longest_stem && may_extend(span.begin, lead); ++stem)
        previous_code_point(text, span.begin);
      const auto is_its_end = [&](const std::string& word) {
        return span.in(text).ends_with(word);
      };
      const bool is_other_word = std::ranges::any_of(profile_.names.never, is_its_end);
      if (stem >= shortest_stem && !is_other_word && can_end_name(text, span.end, profiles_)) {
        names_.push_back({span});
      }
    }
  }

  const Prose& prose_;
  const LanguageProfile& profile_;
  const LanguageProfiles& profiles_;
  std::vector<Word> words_;
  std::vector<Name> names_;
};

}  // namespace

std::vector<Span> find_likely_names(const Prose& prose, const LanguageProfiles& profiles) {
  return Finder(prose, profiles).find();
}

bool is_linking_word(std::string_view word) { return std::ranges::count(linking_words, word) > 0; }

}  // namespace transcreate
