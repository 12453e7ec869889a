#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cultures/cell_filler.hpp"
#include "model/cell.hpp"
#include "model/matrix.hpp"

namespace transcreate {

struct Cells {
  std::vector<Cell> cells;
  std::vector<std::string> warnings;
  std::vector<std::pair<Pair, Problem>> unmade;  ///< Only under `matrix: per-pair`.
};

/// Makes the cells of one task in the task's language, for `fill` and for the review's preview.
/// Its arguments must outlive it.
class CellMaker {
 public:
  CellMaker(const Task& task, const Matrix& matrix, const CellFiller::Sources& sources);

  /// One for each culture of the matrix, or else for each pack, or else the task's own. A
  /// culture-agnostic task has a single one, with no culture.
  const std::vector<Pair>& pairs() const { return pairs_; }

  /// All cells, or none; under `matrix: per-pair`, those that can be made, if the source
  /// culture's can. A problem that a curator can settle with data starts with `held:`.
  Result<Cells> make() const;
  /// One of the task's shared texts as `make` gives it, whatever the other texts lack.
  Result<std::string> fill_one(const Text& shared, const Pair& pair, TextMap& fillers) const;

 private:
  std::vector<std::string> wanted_cultures() const;
  bool has_cultural_content() const;
  std::optional<Problem> why_not_agnostic() const;
  /// Under `matrix: per-pair`, a culture's own molds are checked with its cell and not before.
  std::optional<Problem> check_texts(std::string_view culture) const;
  std::optional<Problem> check_text(const Text& text) const;
  std::optional<Problem> check_own_mold(const Text& text) const;
  /// The culture's own mold in place of the shared text, if it has one.
  const Text& text_for(const TextKey& shared, std::string_view culture) const;
  std::string variety_of(const Pair& cell) const;
  Result<Cell> make_cell(const Pair& pair, std::vector<std::string>& warnings) const;

  const Task& task_;
  const Matrix& matrix_;
  const CellFiller::Sources& sources_;
  std::string language_;
  TaskOrigin origin_;
  TaskChoices choices_;
  bool is_cultural_;
  std::vector<Pair> pairs_;
};

/// Whether `fill` made the record, or has nothing to add to it.
bool is_made_cell(const Task& task);

}  // namespace transcreate
