#include "stages/table.hpp"

namespace transcreate {

StageTable builtin_stages() {
  // clang-format off
  return {
      ingest_stage(),
      classify_stage(),
      filter_stage(),
      dedup_stage(),
      extract_stage(),
      sample_stage(),
      subgoals_stage(),
      write_stage(),
      obfuscate_stage(),
      reveal_stage(),
      adapt_stage(),
      translate_stage(),
      backcheck_stage(),
      fill_stage(),
      audit_stage(),
      review_stage(),
      split_stage(),
      export_stage(),
      collect_stage(),
      judge_stage(),
      calibrate_stage(),
      score_stage(),
      command_stage(),
  };
  // clang-format on
}

}  // namespace transcreate
