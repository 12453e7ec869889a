#pragma once

#include <string>
#include <vector>

#include "store/database.hpp"
#include "store/version.hpp"

/// What the store remembers of sinks' earlier runs. A sink reports the figure `tag` for a named
/// release. For a trial it reports `draft`, and as `follows` the last release's name.
namespace transcreate {

struct PastChunk {
  Chunk chunk;
  bool was_draft = false;
};
/// What sinks were given, oldest first. A chunk that several runs were given is listed once.
std::vector<PastChunk> past_exports(Database& database);

struct TaggedRelease {
  std::string name;
  Version version;
  std::vector<Version>
      inputs;  ///< As they were then, though a later run may have had the same result.
};
/// Oldest first.
std::vector<TaggedRelease> tagged_releases(Database& database, const std::string& stage);

}  // namespace transcreate
