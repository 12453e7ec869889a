#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace transcreate {

/// Texts are named by their positions.
struct NearPairSearch {
  /// The least Jaccard index of two texts' grams.
  double threshold = 1;
  /// By text, the number of its group. Texts of one group are not compared.
  std::vector<std::size_t> groups;
  /// Returns whether their groups are one from now on.
  std::function<bool(std::size_t text, std::size_t other)> found;
  /// Runs `work(0)` to `work(count - 1)`, perhaps on many threads.
  std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)> for_each;
};

/// Finds every near pair of these comparable texts, where `NearDuplicateIndex` is faster and misses
/// some. An empty text is like no other.
void find_near_pairs(std::span<const std::string> texts, const NearPairSearch& search);

}  // namespace transcreate
