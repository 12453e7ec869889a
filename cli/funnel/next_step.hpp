#pragma once

#include <optional>
#include <string>

#include "cli/funnel/funnel.hpp"

namespace transcreate::funnel {

struct Suggestion {
  std::string command;  ///< As it would be typed, with any `-C`.
  std::string why;
};

/// The command that frees the most held tasks; none where nothing is held.
std::optional<Suggestion> step_for_held(const Funnel& funnel, const Route& route);
/// None where the last release has every public task that is ready.
std::optional<Suggestion> step_to_release(const Funnel& funnel, const Route& route);

}  // namespace transcreate::funnel
