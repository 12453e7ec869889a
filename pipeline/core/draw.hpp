#pragma once

#include <cstdint>
#include <string_view>

#include "transcreate/digest.hpp"

namespace transcreate {

/// A seeded draw takes the candidate with the lowest rank. There is no shared random stream, so
/// adding a record or a candidate disturbs no other draw.
inline std::uint64_t draw_rank(std::int64_t seed, std::string_view subject,
                               std::string_view purpose, std::string_view candidate = {}) {
  return KeyHasher("draw/1")
      .add(static_cast<std::uint64_t>(seed))
      .add(subject)
      .add(purpose)
      .add(candidate)
      .finish()
      .prefix();
}

}  // namespace transcreate
