#pragma once

#include "audit/audited_cell.hpp"
#include "cultures/entity_matcher.hpp"
#include "masking/scanner.hpp"
#include "model/cell.hpp"

namespace transcreate {

struct AuditSources {
  const Packs& packs;
  const EntityMatcher& matcher;
  const LanguageProfiles& profiles;
  const Matrix& matrix;
  const Atlas& atlas;
  const Scanner& scanner;
};

/// The cell's place in its task, with no findings yet.
AuditedCell place_cell(const Cell& cell, const Matrix& matrix);
/// The tag of the variety in which the cell is to be written: `es-MX` for es-US too.
std::string variety_of(const AuditedCell& cell, const Matrix& matrix);
/// Applies the rules that need one cell only.
AuditedCell audit_cell(const Cell& cell, const AuditSources& sources, Reads& reads);

}  // namespace transcreate
