#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "evaluation/votes.hpp"
#include "transcreate/stage.hpp"

/// How well judges and panels agree with people.
namespace transcreate::evaluation {

/// People's verdicts are the truth, and yes is the positive class.
struct Confusion {
  std::size_t both_yes = 0;
  std::size_t only_judge = 0;
  std::size_t only_people = 0;
  std::size_t both_no = 0;
  std::size_t undecided = 0;  ///< By the judge; in neither figure.

  std::size_t compared() const { return both_yes + only_judge + only_people + both_no; }
  /// NaN where no one said yes.
  double f1() const;
  /// Cohen's; NaN where both only ever gave one verdict.
  double kappa() const;
};

struct Comparison {
  std::string_view subject;  ///< `rubric` or `refusal`.
  std::string cell;
  Vote people = Vote::none;
  std::span<const std::string> judges;
  std::span<const Vote> votes;
};

/// What to tally for one question: a label for each judge, for the whole panel, and for each panel
/// of three within it.
std::vector<std::string> labels_of(const Comparison& comparison);
/// Adds the table `agreement` to the figures, and its overall rows to the notes.
void report_agreement(std::span<const Tally> tallies, Report& report);

}  // namespace transcreate::evaluation
