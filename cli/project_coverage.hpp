#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "authoring/coverage.hpp"
#include "engine/workflow.hpp"
#include "store/store.hpp"

namespace transcreate {

struct ProjectCoverage {
  std::vector<CoverageRow> rows;
  std::vector<std::string> columns;
  std::vector<std::string> not_run;  ///< Stages whose records would have been counted.
};

/// Counts the latest versions. With `all` there is a row for every known code.
ProjectCoverage measure_coverage(Workflow& workflow, Store& store, bool all);

std::size_t cells_in(const CoverageRow& row, const std::string& column);

}  // namespace transcreate
