#pragma once

#include <span>
#include <vector>

#include "store/database.hpp"
#include "store/decision_files.hpp"

namespace transcreate {

/// The store's copy of every decision that it has seen, on any branch. Stores from before
/// `decisions/` have the only one.
class DecisionCopies {
 public:
  explicit DecisionCopies(Database& database) : database_(database) {}

  /// Unchecked, each with the number of its row as its order.
  std::vector<DecisionLine> all();
  /// The rows up to this number have been in the folder.
  std::size_t written_out();
  /// Adds the lines that it lacks, and notes that every row has now been in the folder.
  void keep(std::span<const DecisionLine> lines);
  void mend(std::size_t number, const DecisionLine& whole);

 private:
  Database& database_;
};

}  // namespace transcreate
