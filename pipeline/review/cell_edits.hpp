#pragma once

#include "model/task.hpp"
#include "transcreate/lookup.hpp"

/// Edits of single cells travel on their task to `fill`, so that `audit` sees the edited text.
namespace transcreate::review {

class DecisionBook;

/// Writes `cell_edits`: the text of each edit, under its item's id.
void attach_cell_edits(Task& task, const DecisionBook& book, Reads& reads);
/// Applies those whose text is still the one that was edited, and removes the field.
void apply_cell_edits(Task& cell);

}  // namespace transcreate::review
