#pragma once

#include <map>
#include <string>
#include <vector>

#include "release/release_folders.hpp"
#include "stages/export/released_lines.hpp"
#include "stages/export/selection.hpp"

namespace transcreate::exporting {

/// In tasks.
struct ChangeCounts {
  std::size_t before = 0;
  std::size_t now = 0;
  std::size_t added = 0;
  std::size_t revised = 0;
  std::size_t withdrawn = 0;
  /// The withdrawn ones that the curator did not name, and that did not just get another id.
  std::vector<std::string> lost;
};

struct Changes {
  std::vector<TaskChange> tasks;
  ChangeCounts in_all;
  std::map<std::string, ChangeCounts> by_pair;
};

/// The pairs that a cell is released for.
std::vector<std::string> pairs_with(const InputCell& cell, const std::set<std::string>& dropped,
                                    const Matrix& matrix);

/// Compares the public part with the last named release. Its arguments must outlive
/// it.
class Comparison {
 public:
  /// `last_folder` may be null.
  Comparison(const Options& options, const Selection& selection, const ReleasedTasks& now,
             const Ledger& ledger, const ReleaseFolder* last_folder);

  /// Takes each public record, since an older ledger can only be compared cell by cell.
  void add_cell(const ReleasedLine& line);
  Changes finish(const TaskContents& contents) const;

 private:
  bool last_release_had(const std::string& cell) const;
  ReleasedTasks last_released() const;
  /// Returns whether the curator knows of the change.
  bool explain(TaskChange& change, const std::set<TextPrint>& public_prompts) const;

  const Options& options_;
  Matrix matrix_;
  const Selection& selection_;
  const ReleasedTasks& now_;
  const Ledger& ledger_;
  const ReleaseFolder* last_folder_;
  /// Only the cells that the last release had, where the ledger does not give its pairs.
  ReleasedTasks now_in_old_cells_;
};

}  // namespace transcreate::exporting
