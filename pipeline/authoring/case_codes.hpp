#pragma once

#include <string>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

/// A case's `category`, then the others of its `categories`, each once. A case with neither has one
/// empty code.
Result<std::vector<std::string>> codes_of(const Record& case_record);

}  // namespace transcreate
