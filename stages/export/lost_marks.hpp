#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "release/ledger.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::exporting {

/// What some records of a task keep under a new id; see `CellPrints::origin`.
struct TaskOrigin {
  std::string task;
  std::optional<TextPrint> print;
  bool is_marked = false;
  bool is_public = false;

  bool operator==(const TaskOrigin&) const = default;
  static void members(auto& self, auto& archive) {
    archive(self.print, self.is_marked, self.is_public);
  }
};

/// The ids under which tasks were marked private, where such a task may now be about to be
/// published: its mark is gone and no one took it back, or no task of today answers to the mark.
std::vector<std::string> find_lost_marks(TableRun& run, std::span<const TaskOrigin> today,
                                         const Ledger& ledger);

}  // namespace transcreate::exporting
