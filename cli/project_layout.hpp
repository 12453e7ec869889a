#pragma once

#include <string_view>

namespace transcreate {

/// Where `init` puts a project's keys.
inline constexpr std::string_view secret_key_file = "keys/release.key";
inline constexpr std::string_view holdout_key_file = "keys/holdout.key";

}  // namespace transcreate
