#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/strings.hpp"
#include "model/task_state.hpp"
#include "release/ledger.hpp"
#include "stages/export/options.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::exporting {

/// Which records go to which part.
struct Selection {
  Selection(TableRun& run, const Options& options);

  /// For a record that is in neither part.
  std::string why_held(std::size_t record) const;
  /// Whether it is left out although its task is released for another pair.
  bool is_waiting_cell(std::size_t record) const { return waiting_cells_.contains(record); }
  bool has_new_public_task(const Ledger& ledger) const;
  /// Whether tasks are held, and each has a text that a reviewer rejected.
  bool holds_only_rejected() const;

  /// By record; none for a cell of a held task, or of no pair that its task is released for.
  std::vector<std::optional<Side>> parts;
  /// By record, held or not: what must not leak.
  std::vector<bool> is_secret;
  /// By record: its id, or its number where it has none.
  std::vector<std::string> names;
  /// By record: the id of its task, or its name where it has none.
  std::vector<std::string> task_of;
  /// By record, why it cannot be read. Its task is held.
  std::map<std::size_t, Problem> unreadable;
  /// The tasks that are in neither part, for any pair.
  std::map<std::string, ReleaseState> held_tasks;
  /// Tasks, each with a pair that it is not released for: it was dropped, or is not finished there.
  std::set<std::pair<std::string, std::string>> dropped;
  /// The tasks of each part.
  std::map<Side, std::vector<std::string>> tasks;

 private:
  void choose_parts(const StringMap<TaskState>& states, const std::vector<Pair>& cells,
                    const std::vector<bool>& has_id, Flagged flagged);

  /// By record, why a cell of a released task is left out.
  std::map<std::size_t, std::string> waiting_cells_;
  std::set<std::string> rejected_tasks_;
};

}  // namespace transcreate::exporting
