#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "engine/outcome_reader.hpp"
#include "engine/record_cache.hpp"

/// A task's records may lie anywhere in the input. These gather them, and put their results back.
namespace transcreate {

/// Reads input records by position. Safe for many threads.
class RecordGatherer {
 public:
  /// With `keeps_chunks`, a chunk stays in memory until each of its records has been read, since
  /// every batch may want one of them.
  RecordGatherer(PartStore& parts, std::span<const Chunk> chunks, bool keeps_chunks);
  /// As JSON Lines.
  std::string gather(std::span<const std::size_t> positions);

 private:
  struct KeptChunk {
    std::shared_ptr<const LoadedChunk> loaded;
    std::size_t records_read = 0;
  };
  std::shared_ptr<const LoadedChunk> open(std::size_t chunk, std::size_t records_to_read);

  PartStore& parts_;
  std::span<const Chunk> chunks_;
  ChunkStarts starts_;
  bool keeps_chunks_;
  std::mutex mutex_;
  std::vector<KeptChunk> kept_;
  Memo<std::shared_ptr<const LoadedChunk>> latest_{16};  // Neighbouring batches share a chunk.
};

/// Turns the parts of batches into one part for each input chunk, in the input's order.
class InputOrder {
 public:
  InputOrder(PartStore& parts, std::span<const Chunk> chunks, SavedPartSink sink);
  /// `positions` says which input record each entry is about.
  void add(const Part& part, std::span<const std::size_t> positions);

 private:
  struct OpenPart {
    std::vector<Outcome> outcomes;
    LookupList lookups;
    std::size_t filled = 0;
  };
  void pass_on_full_parts();

  PartStore& parts_;
  std::span<const Chunk> chunks_;
  ChunkStarts starts_;
  SavedPartSink sink_;
  std::map<std::size_t, OpenPart> open_;  ///< By input chunk.
  std::size_t next_ = 0;
};

}  // namespace transcreate
