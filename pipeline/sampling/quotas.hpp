#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace transcreate {

enum class QuotaRule : std::uint8_t { proportional, equal };

/// Raises quotas until they sum to `count` or have all reached their group's size, each as nearly
/// to its due as whole numbers allow; ties go to the earlier group.
void raise_quotas(std::span<std::size_t> quotas, std::size_t count,
                  std::span<const std::size_t> sizes, QuotaRule rule);

}  // namespace transcreate
