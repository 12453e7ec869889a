#pragma once

#include <string>
#include <string_view>

#include "language/profile.hpp"
#include "masking/scanner.hpp"

namespace transcreate {

/// How a masked name stood in its sentence, and so how its slot is written.
struct SlotRole {
  /// The name, with its article and possessive, and without a dot that also ends the sentence.
  Span span;
  std::string form;
  std::string after;  ///< The possessive.
  bool is_guess = false;

  /// In braces.
  std::string written(std::string_view slot) const;
};

/// It is the mask as it was found, unless the pack says whether the name takes the article.
SlotRole role_of(const Mask& mask, std::string_view text, const LanguageProfile& profile);

}  // namespace transcreate
