#pragma once

#include <span>
#include <string>
#include <vector>

#include "review/decision.hpp"

namespace transcreate::review {

/// A comment, or a rejection's reason, with its answers.
struct Thread {
  std::string id;  ///< That of its first comment.
  std::vector<const Decision*> comments;
  std::string resolved_by;  ///< Empty while it is open. An answer opens it again.
};

/// Given one item's decisions, oldest first. The threads point into them.
std::vector<Thread> threads_in(std::span<const Decision> decisions);

}  // namespace transcreate::review
