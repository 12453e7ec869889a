#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "stages/export/comparison.hpp"

namespace transcreate::exporting {

/// Signs that a release as a whole is a slip, though each of its records may pass the gates.
class Objections {
 public:
  /// Throws `OptionError` for an unknown name.
  explicit Objections(const std::vector<std::string>& despite);

  void check_not_empty(std::size_t public_tasks, const Selection& selection);
  void check_calls(const TableRun& run);
  /// `last_folder` may be null, and `reviewed_texts` are those of this release.
  void check_decisions(const std::set<std::string>& present, const Ledger& ledger,
                       const ReleaseFolder* last_folder, std::size_t reviewed_texts);
  /// Takes what `find_lost_marks` gives.
  void check_marks(const std::vector<std::string>& lost);
  void check_withdrawals(const Changes& changes, const Ledger& ledger);
  /// Call it before this release's tasks are added to the ledger. Returns whether it objects, or
  /// would have.
  bool check_holdout_is_known(const Ledger& ledger, const Selection& selection);

  /// Each as `name: fault; way out`.
  const std::vector<std::string>& standing() const { return standing_; }
  const std::vector<std::string>& overridden() const { return overridden_; }

 private:
  enum class Kind : std::uint8_t {
    empty,
    failed_calls,
    missing_decisions,
    withdrawals,
    unknown_holdout,
    lost_marks,
  };

  void raise(Kind kind, const std::string& message);

  std::vector<std::string> despite_;
  std::vector<std::string> standing_;
  std::vector<std::string> overridden_;
};

}  // namespace transcreate::exporting
