#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "release/release_folders.hpp"
#include "stages/export/selection.hpp"

namespace transcreate::exporting {

/// What earlier releases bind this one to: the canaries, the tasks' sides, and the content behind
/// a name. It comes from the ledger, which must be in step with the releases' folders and tags.
/// Other exports that use the ledger wait while this lives. Each method throws `Error` rather than
/// contradict the past, and nothing reaches the disk before `save`.
class History {
 public:
  /// `folders` are the project's named releases.
  History(const Options& options, TableRun& run, std::vector<ReleaseFolder> folders);

  Ledger& ledger() { return ledger_; }
  /// The public part of the last named release; null where it is not at hand.
  const ReleaseFolder* last_folder() const;
  /// Whether the part's folder holds the release of this name already.
  bool is_written(Side part) const;
  /// The fields that the release of this name has; none for a new one.
  std::optional<std::vector<std::string>> known_fields() const;
  /// Whether this very release was made before.
  bool has_released(const std::string& content) const;
  void require_name_is_free(const std::string& content) const;

  /// `make_first` is called where that part has none yet.
  std::string settle_canary(Side part, const std::function<std::string()>& make_first);
  void settle_sides(const Selection& selection, const TaskContents& contents);
  /// Where new public tasks may be private ones that the ledger cannot recognise.
  void warn_of_weak_memory(const Selection& selection, const TaskContents& contents,
                           Report& report) const;
  void save(TableRun& run) const;

 private:
  void require_ledger_in_step(TableRun& run) const;
  void refuse_to_replace_others(const std::string& folder) const;

  const Options& options_;
  Descriptor lock_;
  Ledger ledger_;
  std::vector<ReleaseFolder> folders_;
};

}  // namespace transcreate::exporting
