#include "review/source_words.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "model/mold.hpp"
#include "sampling/grams.hpp"
#include "text/unicode.hpp"

namespace transcreate::review {
namespace {

struct WordCharacter {
  char32_t folded = 0;  ///< 0 for what stands between words.
  bool is_whole_word = false;
};

WordCharacter as_word_character(char32_t c) {
  if (!is_word_character(c)) return {};
  return {static_cast<char32_t>(u_foldCase(static_cast<UChar32>(c), U_FOLD_CASE_DEFAULT)),
          lacks_word_spaces(c)};
}

/// ICU's word breaks, or even its properties of each character, are too slow for a whole queue.
std::span<const WordCharacter> common_word_characters() {
  static const std::vector<WordCharacter> table = [] {
    std::vector<WordCharacter> all(0x10000);
    for (char32_t c = 0; c < all.size(); ++c) all[c] = as_word_character(c);
    return all;
  }();
  return table;
}

void append_word_hashes(std::string_view text, std::vector<WordHash>& words) {
  constexpr WordHash multiplier = 0x100000001B3;
  const std::span<const WordCharacter> common = common_word_characters();
  WordHash word = 0;
  const auto end_word = [&] {
    if (word != 0) words.push_back(mix_bits(std::exchange(word, 0)));
  };
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    const WordCharacter character = c < common.size() ? common[c] : as_word_character(c);
    if (character.folded == 0 || character.is_whole_word) end_word();
    word = (word * multiplier) + character.folded;
    if (character.is_whole_word) end_word();
  }
  end_word();
}

}  // namespace

std::vector<WordHash> source_words(const Item& item) {
  constexpr WordHash any_slot = 1;
  std::vector<WordHash> words;
  words.reserve(item.source.size() / 3);
  if (item.may_have_slots()) {
    if (const Result<Mold> mold = Mold::parse(item.source)) {
      for (const std::string_view literal : mold->literals()) {
        append_word_hashes(literal, words);
        words.push_back(any_slot);
      }
      words.pop_back();
      return words;
    }
  }
  append_word_hashes(item.source, words);
  return words;
}

// Ukkonen's method: for each number of edits, how far into `from` each diagonal of the usual table
// reaches. On diagonal `d`, word `i` of `from` stands beside word `i + d` of `to`.
std::optional<std::size_t> word_edits(std::span<const WordHash> from, std::span<const WordHash> to,
                                      std::size_t most, std::size_t& steps) {
  constexpr std::ptrdiff_t unreached = std::numeric_limits<std::ptrdiff_t>::min();
  const auto limit = static_cast<std::ptrdiff_t>(most);
  const std::ptrdiff_t goal = std::ssize(to) - std::ssize(from);
  std::vector<std::ptrdiff_t> reaches((2 * most) + 3, unreached);
  const auto reach = reaches.begin() + limit + 1;
  reach[0] = -1;
  for (std::ptrdiff_t edits = 0; edits <= limit; ++edits) {
    // Other diagonals lie outside the table, or too far from the goal for the edits that are left.
    const std::ptrdiff_t first = std::max({-edits, -std::ssize(from), goal - (limit - edits)});
    const std::ptrdiff_t last = std::min({edits, std::ssize(to), goal + (limit - edits)});
    if (first > last) break;
    std::ptrdiff_t left = reach[first - 1];
    for (std::ptrdiff_t d = first; d <= last; ++d) {
      const std::ptrdiff_t end = std::min(std::ssize(from), std::ssize(to) - d);
      const std::ptrdiff_t start = std::min(end, std::max({left, reach[d] + 1, reach[d + 1] + 1}));
      std::ptrdiff_t i = start;
      while (i < end && from.begin()[i] == to.begin()[i + d]) ++i;
      steps += static_cast<std::size_t>(i - start) + 1;
      if (d == goal && i == end) return static_cast<std::size_t>(edits);
      left = std::exchange(reach[d], i);
    }
  }
  return std::nullopt;
}

}  // namespace transcreate::review
