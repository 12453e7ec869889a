#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "release/task_content.hpp"
#include "transcreate/stage.hpp"

namespace transcreate {

inline constexpr double default_likeness = 0.8;
void declare_likeness(OptionSet& options, double& threshold);

struct RecordPrompt {
  std::uint32_t record = 0;  ///< Its position in the run.
  std::uint32_t task = 0;    ///< Any number that its task's other prompts share.
  TextPrint text = 0;
};

struct NearCopySearch {
  double likeness = default_likeness;
  std::span<const RecordPrompt> prompts;  ///< Task by task.
  /// Prompts of one group are not compared.
  std::function<std::size_t(const RecordPrompt&)> group_of;
  /// May be empty. Aloof prompts are compared with the others, but not with one another.
  std::function<bool(const RecordPrompt&)> is_aloof;
  /// Returns whether their groups are one from now on.
  std::function<bool(const RecordPrompt& one, const RecordPrompt& other)> found;
  /// Whether its groups are fine enough to be of use to other searches. Those that are not leave
  /// their findings only where there were none to go by.
  bool leaves_findings = true;
};

/// Finds every pair of prompts from `likeness` up. Rubric questions are left out, since unrelated
/// tasks share them. It goes by the last search's findings as far as they reach.
void find_near_copies(TableRun& run, const NearCopySearch& search);

}  // namespace transcreate
