#pragma once

#include <optional>
#include <string>

#include "formats/tmx.hpp"

namespace transcreate {

/// The target's text as a translation of the source's, without the formatting that only the target
/// has. Nothing where a code hides a part of either text, or the target has markup of its own.
std::optional<std::string> plain_translation(const TmxVariant& source, const TmxVariant& target);

}  // namespace transcreate
