#include "store/version_diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <list>
#include <unordered_set>

#include "core/strings.hpp"
#include "model/fields.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

void diff_values(const std::string& path, const Value* before, const Value* after,
                 std::vector<FieldChange>& changes);

void diff_objects(const std::string& path, const Object& before, const Object& after,
                  std::vector<FieldChange>& changes) {
  const std::string prefix = path.empty() ? "" : path + '.';
  for (const auto& [name, value] : before) {
    diff_values(prefix + name, &value, after.find(name), changes);
  }
  for (const auto& [name, value] : after) {
    if (!before.contains(name)) diff_values(prefix + name, nullptr, &value, changes);
  }
}

void diff_arrays(const std::string& path, const Array& before, const Array& after,
                 std::vector<FieldChange>& changes) {
  for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
    diff_values(fmt::format("{}[{}]", path, i + 1), i < before.size() ? &before[i] : nullptr,
                i < after.size() ? &after[i] : nullptr, changes);
  }
}

void diff_values(const std::string& path, const Value* before, const Value* after,
                 std::vector<FieldChange>& changes) {
  if (!before || !after) {
    changes.push_back({path, before ? std::optional(*before) : std::nullopt,
                       after ? std::optional(*after) : std::nullopt});
  } else if (before->if_object() && after->if_object()) {
    diff_objects(path, *before->if_object(), *after->if_object(), changes);
  } else if (before->if_array() && after->if_array()) {
    diff_arrays(path, *before->if_array(), *after->if_array(), changes);
  } else if (*before != *after) {
    changes.push_back({path, *before, *after});
  }
}

std::string identity_of(const Record& record) {
  const Value* id = record.find(field::id);
  return id ? to_display_text(*id) : to_json(record);
}

/// The version without the chunks that the other has too, which need not be read.
Version without_shared_chunks(Version version, const Version& other) {
  std::unordered_multiset<Digest> theirs;
  for (const Chunk& chunk : other.chunks) theirs.insert(chunk.hash);
  std::erase_if(version.chunks,
                [&](const Chunk& chunk) { return !theirs.extract(chunk.hash).empty(); });
  return version;
}

}  // namespace

void diff_versions(PartStore& parts, const Version& before, const Version& after,
                   const std::function<void(const RecordChange&)>& report) {
  std::vector<std::string> old_lines;
  StringMap<std::list<std::size_t>> unpaired;
  for_each_line(parts, without_shared_chunks(before, after), [&](std::string_view line) {
    unpaired[identity_of(stored_record(line))].push_back(old_lines.size());
    old_lines.emplace_back(line);
  });
  for_each_record(parts, without_shared_chunks(after, before), [&](const Record& record) {
    RecordChange change{RecordChange::Kind::changed, identity_of(record)};
    std::list<std::size_t>& candidates = unpaired[change.id];
    if (candidates.empty()) {
      report({RecordChange::Kind::added, change.id});
      return;
    }
    const std::string old_line = std::exchange(old_lines[candidates.front()], {});
    candidates.pop_front();
    diff_objects("", stored_record(old_line), record, change.fields);
    if (!change.fields.empty()) report(change);
  });
  for (const std::string& line : old_lines) {
    if (!line.empty()) report({RecordChange::Kind::removed, identity_of(stored_record(line))});
  }
}

}  // namespace transcreate
