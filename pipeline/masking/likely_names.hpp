#pragma once

#include <string_view>
#include <vector>

#include "language/profile.hpp"
#include "text/unicode.hpp"

namespace transcreate {

struct LikelyName {
  Span span;
  std::string_view clue;  ///< `capitals`, `acronym` or `suffix`.
};

/// Guesses at names by capitals, acronyms and the profile's name suffixes.
/// `opens_text` is false for text that follows a slot.
std::vector<LikelyName> find_likely_names(std::string_view text, bool opens_text,
                                          const LanguageProfile& profile,
                                          const LanguageProfiles& profiles);

}  // namespace transcreate
