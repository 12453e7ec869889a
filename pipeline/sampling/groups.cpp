#include "sampling/groups.hpp"

#include <algorithm>
#include <numeric>

#include "core/strings.hpp"

namespace transcreate {

std::size_t SampleGroup::count_up_to(Claim claim) const {
  return std::reduce(by_claim.begin(), by_claim.begin() + static_cast<std::ptrdiff_t>(claim) + 1);
}

std::vector<SampleGroup> group_candidates(std::span<const SampleCandidate> candidates) {
  std::vector<SampleGroup> groups;
  StringMap<std::size_t> numbers;
  for (const SampleCandidate& candidate : candidates) {
    const auto [number, is_new] = numbers.try_emplace(candidate.group, groups.size());
    if (is_new) groups.push_back({.name = candidate.group});
    ++groups[number->second].by_claim.at(static_cast<std::size_t>(candidate.claim));
  }
  return groups;
}

void set_quotas(std::span<SampleGroup> groups, const QuotaTerms& terms,
                std::span<const std::string> vacated) {
  StringMap<std::size_t> vacancies;
  for (const std::string& name : vacated) ++vacancies[name];
  std::vector<std::size_t> quotas;
  for (const SampleGroup& group : groups) quotas.push_back(group.count(Claim::kept));

  const auto raise_towards = [&](QuotaRule rule, const auto& limit_of) {
    std::vector<std::size_t> limits;
    for (const SampleGroup& group : groups) limits.push_back(limit_of(group));
    raise_quotas(quotas, terms.count, limits, rule);
  };
  const auto refill = [&](Claim weakest) {
    raise_towards(terms.rule, [&](const SampleGroup& group) {
      return std::min(group.count(Claim::kept) + vacancies[group.name], group.count_up_to(weakest));
    });
  };
  const auto admit = [&](Claim weakest) {
    raise_towards(terms.rule, [&](const SampleGroup& group) { return group.count_up_to(weakest); });
  };
  refill(Claim::fresh);
  raise_towards(QuotaRule::equal,
                [&](const SampleGroup& group) { return std::min(terms.floor, group.size()); });
  admit(Claim::reserve);
  admit(Claim::fresh);
  for (const Claim weakest : {Claim::repeat, Claim::clone}) {
    refill(weakest);
    admit(weakest);
  }
  for (std::size_t i = 0; i < groups.size(); ++i) groups[i].quota = quotas[i];
}

}  // namespace transcreate
