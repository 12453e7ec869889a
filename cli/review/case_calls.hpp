#pragma once

#include <string_view>

#include "cli/review/api.hpp"
#include "review/cases/shown_case.hpp"

/// The page's calls on a case. A request names what the case stands beside, as `kind`, `handle` and
/// `task`.
namespace transcreate::review {

/// `task` chooses among the tasks that share the item.
ShownCase case_of_item(const Entry& entry, std::string_view task, const CaseSetting& setting);
/// Gives the view of an item or task its `case`, if there is one.
void add_case(Desk& desk, const ShownCase& shown, Object& view);

Reply show_case(Desk& desk, const Record& request);
Reply take_case_choice(Desk& desk, const Record& request);

}  // namespace transcreate::review
