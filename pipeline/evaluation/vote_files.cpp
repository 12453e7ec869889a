#include "evaluation/vote_files.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "evaluation/vote_rows.hpp"
#include "model/fields.hpp"

namespace transcreate::evaluation {
namespace {

constexpr std::string_view voters_key = "voters";

std::string key_of(std::string_view task, std::string_view cell) {
  return fmt::format("{}/{}", task, cell);
}

/// A model that was run with and without reasoning counts as two.
void name_reasoning_modes(std::vector<VoteRow>& rows) {
  std::map<std::string, std::set<std::string>> modes;
  for (VoteRow& row : rows) {
    if (row.reasoning_mode == "unknown") row.reasoning_mode.clear();
    if (!row.reasoning_mode.empty()) modes[row.model].insert(row.reasoning_mode);
  }
  for (VoteRow& row : rows) {
    if (modes[row.model].size() > 1 && !row.reasoning_mode.empty()) {
      row.model += fmt::format(" ({})", row.reasoning_mode);
    }
  }
}

void merge(VoteRow row, Filed& filed) {
  if (!row.domain.empty()) filed.domain = std::move(row.domain);
  for (auto& [kind, answer] : row.answers) {
    const bool failed = answer["status"].text() == name_of(Outcome::failed);
    if (!failed || !filed.answers.contains(kind)) filed.answers.set(kind, std::move(answer));
  }
  if (row.voter.empty()) return;
  Ballot& ballot = filed.ballots[row.voter];
  if (row.ballot.listed > 0) ballot.listed = row.ballot.listed;
  for (const auto& [question, vote] : row.ballot.votes) {
    if (vote != Vote::none) ballot.votes[question] = vote;
  }
}

}  // namespace

bool Filed::fits(const std::string& voter, std::size_t questions) const {
  const Ballot* ballot = find_in(ballots, voter);
  return !ballot || ballot->listed == 0 || ballot->listed == questions;
}

Vote Filed::vote(const std::string& voter, std::string_view question, std::size_t questions) const {
  const Ballot* ballot = find_in(ballots, voter);
  if (!ballot || (parse_integer(question) && !fits(voter, questions))) return Vote::none;
  const Vote* vote = find_in(ballot->votes, question);
  return vote ? *vote : Vote::none;
}

VoteFiles::VoteFiles(std::span<const std::string> paths, Notices& notices) {
  std::vector<VoteRow> rows;
  for (const std::string& path : paths) {
    std::ranges::move(read_vote_rows(path, notices), back_inserter(rows));
  }
  name_reasoning_modes(rows);
  for (VoteRow& row : rows) {
    if (!row.voter.empty()) voters_.insert(row.voter);
    Filed& filed = cells_[key_of(row.task, row.cell)][row.model];
    merge(std::move(row), filed);
  }
}

VoteFiles::Match VoteFiles::find(const Record& cell, Reads& reads) const {
  const Pair pair = pair_of(cell);
  std::vector<std::string> names{pair.name()};
  // Upstream files the cells of a culture-agnostic task under the source culture.
  if (pair.culture.empty()) names.push_back(pair.language + "-US");
  for (const std::string& name : names) {
    std::string key = key_of(task_id_of(cell), name);
    reads.note(*this, key);
    if (const FiledByModel* models = find_in(cells_, key)) return {std::move(key), models};
  }
  return {};
}

std::vector<std::string> VoteFiles::voters(Reads& reads) const {
  reads.note(*this, voters_key);
  return {voters_.begin(), voters_.end()};
}

Digest VoteFiles::fingerprint(std::string_view key) const {
  if (key == voters_key) return sha256(join(voters_, "\n"));
  const FiledByModel* models = find_in(cells_, key);
  if (!models) return {};
  KeyHasher hash("verdicts/1");
  for (const auto& [model, filed] : *models) {
    hash.add(model).add(filed.domain).add(to_json(filed.answers)).add(filed.ballots.size());
    for (const auto& [voter, ballot] : filed.ballots) {
      hash.add(voter).add(ballot.listed).add(ballot.votes.size());
      for (const auto& [question, vote] : ballot.votes) {
        hash.add(question).add(static_cast<std::uint64_t>(vote));
      }
    }
  }
  return hash.finish();
}

}  // namespace transcreate::evaluation
