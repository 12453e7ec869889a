#include "audit/expected_cells.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "core/strings.hpp"

namespace transcreate {
namespace {

constexpr const char* agnostic_key = "agnostic";
constexpr const char* specific_key = "specific";

Value pair_value(const Pair& pair) { return Array{pair.language, pair.culture}; }

Pair pair_from(const Value& value) {
  return {std::string(value.item(0).text()), std::string(value.item(1).text())};
}

bool is_agnostic(std::span<const AuditedCell> task) {
  return std::ranges::all_of(task, [](const AuditedCell& one) { return one.cell.culture.empty(); });
}

Value pair_list(const std::set<Pair>& pairs) {
  Array list;
  for (const Pair& pair : pairs) list.push_back(pair_value(pair));
  return list;
}

/// A cell in another language and culture than the source implies the rest of its 2 x 2.
void add_with_implied(const AuditedCell& one, std::set<Pair>& cells) {
  cells.insert(one.cell);
  if (!one.is_adapted() || one.cell.language == one.source.language) return;
  cells.insert({one.source,
                {one.cell.language, one.source.culture},
                {one.source.language, one.cell.culture}});
}

}  // namespace

Value survey_cell(const AuditedCell& cell) {
  return Array{pair_value(cell.cell), pair_value(cell.source)};
}

Overview::Entries cells_by_task_type(const Surveys& surveys) {
  struct SeenTask {
    bool is_agnostic = true;
    std::vector<Pair> cells_without_culture;
  };
  StringMap<SeenTask> tasks;
  std::set<Pair> specific;
  surveys([&](std::string_view id, const Value& found) {
    const AuditedCell one{.cell = pair_from(found.item(0)), .source = pair_from(found.item(1))};
    SeenTask& task = tasks[std::string(id)];
    if (one.cell.culture.empty()) {
      task.cells_without_culture.push_back(one.cell);
    } else {
      task.is_agnostic = false;
      add_with_implied(one, specific);
    }
  });
  std::set<Pair> agnostic;
  for (const auto& [id, task] : tasks) {
    if (!task.is_agnostic) continue;
    agnostic.insert(task.cells_without_culture.begin(), task.cells_without_culture.end());
  }
  return {{agnostic_key, pair_list(agnostic)}, {specific_key, pair_list(specific)}};
}

std::vector<std::set<Pair>> expected_cells(std::span<const AuditedCell> task, const Matrix& matrix,
                                           const Overview& overview, Reads& reads) {
  const bool agnostic = is_agnostic(task);
  std::set<Pair> whole;
  if (matrix.pairs().empty()) {
    for (const Value& cell :
         *overview.find(agnostic ? agnostic_key : specific_key, reads).if_array()) {
      whole.insert(pair_from(cell));
    }
    return {whole};
  }
  const Pair& source = task.front().source;
  const Matrix wanted = matrix.without(task.front().dropped_pairs);
  whole.insert(agnostic ? Pair{source.language} : source);
  std::vector<std::set<Pair>> by_pair;
  for (const Pair& pair : wanted.pairs()) {
    const std::vector<Pair> cells = matrix.cells_of(pair, source, !agnostic);
    by_pair.emplace_back(cells.begin(), cells.end());
    whole.insert(cells.begin(), cells.end());
  }
  if (matrix.is_per_pair()) return by_pair;
  return {whole};
}

}  // namespace transcreate
