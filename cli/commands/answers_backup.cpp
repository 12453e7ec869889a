#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "core/strings.hpp"
#include "engine/workflow.hpp"
#include "store/answer_backup.hpp"
#include "store/answers.hpp"
#include "store/store.hpp"

namespace transcreate {
namespace {

class AnswersBackup final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("--to", to_, "The file to write (default: standard output)", Need::optional);
  }

  ExitStatus run(const StageTable& /*stages*/) override {
    require_store();
    Store store(Store::Mode::read);
    if (to_.empty() || to_ == "-") {
      StandardOutput output;
      write_answer_backup(store.database(), output);
      return ExitStatus::done;
    }
    require_nothing_lost(store);
    OutputFile file(to_, Access::owner_only);
    const std::size_t count = write_answer_backup(store.database(), file);
    file.commit();
    print_note(fmt::format("wrote {}: {}", to_, counted(count, "answer")));
    return ExitStatus::done;
  }

 private:
  void require_nothing_lost(Store& store) const {
    if (!is_regular_file(to_) || std::filesystem::is_empty(to_)) return;
    StoredAnswers stored(store.database());
    read_answer_backup(to_, [&](const KeyedAnswer& old) {
      if (stored.find(old.key)) return;
      throw Error(Place{to_},
                  "it has answers that the store lacks, which would be lost; 'answers restore' the "
                  "file first, or choose another name");
    });
  }

  std::string to_;
};

class AnswersRestore final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("FILE", file_, "What 'answers backup' wrote; - for standard input",
                   Need::required);
  }

  ExitStatus run(const StageTable& stages) override {
    // A store is made only in a project.
    Workflow::load(stages, Notices(print_note));
    Store store(Store::Mode::write, "answers restore");
    StoredAnswers stored(store.database());
    const std::vector<std::string> damage =
        read_answer_backup(file_, [&](KeyedAnswer entry) { take(std::move(entry), stored); });
    stored.save(batch_);
    print_note(fmt::format("restored {}; {} stored before", counted(added_, "answer"), known_));
    if (different_ > 0) {
      print_warning(fmt::format("of those, {} differ from the backup's; the store keeps its own",
                                different_));
    }
    if (damage.empty()) return ExitStatus::done;
    throw Error(fmt::format("the backup is damaged, and only its whole answers were restored: {}",
                            join_some(damage)));
  }

 private:
  /// Stored results and people's decisions rest on the store's own answers, so those stay.
  void take(KeyedAnswer entry, StoredAnswers& stored) {
    constexpr std::size_t batch_size = 1000;
    if (const std::optional<Answer> own = stored.find(entry.key)) {
      ++known_;
      if (own->text != entry.answer.text || own->status != entry.answer.status) ++different_;
      return;
    }
    ++added_;
    batch_.push_back(std::move(entry));
    if (batch_.size() == batch_size) stored.save(std::exchange(batch_, {}));
  }

  std::string file_;
  std::vector<KeyedAnswer> batch_;
  std::size_t added_ = 0;
  std::size_t known_ = 0;
  std::size_t different_ = 0;
};

}  // namespace

CommandType answers_backup_command() {
  return command_type<AnswersBackup>("answers backup", "Write every stored answer to one file");
}

CommandType answers_restore_command() {
  return command_type<AnswersRestore>("answers restore", "Add the answers of a backup");
}

}  // namespace transcreate
