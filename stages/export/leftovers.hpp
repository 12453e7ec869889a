#pragma once

#include <map>
#include <set>
#include <string>

#include "model/task.hpp"

namespace transcreate::exporting {

/// Tells an unfilled slot from braces that a finished text may hold on purpose.
class SlotLeftovers {
 public:
  /// What is wrong with this record by itself; empty for nothing.
  std::string add(const Task& cell);
  /// By task, a `{name}` that only some of its cells have: a literal one would be in all.
  std::map<std::string, std::string> uneven() const;
  /// The tasks that have a `{name}` at all.
  std::size_t tasks_with_braces() const;

 private:
  struct Braces {
    std::size_t cells = 0;
    std::map<std::string, std::size_t> cells_with;
  };

  std::map<std::string, Braces> tasks_;
};

}  // namespace transcreate::exporting
