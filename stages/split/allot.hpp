#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>

#include "release/ledger.hpp"

namespace transcreate::splitting {

/// Tasks that go to one side together.
struct Lot {
  std::map<std::size_t, std::size_t> tasks_by_stratum;
  std::optional<Side> side;  ///< Set beforehand where the ledger or a rule decides.
};

/// Gives every open lot a side, trying them in the order given, so that each stratum and then the
/// whole come near the public share.
void allot(std::span<Lot* const> lots, std::size_t strata, double share);

}  // namespace transcreate::splitting
