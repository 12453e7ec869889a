#pragma once

#include <string>
#include <string_view>

namespace transcreate {

/// As `comparable_text`, but with the signs that change what a text says: operators, currency and
/// percent signs, a minus, and the marks within a number. Spaces beside a sign are left out.
std::string text_with_signs(std::string_view original);

}  // namespace transcreate
