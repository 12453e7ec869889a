#include "store/repair.hpp"

#include <fmt/core.h>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "core/strings.hpp"
#include "store/store.hpp"

namespace transcreate {
namespace {

void describe_new_database(const Repair& repair) {
  print_note(fmt::format(
      "The database was damaged, and is now in {}. A new one has {} and {} from it; its versions "
      "and tags are gone.",
      repair.moved_to, counted(repair.answers, "answer"), counted(repair.decisions, "decision")));
  if (repair.lost_answers) {
    print_warning(
        "some answers could not be read; 'transcreate answers restore FILE' adds those of a "
        "backup, and 'transcreate run --dry-run' counts the calls that are left");
  }
  if (repair.lost_decisions) {
    print_warning(
        "some of the store's copies of decisions could not be read. All in decisions/ still count; "
        "if it never had them, use 'transcreate review restore FILE'");
  }
  print_note("Next: transcreate run");
}

void describe_removed_blocks(const Repair& repair) {
  if (repair.blocks == 0 && repair.stages.empty()) {
    print_note("found no damage to repair");
  } else {
    print_note("removed " + counted(repair.blocks, "damaged block"));
  }
  if (!repair.older_versions.empty()) {
    print_warning("these older versions lack a block, until a run gives the same result again: " +
                  join_some(repair.older_versions));
  }
  if (!repair.stages.empty()) {
    print_note(fmt::format("'transcreate run' computes {} again", join(repair.stages, ", ")));
  }
}

class RepairStore final : public Command {
 public:
  ExitStatus run(const StageTable& /*stages*/) override {
    require_store();
    const Repair repair = repair_store(std::string(store_folder));
    if (repair.moved_to.empty()) {
      describe_removed_blocks(repair);
    } else {
      describe_new_database(repair);
    }
    return ExitStatus::done;
  }
};

}  // namespace

CommandType repair_command() {
  return command_type<RepairStore>("repair", "Check the store, and make a damaged one usable");
}

}  // namespace transcreate
