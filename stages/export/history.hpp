#pragma once

#include <optional>
#include <string>

#include "core/file.hpp"
#include "stages/export/selection.hpp"

namespace transcreate::exporting {

void add_to_fingerprint(const Record& released, Fingerprint& fingerprint);

/// What earlier releases bind this one to: the canary, the tasks' sides, and the content behind a
/// name. It comes from the ledger, and from the manifest in the folder. Other exports that use the
/// ledger wait while this lives. Each method throws `Error` rather than contradict the past.
class History {
 public:
  explicit History(const Options& options);

  /// `if_first` serves where no release came before.
  const std::string& settle_canary(const std::string& if_first);
  void settle_sides(const Selection& selection);
  /// Nothing for a release without a name. A rebuilt one keeps the changes that it first had.
  std::optional<NamedRelease> settle_release(const std::string& content, const Fingerprints& tasks,
                                             const Selection& selection);

  /// Writes the new ledger aside, so that `commit` is all but sure to succeed.
  void prepare();
  void commit(TableRun& run);

 private:
  void refuse_to_replace_others(const std::string& folder) const;
  void explain(TaskChange& change, const Selection& selection) const;

  const Options& options_;
  Descriptor lock_;
  Ledger ledger_;
  Value former_;
  std::optional<OutputFile> new_ledger_;
};

}  // namespace transcreate::exporting
