#pragma once

#include "cli/review/visit.hpp"

/// The page's calls on an item, which a request names by `handle`. Its `task` chooses among the
/// tasks that share the item.
namespace transcreate::review {

Reply show_item(Visit& visit);
Reply preview_draft(Visit& visit);
Reply save_item_draft(Visit& visit);
/// Close matches and guidelines.
Reply show_helps(Visit& visit);

Reply take_decision(Visit& visit);
/// Of several `texts`, all or none.
Reply take_approvals(Visit& visit);
/// Of several `decisions`, all or none.
Reply take_undoing(Visit& visit);

}  // namespace transcreate::review
