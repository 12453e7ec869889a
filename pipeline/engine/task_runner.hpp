#pragma once

#include <vector>

#include "engine/configured_stage.hpp"
#include "engine/record_cache.hpp"
#include "engine/serial_runs.hpp"

namespace transcreate {

/// Runs a built per-task stage in two cached passes: its survey over each record, which also finds
/// the tasks, and then the stage itself over batches of whole tasks. `sink` takes parts that have
/// an entry for each input record, in input order. Returns the further blobs that the cache needs.
std::vector<Digest> run_tasks(const ConfiguredStage& stage, const StageHashes& hashes,
                              const TableInput& input, const RunContext& context,
                              const SavedPartSink& sink);

}  // namespace transcreate
