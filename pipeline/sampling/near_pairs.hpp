#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

namespace transcreate {

/// Texts are named by their positions.
struct NearPairSearch {
  /// The least Jaccard index of two texts' grams.
  double threshold = 1;
  /// Texts of one group are not compared. Groups may merge meanwhile, but never part.
  std::function<std::size_t(std::size_t text)> group_of;
  std::function<void(std::size_t text, std::size_t other)> found;
  /// Runs `work(0)` to `work(count - 1)`, perhaps on many threads.
  std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)> for_each;
};

/// Finds every near pair of these comparable texts, where `NearDuplicateIndex` is faster and misses
/// some. An empty text is like no other.
void find_near_pairs(std::span<const std::string> texts, const NearPairSearch& search);

}  // namespace transcreate
