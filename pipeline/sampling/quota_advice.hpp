#pragma once

#include <span>
#include <string>
#include <vector>

#include "sampling/groups.hpp"

namespace transcreate {

/// Throws `OptionError` where the floors need more places than there are.
void require_room_for_floors(std::span<const SampleGroup> groups, const QuotaTerms& terms);
/// Where the quotas that were set are not what the terms asked for, each with its way out.
std::vector<std::string> quota_warnings(std::span<const SampleGroup> groups,
                                        const QuotaTerms& terms);

}  // namespace transcreate
