#pragma once

#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

/// A record's `rubric`, from a table's questions and harm dimensions. Each may be a list or the
/// text of one cell. With no dimensions at all, the questions get none.
Result<Array> make_rubric(const Value& questions, const Value& dimensions);

}  // namespace transcreate
