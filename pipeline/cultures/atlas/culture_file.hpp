#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cultures/atlas/entry.hpp"

namespace re2 {
class RE2;
}

namespace transcreate {

/// What a file such as schemas/atlas/cultures/mx.yaml says. schemas/atlas.schema.json describes it.
struct CultureFile {
  std::string culture;
  std::string origin;  ///< For the sheet: where its proposals come from.
  std::vector<AtlasEntry> entries;
  std::shared_ptr<const re2::RE2> cue_pattern;  ///< All of them in one; null where it has none.
};

/// Throws `ConfigError` naming line and field.
CultureFile read_culture_file(const Setting& root, std::string origin);

}  // namespace transcreate
