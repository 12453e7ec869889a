#include "sampling/quotas.hpp"

#include <algorithm>
#include <numeric>
#include <queue>
#include <vector>

namespace transcreate {

void raise_quotas(std::span<std::size_t> quotas, std::size_t count,
                  std::span<const std::size_t> sizes, QuotaRule rule) {
  const std::size_t total = std::reduce(sizes.begin(), sizes.end());
  const std::size_t shared = std::min(count, total);

  // Each place goes to the group furthest below its due, counted in 1/total of a place.
  const auto shortfall = [&](std::size_t group) {
    const std::size_t due = rule == QuotaRule::proportional ? shared * sizes[group] : 0;
    return static_cast<std::int64_t>(due) - static_cast<std::int64_t>(quotas[group] * total);
  };
  const auto waits_behind = [&](std::size_t a, std::size_t b) {
    return shortfall(a) != shortfall(b) ? shortfall(a) < shortfall(b) : a > b;
  };
  std::priority_queue<std::size_t, std::vector<std::size_t>, decltype(waits_behind)> open(
      waits_behind);
  for (std::size_t group = 0; group < sizes.size(); ++group) {
    if (quotas[group] < sizes[group]) open.push(group);
  }
  for (std::size_t given = std::reduce(quotas.begin(), quotas.end());
       given < count && !open.empty(); ++given) {
    const std::size_t group = open.top();
    open.pop();
    if (++quotas[group] < sizes[group]) open.push(group);
  }
}

}  // namespace transcreate
