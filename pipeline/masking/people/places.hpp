#pragma once

#include <cstdint>
#include <string_view>

#include "language/profile.hpp"

namespace transcreate {

/// Many towns bear a person's name, so they say less against one than states and countries do.
enum class PlaceSize : std::uint8_t { none, town, large };

/// What the built-in atlas has under this name, or under this form of one: `Belgian`.
PlaceSize place_named(std::string_view name, const LanguageProfile& profile);

}  // namespace transcreate
