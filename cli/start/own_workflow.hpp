#pragma once

#include <string>
#include <vector>

#include "cli/start/columns.hpp"
#include "model/matrix.hpp"

namespace transcreate::start {

/// The workflow for a curator's own file, with every safe option on.
struct OwnWorkflow {
  std::string text() const;
  /// What the file lacks, and what the workflow does about that.
  std::vector<std::string> warnings() const;

  const OwnFile& file;
  std::string path;  ///< Of its copy in the project.
  const Columns& columns;
  const Matrix& matrix;
  const Setting& input;  ///< Further options of `ingest`.
  const Setting& card;
};

}  // namespace transcreate::start
