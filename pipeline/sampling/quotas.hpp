#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace transcreate {

enum class QuotaRule : std::uint8_t { proportional, equal };

/// Shares `count` out among groups of the given sizes. Each gets at least `floor` and at most its
/// size, and otherwise as nearly its due as whole numbers allow; ties go to the earlier group. The
/// floors must fit in `count`, and `count` in the groups.
std::vector<std::size_t> share_out(std::size_t count, std::span<const std::size_t> sizes,
                                   QuotaRule rule, std::size_t floor);

}  // namespace transcreate
