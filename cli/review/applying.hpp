#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "transcreate/stage.hpp"

namespace transcreate::review {

struct ChangedTask {
  std::string task;
  std::vector<std::string> pairs;  ///< Those that changed; none for a task that is judged whole.

  bool operator==(const ChangedTask&) const = default;
};

/// The counts are those of `tasks export`, or without `fill` those of the last `review` stage.
struct Applied {
  std::size_t ready = 0;
  std::size_t held = 0;  ///< In any pair. Not tasks that are dropped, or whose choice is pending.
  std::vector<ChangedTask> freed;
  std::vector<ChangedTask> newly_held;
  /// Stages that are left to `transcreate run`, since they follow an export or calls to models.
  std::vector<std::string> left_out;
};

/// Brings the stages that read decisions, and `split` after them, up to date with runs of `program`
/// at a low priority. It releases nothing, and `collect` and `judge` make no call. Blocks until the
/// runs have ended, and throws `Error` with the message of one that fails.
Applied apply_decisions(const StageTable& stages, const std::string& program = "/proc/self/exe");

}  // namespace transcreate::review
