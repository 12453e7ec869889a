#pragma once

#include <string_view>
#include <vector>

#include "audit/joins.hpp"

namespace transcreate {

/// What was true of the names that a swap took out of this text: its years, centuries and postal
/// codes, and the things named after a place or event, such as the `aqueduct` of `the Jalisco
/// aqueduct`.
std::vector<Span> find_leftover_details(const NamedText& text);

}  // namespace transcreate
