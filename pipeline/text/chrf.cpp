#include "text/chrf.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t highest_order = 6;
constexpr double beta_squared = 4;

/// What Python's `str.split` takes for white space.
bool is_python_space(char32_t c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r') || (c >= 0x1C && c <= 0x1F);
  return c <= 0x3000 && is_space(c);
}

/// One text, and those of its n-grams that may still grow into a match.
struct Side {
  struct Gram {
    std::uint32_t next;  // Position of the character after it.
    std::uint32_t id;    // Equal for equal n-grams: their place in the table.
  };

  explicit Side(std::string_view text) : letters(text.size(), 0) {
    std::size_t size = 0;
    for (std::size_t at = 0; at < text.size();) {
      letters[size] = next_code_point(text, at);
      if (!is_python_space(letters[size])) ++size;
    }
    letters.resize(size);
    grams.resize(size);
    for (std::uint32_t i = 0; i < size; ++i) grams[i] = {i, 0};
  }

  /// The n-gram one character longer. Never zero.
  std::uint64_t grown(Gram gram) const {
    return ((std::uint64_t{gram.id} + 1) << 32U) | letters[gram.next];
  }

  void drop_last_if_at_end() {
    if (!grams.empty() && grams.back().next == letters.size()) grams.pop_back();
  }

  std::vector<char32_t> letters;
  std::vector<Gram> grams;
};

/// Counts matches order by order. An n-gram is named by its (n-1)-gram and one character, so keys
/// are exact, and one that has no match is not grown further.
class Matcher {
 public:
  explicit Matcher(std::size_t grams) : cells_(std::bit_ceil(grams * 4)) {}

  std::size_t next_order(Side& hypothesis, Side& reference) {
    hypothesis.drop_last_if_at_end();
    reference.drop_last_if_at_end();
    std::ranges::fill(cells_, Cell{});
    for (Side::Gram& gram : reference.grams) {
      const std::uint64_t key = reference.grown(gram);
      gram = {gram.next + 1, place_of(key)};
      cells_[gram.id].key = key;
      ++cells_[gram.id].in_reference;
    }
    std::size_t matches = 0;
    std::size_t kept = 0;
    for (const Side::Gram gram : hypothesis.grams) {
      const std::uint32_t place = place_of(hypothesis.grown(gram));
      Cell& cell = cells_[place];
      matches += static_cast<std::size_t>(cell.in_hypothesis++ < cell.in_reference);
      hypothesis.grams[kept] = {gram.next + 1, place};
      kept += static_cast<std::size_t>(cell.key != 0);
    }
    hypothesis.grams.resize(kept);
    return matches;
  }

 private:
  struct Cell {
    std::uint64_t key = 0;
    std::uint32_t in_reference = 0;
    std::uint32_t in_hypothesis = 0;
  };

  std::uint32_t place_of(std::uint64_t key) const {
    const std::size_t mask = cells_.size() - 1;
    const auto shift = static_cast<unsigned>(std::countl_zero(std::uint64_t{mask}));
    std::size_t place = (key * 0x9E3779B97F4A7C15ULL) >> shift;
    // One test for both ways out: which of them it is cannot be predicted.
    while (std::min(cells_[place].key, cells_[place].key ^ key) != 0) place = (place + 1) & mask;
    return static_cast<std::uint32_t>(place);
  }

  std::vector<Cell> cells_;
};

}  // namespace

double chrf(std::string_view hypothesis, std::string_view reference) {
  Side tried(hypothesis);
  if (hypothesis == reference) return tried.letters.empty() ? 0 : 100;
  Side wanted(reference);
  const std::size_t orders = std::min({highest_order, tried.letters.size(), wanted.letters.size()});
  if (orders == 0) return 0;
  Matcher matcher(wanted.letters.size());
  double precision = 0;
  double recall = 0;
  for (std::size_t n = 0; n < orders; ++n) {
    const auto matches = static_cast<double>(matcher.next_order(tried, wanted));
    precision += matches / static_cast<double>(tried.letters.size() - n);
    recall += matches / static_cast<double>(wanted.letters.size() - n);
  }
  if (precision == 0) return 0;
  precision /= static_cast<double>(orders);
  recall /= static_cast<double>(orders);
  return 100 * ((1 + beta_squared) * precision * recall / ((beta_squared * precision) + recall));
}

}  // namespace transcreate
