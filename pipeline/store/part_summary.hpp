#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "store/part.hpp"

namespace transcreate {

/// All marks of one kind and label in a part.
struct MarkTotal {
  Mark::Kind kind = Mark::Kind::count;
  std::string label;
  std::size_t count = 0;
  /// For `distinct`, the content and id of each, in order.
  std::vector<std::pair<std::uint64_t, std::string>> contents;

  static void members(auto& self, auto& archive) {
    archive(self.kind, self.label, self.count, self.contents);
  }
};

struct DropTotal {
  Cause cause = Cause::other;
  std::string reason;
  std::size_t count = 0;

  static void members(auto& self, auto& archive) { archive(self.cause, self.reason, self.count); }
};

/// What a run needs of a part that it reuses whole: a small share of its size.
struct PartSummary {
  std::vector<Chunk> chunks;
  std::vector<Digest> outputs;
  std::vector<std::uint64_t> inputs;  ///< The prefix of each entry's.
  std::vector<Digest> rejects;        ///< The hash of each.
  std::vector<DropTotal> drops;
  std::vector<MarkTotal> marks;
  Digest lookup_sources;
  bool is_settled = true;  ///< No record waits on a failed call.
  bool is_reusable = true;

  static void members(auto& self, auto& archive) {
    archive(self.chunks, self.outputs, self.inputs, self.rejects, self.drops, self.marks,
            self.lookup_sources, self.is_settled, self.is_reusable);
  }
};

PartSummary summarize_part(const Part& part);
/// A removal that has no cause yet is made again, from stored answers.
bool is_reusable(const Entry& entry);

struct SavedPart {
  Digest hash;
  PartSummary summary;
};

}  // namespace transcreate
