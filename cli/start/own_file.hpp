#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/setting.hpp"

namespace transcreate::start {

/// A look at the file that a project is made from.
struct OwnFile {
  /// `options` are those of `ingest`, such as `encoding`. Throws `Error` as that stage would.
  static OwnFile read(const std::string& path, Setting options);

  /// The column of this name in any case or spacing, or this path into nested fields.
  std::optional<std::string> column(std::string_view name) const;
  /// Its texts in the first records.
  std::vector<std::string> values(const std::string& column) const;

  std::string path;
  std::size_t records = 0;
  std::vector<std::string> columns;
  std::vector<Record> first_records;
};

}  // namespace transcreate::start
