#pragma once

#include <optional>
#include <span>
#include <string>

#include "authoring/cast.hpp"
#include "authoring/slot_rule.hpp"
#include "model/quotation.hpp"

namespace transcreate {

/// A slot that holds words of the case.
struct QuotedSlot {
  const SlotRule* rule = nullptr;
  Quotation quotation;
  std::string language;
};

struct SlotRefusal {
  std::string slot;
  Problem problem;
};

/// Gives each person in these slots a name from the pack, or else a role. `slots` are those that
/// the task will get, and its molds must be valid. After a refusal, both are to be discarded.
std::optional<SlotRefusal> replace_people(TextRecord& task, Slots& slots,
                                          std::span<const QuotedSlot> quoted,
                                          const CastSources& sources, Reads& reads);

}  // namespace transcreate
