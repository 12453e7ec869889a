#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>

#include "review/queue.hpp"

namespace transcreate::review {

/// What one person has done to the queue's items. An item counts once: as edited if they edited or
/// wrote it, and otherwise by their last word.
struct Contribution {
  std::string name;
  std::size_t approved = 0;
  std::size_t edited = 0;
  std::size_t rejected = 0;
  std::size_t verdicts = 0;
  std::size_t comments = 0;
  std::size_t written_anew = 0;  ///< Those of `edited` that had no text before.
  std::string last_time;

  /// The share that they edited, of the texts that were put before them. None without any.
  std::optional<double> edit_rate() const;
};

/// By `person_key`.
std::map<std::string, Contribution> contributions_to(const Queue& queue);

}  // namespace transcreate::review
