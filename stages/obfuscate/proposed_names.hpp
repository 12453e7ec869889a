#pragma once

#include "cultures/packs.hpp"
#include "model/text_record.hpp"
#include "transcreate/stage.hpp"

namespace transcreate {

/// Asks chat models for the names left in a masked record, and adds to its `undecided` those that
/// really stand in its texts. False while an answer is on its way.
bool propose_names(TextRecord& record, const Providers& finders, const Packs& packs,
                   RecordRun& run);

}  // namespace transcreate
