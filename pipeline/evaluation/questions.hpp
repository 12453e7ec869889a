#pragma once

#include <span>
#include <vector>

#include "evaluation/judged.hpp"

namespace transcreate::evaluation {

/// The rubric questions that measure nothing or that judges read differently, over all models and
/// cells: `{task, question, dimension, finding, decided, yes, with_panel, split}`. A question is
/// `disputed` where the votes were split on at least this share of the answers that had several.
std::vector<Record> weak_questions(std::span<const Judged> answers, double disputed_share);

}  // namespace transcreate::evaluation
