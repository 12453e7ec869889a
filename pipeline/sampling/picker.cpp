#include "sampling/picker.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/strings.hpp"
#include "sampling/grams.hpp"
#include "transcreate/digest.hpp"

namespace transcreate {
namespace {

/// With plain IDF, short texts cluster by phrasing ("how do I") as much as by topic. Closeness is
/// still reported with plain IDF, so that it compares with other tools'.
constexpr double topic_emphasis = 1.3;

using Positions = std::vector<std::size_t>;

Positions interleave(const std::vector<Positions>& by_group) {
  std::vector<std::pair<double, std::size_t>> turns;
  for (const Positions& picks : by_group) {
    for (std::size_t i = 0; i < picks.size(); ++i) {
      turns.emplace_back(static_cast<double>(i) / static_cast<double>(picks.size()), picks[i]);
    }
  }
  std::ranges::sort(turns);
  Positions merged;
  merged.reserve(turns.size());
  for (const auto& [turn, pick] : turns) merged.push_back(pick);
  return merged;
}

struct Chooser {
  PickMethod method;
  std::span<const TermCounts> pool_texts;
  std::size_t most_targets;
  const ParallelFor& parallel_for;

  /// Adds so many of `open` to `picks`, with regard to those that are there.
  void extend(Positions& picks, const Positions& open, std::size_t count) const {
    if (method == PickMethod::random || count == 0) {
      std::copy_n(open.begin(), count, std::back_inserter(picks));
      return;
    }
    std::vector<TermCounts> texts;
    texts.reserve(open.size() + picks.size());
    for (const std::size_t member : open) texts.push_back(pool_texts[member]);
    for (const std::size_t member : picks) texts.push_back(pool_texts[member]);
    const bool farthest = method == PickMethod::farthest_first;
    const TfidfIndex index(texts, farthest ? open.size() : std::min(open.size(), most_targets),
                           topic_emphasis);
    const Positions chosen =
        farthest ? pick_farthest_first(index, count, picks.size())
                 : pick_by_facility_location(index, count, picks.size(), parallel_for);
    for (const std::size_t text : chosen) picks.push_back(open[text]);
  }
};

}  // namespace

Picker::Picker(std::span<const SampleCandidate> candidates, std::vector<SampleGroup> groups,
               std::size_t pool_size)
    : candidates_(candidates),
      groups_(std::move(groups)),
      pool_size_(pool_size),
      judges_(std::min(candidates.size(), pool_size)) {
  constexpr std::size_t choices_per_pick = 4;
  struct Intake {
    SampleGroup* group;
    std::map<Claim, std::size_t> taken;
  };
  StringMap<Intake> intakes;
  for (SampleGroup& group : groups_) intakes.emplace(group.name, Intake{&group});
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    const Claim claim = candidates[at].claim;
    auto& [group, taken] = intakes.at(candidates[at].group);
    const bool is_needed = group->quota > group->count_up_to(claim) - group->count(claim);
    const bool lacks_choice = taken[claim]++ < choices_per_pick * group->quota;
    const bool is_wanted = claim == Claim::kept || (is_needed && lacks_choice);
    if (!is_wanted && at >= judges_) continue;
    group->members.push_back(pool_.size());
    pool_.push_back(at);
  }
}

Positions Picker::members_with(Claim claim, const SampleGroup& group) const {
  Positions members = group.members;
  std::erase_if(members, [&](std::size_t at) { return candidates_[pool_[at]].claim != claim; });
  return members;
}

Positions Picker::pick(PickMethod method, std::span<const TermCounts> texts,
                       const ParallelFor& parallel_for) const {
  const Chooser chooser{method, texts, pool_size_, parallel_for};
  std::vector<Positions> by_group;
  for (const SampleGroup& group : groups_) {
    Positions picks = members_with(Claim::kept, group);
    const std::ptrdiff_t kept = std::ssize(picks);
    for (const Claim claim : {Claim::reserve, Claim::fresh, Claim::repeat, Claim::clone}) {
      const Positions open = members_with(claim, group);
      chooser.extend(picks, open, std::min(open.size(), group.quota - picks.size()));
    }
    by_group.emplace_back(picks.begin() + kept, picks.end());
  }
  Positions picks = interleave(by_group);
  for (std::size_t& pick : picks) pick = pool_[pick];
  return picks;
}

Picker::Closeness Picker::measure(std::span<const std::size_t> picks,
                                  std::span<const TermCounts> texts,
                                  const ParallelFor& parallel_for) const {
  Positions picked;
  for (const std::size_t pick : picks) {
    picked.push_back(
        static_cast<std::size_t>(std::ranges::lower_bound(pool_, pick) - pool_.begin()));
  }
  Positions at_random;
  for (const SampleGroup& group : groups_) {
    std::copy_n(group.members.begin(), group.quota, std::back_inserter(at_random));
  }
  const TfidfIndex plain(texts, judges_);
  std::ranges::sort(picked);
  std::ranges::sort(at_random);
  Closeness found;
  found.reached = closeness(plain, picked, parallel_for);
  found.by_chance = picked == at_random ? found.reached : closeness(plain, at_random, parallel_for);
  return found;
}

TermCounts terms_with_facts(std::string_view text, std::span<const std::string> facts) {
  TermCounts terms = count_terms(text);
  // Mixed anew, so that a word of a fact is another term than that word in the text. A whole fact
  // is one too, since `6` has no term of its own.
  std::set<std::uint64_t> of_facts;
  for (const std::string& fact : facts) {
    of_facts.insert(sha256(fact).prefix());
    for (const TermCount& word : count_terms(fact)) of_facts.insert(mix_bits(word.term));
  }
  if (of_facts.empty()) return terms;
  // A term weighs 1 + ln(count), and n of them make a length of about the root of n.
  constexpr double heaviest = 16;
  const double ratio = static_cast<double>(terms.size()) / static_cast<double>(of_facts.size());
  const double weight = std::clamp(std::sqrt(ratio), 1.0, heaviest);
  const auto count = static_cast<std::uint32_t>(std::lround(std::exp(weight - 1)));
  for (const std::uint64_t term : of_facts) terms.push_back({term, count});
  std::ranges::sort(terms, {}, &TermCount::term);
  return terms;
}

}  // namespace transcreate
