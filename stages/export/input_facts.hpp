#pragma once

#include <map>
#include <string>
#include <vector>

#include "stages/export/census.hpp"
#include "stages/export/lost_marks.hpp"
#include "stages/export/plan.hpp"

namespace transcreate::exporting {

/// All that export must know of its input before it writes. Each block of tasks leaves its share as
/// a note, so a run parses only the blocks that an edit has changed.
struct InputFacts {
  /// `fields` are those to release.
  InputFacts(TableRun& run, const Plan& plan, const std::vector<std::string>& fields);

  Selection selection;
  TaskContents contents;
  /// Without their columns. A part that is not written only counts its tasks.
  std::map<Side, Census> censuses;
  ReleasedTasks published;
  GateFindings findings;
  std::vector<TaskOrigin> origins;
};

}  // namespace transcreate::exporting
