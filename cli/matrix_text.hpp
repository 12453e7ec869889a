#pragma once

#include <span>
#include <string>

#include "transcreate/value.hpp"

namespace transcreate {

/// The records of one task, text by text with a line for each cell, and then why it is held.
std::string matrix_text(const std::string& task, std::span<const Record> records);

}  // namespace transcreate
