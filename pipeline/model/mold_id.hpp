#pragma once

#include <string>
#include <string_view>

#include "transcreate/value.hpp"

/// The id that tasks of one mold share, such as `m-dkcfapbmghne`. It may be published.
namespace transcreate {

/// It rests on the words between the slots alone, so it outlasts new names for templates and slots.
std::string mold_id_for(std::string_view mold);

/// From `mold_id`, or else `template`; empty where the record has neither. A name in either field
/// comes back as an id.
std::string mold_id_of(const Record& record);

}  // namespace transcreate
