#pragma once

#include <cstdint>
#include <string_view>

#include "language/profile.hpp"

/// The part that a name plays in its sentence, as far as the words round it show that.
namespace transcreate {

enum class Certainty : std::uint8_t { no, maybe, yes };

/// The text on either side of a name.
struct Surroundings {
  std::string_view before;
  std::string_view after;
  bool lacks_its_article = false;  ///< It takes one, and none stands before it: `US exports`.
};

/// Whether it stands as in `the US flag`, and not as in `the US exports oil`. In a language without
/// a dictionary, only a hyphen shows that.
Certainty modifies_next_word(const LanguageProfile& profile, const Surroundings& name);

/// Whether the text ends in a determiner, or in one and its adjectives: `the original `.
Certainty is_determined(const LanguageProfile& profile, std::string_view before);

/// The size of the `'s` or `'` at the front of the text after a name; 0 where there is none.
std::size_t possessive_size(const LanguageProfile& profile, const Surroundings& around,
                            std::string_view name);

/// Whether the text after an abbreviation shows that its dot also ends the sentence.
bool follows_full_stop(const LanguageProfile& profile, std::string_view after);

}  // namespace transcreate
