#pragma once

#include "cli/review/visit.hpp"

/// The page's calls on people.
namespace transcreate::review {

/// Who asks, and what they may do.
Reply show_viewer(Visit& visit);

Reply show_team(Visit& visit);
/// Gives the person `to` the most urgent `tasks` that fit the request's filter and lack someone.
Reply assign_tasks(Visit& visit);
Reply unassign_tasks(Visit& visit);

}  // namespace transcreate::review
