#pragma once

#include <span>

#include "evaluation/summary.hpp"
#include "transcreate/stage.hpp"

/// What `score` tells the curator at the end of a run.
namespace transcreate::evaluation {

/// `models` are the records of one target pair; there must be one at least.
void note_scores(std::span<const Record> models, const PowerGoal& goal, Report& report);
/// Also keeps the whole list as the figure `questions`.
void note_questions(std::span<const Record> questions, Report& report);

}  // namespace transcreate::evaluation
