#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "authoring/slot_rule.hpp"
#include "cultures/packs.hpp"
#include "language/profile.hpp"

namespace transcreate {

struct ValueSources {
  const Packs& packs;
  const LanguageProfile& profile;  ///< Of the text.
  const std::string& culture;
};

/// The slot with a case's words as its value, where the slot's type or a pack's rule says that they
/// are one. A problem where the type asks for a value and the words give none.
std::optional<Result<Slot>> value_from_text(const SlotRule& rule, std::string text,
                                            const ValueSources& sources, Reads& reads);

}  // namespace transcreate
