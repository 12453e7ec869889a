#include "stages/export/matrix_gate.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate::exporting {

void MatrixGate::add_task(std::span<const std::pair<const Task*, Side>> cells,
                          const Matrix& matrix) {
  CellsSeen seen{matrix.source()};
  for (const auto& [cell, side] : cells) {
    if (!cell->is_part_of_matrix() || cell->pair().language.empty()) continue;
    seen.source = cell->source_pair().or_else(seen.source);
    seen.is_specific = seen.is_specific || !cell->pair().culture.empty();
    seen.cells.push_back(cell->pair().name());
    seen.sides.insert(side);
    seen.dropped_pairs = cell->choices().dropped_pairs;
  }
  std::ranges::sort(seen.cells);
  if (!seen.cells.empty()) tasks_[seen].push_back(cells.front().first->task_id());
}

void MatrixGate::add(const MatrixGate& other) {
  for (const auto& [seen, ids] : other.tasks_)
    std::ranges::copy(ids, std::back_inserter(tasks_[seen]));
}

/// Under `per-pair`, also the incomplete pairs, as long as the complete ones have every cell.
std::vector<std::string> MatrixGate::CellsSeen::pairs_left_out(const Matrix& matrix) const {
  if (!matrix.is_per_pair()) return dropped_pairs;
  const auto is_seen = [&](const Pair& cell) { return std::ranges::count(cells, cell.name()) > 0; };
  std::vector<std::string> incomplete = dropped_pairs;
  std::vector<std::string> spare = cells;
  for (const Pair& pair : matrix.pairs()) {
    const std::vector<Pair> needed = matrix.cells_of(pair, source, is_specific);
    if (std::ranges::all_of(needed, is_seen)) {
      for (const Pair& cell : needed) std::erase(spare, cell.name());
    } else {
      incomplete.push_back(pair.name());
    }
  }
  return spare.empty() ? incomplete : dropped_pairs;
}

std::set<std::string> MatrixGate::CellsSeen::declared_cells(const Matrix& matrix) const {
  std::set<std::string> names;
  for (const Pair& cell : matrix.without(pairs_left_out(matrix)).cells(source)) {
    names.insert(is_specific ? cell.name() : cell.language);
  }
  return names;
}

std::vector<std::string> MatrixGate::CellsSeen::faults(
    const std::set<std::string>& expected) const {
  std::vector<std::string> missing;
  std::ranges::set_difference(expected, cells, std::back_inserter(missing));
  std::vector<std::string> found;
  if (!missing.empty()) found.push_back("it lacks " + join(missing, ", "));
  if (sides.size() > 1) found.emplace_back("some of its cells are private");
  if (const auto twice = std::ranges::adjacent_find(cells); twice != cells.end()) {
    found.push_back("it has more than one " + *twice);
  }
  return found;
}

std::vector<MatrixGate::Gap> MatrixGate::gaps(const Matrix& matrix) const {
  std::map<bool, std::set<std::string>> cells_of_type;
  for (const auto& [seen, ids] : tasks_) {
    cells_of_type[seen.is_specific].insert(seen.cells.begin(), seen.cells.end());
  }
  std::vector<Gap> found;
  for (const auto& [seen, ids] : tasks_) {
    if (!seen.sides.contains(Side::published)) continue;
    for (const std::string& fault :
         seen.faults(matrix.pairs().empty() ? cells_of_type[seen.is_specific]
                                            : seen.declared_cells(matrix))) {
      for (const std::string& id : ids) found.push_back({id, fault});
    }
  }
  std::ranges::stable_sort(found, {}, &Gap::task);
  return found;
}

}  // namespace transcreate::exporting
