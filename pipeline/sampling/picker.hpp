#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sampling/groups.hpp"
#include "sampling/selection.hpp"

namespace transcreate {

enum class PickMethod : std::uint8_t { facility_location, farthest_first, random };

/// Fills the groups' quotas from a pool of the candidates, which are named by their positions.
class Picker {
 public:
  /// The pool has the first `pool_size` candidates, those picked before, and further ones from each
  /// group until it has a fair choice. The candidates must outlive it.
  Picker(std::span<const SampleCandidate> candidates, std::vector<SampleGroup> groups,
         std::size_t pool_size);

  /// Rising. Each call below takes the terms of these.
  const std::vector<std::size_t>& pool() const { return pool_; }
  /// The first so many of the pool are a plain random sample of all.
  std::size_t judges() const { return judges_; }

  /// What it adds to the kept picks. The groups take turns, so that the first so many are a fair
  /// sample too.
  std::vector<std::size_t> pick(PickMethod method, std::span<const TermCounts> texts,
                                const ParallelFor& parallel_for) const;

  struct Closeness {
    double reached = 0;
    double by_chance = 0;
  };
  Closeness measure(std::span<const std::size_t> picks, std::span<const TermCounts> texts,
                    const ParallelFor& parallel_for) const;

 private:
  std::vector<std::size_t> members_with(Claim claim, const SampleGroup& group) const;

  std::span<const SampleCandidate> candidates_;
  std::vector<SampleGroup> groups_;
  std::size_t pool_size_;
  std::size_t judges_;
  std::vector<std::size_t> pool_;
};

/// The terms of a text and of its facts, weighted so that the facts count about as much as the
/// text.
TermCounts terms_with_facts(std::string_view text, std::span<const std::string> facts);

}  // namespace transcreate
