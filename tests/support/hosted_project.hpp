#pragma once

#include <string>

#include "engine/executor.hpp"
#include "support/program.hpp"

namespace transcreate::testing {

/// A project with a stage of a test's own, run within the test. The built program can read its
/// store. Paths in its workflow must be absolute.
class HostedProject : public Project {
 public:
  explicit HostedProject(const StageType& own);

  /// Runs workflow.yaml, and gives the last stage's summary.
  StageSummary run_here(const RunOptions& options = {}) const;

 private:
  StageTable stages_ = builtin_stages();
};

}  // namespace transcreate::testing
