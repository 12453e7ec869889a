#pragma once

#include <string>
#include <vector>

#include "review/triage/board.hpp"
#include "transcreate/notices.hpp"

/// The sheet of `tasks export` and `tasks import`.
namespace transcreate::review {

/// Throws `ConfigError` unless the path ends in `.xlsx`, `.csv` or `.tsv`.
void write_task_sheet(const std::string& path, const Board& board);

struct SheetChoices {
  std::vector<Decision> decisions;
  std::size_t repeated = 0;
  std::vector<std::string> faults;  ///< Each names the file, row and column.
  std::vector<std::string> warnings;
};

/// Throws `Error` for a file that is no such sheet.
SheetChoices read_task_sheet(const std::string& path, const std::string& reviewer,
                             const Board& board, Notices& notices);

}  // namespace transcreate::review
