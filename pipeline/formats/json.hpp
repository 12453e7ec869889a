#pragma once

#include <cstddef>
#include <cstdint>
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

}  // namespace transcreate
