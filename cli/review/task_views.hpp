#pragma once

#include "cli/review/queue_calls.hpp"
#include "review/triage/board.hpp"

/// Whole tasks as the page shows them, in the shapes that it knows from the queue.
namespace transcreate::review {

/// The filters `open` and `waiting` give the held tasks, and any other status all of them.
Object tasks_view(const Board& board, const QueueFilter& filter, const Sight& sight);
Object task_row_view(const Board& board, const TaskRow& row);

}  // namespace transcreate::review
