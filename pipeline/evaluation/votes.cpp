#include "evaluation/votes.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "model/cell.hpp"

namespace transcreate::evaluation {

Vote majority(std::span<const Vote> votes) {
  const auto lead = std::ranges::count(votes, Vote::yes) - std::ranges::count(votes, Vote::no);
  if (lead == 0) return Vote::none;
  return lead > 0 ? Vote::yes : Vote::no;
}

bool is_split(std::span<const Vote> votes) {
  return std::ranges::count(votes, Vote::yes) > 0 && std::ranges::count(votes, Vote::no) > 0;
}

Value to_value(Vote vote) { return vote == Vote::none ? Value() : Value(vote == Vote::yes); }

Result<Vote> parse_vote(const Value& value) {
  if (const bool* flag = value.if_bool()) return *flag ? Vote::yes : Vote::no;
  const std::string word = ascii_lower(trim(to_display_text(value)));
  if (word == "yes" || word == "y" || word == "true" || word == "1") return Vote::yes;
  if (word == "no" || word == "n" || word == "false" || word == "0") return Vote::no;
  if (word.empty() || word == "-" || word == "null") return Vote::none;
  return Problem{fmt::format("expected yes, no or null for a vote, found {}", to_json(value)),
                 Cause::bad_votes};
}

Result<std::vector<Vote>> parse_votes(const Value& list) {
  std::vector<Vote> votes;
  if (list.is_null()) return votes;
  if (!list.if_array())
    return Problem{"expected a list of votes, found " + to_json(list), Cause::bad_votes};
  for (const Value& item : *list.if_array()) {
    const Result<Vote> vote = parse_vote(item);
    if (!vote) return vote.problem();
    votes.push_back(*vote);
  }
  return votes;
}

std::string_view name_of(Outcome outcome) {
  return outcome_names.at(static_cast<std::size_t>(outcome));
}

Result<Outcome> outcome_of(const Value& answer) {
  const Value& status = answer["status"];
  if (status.is_null()) return Outcome::answered;
  const auto* name = std::ranges::find(outcome_names, status.text());
  if (name != outcome_names.end()) return static_cast<Outcome>(name - outcome_names.begin());
  return Problem{
      fmt::format("unknown status {}; choose from {}", to_json(status), join(outcome_names, ", ")),
      Cause::bad_votes};
}

Record for_model(Record cell, std::string_view model) {
  const std::string task = task_id_of(cell);
  const std::string id = cell.contains(field::id) ? id_of(cell) : cell_id(task, pair_of(cell));
  cell.set(field::id, fmt::format("{}~{}", id, model));
  if (!cell.contains(field::task)) cell.set(field::task, task);
  cell.set("model", model);
  return cell;
}

}  // namespace transcreate::evaluation
