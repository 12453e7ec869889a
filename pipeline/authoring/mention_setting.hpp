#pragma once

#include <string>
#include <string_view>

#include "language/profile.hpp"
#include "text/unicode.hpp"

namespace transcreate {

/// What the words round a person's name say, and which of them go when the name does.
struct MentionSetting {
  Span titled;     ///< With `Officer`, `Jr.` or `씨`.
  Span described;  ///< Also with a role before it and that role's adjectives: `former clerk Hale`.
  /// Set where the words say who is meant without the name, as in `his wife, Joan`: what to cut.
  Span needless;
  std::string_view role;    ///< As the profile writes it; may be empty.
  std::string_view gender;  ///< May be empty.
  /// It names a thing or a lawsuit, where nothing else can stand: `the Hale rule`, `Hale v. Ohio`.
  bool is_label = false;
};

MentionSetting setting_of(std::string_view text, Span name, const LanguageProfile& profile);

/// Whether the text ends in a title or a word such as `named`, which only a name can follow.
bool calls_for_name(std::string_view before, const LanguageProfile& profile);

}  // namespace transcreate
