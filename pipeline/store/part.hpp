#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/cause.hpp"
#include "transcreate/digest.hpp"
#include "transcreate/value.hpp"

namespace transcreate {

/// A run of records as JSON Lines, stored once under the hash of its records' hashes.
struct Chunk {
  Digest hash;
  std::size_t records = 0;

  static void members(auto& self, auto& archive) { archive(self.hash, self.records); }
};

/// Whether a run of so many records should end here. `hash` is that of its last `step` records.
bool is_place_to_cut(std::size_t records, const Digest& hash, std::size_t step = 1);

/// Finds records by their position among consecutive chunks.
class ChunkStarts {
 public:
  struct Location {
    std::size_t chunk;
    std::size_t line;
  };

  explicit ChunkStarts(std::span<const Chunk> chunks);
  /// The position of the chunk's first record; past the last chunk, the number of records.
  std::size_t operator[](std::size_t chunk) const { return starts_[chunk]; }
  std::size_t records() const { return starts_.back(); }
  Location locate(std::size_t position) const;

 private:
  std::vector<std::size_t> starts_{0};
};

/// A record that a stage did not pass on.
struct Removal {
  enum class Kind : std::uint8_t { reject, drop };
  Kind kind = Kind::reject;
  std::string code;  ///< Of its cause. Empty where it was stored before causes were.
  std::string reason;
  std::string record;  ///< JSON: the whole of a reject, or just the id of a drop.
  std::string detail;

  static Removal reject(Cause cause, std::string_view reason, std::string_view record);
  static Removal drop(Cause cause, std::string_view reason, const Value& id,
                      std::string_view detail);
  Cause cause() const { return cause_from_code(code).value_or(Cause::other); }

  /// For `code`, see `Entry::causes`.
  static void members(auto& self, auto& archive) {
    archive(self.kind, self.reason, self.record, self.detail);
  }
};

/// One `count`, `count_distinct` or `warn`, kept so that reports cover cached records too.
struct Mark {
  /// The engine adds an `answer` or a `block` for each `ask`, labelled with the provider's name.
  enum class Kind : std::uint8_t { count, distinct, warning, answer, block };
  Kind kind = Kind::count;
  std::string label;
  std::uint64_t content = 0;
  std::string id;

  static void members(auto& self, auto& archive) {
    archive(self.kind, self.label, self.content, self.id);
  }
};

struct Lookup {
  std::string table;
  std::string key;
  Digest fingerprint;

  static void members(auto& self, auto& archive) {
    archive(self.table, self.key, self.fingerprint);
  }
};

/// What became of one input. A cached stage has exactly one entry per input, in order.
struct Entry {
  /// Per-record stages: the input record's hash. Per-task stages: the task's hash for its first
  /// record, and all zeros for those that follow.
  Digest input;
  std::string file;        ///< Sources: the file that was read.
  std::size_t origin = 0;  ///< Sources: the line. Table stages: the input's position.
  std::size_t outputs = 0;
  bool reusable = true;
  std::vector<std::size_t> lookups;  ///< Positions in `Part::lookups`.
  std::vector<Removal> removals;
  std::vector<Mark> marks;

  static void members(auto& self, auto& archive) {
    archive(self.input, self.file, self.origin, self.outputs, self.reusable, self.lookups,
            self.removals, self.marks);
  }
  /// Packed after all other members of a blob, so that blobs with and without them are one format.
  static void causes(auto& self, auto& archive) {
    if (!archive.has_more()) return;
    for (auto& removal : self.removals) archive(removal.code);
  }
};

/// A stretch of a version: its records, their lineage, and what they were computed from. The part
/// that a per-record stage makes of one input chunk is also the cache entry for that chunk.
struct Part {
  std::vector<Chunk> chunks;
  std::vector<Digest> outputs;  ///< The hash of each record in `chunks`.
  std::vector<Entry> entries;
  std::vector<Lookup> lookups;
  Digest lookup_sources;  ///< While the files behind the lookups hash to this, all of them hold.

  static void members(auto& self, auto& archive) {
    archive(self.chunks, self.outputs, self.entries, self.lookups, self.lookup_sources);
    for (auto& entry : self.entries) Entry::causes(entry, archive);
  }
};

std::string pack_part(const Part& part);
Part unpack_part(std::string_view bytes);

/// A part with the text of its chunks, on its way to the store or to standard output.
struct FreshPart {
  Part part;
  std::vector<std::string> chunk_texts;
};

/// Cuts records into chunks where their hashes say so. An inserted or edited record then changes
/// its own chunk and leaves the others as they were.
class PartBuilder {
 public:
  /// Says how many bytes of records are to come, which spares copying a chunk as it grows.
  void expect(std::size_t bytes) { bytes_expected_ = bytes; }
  /// Adds a record's JSON; true if it ends a chunk.
  bool add_output(std::string_view json, const Digest& hash);
  Part& part() { return fresh_.part; }
  /// Also starts the next part.
  FreshPart finish();

 private:
  void end_chunk();

  FreshPart fresh_;
  std::string open_text_;
  std::size_t open_records_ = 0;
  std::size_t bytes_expected_ = 0;
};

}  // namespace transcreate
