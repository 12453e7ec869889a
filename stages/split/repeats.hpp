#pragma once

#include <span>
#include <string_view>

#include "release/ledger.hpp"
#include "stages/split/task_groups.hpp"

namespace transcreate::splitting {

Hold repeat_hold(std::string_view original);

/// Holds each task whose prompts are exactly those of another. Of such tasks, all that the ledger
/// has stay; without one, the first that nothing else holds.
void hold_repeats(std::span<TaskEntry> tasks, const Ledger& ledger);

}  // namespace transcreate::splitting
