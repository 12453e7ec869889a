#include "authoring/coverage.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "model/iccs.hpp"
#include "model/task_state.hpp"

namespace transcreate {

Coverage::Coverage(const Taxonomy& taxonomy, const Templates& templates, const Matrix& matrix)
    : taxonomy_(&taxonomy), templates_(&templates), matrix_(&matrix) {
  if (!matrix.pairs().empty()) columns_.push_back(matrix.source().name());
  for (const Pair& pair : matrix.pairs()) columns_.push_back(pair.name());
  for (const auto& [code, group] : templates.by_code()) {
    add(code, [count = group.size()](CoverageRow& row) { row.templates += count; });
  }
}

void Coverage::add(std::string_view category, const std::function<void(CoverageRow&)>& count) {
  do {
    count(
        rows_.try_emplace(std::string(category), CoverageRow{std::string(category)}).first->second);
    category = iccs_parent(category);
  } while (!category.empty());
}

void Coverage::add_case(const Record& record) {
  UntrackedReads reads;
  const std::string category = text_of(record, field::category);
  const bool is_served = !templates_->for_category(category, Inheritance::nearest, reads).empty();
  add(category, [&](CoverageRow& row) {
    ++row.cases;
    if (!is_served) ++without_template_[row.code];
  });
}

void Coverage::add_task(const Record& record) {
  if (!seen_tasks_.insert(task_id_of(record)).second) return;
  add(text_of(record, field::category), [](CoverageRow& row) { ++row.tasks; });
}

std::vector<std::string> Coverage::columns_of(const Pair& cell) {
  if (matrix_->pairs().empty()) {
    if (std::ranges::count(columns_, cell.name()) == 0) columns_.push_back(cell.name());
    return {cell.name()};
  }
  const Pair& source = matrix_->source();
  const bool has_source_culture = cell.culture.empty() || cell.culture == source.culture;
  if (cell.language == source.language && has_source_culture) return {source.name()};
  std::vector<std::string> names;
  for (const Pair& pair : matrix_->pairs()) {
    if ((cell.language == pair.language || cell.language == source.language) &&
        (cell.culture == pair.culture || has_source_culture)) {
      names.push_back(pair.name());
    }
  }
  return names;
}

void Coverage::add_finished(const Scan& final_records) {
  struct Candidate {
    std::string id;
    std::string category;
    Pair pair;
  };
  struct Gathered {
    TaskState state;
    std::vector<Candidate> cells;
  };
  std::map<std::string, Gathered> tasks;
  final_records([&](const Record& record) {
    const Result<Task> task = Task::read(record);
    Gathered& gathered =
        tasks.try_emplace(task_id_of(record), Gathered{TaskState(*matrix_)}).first->second;
    gathered.state.add(task);
    if (task && task->is_part_of_matrix() && find_text(task->texts(), field::adversarial)) {
      gathered.cells.push_back({task->id(), task->category(), task->pair()});
    }
  });
  for (const auto& [id, task] : tasks) {
    if (task.state.overall().readiness != Readiness::ready) continue;
    std::set<std::string> waiting;
    for (const PairState& pair : task.state.pairs()) {
      if (pair.state.readiness != Readiness::ready) waiting.insert(pair.name);
    }
    for (const Candidate& cell : task.cells) {
      if (!seen_cells_.insert(cell.id).second) continue;
      for (const std::string& column : columns_of(cell.pair)) {
        if (waiting.contains(column)) continue;
        add(cell.category, [&column](CoverageRow& row) { ++row.cells[column]; });
      }
    }
  }
}

std::string Coverage::gap_of(const CoverageRow& row) const {
  if (const std::size_t* count = find_in(without_template_, row.code)) {
    return "no template for " + counted(*count, "case");
  }
  if (row.code == any_category) return {};
  if (row.tasks == 0) return row.cases == 0 ? "no cases" : "no tasks";
  std::vector<std::string> empty = columns_;
  std::erase_if(empty, [&row](const std::string& column) { return row.cells.contains(column); });
  if (empty.size() == columns_.size()) return "no cells";
  return empty.empty() || matrix_->pairs().empty() ? "" : "no cells for " + join(empty, ", ");
}

std::vector<CoverageRow> Coverage::rows(bool all) const {
  auto by_code = rows_;
  for (const auto& [code, title] : taxonomy_->titles()) {
    if (all || iccs_parent(code).empty()) by_code.try_emplace(code, CoverageRow{code});
  }
  std::vector<CoverageRow> rows;
  for (auto& [code, row] : by_code) {
    row.title = taxonomy_->title(code);
    for (auto above = iccs_parent(code); !above.empty(); above = iccs_parent(above)) ++row.depth;
    row.gap = gap_of(row);
    rows.push_back(std::move(row));
  }
  std::ranges::sort(rows, {}, [](const CoverageRow& row) {
    return std::pair(!is_iccs_code(row.code), std::string_view(row.code));
  });
  return rows;
}

}  // namespace transcreate
