#include "stages/export/matrix_gate.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate::exporting {

void MatrixGate::add(const Task& cell, Side side) {
  if (!cell.is_part_of_matrix() || cell.pair().language.empty()) return;
  CellsSeen& task = tasks_.try_emplace(cell.task_id(), CellsSeen{matrix_.source()}).first->second;
  task.source = cell.source_pair().or_else(task.source);
  task.is_specific = task.is_specific || !cell.pair().culture.empty();
  task.cells.insert(cell.pair().name());
  task.sides.insert(side);
  task.dropped_pairs = cell.choices().dropped_pairs;
}

/// Under `per-pair`, also the incomplete pairs, as long as the complete ones have every cell.
std::vector<std::string> MatrixGate::pairs_left_out(const CellsSeen& task) const {
  if (!matrix_.is_per_pair()) return task.dropped_pairs;
  const auto is_seen = [&](const Pair& cell) { return task.cells.contains(cell.name()); };
  std::vector<std::string> incomplete = task.dropped_pairs;
  std::multiset<std::string> spare = task.cells;
  for (const Pair& pair : matrix_.pairs()) {
    const std::vector<Pair> cells = matrix_.cells_of(pair, task.source, task.is_specific);
    if (std::ranges::all_of(cells, is_seen)) {
      for (const Pair& cell : cells) spare.erase(cell.name());
    } else {
      incomplete.push_back(pair.name());
    }
  }
  return spare.empty() ? incomplete : task.dropped_pairs;
}

std::set<std::string> MatrixGate::declared_cells(const CellsSeen& task) const {
  std::set<std::string> names;
  for (const Pair& cell : matrix_.without(pairs_left_out(task)).cells(task.source)) {
    names.insert(task.is_specific ? cell.name() : cell.language);
  }
  return names;
}

std::vector<MatrixGate::Gap> MatrixGate::gaps() const {
  std::map<bool, std::set<std::string>> cells_of_type;
  for (const auto& [id, task] : tasks_) {
    cells_of_type[task.is_specific].insert(task.cells.begin(), task.cells.end());
  }
  std::vector<Gap> found;
  for (const auto& [id, task] : tasks_) {
    if (!task.sides.contains(Side::published)) continue;
    std::vector<std::string> missing;
    std::ranges::set_difference(
        matrix_.pairs().empty() ? cells_of_type[task.is_specific] : declared_cells(task),
        task.cells, std::back_inserter(missing));
    if (!missing.empty()) found.push_back({id, "it lacks " + join(missing, ", ")});
    if (task.sides.size() > 1) found.push_back({id, "some of its cells are private"});
    if (const auto twice = std::ranges::adjacent_find(task.cells); twice != task.cells.end()) {
      found.push_back({id, "it has more than one " + *twice});
    }
  }
  return found;
}

}  // namespace transcreate::exporting
