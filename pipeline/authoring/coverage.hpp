#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/diversity.hpp"
#include "authoring/taxonomy.hpp"
#include "authoring/templates.hpp"
#include "model/matrix.hpp"

namespace transcreate {

/// One category, with all that is in it or below it.
struct CoverageRow {
  std::string code;  ///< An ICCS code, another label, or empty for records with no category.
  std::string title;
  std::size_t depth = 0;
  std::size_t cases = 0;
  /// Cases that have no task here because they, or their tasks, were left out on purpose.
  std::size_t filtered_out = 0;
  std::size_t templates = 0;
  std::size_t tasks = 0;
  std::size_t prompts = 0;                   ///< Distinct ones.
  std::size_t fact_sets = 0;                 ///< The same.
  std::map<std::string, std::size_t> cells;  ///< Finished ones, by `Coverage::columns`.
  std::string gap;  ///< The first thing that it lacks, such as `no template`; or empty.
};

/// Counts a project's work along the ICCS tree.
class Coverage {
 public:
  /// All must outlive it.
  Coverage(const Taxonomy& taxonomy, const Templates& templates, const Matrix& matrix);

  /// It counts under each of its codes, and once in a row above several.
  void add_case(const Record& record);
  /// A case that was given to the templates.
  void add_tried(const Record& record);
  /// A case or a task that some stage left out on purpose. Another branch may still have taken it.
  void add_filtered(const Record& record);
  /// Any record of a task; each task counts once.
  void add_task(const Record& record);
  using Scan = std::function<void(const std::function<void(const Record&)>& visit)>;
  /// Counts the cells of the tasks that are ready for a release.
  void add_finished(const Scan& final_records);

  /// The source and each pair, which has the cells that it adds to the source's. Without declared
  /// pairs, each kind of cell that was seen.
  const std::vector<std::string>& columns() const { return columns_; }
  /// In the order of the tree: the sections and every code in use, or with `all` every known code.
  std::vector<CoverageRow> rows(bool all) const;

 private:
  using Codes = std::set<std::string>;
  /// By row, what became of one case, or of one task without a case.
  struct Fate {
    Codes filtered_as_case;
    Codes filtered_as_task;
    Codes with_task;
    bool was_tried = false;
  };

  CoverageRow& row_of(const std::string& code);
  Fate& fate_of(const Record& record);
  /// Calls `count` for the category's row and each one above it.
  void add(std::string_view category, const std::function<void(CoverageRow&)>& count);
  std::vector<std::string> columns_of(const Pair& cell);
  std::string gap_of(const CoverageRow& row) const;

  const Taxonomy* taxonomy_;
  const Templates* templates_;
  const Matrix* matrix_;
  std::vector<std::string> columns_;
  std::map<std::string, CoverageRow, std::less<>> rows_;
  std::map<std::string, std::size_t, std::less<>> without_template_;  // Cases, by row.
  std::map<std::string, DiversityCount> diversity_;                   // By row.
  std::map<std::string, Fate> fates_;
  Codes with_tried_case_;
  Codes with_filtered_task_;
  std::set<std::string> seen_tasks_;
  std::set<std::string> seen_cells_;
};

}  // namespace transcreate
