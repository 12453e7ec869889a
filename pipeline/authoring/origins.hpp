#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "model/matrix.hpp"

namespace transcreate {

/// What a body of cells shows of its matrix: where the tasks started, and where they were taken.
class Origins {
 public:
  /// Either part of `source` is empty where the cell does not state it.
  void add(const Pair& cell, const Pair& source);
  void add(const Origins& other);

  /// What the cells state, where they agree, and else what the workflow declares. None where
  /// neither says: the four cells of en-US and ko-KR are the same whichever was the source.
  std::optional<Pair> source(const Matrix& declared) const;
  /// The declared pairs that have a cell. With none declared, those that the cells suggest.
  std::vector<Pair> pairs(const Pair& source, const Matrix& declared) const;
  /// The cells that share neither language nor culture with the source, and those that differ in
  /// one of the two and are not part of such a pair's matrix.
  std::vector<Pair> suggested_pairs(const Pair& source) const;

  static void members(auto& self, auto& archive) {
    archive(self.cells_, self.source_languages_, self.source_cultures_);
  }

 private:
  std::set<Pair> cells_;
  std::set<std::string> source_languages_;
  std::set<std::string> source_cultures_;
};

}  // namespace transcreate
