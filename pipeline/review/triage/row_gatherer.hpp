#pragma once

#include <vector>

#include "cultures/cell_filler.hpp"
#include "model/task.hpp"
#include "review/triage/task_row.hpp"

namespace transcreate::review {

/// Makes a row of each task from the records that a run has stored. Call the methods in the order
/// in which they stand here. Records that cannot be read are skipped, since a stage rejects them.
class RowGatherer {
 public:
  /// The matrix and the sources must outlive it.
  RowGatherer(const Matrix& matrix, const CellFiller::Sources& sources,
              std::vector<std::string> offence_columns)
      : matrix_(matrix), sources_(sources), offence_columns_(std::move(offence_columns)) {}

  /// An input of the first stage that applies choices.
  void add_source(Record record);
  /// An output of `audit`, or without that, of `fill`.
  void add_cell(Record record);
  /// An output of a `review` after that.
  void add_reviewed_cell(Record record);
  /// An input of `fill`, which shows what there is of a task that has no cells.
  void add_mold(Record record);
  void add_reject(const Record& record, Problem problem);

  /// In the order of the input.
  std::vector<TaskRow> take();

 private:
  TaskRow& row_of(const Record& record);
  void add_previews(const Task& mold, TaskRow& row) const;

  const Matrix& matrix_;
  const CellFiller::Sources& sources_;
  std::vector<std::string> offence_columns_;
  std::vector<TaskRow> rows_;
  StringMap<std::size_t> positions_;
  StringMap<TaskState> audited_;
  StringMap<TaskState> reviewed_;
};

}  // namespace transcreate::review
