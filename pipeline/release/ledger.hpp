#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "model/task.hpp"
#include "release/changes.hpp"
#include "release/task_content.hpp"
#include "transcreate/options.hpp"

namespace transcreate {

struct NamedRelease {
  std::string name;
  std::string content;              ///< The SHA-256 of its public records as JSON Lines.
  std::vector<std::string> fields;  ///< Empty in a ledger of format 1.
  std::vector<TaskChange> changes;
  std::string previous;
  std::size_t tasks = 0;
};

struct LedgerTask {
  Side side = Side::holdout;
  TaskContent content;
  bool is_bare = true;  ///< It is known by its id alone, as in a ledger of format 1.
};

/// How much of the holdout a ledger knows.
enum class KnownHoldout : std::uint8_t {
  all,
  none,  ///< It was rebuilt without it, so any task that it lacks may be private.
  some,  ///< Since then it has gained the tasks of one export.
};

/// What has left the project: the canaries, each task's side and content, the named releases, and
/// the decisions that they rest on. It is JSON Lines without any prompt text, and only ever grows
/// at the end, so it is fit to commit.
class Ledger {
 public:
  using Tasks = std::map<std::string, LedgerTask, std::less<>>;

  Ledger() = default;
  /// Empty where `path` is, or names no file. Throws `Error` with the line of any damage.
  explicit Ledger(const std::string& path);
  /// All but the releases, from the lines that can be read. A task on both sides counts as private.
  static Ledger salvage(const std::string& path);

  /// Empty where that part has none yet.
  const std::string& canary(Side part) const;
  const Tasks& tasks() const { return tasks_; }
  std::optional<Side> side_of(std::string_view task) const;
  std::size_t count(Side side) const;
  std::vector<std::string> bare_private_tasks() const;
  /// Oldest first.
  const std::vector<NamedRelease>& releases() const { return releases_; }
  const NamedRelease* find_release(std::string_view name) const;
  /// The public tasks of the last named release.
  const ReleasedTasks& last_released() const { return last_released_; }
  /// The fingerprints of the decisions that the last export had.
  const std::set<std::string>& decisions() const { return decisions_; }
  KnownHoldout known_holdout() const { return known_holdout_; }

  /// Each adds nothing that the ledger holds already.
  void add_canary(Side part, const std::string& canary);
  void add_task(const std::string& task, Side side, const TaskContent& content);
  void add_bare_task(const std::string& task, Side side);
  /// Its tasks, and those of its holdout, must have been added.
  void add_release(const NamedRelease& release);
  void set_decisions(const std::set<std::string>& fingerprints);
  void set_known_holdout(KnownHoldout known);

  bool has_grown() const { return text_.size() > read_size_; }
  /// Replaces the file at once, and so that it lasts through a power cut.
  void save(const std::string& path) const;

 private:
  void append(const Record& entry);
  std::optional<Problem> take(const Record& entry);
  std::optional<Problem> take_canary(Side part, std::string_view canary);
  std::optional<Problem> take_task(const Record& entry);
  std::optional<Problem> take_release(const Record& entry);
  std::optional<Problem> take_change(const Record& entry);
  void take_decisions(const Record& entry);
  std::optional<Problem> check_last_release_is_whole() const;

  std::string text_;
  std::size_t read_size_ = 0;
  std::int64_t format_ = 0;
  std::string public_canary_;
  std::string holdout_canary_;
  Tasks tasks_;
  std::vector<NamedRelease> releases_;
  std::size_t changes_announced_ = 0;  // By the last release's first line.
  ReleasedTasks last_released_;
  std::set<std::string> decisions_;
  KnownHoldout known_holdout_ = KnownHoldout::all;
};

/// How a ledger lists a decision, given its line of JSON.
std::string fingerprint_of_decision(std::string_view line);

/// For a ledger that is damaged, or out of step with the releases.
[[noreturn]] void refuse_ledger(const Place& place, std::string_view fault);

/// The option by which `split` and `export` name it.
Option& declare_ledger(OptionSet& options, std::string& path);

}  // namespace transcreate
