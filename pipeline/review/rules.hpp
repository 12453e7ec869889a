#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "review/queue.hpp"

namespace transcreate::review {

/// In NFC, with `\n` for line ends and no space at either end: as every tool can give it back.
std::string tidy(std::string_view text);

/// Why the text cannot take the entry's place. The reason names nothing of other tasks than `task`.
std::optional<Problem> check_edit(const Entry& entry, std::string_view text,
                                  std::string_view task = {});

/// Checks what a person proposes (action, reviewer, text, comment, details, task) against the
/// entry as it stands, and adds the time and all that was shown.
Result<Decision> decide(const Entry& entry, Decision proposal, const DecisionBook& book);

/// The new decision that takes back the reviewer's own with this id, unless others rest on that.
Result<Decision> undo(const Entry& entry, std::string_view id, std::string_view reviewer,
                      const DecisionBook& book);

}  // namespace transcreate::review
