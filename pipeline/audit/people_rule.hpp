#pragma once

#include "audit/audited_cell.hpp"
#include "masking/named_people.hpp"
#include "model/cell.hpp"

namespace transcreate {

/// Adds a finding for each text that names a person of the cell's own case.
void audit_people(const Cell& cell, PeopleCheck& check, const KnownNames& known,
                  AuditedCell& found);

}  // namespace transcreate
