#pragma once

#include <unordered_map>

#include "model/project_run.hpp"
#include "store/part_store.hpp"

namespace transcreate {

/// Makes the part of one input chunk for `ProjectRun::rewrite`. Safe for many threads.
class ChunkRewriter {
 public:
  /// The rewriting and the store must outlive it.
  ChunkRewriter(const Rewriting& rewriting, const Digest& settings, PartStore& parts);

  /// Each entry has its input's position.
  FreshPart make(const InputBlock& chunk) const;
  /// Its entries have no positions, so that the part serves wherever the chunk stands next time.
  SavedPart find_or_save(const InputBlock& chunk) const;

 private:
  const Rewriting& rewriting_;
  PartStore& parts_;
  Digest key_;
  std::unordered_map<Digest, Digest> known_;  // By the hash of a chunk and its fates, the part.
};

}  // namespace transcreate
