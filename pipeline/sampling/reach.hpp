#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "sampling/selection.hpp"

/// A text's reach is the targets that it is nearer to than their `nearest` pick so far.
namespace transcreate {

struct Reached {
  std::uint32_t target;
  Cosine cosine;
};
using Reach = std::vector<Reached>;

/// A longer reach is computed again when it is needed, and not kept.
inline constexpr std::size_t longest_kept_reach = 2048;

/// Of up to `TextBatch::width` texts.
std::vector<Reach> reaches_of(const TfidfIndex& index, std::span<const std::size_t> texts,
                              std::span<const Cosine> nearest);
/// By text; nothing for one that is no target or reaches too far. Compares each pair only once.
std::vector<std::optional<Reach>> all_reaches(const TfidfIndex& index,
                                              std::span<const Cosine> nearest,
                                              const ParallelFor& parallel_for);

}  // namespace transcreate
