#include "stages/split/repeats.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace transcreate::splitting {

Hold repeat_hold(std::string_view original) {
  return {Cause::repeated_prompt,
          fmt::format("it has the same prompt as {}; reword it or correct its facts, or leave one "
                      "of them out with a dedup stage or split's 'withdraw'",
                      original)};
}

void hold_repeats(std::span<TaskEntry> tasks, const Ledger& ledger) {
  std::map<std::set<std::uint64_t>, std::vector<TaskEntry*>> by_prompts;
  for (TaskEntry& task : tasks) {
    const bool is_gone = task.withdrawn || task.state.readiness == Readiness::withdrawn;
    if (!is_gone && !task.source_prompts.empty()) by_prompts[task.source_prompts].push_back(&task);
  }
  const auto was_released = [&](const TaskEntry* task) {
    return ledger.side_of(task->id).has_value();
  };
  for (const auto& [prompts, alike] : by_prompts) {
    const TaskEntry* original = *std::ranges::min_element(alike, {}, [&](const TaskEntry* task) {
      return std::pair(!was_released(task), task->state.is_held());
    });
    for (TaskEntry* task : alike) {
      // Once its other holds are gone, it will be the one that stays.
      const bool is_first_in_waiting = task < original && !was_released(original);
      if (task == original || was_released(task) || is_first_in_waiting) continue;
      task->repeats = original->id;
      task->state.add({.readiness = Readiness::held, .holds = {repeat_hold(original->id)}});
    }
  }
}

}  // namespace transcreate::splitting
