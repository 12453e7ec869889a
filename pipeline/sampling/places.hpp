#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sampling/candidates.hpp"
#include "sampling/pick_list.hpp"

namespace transcreate {

/// The numbered places of a sample. Each is held by the first record listed for it that is still in
/// the input. So a stand-in takes the place of a pick that is gone, and gives it back on its
/// return.
class SamplePlaces {
 public:
  /// Sets the claim of each candidate. They are in seeded order, and must outlive it.
  SamplePlaces(std::size_t count, std::span<const ListedPick> listed,
               std::span<SampleCandidate> candidates);

  /// For each open place that had a pick, the group of that pick.
  std::vector<std::string> vacated_groups() const;
  /// The ids of those picks.
  std::vector<std::string> replaced() const;
  /// Gives open places to these candidates, first those vacated in their own groups. Returns what
  /// to add to the list.
  std::vector<ListedPick> fill(std::span<const std::size_t> picks);
  /// Positions among the candidates, by place.
  std::vector<std::size_t> holders() const;

 private:
  struct Seat {
    std::optional<std::size_t> holder;
    std::optional<std::string> first_group;
    std::string last_id;
  };

  void seat_listed(std::span<const ListedPick> listed);
  void mark_repeats();

  std::span<SampleCandidate> candidates_;
  std::vector<Seat> seats_;
};

}  // namespace transcreate
