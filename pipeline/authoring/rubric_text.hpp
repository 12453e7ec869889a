#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "transcreate/error.hpp"

namespace transcreate {

/// The questions of a rubric that stands in one cell: as a JSON, Python or NumPy list, with
/// straight or curly quotes; as numbered items; one a line; or joined by `?, `. The result never
/// depends on how many are expected, so a rubric that was split wrongly shows up as a count that
/// does not fit.
Result<std::vector<std::string>> split_rubric(std::string_view cell);

}  // namespace transcreate
