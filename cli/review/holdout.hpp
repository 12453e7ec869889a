#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/workflow.hpp"
#include "release/kept_sides.hpp"
#include "review/queue.hpp"
#include "store/store.hpp"

namespace transcreate::review {

/// Which tasks are in the holdout, or may yet go there: all that are not known to be public.
class Holdout {
 public:
  Holdout(const StageTable& stages, Store& store, const Queue& queue);

  /// False once the workflow or the result of a `split` has changed.
  bool is_current(const StageTable& stages, Store& store) const;
  bool has(std::string_view task) const;
  /// After a reviewer has marked a task.
  void take_marks(const Queue& queue);
  /// Call before the public side is shown to anyone without the holdout; see kept_sides.hpp.
  void keep_sides(Notices& notices);

 private:
  std::vector<Version> latest_splits(Store& store) const;

  std::string workflow_stamp_;
  std::vector<std::string> split_stages_;
  std::vector<Version> splits_;
  std::vector<std::string> files_to_write_;
  Sides drawn_;
  StringMap<bool> is_public_;  // For each task of the queue.
};

}  // namespace transcreate::review
