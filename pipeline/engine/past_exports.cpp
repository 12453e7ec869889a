#include "engine/past_exports.hpp"

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "store/version_log.hpp"
#include "store/version_reader.hpp"

namespace transcreate {

void scan_past_exports(Database& database, const TableRun::PastVisitor& visit) {
  VersionLog log(database);
  StoredParts parts(database);
  const std::vector<Version> history = log.history();
  const std::vector<Tag> tags = log.tags();
  std::set<std::pair<Digest, bool>> seen;
  for (const Version& sink : history) {
    if (sink.kind != StageKind::sink) continue;
    // A draft with a release's very records takes over its version.
    const bool is_tagged = std::ranges::count(tags, sink.ref(), &Tag::version) > 0;
    const bool was_draft = sink.report.figures.contains("draft") && !is_tagged;
    for (const Version& input : history) {
      if (!sink.was_made_from(input.ref())) continue;
      for (const Chunk& chunk : input.chunks) {
        if (!seen.emplace(chunk.hash, was_draft).second) continue;
        const std::string text = parts.load(chunk.hash);
        for (const std::string_view line : split_lines(text)) visit(stored_record(line), was_draft);
      }
    }
  }
}

std::vector<TaggedRelease> tagged_releases(Database& database, const std::string& stage) {
  VersionLog log(database);
  std::vector<TaggedRelease> releases;
  for (const Tag& tag : log.tags()) {
    if (tag.version.stage != stage) continue;
    const Version version = log.get(tag.version);
    const Object& figures = version.report.figures;
    const std::string name(figures.text(figures.contains("draft") ? "follows" : "tag"));
    if (tag.name == name || tag.name == name + ".release") releases.push_back({name, version});
  }
  return releases;
}

}  // namespace transcreate
