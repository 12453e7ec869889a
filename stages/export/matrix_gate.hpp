#pragma once

#include <map>
#include <set>
#include <span>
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

  /// The released cells of one task, each with its side. It ignores records that are no cells.
  void add_task(std::span<const std::pair<const Task*, Side>> cells, const Matrix& matrix);
  /// That of other tasks.
  void add(const MatrixGate& other);
  bool applies() const { return !tasks_.empty(); }
  /// By task.
  std::vector<Gap> gaps(const Matrix& matrix) const;

  static void members(auto& self, auto& archive) { archive(self.tasks_); }

 private:
  struct CellsSeen {
    Pair source;
    bool is_specific = false;
    std::vector<std::string> cells;  ///< Sorted.
    std::set<Side> sides;
    std::vector<std::string> dropped_pairs;

    std::vector<std::string> pairs_left_out(const Matrix& matrix) const;
    std::set<std::string> declared_cells(const Matrix& matrix) const;
    std::vector<std::string> faults(const std::set<std::string>& expected) const;

    auto operator<=>(const CellsSeen&) const = default;
    static void members(auto& self, auto& archive) {
      archive(self.source, self.is_specific, self.cells, self.sides, self.dropped_pairs);
    }
  };

  /// Most tasks have the same cells, and are judged together.
  std::map<CellsSeen, std::vector<std::string>> tasks_;
};

}  // namespace transcreate::exporting
