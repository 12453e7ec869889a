#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/xliff.hpp"
#include "review/queue.hpp"

/// Work that comes back in files.
namespace transcreate::review {

/// The way out where a tool's own file cannot be read back.
inline constexpr std::string_view save_as_xlf =
    "have the tool save the target, the translated file, as .xlf, and import that";

struct ReturnedUnit {
  std::string id;
  std::string where;  ///< For messages: file and row, or file and unit.
  XliffText target;   ///< A sheet's cell is one code: it is written as a mold already.
  std::optional<Action> vote;
  std::string comment;
  XliffText source;  ///< Empty where the file has lost it.
  // As in `XliffUnit`. Neighbours that are from a tool and have one id are the rows of one unit.
  XliffState state = XliffState::unmarked;
  bool is_partial = false;
  bool is_source_copy = false;
  bool is_from_tool = false;
};

/// What a file would change. Each list but the first holds one message per unit.
struct Intake {
  std::vector<Decision> decisions;
  std::vector<std::string> refused;  ///< With any of these, nothing may be recorded.
  std::vector<std::string> stale;
  std::vector<std::string> unknown;
  std::vector<std::string> skipped;
  std::size_t repeated = 0;  ///< Decisions that are recorded already.
};

/// Changes nothing itself. A text that comes too late becomes a suggestion, so no work is lost.
Intake take_in(std::span<const ReturnedUnit> units, const std::string& reviewer,
               const Queue& queue);

}  // namespace transcreate::review
