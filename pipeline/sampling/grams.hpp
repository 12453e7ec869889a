#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Texts as sets of character 5-grams, or 3-grams in scripts without spaces.
namespace transcreate {

/// The finaliser of SplitMix64. Unlike `std::hash`, it is the same on every machine.
constexpr std::uint64_t mix_bits(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9U;
  x = (x ^ (x >> 27U)) * 0x94D049BB133111EBU;
  return x ^ (x >> 31U);
}

/// A space, punctuation, an invisible character, or a sign of ASCII.
bool is_gap(char32_t c);

/// In one case, without punctuation, with single spaces. Where spaces are optional, as in Korean,
/// they are left out. Ledgers hold hashes of this, so it must stay as it is.
std::string comparable_text(std::string_view original);

/// Whether the first few characters, which are too few for a gram, count as shorter ones.
enum class Openings : bool { left_out, counted };

/// A hash of each gram of a comparable text, repeats included. A very short text is one gram.
std::vector<std::uint64_t> hash_grams(std::string_view text, Openings openings);
/// The same without repeats.
std::vector<std::uint64_t> gram_set(std::string_view text, Openings openings);
/// Of two such sets, not both empty.
double jaccard(const std::vector<std::uint64_t>& a, const std::vector<std::uint64_t>& b);

}  // namespace transcreate
