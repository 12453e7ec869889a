#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/task.hpp"
#include "transcreate/options.hpp"

namespace transcreate {

/// A short hash of each released field, over all cells of a task.
using Fingerprint = std::map<std::string, std::string>;
/// By task.
using Fingerprints = std::map<std::string, Fingerprint>;

struct TaskChange {
  enum class Kind : std::uint8_t { added, revised, withdrawn };

  std::string task;
  Kind kind = Kind::added;
  std::string reason;
  Fingerprint fingerprint;  ///< Empty where withdrawn.
};
std::string_view name_of(TaskChange::Kind kind);

struct NamedRelease {
  std::string name;
  std::string content;  ///< The SHA-256 of its public records as JSON Lines.
  std::string previous;
  std::vector<TaskChange> changes;
};

/// What has left the project: the canary, each task's side, and the named releases. It is JSON
/// Lines without any prompt text, and only ever grows at the end, so it is fit to commit.
class Ledger {
 public:
  /// Empty where `path` is, or names no file. Throws `Error` with the line of any damage.
  explicit Ledger(const std::string& path);

  const std::string& canary() const { return canary_; }
  std::optional<Side> side_of(std::string_view task) const;
  const NamedRelease* find_release(std::string_view name) const;
  /// A release of these tasks, with its changes since the last named one.
  NamedRelease next_release(std::string name, std::string content, const Fingerprints& tasks) const;

  /// Each adds nothing that the ledger holds already.
  void add_canary(const std::string& canary);
  void add_side(const std::string& task, Side side);
  void add_release(const NamedRelease& release);

  bool has_grown() const { return text_.size() > read_size_; }
  const std::string& text() const { return text_; }

 private:
  void append(const Record& entry);
  std::optional<Problem> take(const Record& entry);
  std::optional<Problem> take_change(const Record& entry);

  std::string text_;
  std::size_t read_size_ = 0;
  std::string canary_;
  std::map<std::string, Side, std::less<>> sides_;
  std::vector<NamedRelease> releases_;
  Fingerprints latest_;
};

/// The option by which `split` and `export` name it.
Option& declare_ledger(OptionSet& options, std::string& path);

}  // namespace transcreate
