#include "release/changes.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "model/fields.hpp"
#include "transcreate/digest.hpp"

namespace transcreate {
namespace {

constexpr std::array<std::string_view, 3> change_names{"added", "revised", "withdrawn"};

std::vector<std::string> differing_names(const Fingerprint& before, const Fingerprint& now) {
  Fingerprint differing;
  std::ranges::set_symmetric_difference(before, now, std::inserter(differing, differing.end()));
  std::vector<std::string> names;
  for (const auto& [name, hash] : differing) names.push_back(name);
  return names;
}

std::string describe_revision(const ReleasedTask& before, const ReleasedTask& now) {
  std::vector<std::string> reasons;
  bool has_edit = before.pairs.empty();
  for (const std::string& pair : differing_names(before.pairs, now.pairs)) {
    if (!now.pairs.contains(pair)) {
      reasons.push_back("withdrawn for " + pair);
    } else if (before.pairs.contains(pair)) {
      has_edit = true;
    } else if (!before.pairs.empty()) {
      reasons.push_back("added for " + pair);
    }
  }
  if (has_edit || reasons.empty()) {
    reasons.push_back("changed " + join(differing_names(before.fields, now.fields), ", "));
  }
  return join(reasons, "; ");
}

}  // namespace

void ReleasedTask::add_cell(const Record& released, std::span<const std::string> in_pairs) {
  const std::string cell = pair_of(released).name();
  std::uint64_t whole_cell = 0;
  for (const auto& [name, value] : released) {
    // These say nothing of the task itself, so gaining one revises nothing.
    if (name == field::canary || name == field::mold_id) continue;
    const auto term = KeyHasher("fingerprint/1").add(cell).add(to_json(value)).finish().prefix();
    fields[name] += term;
    whole_cell += KeyHasher(name).add(term).finish().prefix();
  }
  for (const std::string& pair : in_pairs) pairs[pair] += whole_cell;
}

void ReleasedTask::add(ReleasedTask other) {
  // Merging leaves in `other` the names that both have.
  fields.merge(other.fields);
  pairs.merge(other.pairs);
  for (const auto& [name, hash] : other.fields) fields[name] += hash;
  for (const auto& [name, hash] : other.pairs) pairs[name] += hash;
}

std::string_view name_of(TaskChange::Kind kind) {
  return change_names.at(static_cast<std::size_t>(kind));
}

std::optional<TaskChange::Kind> change_named(std::string_view name) {
  const auto* found = std::ranges::find(change_names, name);
  if (found == change_names.end()) return std::nullopt;
  return static_cast<TaskChange::Kind>(found - change_names.begin());
}

std::vector<TaskChange> changes_between(const ReleasedTasks& before, const ReleasedTasks& now) {
  using enum TaskChange::Kind;
  std::vector<TaskChange> changes;
  for (const auto& [id, task] : now) {
    const ReleasedTask* earlier = find_in(before, id);
    if (!earlier) {
      changes.push_back({id, added, "new", task});
    } else if (earlier->fields != task.fields) {
      changes.push_back({id, revised, describe_revision(*earlier, task), task});
    }
  }
  for (const auto& [id, task] : before) {
    if (!now.contains(id)) changes.push_back({id, withdrawn, "no longer made"});
  }
  return changes;
}

}  // namespace transcreate
