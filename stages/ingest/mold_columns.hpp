#pragma once

#include <optional>
#include <string>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

/// Own molds that stand in columns such as `molds.KR.adversarial` and `molds.KR.rubric.2`.
namespace transcreate::ingest {

/// The first column that is named like an own mold's and cannot be one, or that repeats another.
std::optional<Problem> check_mold_columns(const std::vector<std::string>& names);

bool has_mold_columns(const Record& row);
/// Moves their cells into `molds`, leaving out the empty ones. The row's rubric must be a list by
/// now.
std::optional<Problem> gather_mold_columns(Record& row);

}  // namespace transcreate::ingest
