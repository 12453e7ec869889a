#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace transcreate {

/// What rules out most pairs of texts without their grams.
struct GramOutline {
  using Bits = std::array<std::uint64_t, 16>;

  std::uint32_t size = 0;  ///< Of its set of grams.
  /// Each gram flips a bit, so two texts differ in at least as many grams as bits.
  Bits bits{};

  /// Of a `gram_set` without openings.
  static GramOutline of(std::span<const std::uint64_t> grams);
  bool may_be_near(const GramOutline& other, double threshold) const;

  static void members(auto& self, auto& archive) { archive(self.size, self.bits); }
};

/// Texts are named by their positions.
struct NearPairSearch {
  /// The least Jaccard index of two texts' grams.
  double threshold = 1;
  /// By text, the number of its group. Texts of one group are not compared.
  std::vector<std::size_t> groups;
  /// By text, or empty. Neighbours of one family, such as a task's cells, are likely to be alike,
  /// and are then sought together. It changes only the time.
  std::vector<std::size_t> families;
  /// May be empty. Whether a pair of different groups is worth measuring.
  std::function<bool(std::size_t text, std::size_t other)> matters;
  /// Returns whether their groups are one from now on.
  std::function<bool(std::size_t text, std::size_t other)> found;
  /// Runs `work(0)` to `work(count - 1)`, perhaps on many threads.
  std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)> for_each;
};

/// Finds every near pair of these comparable texts, where `NearDuplicateIndex` is faster and misses
/// some. An empty text is like no other. Returns the outline of each.
std::vector<GramOutline> find_near_pairs(std::span<const std::string> texts,
                                         const NearPairSearch& search);

}  // namespace transcreate
