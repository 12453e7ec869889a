#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/run_context.hpp"
#include "model/project_run.hpp"
#include "store/part_store.hpp"

namespace transcreate {

/// All that it takes to group a chunk's records by task. Stages share it as a note.
struct ChunkOutline {
  ChunkContents contents;
  std::vector<Digest> records;

  static void members(auto& self, auto& archive) { archive(self.contents, self.records); }
};

ChunkOutline outline_of(const Chunk& chunk, PartStore& parts);

/// Runs `work` for each of so many on a core, and what it returns in order. The caller holds none.
void for_each_in_order(std::size_t count, const RunContext& context,
                       const std::function<Finish(std::size_t)>& work);

}  // namespace transcreate
