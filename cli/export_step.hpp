#pragma once

#include <string>

#include "engine/workflow.hpp"

namespace transcreate {

/// What the commands about releases need of a workflow's export stage.
struct ExportStep {
  /// The one of that name or, given none, the only one. Throws `ConfigError`.
  static ExportStep find(Workflow& workflow, const std::string& name);

  std::string name;
  std::string to;
  std::string holdout;
  std::string ledger;
  std::string version;  ///< Empty for a draft.
  bool is_only_one = true;
};

}  // namespace transcreate
