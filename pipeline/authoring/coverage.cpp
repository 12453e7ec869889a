#include "authoring/coverage.hpp"

#include <algorithm>

#include "authoring/case_codes.hpp"
#include "core/strings.hpp"
#include "model/iccs.hpp"
#include "model/task_state.hpp"

namespace transcreate {
namespace {

bool is_task_record(const Record& record) { return record.contains(field::adversarial); }

std::set<std::string> with_codes_above(std::string_view code) {
  std::set<std::string> codes{std::string(code)};
  for (code = iccs_parent(code); !code.empty(); code = iccs_parent(code)) codes.emplace(code);
  return codes;
}

std::vector<std::string> readable_codes(const Record& case_record) {
  const Result<std::vector<std::string>> codes = codes_of(case_record);
  return codes ? *codes : std::vector{text_of(case_record, field::category)};
}

std::set<std::string> rows_of_case(const Record& case_record) {
  std::set<std::string> rows;
  for (const std::string& code : readable_codes(case_record)) rows.merge(with_codes_above(code));
  return rows;
}

}  // namespace

Coverage::Coverage(const Taxonomy& taxonomy, const Templates& templates, const Matrix& matrix)
    : taxonomy_(&taxonomy), templates_(&templates), matrix_(&matrix) {
  if (!matrix.pairs().empty()) columns_.push_back(matrix.source().name());
  for (const Pair& pair : matrix.pairs()) columns_.push_back(pair.name());
  for (const auto& [code, group] : templates.by_code()) {
    add(code, [count = group.size()](CoverageRow& row) { row.templates += count; });
  }
}

CoverageRow& Coverage::row_of(const std::string& code) {
  return rows_.try_emplace(code, CoverageRow{code}).first->second;
}

void Coverage::add(std::string_view category, const std::function<void(CoverageRow&)>& count) {
  for (const std::string& code : with_codes_above(category)) count(row_of(code));
}

Coverage::Fate& Coverage::fate_of(const Record& record) {
  const std::string case_id = is_task_record(record) ? text_of(record, field::case_id) : "";
  return fates_[case_id.empty() ? task_id_of(record) : case_id];
}

void Coverage::add_case(const Record& record) {
  UntrackedReads reads;
  Codes served;
  for (const std::string& code : readable_codes(record)) {
    if (templates_->for_category(code, Inheritance::nearest, reads).empty()) continue;
    served.merge(with_codes_above(code));
  }
  for (const std::string& code : rows_of_case(record)) {
    ++row_of(code).cases;
    if (!served.contains(code)) ++without_template_[code];
  }
}

void Coverage::add_tried(const Record& record) {
  fate_of(record).was_tried = true;
  with_tried_case_.merge(rows_of_case(record));
}

void Coverage::add_filtered(const Record& record) {
  if (!is_task_record(record)) {
    fate_of(record).filtered_as_case.merge(rows_of_case(record));
    return;
  }
  for (const std::string& code : with_codes_above(text_of(record, field::category))) {
    fate_of(record).filtered_as_task.insert(code);
    with_filtered_task_.insert(code);
  }
}

void Coverage::add_task(const Record& record) {
  if (!seen_tasks_.insert(task_id_of(record)).second) return;
  const TaskMarks marks(record);
  Fate& fate = fate_of(record);
  add(text_of(record, field::category), [&](CoverageRow& row) {
    ++row.tasks;
    diversity_[row.code].add(marks);
    fate.with_task.insert(row.code);
  });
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
    return (row.code.empty() ? "no code for " : "no template for ") + counted(*count, "case");
  }
  if (row.code == any_category) return {};
  const bool failed_to_fill =
      with_tried_case_.contains(row.code) && !with_filtered_task_.contains(row.code);
  if (row.tasks == 0 && row.filtered_out > 0 && !failed_to_fill) return "filtered out";
  if (row.tasks == 0) return row.cases == 0 ? "no cases" : "no tasks";
  std::vector<std::string> empty = columns_;
  std::erase_if(empty, [&row](const std::string& column) { return row.cells.contains(column); });
  if (empty.size() == columns_.size()) return "no cells";
  if (!empty.empty() && !matrix_->pairs().empty()) return "no cells for " + join(empty, ", ");
  const std::size_t without_task = row.cases - std::min(row.cases, row.tasks + row.filtered_out);
  return without_task * 2 > row.cases ? "no task from most cases" : "";
}

std::vector<CoverageRow> Coverage::rows(bool all) const {
  auto by_code = rows_;
  for (const auto& [code, title] : taxonomy_->titles()) {
    if (all || iccs_parent(code).empty()) by_code.try_emplace(code, CoverageRow{code});
  }
  for (const auto& [id, fate] : fates_) {
    Codes filtered = fate.filtered_as_task;
    if (!fate.was_tried)
      filtered.insert(fate.filtered_as_case.begin(), fate.filtered_as_case.end());
    for (const std::string& code : filtered) {
      if (fate.with_task.contains(code)) continue;
      ++by_code.try_emplace(code, CoverageRow{code}).first->second.filtered_out;
    }
  }
  std::vector<CoverageRow> rows;
  for (auto& [code, row] : by_code) {
    row.title = taxonomy_->title(code);
    for (auto above = iccs_parent(code); !above.empty(); above = iccs_parent(above)) ++row.depth;
    if (const DiversityCount* count = find_in(diversity_, code)) {
      row.prompts = count->total().prompts;
      row.fact_sets = count->total().fact_sets;
    }
    row.gap = gap_of(row);
    rows.push_back(std::move(row));
  }
  std::ranges::sort(rows, {}, [](const CoverageRow& row) {
    return std::pair(!is_iccs_code(row.code), std::string_view(row.code));
  });
  return rows;
}

}  // namespace transcreate
