#pragma once

#include "cli/review/queue_calls.hpp"

/// The page's calls on a whole task, which a request names by `handle`.
namespace transcreate::review {

/// Null for a task that is unknown or forbidden.
const TaskRow* find_task(const Visit& visit, const Board& board);

Reply list_tasks(Visit& visit, const QueueFilter& filter);
Reply show_task(Visit& visit);
Reply save_task_draft(Visit& visit);
Reply take_choice(Visit& visit);

}  // namespace transcreate::review
