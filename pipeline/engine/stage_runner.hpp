#pragma once

#include "engine/configured_stage.hpp"
#include "engine/record_cache.hpp"
#include "engine/serial_runs.hpp"
#include "store/version.hpp"

namespace transcreate {

/// Runs a built stage of any kind on stored input and saves its parts. The version that it returns
/// has its content, but no name, number or recipe yet.
Version run_stage(const ConfiguredStage& stage, const StageHashes& hashes, const TableInput& input,
                  const RunContext& context, const Outsource& outsource);

}  // namespace transcreate
