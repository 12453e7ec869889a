#pragma once

#include <optional>
#include <string>
#include <vector>

#include "release/ledger.hpp"

namespace transcreate {

/// What could be found of one named release.
struct RecoveredRelease {
  /// Its public records, in order.
  void add_public(const Record& released);
  void add_private(const Record& released);
  /// A record that export was given.
  void add_input(const Record& record);
  /// The SHA-256 of the public records so far.
  std::string content() const;

  std::string name;
  std::optional<std::string> previous;  ///< Known from its manifest; empty for the first release.
  std::string canary;
  std::string holdout_canary;
  bool has_holdout = false;

  std::string lines;
  std::vector<std::string> fields;
  ReleasedTasks published;
  std::set<std::string> hidden;
  TaskContents contents;
};

/// What any release published is public, whatever else says otherwise. `remains` is what is left of
/// the old ledger. Throws `Error` where the releases do not add up to a history.
Ledger rebuild_ledger(std::vector<RecoveredRelease> releases, const Ledger& remains);

}  // namespace transcreate
