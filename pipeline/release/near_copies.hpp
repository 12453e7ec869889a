#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "release/ledger.hpp"
#include "sampling/near_duplicates.hpp"
#include "transcreate/stage.hpp"

/// What `split` keeps together and `export` checks, so that the two cannot disagree.
namespace transcreate {

inline constexpr double default_likeness = 0.8;
void declare_likeness(OptionSet& options, double& threshold);

/// Of its prompts. Rubric questions are left out: unrelated tasks share them.
std::vector<TextSketch> sketch_prompts(const Record& record);

/// Positions of records in the run.
struct NearCopy {
  std::size_t published = 0;
  std::size_t holdout = 0;
};

/// Each public record that has a prompt much like a private one, in order. `sides` has an entry per
/// record; one without a side is ignored. Only the private prompts are held in memory.
std::vector<NearCopy> find_near_copies(TableRun& run, std::span<const std::optional<Side>> sides,
                                       double threshold);

}  // namespace transcreate
