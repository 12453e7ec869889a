#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "release/task_content.hpp"

namespace transcreate {

/// Narrows down which of the ledger's sketches may be like a given one.
class SketchIndex {
 public:
  SketchIndex() = default;
  explicit SketchIndex(std::span<const PromptSketch* const> sketches);

  /// The positions, in order, of those that agree with it in a whole band of bins.
  std::vector<std::uint32_t> candidates(const PromptSketch& sketch) const;

 private:
  std::vector<std::pair<std::uint64_t, std::uint32_t>> by_band_;  // Sorted.
};

}  // namespace transcreate
