#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "model/finding.hpp"
#include "model/task_state.hpp"
#include "review/cases/shown_case.hpp"

namespace transcreate::review {

struct RowCell {
  Pair pair;
  TextMap texts;            ///< By key. In a preview, a text that cannot be filled is left out.
  bool is_preview = false;  ///< `fill` has not made it.
};

struct PlacedFinding {
  Pair cell;
  Finding finding;
};

/// All that the last run says about one task.
struct TaskRow {
  std::string id;
  Pair source;
  /// See `wording_of`. Empty for ready-made cells, which can only be kept.
  TextMap wording;
  TextMap source_texts;  ///< By key, before masking.
  /// The keys of own molds in another language than the source's, such as `molds.KR.benign`.
  std::vector<std::string> foreign_molds;
  ShownCase from_case;

  std::vector<RowCell> cells;
  TextMap cell_hashes;  ///< By cell, as the audit saw it.
  std::vector<Problem> rejects;
  std::vector<Hold> holds;
  std::string awaited;                  ///< See `ReleaseState`.
  std::vector<PlacedFinding> findings;  ///< The audit's.
  std::vector<PlacedFinding> flags;     ///< Those on translations that no one has approved.
  std::vector<PairState> pairs;         ///< See `TaskState::pairs`.

  /// In any pair.
  bool is_held() const {
    if (!pairs.empty()) return !std::ranges::all_of(pairs, is_finished);
    return !rejects.empty() || !holds.empty() || !awaited.empty() || cell_hashes.empty();
  }
  /// Whether there is a whole matrix to read, and to keep.
  bool has_matrix() const {
    if (pairs.empty()) return rejects.empty();
    return std::ranges::any_of(pairs, [](const PairState& pair) { return pair.missing.empty(); });
  }
  static bool is_finished(const PairState& pair) {
    return pair.state.readiness == Readiness::ready;
  }
};

}  // namespace transcreate::review
