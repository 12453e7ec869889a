#pragma once

#include <cstddef>
#include <string_view>

#include "language/profile.hpp"

/// Whether a name can start or end at a place in a text, by the habits of the script there.
namespace transcreate {

bool can_start_name(std::string_view text, std::size_t at, const LanguageProfiles& profiles);
bool can_end_name(std::string_view text, std::size_t at, const LanguageProfiles& profiles);

/// The language that a text's script points to, where `assumed` is not written in that script.
std::string_view guess_language(std::string_view text, std::string_view assumed,
                                const LanguageProfiles& profiles);

}  // namespace transcreate
