#pragma once

#include <string>

#include "cli/review/visit.hpp"

/// An item as the page shows it, in JSON. The viewer must see the entry, and `owner` is its record
/// in one of the tasks that they see.
namespace transcreate::review {

/// As a row of a list.
Object summary_of(const Visit& visit, const Entry& entry);
/// Of verdicts it gives only the viewer's own.
Object item_view(const Visit& visit, const Entry& entry, const Member& owner);
/// The task's cells and the checks, were `text` the entry's.
Object draft_view(const Sight& sight, const Entry& entry, const Member& owner,
                  const std::string& text);

}  // namespace transcreate::review
