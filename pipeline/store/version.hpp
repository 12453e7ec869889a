#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "providers/use.hpp"
#include "store/part.hpp"
#include "transcreate/stage.hpp"

namespace transcreate {

struct VersionRef {
  std::string stage;
  std::size_t number = 0;
  auto operator<=>(const VersionRef&) const = default;
};

/// `stage@number`.
std::string to_string(const VersionRef& version);

/// Everything a result was computed from, as named facts such as `option 'count'` or a file's path,
/// each with a hash. Two equal recipes give the same result; their difference says why to rerun.
using Recipe = std::map<std::string, std::string>;

/// One result of a stage. Its number, hash, records and rejects never change. Its lineage, recipe
/// and report are those of the last run that arrived at it.
struct Version {
  std::string stage;
  std::size_t number = 0;
  std::string uses;
  Digest hash;  ///< Of the records in order and the rejects with their reasons.
  std::string created;

  std::size_t records = 0;
  std::size_t rejected = 0;
  std::size_t inputs_seen = 0;
  std::map<std::string, std::size_t> dropped;  ///< By reason.
  std::map<Cause, std::size_t> dropped_by_cause;
  bool lacks_causes = false;  ///< It has rejects or drops that were stored before causes were.
  std::vector<Digest> parts;
  std::vector<Chunk> chunks;
  std::vector<Digest> cached_blobs;  ///< What else `gc` keeps, so that the next run can reuse it.

  /// Says how its entries relate to its inputs, so any version that has one entry for each input,
  /// in order, has `per_record`.
  StageKind kind = StageKind::source;
  std::vector<VersionRef> inputs;
  UseByProvider provider_use;  ///< Summed over every run of the stage up to this one.
  Recipe recipe;
  std::map<std::string, std::string> written;  ///< A sink's files, with their hashes.
  bool settled = true;                         ///< False while a record waits on a failed call.
  Report report;

  VersionRef ref() const { return {stage, number}; }
  std::size_t dropped_total() const;
  bool was_made_from(const VersionRef& input) const;
};

}  // namespace transcreate
