#pragma once

#include "audit/cell_rules.hpp"

namespace transcreate {

/// Reads a cell as a native would: adds what rules can find of its joins, its punctuation, the
/// words that its variety avoids, and what is left beside a swapped name.
/// `names` are those in each of its shared texts.
void audit_wording(const Cell& cell, std::vector<std::vector<EntityMatch>> names,
                   const AuditSources& sources, Reads& reads, AuditedCell& found);

}  // namespace transcreate
