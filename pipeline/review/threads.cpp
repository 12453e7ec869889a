#include "review/threads.hpp"

#include <algorithm>

namespace transcreate::review {

std::vector<Thread> threads_in(std::span<const Decision> decisions) {
  std::vector<Thread> threads;
  for (const Decision& decision : decisions) {
    const auto answered =
        std::ranges::find(threads, decision.details.text(detail::thread), &Thread::id);
    if (answered != threads.end()) {
      if (!decision.comment.empty()) answered->comments.push_back(&decision);
      answered->resolved_by = decision.action == Action::resolve ? decision.reviewer : "";
    } else if (!decision.comment.empty()) {
      threads.push_back({decision.id(), {&decision}});
    }
  }
  return threads;
}

}  // namespace transcreate::review
