#pragma once

#include "review/queue.hpp"

namespace transcreate::review {

/// Writes people's decisions into a record: their texts, the checks of those, `review`, and the
/// marks. If any part of its task is open or rejected, the record is held.
void write_outcome(Task& record, const Member& member, const Queue& queue);

}  // namespace transcreate::review
