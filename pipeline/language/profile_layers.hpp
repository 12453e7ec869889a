#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace transcreate {

/// As a profile is filed: in lower case, with dashes.
std::string profile_key(std::string_view bcp47);

/// The keys of the profiles that make up a variety, the most general first. `zh-TW` gives `zh`,
/// `zh-hant`, `zh-tw` and `zh-hant-tw`, and `es-MX` has `es-419` before `es-mx`.
std::vector<std::string> profile_layers(std::string_view bcp47);

}  // namespace transcreate
