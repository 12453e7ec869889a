#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "store/database.hpp"

namespace transcreate {

/// People's decisions, each a line of JSON, numbered from 1. The store itself refuses to change or
/// remove one, so their count names their content.
class DecisionLog {
 public:
  explicit DecisionLog(Database& database) : database_(database) {}

  std::size_t size();
  /// Those numbered above `after`, up to `last`.
  std::vector<std::string> lines(std::size_t after, std::size_t last);
  /// Those up to `last` that are choices on whole tasks.
  std::vector<std::string> choices(std::size_t last);
  /// False where the very same line is there already.
  bool append(std::string_view line);

 private:
  Database& database_;
};

}  // namespace transcreate
