#pragma once

#include <set>
#include <span>
#include <vector>

#include "audit/audited_cell.hpp"
#include "transcreate/stage.hpp"

/// Which cells a task should have. With no declared pairs, that is every cell that the other tasks
/// of its type have, which a survey of all cells finds.
namespace transcreate {

Value survey_cell(const AuditedCell& cell);
Overview::Entries cells_by_task_type(const Surveys& surveys);

/// The sets of cells that stand or fall together: under `matrix: per-pair` one for each pair, and
/// otherwise a single one.
std::vector<std::set<Pair>> expected_cells(std::span<const AuditedCell> task, const Matrix& matrix,
                                           const Overview& overview, Reads& reads);

}  // namespace transcreate
