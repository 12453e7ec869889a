#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "review/queue.hpp"

namespace transcreate::review {

struct PreviewCell {
  Pair cell;  ///< Without a culture where the text is the same in all of them.
  std::string key;
  std::string text;
  std::string problem;  ///< Why it cannot be filled.
  TextMap fillers;      ///< By slot.
};

/// The cells that `member` makes of the prompt that the entry belongs to, with `text` in the
/// entry's place if the member has it. `owner` is one of the entry's members.
std::vector<PreviewCell> preview(const Entry& entry, const Member& owner, const Member& member,
                                 std::string_view text);

}  // namespace transcreate::review
