#pragma once

#include <string>
#include <vector>

#include "stages/export/selection.hpp"

namespace transcreate::exporting {

/// The ids under which tasks were marked private, where such a task may now be about to be
/// published: its mark is gone and no one took it back, or no task of today answers to the mark.
std::vector<std::string> find_lost_marks(TableRun& run, const Selection& selection,
                                         const Ledger& ledger);

}  // namespace transcreate::exporting
