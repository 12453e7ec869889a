#pragma once

#include <vector>

#include "transcreate/cause.hpp"

namespace transcreate {

std::vector<Cause> all_causes();

}  // namespace transcreate
