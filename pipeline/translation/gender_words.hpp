#pragma once

#include <string>
#include <string_view>

#include "language/profile.hpp"

namespace transcreate {

/// A mold as it was translated with a stand-in of one gender in a slot.
struct GenderedMold {
  std::string_view mold;
  std::string_view gender;
};

struct GenderWords {
  std::string mold;
  /// False where the two were worded so differently that not all their words could be compared.
  bool is_complete = false;
};

/// The first mold, with a choice such as `{agency?m=formado,f=formada}` for each word that changed
/// with that slot's gender. An article just before the slot is left to `fill`.
GenderWords with_gender_words(const LanguageProfile& profile, std::string_view slot,
                              GenderedMold first, GenderedMold second);

}  // namespace transcreate
