#include "engine/past_exports.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "core/strings.hpp"
#include "store/version_log.hpp"

namespace transcreate {
namespace {

bool needs(const Version& sink, const std::string& stage) {
  return std::ranges::count(sink.inputs, stage, &VersionRef::stage) > 0;
}

bool share_a_tag(const std::vector<Tag>& tags, const Version& one, const Version& other) {
  return std::ranges::any_of(tags, [&](const Tag& tag) {
    const auto is_others = [&](const Tag& its) {
      return its.name == tag.name && its.version == other.ref();
    };
    return tag.version == one.ref() && std::ranges::any_of(tags, is_others);
  });
}

}  // namespace

std::vector<PastChunk> past_exports(Database& database) {
  VersionLog log(database);
  const std::vector<Version> history = log.history_of_sinks_and_their_inputs();
  const std::vector<Tag> tags = log.tags();
  std::vector<PastChunk> past;
  std::array<std::unordered_set<Digest>, 2> seen;  // Of releases, and of drafts.
  for (const Version& sink : history) {
    if (sink.kind != StageKind::sink) continue;
    for (const Version& input : history) {
      if (!needs(sink, input.stage)) continue;
      // A later run with a release's very records takes over its version, but not its tag.
      const bool was_released = share_a_tag(tags, sink, input);
      if (!was_released && !sink.was_made_from(input.ref())) continue;
      const bool was_draft = sink.report.figures.contains("draft") && !was_released;
      for (const Chunk& chunk : input.chunks) {
        if (seen.at(was_draft ? 1 : 0).insert(chunk.hash).second)
          past.push_back({chunk, was_draft});
      }
    }
  }
  return past;
}

std::vector<TaggedRelease> tagged_releases(Database& database, const std::string& stage) {
  VersionLog log(database);
  std::vector<TaggedRelease> releases;
  const std::vector<Tag> tags = log.tags();
  for (const Tag& tag : tags) {
    if (tag.version.stage != stage) continue;
    const Version version = log.get(tag.version);
    const Object& figures = version.report.figures;
    const std::string name(figures.text(figures.contains("draft") ? "follows" : "tag"));
    if (tag.name != name && tag.name != name + ".release") continue;
    TaggedRelease& release = releases.emplace_back(TaggedRelease{name, version});
    for (const Tag& other : tags) {
      if (other.name == tag.name && needs(version, other.version.stage)) {
        release.inputs.push_back(log.get(other.version));
      }
    }
  }
  return releases;
}

}  // namespace transcreate
