#include "store/collector.hpp"

#include <map>
#include <unordered_set>

#include "store/version_log.hpp"

namespace transcreate {

Garbage find_garbage(Database& database) {
  VersionLog log(database);
  std::map<VersionRef, Version> unneeded;
  for (const Version& version : log.history()) unneeded.emplace(version.ref(), version);

  std::vector<VersionRef> pending;
  for (const Version& version : log.latest_of_each()) pending.push_back(version.ref());
  for (const Tag& tag : log.tags()) pending.push_back(tag.version);
  std::unordered_set<Digest> needed;
  while (!pending.empty()) {
    const auto kept = unneeded.extract(pending.back());
    pending.pop_back();
    if (kept.empty()) continue;
    const Version& version = kept.mapped();
    pending.insert(pending.end(), version.inputs.begin(), version.inputs.end());
    needed.insert(version.parts.begin(), version.parts.end());
    needed.insert(version.cached_blobs.begin(), version.cached_blobs.end());
    for (const Chunk& chunk : version.chunks) needed.insert(chunk.hash);
  }

  Garbage garbage;
  for (const auto& [ref, version] : unneeded) garbage.versions.push_back(ref);
  Statement blobs(database, "SELECT hash, length(data) FROM blobs");
  while (blobs.next()) {
    if (needed.contains(blobs.digest(0))) continue;
    garbage.blobs.push_back(blobs.digest(0));
    garbage.bytes += blobs.count(1);
  }
  return garbage;
}

void remove_garbage(Database& database, const Garbage& garbage) {
  Transaction transaction(database);
  for (const auto& [stage, number] : garbage.versions) {
    Statement(database, "DELETE FROM versions WHERE stage = ? AND number = ?", stage, number).run();
  }
  for (const Digest& hash : garbage.blobs) {
    Statement(database, "DELETE FROM blobs WHERE hash = ?", hash).run();
  }
  database.execute("DELETE FROM memo WHERE part NOT IN (SELECT hash FROM blobs)");
  transaction.commit();
  database.execute("PRAGMA incremental_vacuum");
}

}  // namespace transcreate
