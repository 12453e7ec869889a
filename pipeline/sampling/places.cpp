#include "sampling/places.hpp"

#include <algorithm>
#include <deque>
#include <unordered_set>

#include "core/strings.hpp"

namespace transcreate {

SamplePlaces::SamplePlaces(std::size_t count, std::span<const ListedPick> listed,
                           std::span<SampleCandidate> candidates)
    : candidates_(candidates) {
  // Past this, a place is neither listed nor needed.
  std::size_t last = candidates.size();
  for (const ListedPick& pick : listed) last = std::max(last, pick.place);
  seats_.resize(std::min(count, last));
  if (!listed.empty()) seat_listed(listed);
  mark_repeats();
}

void SamplePlaces::seat_listed(std::span<const ListedPick> listed) {
  StringMap<std::optional<std::size_t>> positions;
  for (const ListedPick& pick : listed) positions.try_emplace(pick.id);
  for (std::size_t at = 0; at < candidates_.size(); ++at) {
    SampleCandidate& candidate = candidates_[at];
    std::optional<std::size_t>* position = find_in(positions, candidate.id);
    if (position) *position = at;
    // A sample that is moved behind `subgoals` finds its cases again in their tasks.
    if (position || positions.contains(candidate.origin)) candidate.claim = Claim::reserve;
  }
  std::vector<ListedPick> by_place(listed.begin(), listed.end());
  std::ranges::stable_sort(by_place, {}, &ListedPick::place);
  for (const ListedPick& pick : by_place) {
    if (pick.place > seats_.size()) break;
    Seat& seat = seats_[pick.place - 1];
    if (!seat.first_group) seat.first_group = pick.group;
    seat.last_id = pick.id;
    const std::optional<std::size_t> position = positions.at(pick.id);
    if (seat.holder || !position || candidates_[*position].claim == Claim::kept) continue;
    seat.holder = position;
    candidates_[*position].claim = Claim::kept;
  }
}

void SamplePlaces::mark_repeats() {
  std::unordered_set<std::uint64_t> seen;
  for (const Claim claim : {Claim::kept, Claim::reserve, Claim::fresh}) {
    for (SampleCandidate& candidate : candidates_) {
      if (candidate.claim != claim || !candidate.content) continue;
      const bool is_new = seen.insert(*candidate.content).second;
      if (!is_new && claim != Claim::kept) candidate.claim = Claim::repeat;
    }
  }
  std::unordered_set<std::uint64_t> prompts;
  for (const bool is_repeat : {false, true}) {
    for (SampleCandidate& candidate : candidates_) {
      if ((candidate.claim == Claim::repeat) != is_repeat || !candidate.prompt) continue;
      if (!prompts.insert(*candidate.prompt).second && is_repeat) candidate.claim = Claim::clone;
    }
  }
}

std::vector<std::string> SamplePlaces::vacated_groups() const {
  std::vector<std::string> groups;
  for (const Seat& seat : seats_) {
    if (!seat.holder && seat.first_group) groups.push_back(*seat.first_group);
  }
  return groups;
}

std::vector<std::string> SamplePlaces::replaced() const {
  std::vector<std::string> ids;
  for (const Seat& seat : seats_) {
    if (!seat.holder && seat.first_group) ids.push_back(seat.last_id);
  }
  return ids;
}

std::vector<ListedPick> SamplePlaces::fill(std::span<const std::size_t> picks) {
  std::vector<ListedPick> added;
  const auto give = [&](std::size_t seat, std::size_t pick) {
    seats_.at(seat).holder = pick;
    added.push_back({seat + 1, candidates_[pick].id, candidates_[pick].group});
  };
  StringMap<std::deque<std::size_t>> vacated;
  for (std::size_t at = 0; at < seats_.size(); ++at) {
    const Seat& seat = seats_[at];
    if (!seat.holder && seat.first_group) vacated[*seat.first_group].push_back(at);
  }
  std::vector<std::size_t> others;
  for (const std::size_t pick : picks) {
    std::deque<std::size_t>& own = vacated[candidates_[pick].group];
    if (own.empty()) {
      others.push_back(pick);
    } else {
      give(own.front(), pick);
      own.pop_front();
    }
  }
  std::size_t next = 0;
  for (const std::size_t pick : others) {
    while (seats_.at(next).holder) ++next;
    give(next, pick);
  }
  return added;
}

std::vector<std::size_t> SamplePlaces::holders() const {
  std::vector<std::size_t> holders;
  for (const Seat& seat : seats_) {
    if (seat.holder) holders.push_back(*seat.holder);
  }
  return holders;
}

}  // namespace transcreate
