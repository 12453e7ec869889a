#pragma once

#include <string>
#include <vector>

#include "transcreate/value.hpp"

/// What of a record leaves the project.
namespace transcreate::exporting {

std::vector<std::string> default_fields();

/// Only the listed fields, and of a rubric only its questions and dimensions. `mold_id` leaves
/// as an opaque id, never as a name.
Record released_fields(const Record& record, const std::vector<std::string>& fields);
/// Whether `released_fields` reads a record's field of this name.
bool bears_on_released_fields(std::string_view name, const std::vector<std::string>& fields);

}  // namespace transcreate::exporting
