#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace transcreate {

/// A record's claim to be picked, from the strongest.
enum class Claim : std::uint8_t {
  kept,     ///< It holds a place from an earlier run.
  reserve,  ///< It was picked once, and holds no place now.
  fresh,
  repeat,  ///< One with a better claim has its content.
  clone,   ///< One with a better claim has even its prompt.
};

/// What a sample knows of a record that it can pick.
struct SampleCandidate {
  std::size_t index = 0;   ///< In the input.
  std::uint64_t rank = 0;  ///< Its seeded order.
  std::string group;
  std::string id;                        ///< Only where picks are kept.
  std::string origin;                    ///< The same: the id of a task's case.
  std::optional<std::uint64_t> content;  ///< A hash, equal for records that would give one task.
  std::optional<std::uint64_t> prompt;   ///< The same, of a task that has a `content`.
  Claim claim = Claim::fresh;
};

}  // namespace transcreate
