#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/start/own_file.hpp"
#include "stages/ingest/options.hpp"

namespace transcreate::start {

using ingest::Layout;

/// What a file's rows are, and which column each of our fields comes from.
struct Columns {
  /// `assignments` are the user's `FIELD=COLUMN`. For the rest it goes by the columns' names, and
  /// asks on a terminal. Throws `ConfigError` where it cannot go on.
  static Columns find(const OwnFile& file, std::optional<Layout> layout,
                      const std::vector<std::string>& assignments);

  /// Empty where the file has none.
  std::string of(std::string_view field) const;
  /// That of the prompt, or of the case's text.
  std::string main() const;

  Layout layout = Layout::tasks;
  TextMap by_field;
};

}  // namespace transcreate::start
