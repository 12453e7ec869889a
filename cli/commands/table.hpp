#pragma once

#include "cli/command.hpp"

/// Each is defined in the file of its name.
namespace transcreate {

CommandType answers_backup_command();
CommandType answers_forget_command();
CommandType answers_restore_command();
CommandType apply_command();
CommandType check_command();
CommandType completion_command();
CommandType coverage_command();
CommandType decrypt_command();
CommandType diff_command();
CommandType entities_export_command();
CommandType entities_import_command();
CommandType encrypt_command();
CommandType gc_command();
CommandType init_command();
CommandType keygen_command();
CommandType ledger_rebuild_command();
CommandType log_command();
CommandType manual_command();
CommandType models_install_command();
CommandType new_category_command();
CommandType new_culture_command();
CommandType new_language_command();
CommandType new_pair_command();
CommandType offences_export_command();
CommandType offences_import_command();
CommandType rekey_command();
CommandType release_command();
CommandType repair_command();
CommandType review_backup_command();
CommandType review_command();
CommandType review_export_command();
CommandType review_import_command();
CommandType review_restore_command();
CommandType review_invite_command();
CommandType review_revoke_command();
CommandType review_status_command();
CommandType report_command();
CommandType run_command();
CommandType show_command();
CommandType stages_command();
CommandType status_command();
CommandType tag_command();
CommandType tasks_export_command();
CommandType tasks_import_command();
CommandType verify_command();
CommandType why_command();
CommandType worker_command();

}  // namespace transcreate
