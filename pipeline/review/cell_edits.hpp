#pragma once

#include <string>
#include <string_view>

#include "transcreate/lookup.hpp"
#include "transcreate/value.hpp"

/// Edits of single cells travel on their task to `fill`, so that `audit` sees the edited text.
namespace transcreate::review {

class DecisionBook;

/// Writes `cell_edits`: the text of each edit, under its item's id.
void attach_cell_edits(Record& task, const DecisionBook& book, Reads& reads);
/// Applies those whose text is still the one that was edited, and removes the field.
void apply_cell_edits(Record& cell);
/// Sets one text, and keeps `departs_from_mold` and `unedited` true.
void set_cell_text(Record& cell, std::string_view key, const std::string& filled,
                   const std::string& text);

}  // namespace transcreate::review
