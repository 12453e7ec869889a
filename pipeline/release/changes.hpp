#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "transcreate/value.hpp"

/// What differs between two releases.
namespace transcreate {

/// Short hashes by name. Each is a sum over cells, so their order does not count.
using Fingerprint = std::map<std::string, std::uint64_t>;

struct ReleasedTask {
  Fingerprint fields;
  /// The pairs that it is released for. Ledgers of format 1, and rebuilt ones, have none.
  Fingerprint pairs;

  void add_cell(const Record& released, std::span<const std::string> in_pairs = {});
  void add(ReleasedTask other);

  static void members(auto& self, auto& archive) { archive(self.fields, self.pairs); }
};
/// By task.
using ReleasedTasks = std::map<std::string, ReleasedTask>;

struct TaskChange {
  enum class Kind : std::uint8_t { added, revised, withdrawn };

  std::string task;
  Kind kind = Kind::added;
  std::string reason;
  ReleasedTask now;  ///< Empty where withdrawn.
};
std::string_view name_of(TaskChange::Kind kind);
std::optional<TaskChange::Kind> change_named(std::string_view name);

std::vector<TaskChange> changes_between(const ReleasedTasks& before, const ReleasedTasks& now);

}  // namespace transcreate
