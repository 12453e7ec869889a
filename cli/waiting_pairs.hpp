#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "review/pair_counts.hpp"

/// What waits for one pair, for the commands that are mainly about something else. These work
/// without a sound workflow or a run, and then have nothing to say, as under `matrix: whole`.
namespace transcreate {

Matrix project_matrix();
std::vector<review::PairCount> count_by_pair(const StageTable& stages);
/// Lines on the task of a cell or mold, or on the task itself: what it is held for, why, and the
/// way out.
std::vector<std::string> explain_held_pairs(const StageTable& stages, std::string_view id);

}  // namespace transcreate
