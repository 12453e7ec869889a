#pragma once

#include <bitset>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace transcreate {

/// Maps words to numbers one character at a time. All edges lie in one flat hash table.
class Trie {
 public:
  struct Step {
    std::uint32_t node = 0;   ///< 0 where no word goes on this way.
    std::uint32_t value = 0;  ///< 0 where no word ends here.
  };
  static constexpr Step start{1, 0};

  /// The value of a word that is not empty; 0 for a new one. It lasts until the next call.
  std::uint32_t& operator[](std::u32string_view word);
  Step next(Step from, char32_t code) const { return edges_[place_of(key_of(from, code))].to; }
  /// False only where no word starts with it. Most searches end here, without a guess at a branch.
  bool may_start_with(char32_t code) const { return openings_[code % openings_.size()]; }
  bool empty() const { return nodes_ == start.node; }

 private:
  struct Edge {
    std::uint64_t key = 0;
    Step to;
  };

  static std::uint64_t key_of(Step from, char32_t code) {
    return (std::uint64_t{from.node} << 21U) | code;
  }
  std::size_t place_of(std::uint64_t key) const {
    const std::size_t mask = edges_.size() - 1;
    std::size_t place = ((key * 0x9E3779B97F4A7C15ULL) >> 32U) & mask;
    while (edges_[place].key != key && edges_[place].key != 0) place = (place + 1) & mask;
    return place;
  }
  void grow();

  std::vector<Edge> edges_{16};
  std::bitset<1024> openings_;
  std::uint32_t nodes_ = start.node;
};

}  // namespace transcreate
