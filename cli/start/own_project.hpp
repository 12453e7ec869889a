#pragma once

#include <string>
#include <vector>

#include "cli/start/translator.hpp"
#include "model/matrix.hpp"

namespace transcreate::start {

/// What `init` is told about a project for the curator's own file.
struct OwnProject {
  void declare(Arguments& arguments);
  /// Throws `ConfigError` for a pair that is none.
  Matrix matrix() const;
  /// Whether any option is given that needs the workflow to be written for the file.
  bool shapes_workflow() const;
  /// Makes it, and says what comes next.
  void make(const std::string& folder, const StageTable& stages) const;

  std::string file;
  std::vector<std::string> pairs;
  std::string source;
  std::string layout;
  std::vector<std::string> columns;
  Translator translator;
  std::string contains;
  std::vector<std::string> settings;
};

}  // namespace transcreate::start
