#include "sampling/grams.hpp"

#include <unicode/uchar.h>

#include <bit>

#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate {

bool is_gap(char32_t c) {
  if (c < 0x80) return !is_ascii_alnum(static_cast<char>(c));
  if (is_hangul_syllable(c)) return false;
  return is_space(c) ||
         (U_GET_GC_MASK(static_cast<UChar32>(c)) & (U_GC_P_MASK | U_GC_CF_MASK)) != 0;
}

std::string comparable_text(std::string_view original) {
  std::string text =
      is_plain_script(original) ? ascii_lower(original) : fold_case(to_nfc(std::string(original)));
  // It only shrinks, so it is rewritten in place.
  std::size_t size = 0;
  bool after_gap = false;
  bool after_spaced = false;
  for (std::size_t at = 0; at < text.size();) {
    std::size_t start = at;
    const char32_t c = next_code_point(text, at);
    if (is_gap(c)) {
      after_gap = true;
      continue;
    }
    const bool is_spaced = c < 0x80 || !lacks_word_spaces(c);
    if (after_gap && after_spaced && is_spaced) text[size++] = ' ';
    while (start < at) text[size++] = text[start++];
    after_gap = false;
    after_spaced = is_spaced;
  }
  text.resize(size);
  return text;
}

std::vector<std::uint64_t> hash_grams(std::string_view text, Openings openings) {
  constexpr unsigned window_bits = 60;
  std::vector<std::uint64_t> grams(text.size());
  std::size_t count = 0;
  std::uint64_t window = 0;
  std::size_t bits_read = 0;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    const unsigned bits = c >= 0x80 && lacks_word_spaces(c) ? window_bits / 3 : window_bits / 5;
    const std::uint64_t code = (c ^ (c >> bits)) & ((std::uint64_t{1} << bits) - 1);
    window = ((window << bits) | code) & ((std::uint64_t{1} << window_bits) - 1);
    bits_read += bits;
    const bool is_whole = bits_read >= window_bits || at == text.size();
    if (is_whole || openings == Openings::counted) grams[count++] = mix_bits(window);
  }
  grams.resize(count);
  return grams;
}

namespace {

/// An open hash table for the grams of one text, which is many times faster than sorting them.
class GramTable {
 public:
  explicit GramTable(std::size_t grams) : places_(std::bit_ceil((4 * grams) + 1)) {}

  /// Where the gram's number, counted from 1 in `known`, is or belongs.
  std::uint32_t& place_of(std::uint64_t gram, const std::vector<std::uint64_t>& known) {
    const std::size_t mask = places_.size() - 1;
    std::size_t at = gram & mask;
    while (places_[at] != 0 && known[places_[at] - 1] != gram) at = (at + 1) & mask;
    return places_[at];
  }

 private:
  std::vector<std::uint32_t> places_;
};

}  // namespace

std::vector<std::uint64_t> gram_set(std::string_view text, Openings openings) {
  std::vector<std::uint64_t> grams = hash_grams(text, openings);
  GramTable table(grams.size());
  std::uint32_t distinct = 0;
  for (const std::uint64_t gram : grams) {
    std::uint32_t& place = table.place_of(gram, grams);
    if (place != 0) continue;
    grams[distinct] = gram;
    place = ++distinct;
  }
  grams.resize(distinct);
  return grams;
}

double jaccard(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& b) {
  GramTable table(a.size());
  for (std::uint32_t number = 0; const std::uint64_t gram : a) table.place_of(gram, a) = ++number;
  std::size_t shared = 0;
  for (const std::uint64_t gram : b) shared += table.place_of(gram, a) != 0 ? 1U : 0U;
  return static_cast<double>(shared) / static_cast<double>(a.size() + b.size() - shared);
}

}  // namespace transcreate
