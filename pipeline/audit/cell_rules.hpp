#pragma once

#include "audit/audited_cell.hpp"
#include "cultures/entity_matcher.hpp"

namespace transcreate {

struct AuditSources {
  const Packs& packs;
  const EntityMatcher& matcher;
  const LanguageProfiles& profiles;
  const Matrix& matrix;
};

/// The cell's place in its task, with no findings yet; a problem where it cannot be audited.
Result<AuditedCell> read_cell(const Record& record, const Matrix& matrix);
/// Applies the rules that need one cell only.
Result<AuditedCell> audit_cell(const Record& record, const AuditSources& sources, Reads& reads);

}  // namespace transcreate
