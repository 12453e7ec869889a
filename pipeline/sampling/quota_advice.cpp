#include "sampling/quota_advice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "transcreate/error.hpp"

namespace transcreate {
namespace {

/// A kept pick never makes way, so a new group may get less than its floor, or nothing.
std::vector<std::string> crowded_out(std::span<const SampleGroup> groups, const QuotaTerms& terms) {
  std::vector<SampleGroup> afresh(groups.begin(), groups.end());
  for (SampleGroup& group : afresh) {
    group.by_claim = {0, 0, group.count_up_to(Claim::fresh), group.count(Claim::repeat),
                      group.count(Claim::clone)};
  }
  set_quotas(afresh, terms, {});
  std::vector<std::string> names;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const std::size_t least = std::min(afresh[i].quota, std::max<std::size_t>(terms.floor, 1));
    if (groups[i].quota >= least) continue;
    names.push_back(fmt::format("'{}' has {} of {}", replace_all(groups[i].name, "\n", ", "),
                                groups[i].quota, afresh[i].quota));
  }
  return names;
}

}  // namespace

void require_room_for_floors(std::span<const SampleGroup> groups, const QuotaTerms& terms) {
  std::size_t needed = 0;
  for (const SampleGroup& group : groups) needed += std::min(terms.floor, group.size());
  if (needed <= terms.count) return;
  throw OptionError(
      "floor", fmt::format("a floor of {} for each of {} needs a count of {}, not {}", terms.floor,
                           counted(groups.size(), "group"), needed, terms.count));
}

std::vector<std::string> quota_warnings(std::span<const SampleGroup> groups,
                                        const QuotaTerms& terms) {
  std::size_t records = 0;
  std::size_t repeats = 0;
  for (const SampleGroup& group : groups) {
    records += group.size();
    repeats += group.quota - std::min(group.quota, group.count_up_to(Claim::fresh));
  }
  std::vector<std::string> warnings;
  if (terms.count > records) {
    warnings.push_back(
        fmt::format("count is {}, but there are only {}", terms.count, counted(records, "record")));
  }
  if (repeats > 0) {
    warnings.push_back(fmt::format(
        "{} with the same facts as another had to be taken; add cases, give the templates slots "
        "that tell cases apart, or lower 'count' or 'floor'",
        counted(repeats, "record")));
  }
  if (const std::vector<std::string> names = crowded_out(groups, terms); !names.empty()) {
    warnings.push_back(fmt::format(
        "kept picks leave some groups short of their quota ({}); raise 'count', or remove lines "
        "from the file of picks",
        join_some(names)));
  }
  return warnings;
}

}  // namespace transcreate
