#pragma once

#include <string>
#include <vector>

#include "review/decision.hpp"

namespace transcreate::review {

/// As `DecisionLog` takes them.
inline std::vector<std::string> lines_of(const std::vector<Decision>& decisions) {
  std::vector<std::string> lines;
  lines.reserve(decisions.size());
  for (const Decision& decision : decisions) lines.push_back(to_json(to_object(decision)));
  return lines;
}

}  // namespace transcreate::review
