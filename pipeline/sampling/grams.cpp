#include "sampling/grams.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate {

bool is_gap(char32_t c) {
  if (c < 0x80) return !is_ascii_alnum(static_cast<char>(c));
  return is_space(c) ||
         (U_GET_GC_MASK(static_cast<UChar32>(c)) & (U_GC_P_MASK | U_GC_CF_MASK)) != 0;
}

std::string comparable_text(std::string_view original) {
  const std::string folded = fold_case(to_nfc(std::string(original)));
  std::string text;
  text.reserve(folded.size());
  bool after_gap = false;
  char32_t previous = 0;
  for (std::size_t at = 0; at < folded.size();) {
    const std::size_t start = at;
    const char32_t c = next_code_point(folded, at);
    if (is_gap(c)) {
      after_gap = !text.empty();
      continue;
    }
    if (after_gap && !lacks_word_spaces(c) && !lacks_word_spaces(previous)) text += ' ';
    for (std::size_t byte = start; byte < at; ++byte) text += folded[byte];
    after_gap = false;
    previous = c;
  }
  return text;
}

std::vector<std::uint64_t> hash_grams(std::string_view text, Openings openings) {
  constexpr unsigned window_bits = 60;
  std::vector<std::uint64_t> grams;
  grams.reserve(text.size());
  std::uint64_t window = 0;
  std::size_t bits_read = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    const unsigned bits = c >= 0x80 && lacks_word_spaces(c) ? window_bits / 3 : window_bits / 5;
    const std::uint64_t code = (c ^ (c >> bits)) & ((std::uint64_t{1} << bits) - 1);
    window = ((window << bits) | code) & ((std::uint64_t{1} << window_bits) - 1);
    bits_read += bits;
    const bool is_whole = bits_read >= window_bits || at == text.size();
    if (is_whole || openings == Openings::counted) grams.push_back(mix_bits(window));
  }
  return grams;
}

std::vector<std::uint64_t> gram_set(std::string_view text, Openings openings) {
  std::vector<std::uint64_t> grams = hash_grams(text, openings);
  std::ranges::sort(grams);
  grams.erase(std::ranges::unique(grams).begin(), grams.end());
  return grams;
}

double jaccard(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& b) {
  std::vector<std::uint64_t> shared;
  std::ranges::set_intersection(a, b, std::back_inserter(shared));
  return static_cast<double>(shared.size()) /
         static_cast<double>(a.size() + b.size() - shared.size());
}

}  // namespace transcreate
