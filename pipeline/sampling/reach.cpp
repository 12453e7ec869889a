#include "sampling/reach.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "core/vectorized.hpp"

namespace transcreate {
namespace {

using Lanes = TextBatch::Lanes;
constexpr std::size_t width = TextBatch::width;

struct Hit {
  std::uint32_t target;
  std::uint16_t lane;
  Cosine cosine;
};

/// Adds the cosines that are above their target's `nearest` or their lane's `least`. Few are.
TRANSCREATE_VECTORIZED void find_hits(std::size_t first, std::span<const Lanes> cosines,
                                      std::span<const Cosine> nearest, const Lanes& least,
                                      std::vector<Hit>& hits) {
  // Gathers the low bit of each byte in the top byte, the first in memory lowest.
  constexpr std::uint64_t gather =
      std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
  for (std::size_t i = 0; i < cosines.size(); ++i) {
    const Cosine own = nearest[first + i];
    std::array<std::uint8_t, width> above{};
#pragma GCC unroll 2
    for (std::size_t lane = 0; lane < width; ++lane)
      above[lane] = cosines[i][lane] > std::min(own, least[lane]) ? 1 : 0;
    const auto words = std::bit_cast<std::array<std::uint64_t, width / 8>>(above);
    std::uint64_t bits = 0;
    for (std::size_t word = 0; word < words.size(); ++word)
      bits |= ((words[word] * gather) >> 56U) << (8 * word);
    for (; bits != 0; bits &= bits - 1) {
      const auto lane = static_cast<std::uint16_t>(std::countr_zero(bits));
      hits.push_back({static_cast<std::uint32_t>(first + i), lane, cosines[i][lane]});
    }
  }
}

/// Of the batch of targets that starts at `first`, with itself and all later targets.
void find_hits_from(const TfidfIndex& index, std::size_t first, std::span<const Cosine> nearest,
                    std::vector<Hit>& hits) {
  hits.clear();
  if (first >= index.targets()) return;
  std::vector<std::size_t> texts(std::min(width, index.targets() - first));
  std::iota(texts.begin(), texts.end(), first);
  Lanes least{};
  std::ranges::copy(nearest.subspan(first, texts.size()), least.begin());
  TextBatch(index, texts).compare_from(first, [&](std::size_t at, std::span<const Lanes> cosines) {
    find_hits(at, cosines, nearest, least, hits);
  });
}

}  // namespace

std::vector<Reach> reaches_of(const TfidfIndex& index, std::span<const std::size_t> texts,
                              std::span<const Cosine> nearest) {
  Lanes out_of_reach{};
  out_of_reach.fill(UINT16_MAX);
  thread_local std::vector<Hit> hits;
  hits.clear();
  TextBatch(index, texts).compare_from(0, [&](std::size_t at, std::span<const Lanes> cosines) {
    find_hits(at, cosines, nearest, out_of_reach, hits);
  });
  std::vector<Reach> reaches(texts.size());
  for (const auto& [target, lane, cosine] : hits) reaches[lane].push_back({target, cosine});
  return reaches;
}

std::vector<std::optional<Reach>> all_reaches(const TfidfIndex& index,
                                              std::span<const Cosine> nearest,
                                              const ParallelFor& parallel_for) {
  std::vector<std::optional<Reach>> reaches(index.targets(), Reach());
  reaches.resize(index.size());
  const auto add = [&](std::size_t text, std::size_t target, Cosine cosine) {
    std::optional<Reach>& reach = reaches[text];
    if (cosine <= nearest[target] || !reach) return;
    reach->push_back({static_cast<std::uint32_t>(target), cosine});
    if (reach->size() > longest_kept_reach) reach.reset();
  };
  constexpr std::size_t batches_at_once = 16;
  std::vector<std::vector<Hit>> hits(batches_at_once);
  for (std::size_t start = 0; start < index.targets(); start += batches_at_once * width) {
    parallel_for(batches_at_once, [&](std::size_t batch) {
      find_hits_from(index, start + (batch * width), nearest, hits[batch]);
    });
    // Each job fills the reaches of its own texts, so none needs a lock.
    constexpr std::size_t jobs = 2;
    parallel_for(jobs, [&](std::size_t job) {
      const auto is_own = [&](std::size_t text) { return text / width % jobs == job; };
      for (std::size_t batch = 0; batch < batches_at_once; ++batch) {
        const std::size_t first = start + (batch * width);
        for (const auto& [target, lane, cosine] : hits[batch]) {
          if (is_own(first)) add(first + lane, target, cosine);
          if (is_own(target) && target >= first + width) add(target, first + lane, cosine);
        }
      }
    });
  }
  return reaches;
}

}  // namespace transcreate
