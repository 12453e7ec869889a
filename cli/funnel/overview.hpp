#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "cli/funnel/next_step.hpp"

namespace transcreate::funnel {

/// The funnel and the next command, as `status` and the end of a run show them.
struct Overview {
  /// None where the workflow makes no cells. `needs_run` says that a stage is out of date.
  static std::optional<Overview> of(Workflow& workflow, Store& store, bool needs_run,
                                    std::size_t jobs = 0);

  std::string text() const;
  Value to_value() const;

  Funnel funnel;
  bool knows_releases = false;
  std::optional<Suggestion> next;
  std::optional<Suggestion> release;  ///< Where that is possible too, and is not `next`.
};

}  // namespace transcreate::funnel
