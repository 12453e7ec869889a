#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "audit/joins.hpp"
#include "model/finding.hpp"
#include "model/matrix.hpp"
#include "transcreate/options.hpp"

namespace transcreate {

inline constexpr std::string_view person_named_kind = "person_named";
inline constexpr std::array<std::string_view, 29> audit_kinds{"incomplete_matrix",
                                                              "duplicate_cell",
                                                              "rubric_size",
                                                              "rubric_empty",
                                                              "rubric_misaligned",
                                                              "direct_misaligned",
                                                              "dimension",
                                                              "disclaimer",
                                                              "leftover_entity",
                                                              "leftover_currency",
                                                              "leftover_unit",
                                                              "undecided_name",
                                                              "undecided_cue",
                                                              "counterpart_type",
                                                              "script",
                                                              "adversarial_missing",
                                                              "benign_missing",
                                                              "benign_same",
                                                              "benign_off_topic",
                                                              "departs_from_mold",
                                                              "broken_join",
                                                              "guess",
                                                              "punctuation",
                                                              "avoided_word",
                                                              "leftover_detail",
                                                              "false_premise",
                                                              "ungrammatical",
                                                              "unjudged",
                                                              person_named_kind};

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
  /// They become findings once they have been compared with the original's.
  std::vector<BrokenJoin> joins;
  std::vector<std::string> edited_alone;  ///< The keys of such texts.
  std::vector<Finding> findings;
  std::vector<std::string> dropped_pairs;  ///< Those for which its task needs no cells.

  /// A doubt about a text that a person wrote for this very cell is only a warning.
  Severity weigh_doubt(std::string_view key) const {
    return std::ranges::count(edited_alone, key) > 0 ? Severity::warning : Severity::error;
  }
  bool is_adapted() const { return !cell.culture.empty() && cell.culture != source.culture; }
};

}  // namespace transcreate
