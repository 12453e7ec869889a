#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "review/triage/board.hpp"

namespace transcreate::review {

/// What a person asks for, in a sheet's row or on the page.
struct Wish {
  std::string task;
  std::string version;  ///< Of the row that they saw.
  std::string reviewer;
  /// `keep`, `agnostic`, `drop`, `drop ko-KR`, `rewrite`, `unusable` or `undo`. With rewrites it
  /// may be empty.
  std::string choice;
  std::vector<Rewrite> rewrites;  ///< Without their `wording`.
  std::string comment;
};

struct Refusal {
  enum class Part : std::uint8_t { task, version, choice, rewrite };
  Part part = Part::choice;
  std::string reason;
  std::size_t rewrite = 0;  ///< Which of the wish's.
};

/// The same person has recorded just this from that version of the row.
struct Repetition {};

std::variant<Decision, Repetition, Refusal> choose(const Board& board, Wish wish);

}  // namespace transcreate::review
