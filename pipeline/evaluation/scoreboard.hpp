#pragma once

#include <span>
#include <string>
#include <vector>

#include "evaluation/summary.hpp"

namespace transcreate::evaluation {

/// Every model's summaries on one matrix: over all answers, and per group of each breakdown.
class Scoreboard {
 public:
  /// `by` names the fields in `Judged::groups`; `dimension` splits the questions instead. The
  /// answers must outlive the board.
  Scoreboard(std::span<const Judged> answers, Design design, std::vector<std::string> by);

  /// The work comes in pieces that may run at once; `records` follows them all.
  std::size_t pieces() const { return slices_.size(); }
  void compute(std::size_t piece, const Resampling& resampling);
  /// One per model, in the order of their names.
  std::vector<Record> records(const PowerGoal& goal);

 private:
  struct Slice {
    std::string model;
    std::string field;  ///< Empty for all of the model's answers.
    std::string group;
    std::optional<Dimension> dimension;
    std::vector<const Judged*> answers;
    Summary summary;
  };

  void add_groups(const Slice& whole, std::size_t field);

  Design design_;
  std::vector<std::string> by_;
  std::vector<Slice> slices_;
};

}  // namespace transcreate::evaluation
