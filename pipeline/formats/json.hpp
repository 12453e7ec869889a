#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>

#include "transcreate/error.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

inline constexpr std::size_t max_json_depth = 128;

/// `NaN`, `Infinity` and `-Infinity` are no JSON, but Python and DuckDB write them.
enum class NonFinite : std::uint8_t {
  refuse,
  accept,  ///< `NaN` stands for a missing value and becomes null; the infinities become text.
};

/// Strict JSON. A repeated key is a problem, since one of its values would be lost.
Result<Value> parse_json(std::string_view text, NonFinite non_finite = NonFinite::refuse);
/// One JSON object.
Result<Record> parse_record(std::string_view text, NonFinite non_finite = NonFinite::refuse);
/// For a line that a stage once wrote. Throws `Error` where it is no record.
Record stored_record(std::string_view json);
/// Only the wanted fields of such a line, at a fraction of the cost.
Record pick_fields(std::string_view record,
                   const std::function<bool(std::string_view name)>& wanted);

}  // namespace transcreate
