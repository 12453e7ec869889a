#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/matrix.hpp"
#include "release/ledger.hpp"

namespace transcreate::exporting {

/// Finds the public tasks that lack a cell: one of the declared pairs, or without those, one that
/// other tasks of their type have. Under `matrix: per-pair`, a task may lack a pair altogether.
class MatrixGate {
 public:
  struct Gap {
    std::string task;
    std::string cause;
  };

  explicit MatrixGate(const Matrix& matrix) : matrix_(matrix) {}

  /// Ignores a record that is no cell of a task.
  void add(const Task& cell, Side side);
  bool applies() const { return !tasks_.empty(); }
  std::vector<Gap> gaps() const;

 private:
  struct CellsSeen {
    Pair source;
    bool is_specific = false;
    std::multiset<std::string> cells;
    std::set<Side> sides;
    std::vector<std::string> dropped_pairs;
  };

  std::vector<std::string> pairs_left_out(const CellsSeen& task) const;
  std::set<std::string> declared_cells(const CellsSeen& task) const;

  const Matrix& matrix_;
  std::map<std::string, CellsSeen> tasks_;
};

}  // namespace transcreate::exporting
