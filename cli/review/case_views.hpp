#pragma once

#include "cli/review/case_setting.hpp"
#include "cli/review/queue_calls.hpp"
#include "review/cases/case_choices.hpp"

/// Cases as the page shows them.
namespace transcreate::review {

/// The case with people's choices in place, and what the next run will make of them. Places in its
/// text count code points.
Object case_view(const ShownCase& shown, const CaseChoices& choices, const CaseSetting& setting);
/// The cases that anyone has chosen on, the latest first, whether or not they still have a task.
/// Of the filter, only the search and the offset count.
Object chosen_cases_view(const Sight& sight, const QueueFilter& filter);
/// The dimensions and domains that the form for writing a task from this case offers.
Object writing_view(const Record& case_record, const Taxonomy& taxonomy);

}  // namespace transcreate::review
