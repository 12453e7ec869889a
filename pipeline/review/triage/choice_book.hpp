#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "model/cell.hpp"
#include "review/decision.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::review {

/// How a stage that `reads_choices` applies them. A rewrite must be translated, so choices cannot
/// wait for a `review` stage: `translate` applies them, or `fill` where that has not.
class ChoiceBook {
 public:
  /// For `CachedStage::take_decisions`.
  void take(std::span<const std::string> lines);
  const LookupTable* table() const { return book_.get(); }

  /// Applies `agnostic`, `drop` and `rewrite`, and tells `run` what is dropped. False where nothing
  /// is left of the task.
  [[nodiscard]] bool apply(TextRecord& task, const Matrix& matrix, RecordRun& run) const;
  /// The kinds of finding that people have settled in one task, each with the name of a cell. Under
  /// `matrix: per-pair`, a `keep` stands for each pair whose cells are still those that were read.
  std::set<std::pair<std::string, std::string>> settled_kinds(std::span<const Cell> cells,
                                                              const Matrix& matrix,
                                                              Reads& reads) const;

 private:
  std::unique_ptr<const DecisionBook> book_ = std::make_unique<DecisionBook>();
};

}  // namespace transcreate::review
