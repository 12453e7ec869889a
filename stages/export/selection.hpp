#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "release/ledger.hpp"
#include "stages/export/options.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::exporting {

/// Which records go to which part.
struct Selection {
  Selection(TableRun& run, Flagged flagged);

  /// By record; none for a cell of a held task.
  std::vector<std::optional<Side>> parts;
  /// By record, held or not: what must not leak.
  std::vector<bool> is_secret;
  /// By record: its id, or its number where it has none.
  std::vector<std::string> names;
  /// Why each task that is in neither part was left out, in words fit to publish.
  std::map<std::string, std::string> held_tasks;
  /// The tasks of each part.
  std::map<Side, std::vector<std::string>> tasks;
};

/// Only the listed fields, and of a rubric only its questions and dimensions.
Record released_fields(const Record& record, const std::vector<std::string>& fields);

/// Such as `ko-KR`, or `ko` for a culture-agnostic cell.
std::string cell_name(const Record& record);

}  // namespace transcreate::exporting
