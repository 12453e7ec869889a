#include "sampling/near_pairs.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "sampling/grams.hpp"

namespace transcreate {
namespace {

using Pairs = std::set<std::pair<std::size_t, std::size_t>>;

Pairs near_pairs(const std::vector<std::string>& texts, double threshold, std::size_t groups,
                 bool merges = false, std::size_t family_size = 1) {
  Pairs pairs;
  NearPairSearch search{.threshold = threshold};
  for (std::size_t text = 0; text < texts.size(); ++text) {
    search.groups.push_back(text % groups);
    search.families.push_back(text / family_size);
  }
  search.found = [&](std::size_t a, std::size_t b) {
    pairs.insert(std::minmax(a, b));
    return merges;
  };
  search.for_each = [](std::size_t count, const auto& work) {
    for (std::size_t at = 0; at < count; ++at) work(at);
  };
  find_near_pairs(texts, search);
  return pairs;
}

/// By text, the first one that the pairs link it with.
std::vector<std::size_t> linked_groups(std::size_t texts, const Pairs& pairs) {
  std::vector<std::size_t> first(texts);
  std::iota(first.begin(), first.end(), 0);
  for (const auto& [a, b] : pairs) {
    const std::size_t kept = std::min(first[a], first[b]);
    const std::size_t gone = std::max(first[a], first[b]);
    std::ranges::replace(first, gone, kept);
  }
  return first;
}

TEST(NearPairs, CountsAPairJustAtTheThreshold) {
  // Each has 9 grams, and they share 8 of 10.
  const std::vector<std::string> texts{"abcdefghijklm", "abcdefghijklz", "", "", "ab", "ab"};
  EXPECT_EQ(near_pairs(texts, 0.8, 6), (Pairs{{0, 1}, {4, 5}}));
  EXPECT_EQ(near_pairs(texts, 0.801, 6), (Pairs{{4, 5}}));
}

TEST(NearPairs, FindsWhatComparingAllPairsFindsAmongTextsOfOneMold) {
  std::vector<std::string> texts;
  std::vector<std::vector<std::uint64_t>> grams;
  for (std::uint64_t n = 0; n < 120; ++n) {
    const auto word = [&](std::uint64_t slot) {
      const std::uint64_t choice = mix_bits((3 * n) + slot) % 9;
      return std::to_string(mix_bits((9 * slot) + choice + 1)).substr(0, 2 + choice);
    };
    texts.push_back(fmt::format("{} asks for a poem on {} that a cat in 서울시청 {} would like",
                                word(0), word(1), word(2)));
    grams.push_back(gram_set(texts.back(), Openings::left_out));
  }
  for (const auto& [threshold, groups] :
       {std::pair(0.6, 120U), {0.7, 2U}, {0.8, 120U}, {0.8, 3U}}) {
    Pairs expected;
    for (std::size_t b = 0; b < texts.size(); ++b) {
      for (std::size_t a = 0; a < b; ++a) {
        const bool are_apart = a % groups != b % groups;
        if (are_apart && jaccard(grams[a], grams[b]) >= threshold) expected.emplace(a, b);
      }
    }
    EXPECT_GT(expected.size(), 20) << threshold;
    EXPECT_EQ(near_pairs(texts, threshold, groups), expected) << threshold;
    EXPECT_EQ(near_pairs(texts, threshold, groups, false, 7), expected) << threshold;
    if (groups < texts.size()) continue;
    EXPECT_EQ(linked_groups(groups, near_pairs(texts, threshold, groups, true)),
              linked_groups(groups, expected));
  }
}

}  // namespace
}  // namespace transcreate
