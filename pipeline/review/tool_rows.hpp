#pragma once

#include <span>
#include <string_view>

#include "review/intake.hpp"

namespace transcreate::review {

struct JoinedRows {
  ReturnedUnit unit;
  bool is_whole = true;  ///< The rows' sources add up to the one that was sent.
};

/// Makes one unit of the rows that a tool split it into. Tools keep what stood between the rows to
/// themselves, so line breaks are taken from `sent_source`.
JoinedRows join_rows(std::span<const ReturnedUnit> rows, std::string_view sent_source);

}  // namespace transcreate::review
