#pragma once

#include <span>

#include "audit/cell_rules.hpp"
#include "transcreate/stage.hpp"

namespace transcreate {

/// Adds the findings that come from comparing a task's cells: an incomplete matrix, a repeated
/// cell, rubrics that do not line up, counterparts of different types.
void audit_task(std::span<AuditedCell> task, const AuditSources& sources, const Overview& overview,
                Reads& reads);

}  // namespace transcreate
