#pragma once

#include <cstdint>
#include <vector>

#include "release/kept_sides.hpp"
#include "stages/split/task_groups.hpp"

namespace transcreate::splitting {

struct Decision {
  std::vector<Side> sides;  ///< By task.
  std::size_t groups = 0;
  std::size_t largest_group = 0;
  std::size_t by_ledger = 0;  ///< Tasks, with the rest of their groups.
  std::size_t by_rules = 0;
};

/// The ledger wins over rules, rules over kept sides, and those over the share. Throws `Error`,
/// naming the tasks, where a group is wanted on both sides.
Decision decide(TaskGroups& groups, const Sides& kept, double share, std::int64_t seed);

}  // namespace transcreate::splitting
