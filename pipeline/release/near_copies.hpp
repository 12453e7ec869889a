#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "transcreate/stage.hpp"

namespace transcreate {

inline constexpr double default_likeness = 0.8;
void declare_likeness(OptionSet& options, double& threshold);

struct RecordPrompt {
  std::size_t record = 0;  ///< Its position in the run.
  std::string_view text;   ///< As it is compared.
};

struct NearCopySearch {
  double likeness = default_likeness;
  /// Records of one group are not compared. A record in none is
  /// ignored.
  std::function<std::optional<std::size_t>(std::size_t record)> group_of;
  /// Returns whether their groups are one from now on.
  std::function<bool(const RecordPrompt& one, const RecordPrompt& other)> found;
};

/// Finds every pair of prompts from `likeness` up. Rubric questions are left out, since unrelated
/// tasks share them.
void find_near_copies(TableRun& run, const NearCopySearch& search);

}  // namespace transcreate
