#pragma once

#include "engine/configured_stage.hpp"
#include "engine/record_cache.hpp"
#include "engine/serial_runs.hpp"

namespace transcreate {

/// Runs a built per-task stage in two cached passes: its survey over each record, and then the
/// stage itself over batches of whole tasks. `sink` takes parts that have an entry for each input
/// record, in input order.
void run_tasks(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
               const RunContext& context, const Outsource& outsource, const SavedPartSink& sink);

}  // namespace transcreate
