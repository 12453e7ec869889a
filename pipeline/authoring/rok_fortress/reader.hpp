#pragma once

#include <optional>
#include <string>
#include <vector>

#include "authoring/rok_fortress/layout.hpp"
#include "transcreate/value.hpp"

namespace transcreate::rok_fortress {

/// Turns the rows of one table into cells. Columns outside the layout go to every cell.
class Reader {
 public:
  /// `names` are the table's columns, with the task's id as `id`. The pairs come from their
  /// prefixes; `matrix` settles what those leave open.
  static Result<Reader> open(const std::vector<std::string>& names, const Matrix& matrix);

  const Layout& layout() const { return layout_; }
  /// Two cells for a culture-agnostic task and four for another; a problem where one is incomplete.
  Result<std::vector<Record>> cells(const Record& row) const;
  /// The original alone, as a task that can be taken to another pair.
  Result<Record> original(const Record& row) const;

 private:
  using CellNames = std::array<std::string, cell_columns.size()>;

  Reader() = default;
  std::optional<Problem> settle_layout(const std::string& source_tag, const std::string& target_tag,
                                       const Matrix& matrix);
  const Value& task_value(const Record& row, std::string_view field) const;
  Result<bool> is_specific(const Record& row) const;
  bool has_text(const Record& row, Variant variant) const;
  std::optional<Problem> fill(Record& cell, const Record& row, Variant variant,
                              bool specific) const;

  Layout layout_;
  // Each is the name in this table, or empty.
  std::array<std::string, task_columns.size()> task_names_;
  std::array<CellNames, variants.size()> cell_names_;
  std::vector<std::string> used_names_;
};

}  // namespace transcreate::rok_fortress
