#pragma once

#include <string_view>

#include "transcreate/value.hpp"

namespace transcreate {

/// The field that a curator means by `name`: spelled exactly so, or in another case or spacing, or
/// a path into nested fields such as `opinion.text` or `parties.0.name`. Null where there is none.
const Value* find_field(const Record& record, std::string_view name);

}  // namespace transcreate
