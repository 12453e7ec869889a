#pragma once

#include "transcreate/stage.hpp"

/// Each is defined in the file or folder of its name.
namespace transcreate {

StageType adapt_stage();
StageType audit_stage();
StageType backcheck_stage();
StageType calibrate_stage();
StageType classify_stage();
StageType collect_stage();
StageType command_stage();
StageType dedup_stage();
StageType export_stage();
StageType extract_stage();
StageType fill_stage();
StageType filter_stage();
StageType ingest_stage();
StageType judge_stage();
StageType obfuscate_stage();
StageType reveal_stage();
StageType review_stage();
StageType sample_stage();
StageType score_stage();
StageType split_stage();
StageType subgoals_stage();
StageType translate_stage();
StageType write_stage();

}  // namespace transcreate
