#pragma once

#include <span>

#include "audit/cell_rules.hpp"

namespace transcreate {

/// Adds the findings that come from comparing cells: an incomplete matrix, a repeated cell, rubrics
/// that do not line up, counterparts of different types. With no declared pairs, a task should have
/// every cell that the other tasks of its type have.
void audit_tasks(std::span<AuditedCell* const> cells, const AuditSources& sources);

}  // namespace transcreate
