#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/workflow.hpp"
#include "review/triage/board.hpp"
#include "store/store.hpp"

namespace transcreate::review {

/// By position in the workflow, the latest results of these steps, which must include all that they
/// need. A run that waited for people has left later stages with the results of other inputs; those
/// have none.
std::vector<std::optional<Version>> current_versions(Workflow& workflow, Store& store,
                                                     const std::vector<std::size_t>& positions);

/// A project's tasks as its last run left them, and the choices on them. Like `Desk`, it works
/// beside a run and beside other desks. One thread at a time.
class TaskDesk {
 public:
  /// Throws where the project has no store.
  /// `shared` spares reading all decisions again, and must outlive the desk.
  explicit TaskDesk(const StageTable& stages, Store* shared = nullptr);

  /// Up to date with the project. References into it last until the next call of any method. Throws
  /// where the workflow makes no cells, or no task has been run.
  const Board& board();
  /// Records all that `choose` returns, or nothing. No one else can decide in between.
  void record(const std::function<std::vector<Decision>(const Board&)>& choose);

 private:
  const StageTable& stages_;
  Notices notices_;
  std::unique_ptr<Workflow> workflow_;
  std::optional<Store> own_store_;
  Store& store_;
  std::vector<VersionRef> versions_;  // Those that the board shows.
  std::optional<Board> board_;
};

}  // namespace transcreate::review
