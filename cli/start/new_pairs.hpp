#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/workflow.hpp"
#include "model/matrix.hpp"

/// What `init` and `new pair` both do for a pair.
namespace transcreate::start {

/// From the command line. Throws `ConfigError`, also for a language that does not exist.
Pair read_pair(std::string_view text);
/// A pack with no entity yet.
std::string empty_pack(std::string_view culture);
/// What the project lacks for this pair's language or culture, a sentence each.
std::vector<std::string> gaps_for(const Pair& pair, Workflow& workflow);

}  // namespace transcreate::start
