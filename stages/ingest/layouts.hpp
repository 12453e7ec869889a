#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "authoring/rok_fortress/reader.hpp"
#include "stages/ingest/options.hpp"

namespace transcreate::ingest {

/// Turns a row that has its id into what the layout says it is: a case, a task or a task's cells.
class RowShaper {
 public:
  /// Both must outlive it.
  RowShaper(const Options& options, const Matrix& matrix) : options_(&options), matrix_(&matrix) {}

  /// Whether a table with this header has the layout.
  std::optional<Problem> check(const std::vector<std::string>& header) const;
  /// Leaves the row as it was where there is a problem.
  Result<std::vector<Record>> shape(Record& row);
  /// Warns of own molds for a culture that no pair has.
  void report_to(Report& report) const;

 private:
  /// Takes in the columns of own molds, and checks the whole.
  std::optional<Problem> finish(Record& record);
  Result<std::vector<Record>> shape_task(Record row) const;
  Result<std::vector<Record>> shape_cells(const Record& row);

  const Options* options_;
  const Matrix* matrix_;
  std::vector<std::string> names_;  // That `reader_` was opened for.
  std::optional<rok_fortress::Reader> reader_;
  std::set<std::string> cultures_with_molds_;
};

}  // namespace transcreate::ingest
