#include "release/sketch_index.hpp"

#include <algorithm>

namespace transcreate {
namespace {

constexpr std::size_t bins_per_band = 3;
constexpr std::size_t band_count = TextSketch::bins / bins_per_band;

std::uint64_t band_key(const PromptSketch& sketch, std::size_t band) {
  std::uint64_t key = band;
  for (const char bin : std::span(sketch).subspan(band * bins_per_band, bins_per_band)) {
    key = (key << 8U) | static_cast<unsigned char>(bin);
  }
  return key;
}

}  // namespace

SketchIndex::SketchIndex(std::span<const PromptSketch* const> sketches) {
  for (std::uint32_t at = 0; at < sketches.size(); ++at) {
    for (std::size_t band = 0; band < band_count; ++band) {
      by_band_.emplace_back(band_key(*sketches[at], band), at);
    }
  }
  std::ranges::sort(by_band_);
}

std::vector<std::uint32_t> SketchIndex::candidates(const PromptSketch& sketch) const {
  // Prompts of one mold crowd some bands. A prompt's own old text also shares a quieter one.
  constexpr std::ptrdiff_t most_per_band = 200;
  std::vector<std::uint32_t> found;
  for (std::size_t band = 0; band < band_count; ++band) {
    const auto key_of = [](const auto& entry) { return entry.first; };
    const auto [first, last] =
        std::ranges::equal_range(by_band_, band_key(sketch, band), {}, key_of);
    for (const auto& [key, at] : std::span(first, first + std::min(last - first, most_per_band))) {
      found.push_back(at);
    }
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

}  // namespace transcreate
