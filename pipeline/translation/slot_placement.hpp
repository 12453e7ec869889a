#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/profile.hpp"
#include "model/mold.hpp"

/// What engines do to the place of a slot that they keep. `profile` is the translation's.
namespace transcreate {

/// The translated mold with the spaces put back that are surely missing beside its slots.
/// `written` must be a valid mold.
std::string with_slot_spaces(const Mold& source, std::string_view written,
                             const LanguageProfile& profile);

/// The slots that stand outside their sentence: before its first word, or after its last stop.
std::vector<const SlotUse*> stranded_slots(const Mold& source, const Mold& translation);

/// A message for each slot that is stranded, or glued to what may be a word of its own.
std::vector<std::string> placement_faults(const Mold& source, const Mold& translation,
                                          const LanguageProfile& profile);

}  // namespace transcreate
