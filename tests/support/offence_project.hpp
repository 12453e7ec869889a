#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace transcreate::testing {

/// A sheet's rows, each by the names of its columns.
using OffenceRows = std::vector<std::map<std::string, std::string>>;

/// A project whose stage `classed` classes `cases.csv`.
class OffenceProject : public Project {
 public:
  /// Each case is `OFFENCES` or `OFFENCES|TEXT`. `options` is like `crosswalk: own.csv`, and `top`
  /// holds more lines for the workflow.
  void set_up(const std::vector<std::string>& cases, const std::string& options = {},
              const std::string& top = {}) const;
  /// What the command said; throws unless it succeeds.
  std::string said(const Arguments& arguments) const;
  OffenceRows read_rows(const std::string& sheet) const;
  /// Runs the workflow, and exports `sheet.csv`.
  OffenceRows exported(const Arguments& more = {}) const;
};

std::vector<std::string> column_of(const OffenceRows& rows, const std::string& name);

}  // namespace transcreate::testing
