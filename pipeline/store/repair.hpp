#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace transcreate {

struct Repair {
  /// Where the database was sound: the blocks that were removed, and the stages that lost one.
  std::size_t blocks = 0;
  std::vector<std::string> stages;
  std::vector<std::string> older_versions;

  /// Where it was not: the folder that it was moved to, and what a new one could take over.
  std::string moved_to;
  std::size_t answers = 0;
  std::size_t decisions = 0;
  bool lost_answers = false;
  bool lost_decisions = false;
};

/// Leaves a store from which the next run computes again whatever was damaged. It takes the
/// writer's lock.
Repair repair_store(const std::string& folder);

}  // namespace transcreate
