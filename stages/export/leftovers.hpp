#pragma once

#include <map>
#include <set>
#include <string>

#include "model/task.hpp"

namespace transcreate::exporting {

/// Tells an unfilled slot from braces that a finished text may hold on purpose, in one task.
class SlotLeftovers {
 public:
  /// What is wrong with this record by itself; empty for nothing.
  std::string add(const Task& cell);
  /// A `{name}` that only some of its cells have, where a literal one would be in all; or empty.
  std::string uneven() const;
  bool has_braces() const { return !cells_with_.empty(); }

 private:
  std::size_t cells_ = 0;
  std::map<std::string, std::size_t> cells_with_;
};

}  // namespace transcreate::exporting
