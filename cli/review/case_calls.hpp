#pragma once

#include "cli/review/visit.hpp"
#include "review/cases/shown_case.hpp"

/// The page's calls on a case. A request names what the case stands beside, as `kind`, `handle` and
/// `task`.
namespace transcreate::review {

/// Empty where it has none that the viewer may see.
ShownCase case_of_item(const Visit& visit, const Entry& entry);
/// Gives the view of an item or task its `case`, if there is one.
void add_case(const Visit& visit, const ShownCase& shown, Object& view);

Reply show_case(Visit& visit);
Reply take_case_choice(Visit& visit);

}  // namespace transcreate::review
