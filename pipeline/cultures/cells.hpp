#pragma once

#include <string>
#include <vector>

#include "cultures/cell_filler.hpp"
#include "model/matrix.hpp"

namespace transcreate {

struct Cells {
  std::vector<Record> records;
  std::vector<std::string> warnings;
};

/// Every cell of one task in the task's language: one per culture of the matrix, or else per pack,
/// or else its own; and a single one with no culture where the task is culture-agnostic. All or
/// none are made. A problem that a curator can settle with
/// data starts with `held:`.
Result<Cells> make_cells(const Record& task, const Matrix& matrix,
                         const CellFiller::Sources& sources);

}  // namespace transcreate
