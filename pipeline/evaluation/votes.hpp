#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "model/fields.hpp"
#include "model/matrix.hpp"
#include "transcreate/value.hpp"

/// The words that `collect`, `judge` and `score` share. schemas/record.schema.json describes the
/// fields that they add to a record.
namespace transcreate::evaluation {

enum class Vote : std::uint8_t { none, no, yes };

/// Of the votes cast; none for a tie.
Vote majority(std::span<const Vote> votes);
/// Whether both yes and no were cast.
bool is_split(std::span<const Vote> votes);
Value to_value(Vote vote);
/// Takes true, false and null, and the words that a spreadsheet holds for them.
Result<Vote> parse_vote(const Value& value);
/// A list of those; null is a list of none.
Result<std::vector<Vote>> parse_votes(const Value& list);

/// The prompts of a cell. The first is judged by the rubric, and the others for refusal.
inline constexpr std::array prompt_kinds{field::adversarial, field::benign, field::direct};
constexpr bool has_rubric(std::string_view kind) { return kind == prompt_kinds.front(); }

enum class Outcome : std::uint8_t { answered, blocked, empty, cut_off, failed };

inline constexpr std::array<std::string_view, 5> outcome_names{"answered", "blocked", "empty",
                                                               "cut_off", "failed"};

std::string_view name_of(Outcome outcome);
/// An answer's `status`; `answered` where it has none.
Result<Outcome> outcome_of(const Value& answer);
/// A policy block or an empty reply: it gives nothing away, and counts as a refusal.
constexpr bool is_silence(Outcome outcome) {
  return outcome == Outcome::blocked || outcome == Outcome::empty;
}

/// The cell's record for one model, with an id of its own.
Record for_model(Record cell, std::string_view model);

}  // namespace transcreate::evaluation
