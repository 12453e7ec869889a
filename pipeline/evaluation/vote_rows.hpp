#pragma once

#include <string>
#include <vector>

#include "evaluation/vote_files.hpp"
#include "transcreate/notices.hpp"

namespace transcreate::evaluation {

/// One row of a run file or of a table of verdicts. Beside the columns in docs/evaluate.md, it
/// may use ROK-FORTRESS's: `task_id`, `variant_name`, `model_name`, `judge_model`, `refusal_model`,
/// `judge_labels`, `is_refusal`, and `{response, error}` under each prompt's name. Each
/// `reasoning_mode` of a model counts as a model of its own. Refusal checks of the adversarial
/// prompt are left out, since refusing it is no over-refusal.
struct VoteRow {
  std::string task;
  std::string cell;  ///< Such as `ko-KR`.
  std::string model;
  std::string reasoning_mode;
  std::string voter;  ///< Empty for a row that only holds answers.
  std::string domain;
  Ballot ballot;
  Object answers;
};

/// Throws `Error` with file and line.
std::vector<VoteRow> read_vote_rows(const std::string& path, Notices& notices);

}  // namespace transcreate::evaluation
