#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "transcreate/error.hpp"
#include "transcreate/stage.hpp"
#include "transcreate/value.hpp"

namespace transcreate::ingest {

/// A field of our records, and the column or nested path of the file that it comes from.
struct Mapping {
  std::string field;
  std::string column;
  bool is_required = false;  ///< The curator named the column, so it has to be there.
};

/// Gives a file's columns our names, in place. A column that already has one of those names, and is
/// not the one meant, is kept as `original_NAME`.
class Renamer {
 public:
  /// Where two mappings want one column, the first gets it.
  explicit Renamer(std::vector<Mapping> mappings) : mappings_(std::move(mappings)) {}

  /// The first required column that a header lacks, with the way out.
  std::optional<Problem> check(const std::vector<std::string>& header) const;
  /// Leaves the record as it was where a required field is missing.
  std::optional<Problem> rename(Record& record);

  /// Warns of columns that look like the mark `private` or `held`, and are none.
  void report_to(Report& report) const;

 private:
  void plan_for(const Record& record);

  std::vector<Mapping> mappings_;
  // Records of one file nearly always have the same fields, so the last plan is kept.
  std::vector<std::string> old_names_;
  std::vector<std::string> new_names_;
  std::vector<const Mapping*> copied_;  // From nested paths, or from a column that is used twice.
  std::set<std::string> near_marks_;
};

}  // namespace transcreate::ingest
