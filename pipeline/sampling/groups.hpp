#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "sampling/candidates.hpp"
#include "sampling/quotas.hpp"

namespace transcreate {

/// The candidates with one value of `by`. Each group is sampled alone, so that new cases in one
/// category leave the picks of the others, and the work done on them, as they are.
struct SampleGroup {
  std::string name;
  std::size_t quota = 0;  ///< With its kept picks.
  std::array<std::size_t, 5> by_claim{};
  std::vector<std::size_t> members;  ///< Positions in the pool, rising.

  std::size_t count(Claim claim) const { return by_claim.at(static_cast<std::size_t>(claim)); }
  /// Those with this claim or a stronger one.
  std::size_t count_up_to(Claim claim) const;
  std::size_t size() const { return count_up_to(Claim::clone); }
};

/// In the order of their first candidates, and without quotas or members yet.
std::vector<SampleGroup> group_candidates(std::span<const SampleCandidate> candidates);

struct QuotaTerms {
  std::size_t count = 0;
  QuotaRule rule = QuotaRule::proportional;
  std::size_t floor = 0;
};

/// Kept picks stay, whatever a group's due. Open places go to the groups that vacated them, to
/// floors, to reserves, and then by the rule. A repeat gets one only for a floor, or when nothing
/// else is left, and a clone after that.
void set_quotas(std::span<SampleGroup> groups, const QuotaTerms& terms,
                std::span<const std::string> vacated);

}  // namespace transcreate
