#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "evaluation/votes.hpp"
#include "transcreate/lookup.hpp"

namespace transcreate::evaluation {

/// One voter's verdicts on one model's answers to one cell.
struct Ballot {
  /// By the question's number from 1, or `benign` or `direct`.
  std::map<std::string, Vote, std::less<>> votes;
  /// How many labels came as one list, which must be as many as the rubric has questions.
  std::size_t listed = 0;
};

/// All that the files say about one model and cell.
struct Filed {
  std::string domain;
  Object answers;                         ///< As `collect` writes them.
  std::map<std::string, Ballot> ballots;  ///< By voter.

  bool fits(const std::string& voter, std::size_t questions) const;
  /// None where the voter's list does not fit the rubric.
  Vote vote(const std::string& voter, std::string_view question, std::size_t questions) const;
};

using FiledByModel = std::map<std::string, Filed, std::less<>>;

/// Verdicts and answers from outside: ROK-FORTRESS's run files, and tables of judges' or people's
/// verdicts. Of two rows for the same vote the later holds, since a resumed run appends.
class VoteFiles final : public LookupTable {
 public:
  /// Throws `Error` with file and line.
  VoteFiles(std::span<const std::string> paths, Notices& notices);

  struct Match {
    std::string key;
    const FiledByModel* models = nullptr;
  };
  Match find(const Record& cell, Reads& reads) const;
  /// Sorted.
  std::vector<std::string> voters(Reads& reads) const;
  std::size_t cells() const { return cells_.size(); }

  std::string_view name() const override { return "verdicts"; }
  Digest fingerprint(std::string_view key) const override;

 private:
  std::map<std::string, FiledByModel, std::less<>> cells_;
  std::set<std::string> voters_;
};

}  // namespace transcreate::evaluation
