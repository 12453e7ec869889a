#include "language/phrases.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "language/word_edges.hpp"

namespace transcreate {
namespace {

constexpr char32_t invisible = 0;

constexpr std::array<char, 128> folded_ascii = [] {
  std::array<char, 128> folded{};
  for (char c = 0; char& own : folded) {
    own = is_ascii_upper(c) ? static_cast<char>(c + ('a' - 'A')) : c;
    if (c >= '\t' && c <= '\r') own = ' ';
    c = static_cast<char>((c + 1) % 128);
  }
  return folded;
}();

char32_t fold_other_typing(char32_t c) {
  constexpr char32_t full_width_shift = U'Ａ' - U'A';
  if (c >= U'！' && c <= U'～') return static_cast<char32_t>(folded_ascii[c - full_width_shift]);
  if (is_hangul_syllable(c)) return c;
  const auto code = static_cast<UChar32>(c);
  if (c == U'’') return '\'';
  if (is_space(c)) return ' ';
  if (u_hasBinaryProperty(code, UCHAR_DASH)) return '-';
  if (u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) return invisible;
  return static_cast<char32_t>(u_foldCase(code, U_FOLD_CASE_DEFAULT));
}

char32_t fold_typing(char32_t c) {
  return c < folded_ascii.size() ? static_cast<char32_t>(folded_ascii[c]) : fold_other_typing(c);
}

bool adds_nothing(char32_t folded, char32_t previous) {
  return folded == invisible || (folded == ' ' && previous == ' ');
}

std::u32string fold_phrase(std::string_view phrase) {
  std::u32string folded;
  for (std::size_t at = 0; at < phrase.size();) {
    const char32_t c = fold_typing(next_code_point(phrase, at));
    if (!adds_nothing(c, folded.empty() ? U' ' : folded.back())) folded += c;
  }
  if (folded.ends_with(' ')) folded.pop_back();
  return folded;
}

/// What must follow a phrase for it to end on a word's edge; none where nothing does.
std::optional<std::string_view> ending_at(const PhraseSearch& search, std::size_t end) {
  if (can_end_name(search.text, end, search.profiles)) return "";
  for (const std::string& ending : search.endings) {
    if (search.text.substr(end).starts_with(ending) &&
        can_end_name(search.text, end + ending.size(), search.profiles)) {
      return ending;
    }
  }
  return std::nullopt;
}

std::u32string letters_of(std::string_view text) {
  std::u32string letters = to_code_points(text);
  std::erase_if(letters, [](char32_t c) { return !is_letter(c); });
  return letters;
}

}  // namespace

std::optional<std::size_t> PhraseIndex::add(std::string_view phrase) {
  const std::u32string folded = fold_phrase(phrase);
  if (folded.empty()) return std::nullopt;
  std::uint32_t& value = trie_[folded];
  if (value == 0) value = static_cast<std::uint32_t>(++size_);
  return value - 1;
}

std::optional<std::size_t> PhraseIndex::number_of(std::string_view phrase) const {
  Trie::Step step = Trie::start;
  for (const char32_t c : fold_phrase(phrase)) {
    step = trie_.next(step, c);
    if (step.node == 0) break;
  }
  return step.value == 0 ? std::nullopt : std::optional<std::size_t>(step.value - 1);
}

void PhraseIndex::find(const PhraseSearch& search, const Accept& accept, const Take& take) const {
  const std::string_view text = search.text;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const bool may_open = trie_.may_start_with(fold_typing(next_code_point(text, at)));
    if (const std::size_t end = may_open ? offer_at(search, begin, accept) : begin; end > begin) {
      take();
      at = end;
    }
    if (is_ascii_alnum(text[at - 1])) {
      while (at < text.size() && is_ascii_alnum(text[at])) ++at;
    }
  }
}

std::size_t PhraseIndex::offer_at(const PhraseSearch& search, std::size_t begin,
                                  const Accept& accept) const {
  const std::string_view text = search.text;
  std::size_t accepted_end = begin;
  Trie::Step step = Trie::start;
  char32_t previous = ' ';
  for (std::size_t end = begin; end < text.size();) {
    const char32_t c = fold_typing(next_code_point(text, end));
    if (adds_nothing(c, previous)) {
      if (step.node == Trie::start.node) break;
      continue;
    }
    previous = c;
    step = trie_.next(step, c);
    if (step.node == 0) break;
    if (step.value == 0) continue;
    if (!can_start_name(text, begin, search.profiles)) break;
    const std::optional<std::string_view> ending = ending_at(search, end);
    if (!ending) continue;
    const PhraseSpan found{{begin, end + ending->size()}, Span{begin, end}.in(text), *ending};
    if (accept(found, step.value - 1)) accepted_end = found.whole.end;
  }
  return accepted_end;
}

bool keeps_capitals(std::string_view name, std::string_view found) {
  return name == found ||
         std::ranges::equal(letters_of(name), letters_of(found), [](char32_t own, char32_t seen) {
           return !is_upper(own) || is_upper(seen);
         });
}

bool has_capital(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (is_upper(next_code_point(text, at))) return true;
  }
  return false;
}

bool is_all_capitals(std::string_view word) {
  return std::ranges::all_of(to_code_points(word),
                             [](char32_t c) { return !is_letter(c) || is_upper(c); });
}

bool is_one_word(std::string_view name) { return name.find(' ') == std::string_view::npos; }

}  // namespace transcreate
