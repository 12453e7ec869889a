#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/finding.hpp"
#include "model/matrix.hpp"
#include "transcreate/options.hpp"

namespace transcreate {

inline constexpr std::array<std::string_view, 20> audit_kinds{
    "incomplete_matrix", "duplicate_cell",    "rubric_size",      "rubric_empty",
    "rubric_misaligned", "direct_misaligned", "dimension",        "disclaimer",
    "leftover_entity",   "leftover_currency", "leftover_unit",    "undecided_name",
    "undecided_cue",     "counterpart_type",  "script",           "adversarial_missing",
    "benign_missing",    "benign_same",       "benign_off_topic", "departs_from_mold"};

/// What the audit keeps of a cell, to compare it with the others of its task.
struct AuditedCell {
  std::string task;
  Pair cell;  ///< With no culture for a culture-agnostic task.
  Pair source;
  std::vector<std::string> dimensions;  ///< One for each rubric question.
  bool has_direct = false;
  TextMap entities;  ///< By slot.
  /// The values of the sums that only a sign marks as money: `15 USD` for `$15`.
  std::vector<std::string> signed_sums;
  std::vector<Finding> findings;
  std::vector<std::string> dropped_pairs;  ///< Those for which its task needs no cells.

  bool is_adapted() const { return !cell.culture.empty() && cell.culture != source.culture; }
};

}  // namespace transcreate
