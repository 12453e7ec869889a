#include "cli/commands/table.hpp"

namespace transcreate {

std::span<const CommandType> command_types() {
  // clang-format off
  static const std::vector<CommandType> all{
      init_command(),
      check_command(),
      run_command(),
      release_command(),
      apply_command(),
      stages_command(),
      status_command(),
      log_command(),
      show_command(),
      diff_command(),
      why_command(),
      tag_command(),
      {"ledger", "Look after the file that remembers what was released"},
      ledger_rebuild_command(),
      gc_command(),
      repair_command(),
      {"answers", "Keep, hand over or forget the providers' stored answers"},
      answers_backup_command(),
      answers_restore_command(),
      answers_forget_command(),
      {"models", "Look after the models that run on this machine"},
      models_install_command(),
      coverage_command(),
      report_command(),
      {"new", "Start a new part of the project"},
      new_pair_command(),
      new_category_command(),
      new_culture_command(),
      new_language_command(),
      {"offences", "Decide, in a spreadsheet, which codes the cases' offences have"},
      offences_export_command(),
      offences_import_command(),
      {"entities", "Decide, in a spreadsheet, what the names in finished prompts are"},
      entities_export_command(),
      entities_import_command(),
      {"tasks", "Decide, in a spreadsheet, what becomes of held tasks"},
      tasks_export_command(),
      tasks_import_command(),
      review_command(),
      review_invite_command(),
      review_revoke_command(),
      review_status_command(),
      review_export_command(),
      review_import_command(),
      review_backup_command(),
      review_restore_command(),
      keygen_command(),
      encrypt_command(),
      decrypt_command(),
      rekey_command(),
      verify_command(),
      worker_command(),
      manual_command(),
      completion_command(),
  };
  // clang-format on
  return all;
}

}  // namespace transcreate
