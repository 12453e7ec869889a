#include "store/lineage.hpp"

#include <algorithm>
#include <map>

#include "model/task.hpp"
#include "store/version_reader.hpp"

namespace transcreate {
namespace {

/// Parses only the lines that could match.
bool has_id(std::string_view json, std::string_view id) {
  const bool spelled_as_is = to_json(Value(id)).size() == id.size() + 2;
  if (spelled_as_is && json.find(id) == std::string_view::npos) return false;
  return id_of(stored_record(json)) == id;
}

struct Found {
  LineageStep step;
  std::size_t parent = 0;
};

/// The first entry that `matches` accepts; it may fill in the step.
std::optional<Found> find_entry(
    PartStore& parts, const Version& version,
    const std::function<bool(const PlacedEntry&, LineageStep&)>& matches) {
  std::optional<Found> found;
  std::map<std::string, std::size_t> rows;
  LineageStep step{version.ref(), version.uses};
  for_each_entry(parts, version, [&](const PlacedEntry& placed) {
    if (found) return;
    const Entry& entry = placed.entry;
    const bool is_dropped =
        std::ranges::count(entry.removals, Removal::Kind::drop, &Removal::kind) > 0;
    // What a source drops, such as a title, is no data row.
    const std::size_t row = is_dropped ? 0 : ++rows[entry.file];
    if (!matches(placed, step)) return;
    for (const std::size_t at : entry.lookups) step.lookups.push_back(placed.part.lookups.at(at));
    if (version.kind == StageKind::source) {
      step.place = {entry.file, entry.origin};
      step.row = row;
    }
    found = {step, placed.parent};
  });
  return found;
}

std::optional<Found> find_output(PartStore& parts, const Version& version, std::size_t position) {
  return find_entry(parts, version, [&](const PlacedEntry& placed, LineageStep& step) {
    if (position >= placed.first_output + placed.entry.outputs) return false;
    step.id = id_of(record_at(parts, version, position));
    return true;
  });
}

std::optional<Found> find_id(PartStore& parts, const Version& version, std::string_view id) {
  std::optional<std::size_t> position;
  std::size_t seen = 0;
  for_each_line(parts, version, [&](std::string_view json) {
    if (!position && has_id(json, id)) position = seen;
    ++seen;
  });
  if (position) return find_output(parts, version, *position);
  return find_entry(parts, version, [&](const PlacedEntry& placed, LineageStep& step) {
    for (const Removal& removal : placed.entry.removals) {
      if (!has_id(removal.record, id)) continue;
      step.id = id;
      step.removal = removal;
      return true;
    }
    return false;
  });
}

std::optional<Found> find_parent(VersionLog& log, PartStore& parts, const Found& child) {
  std::size_t position = child.parent;
  for (const VersionRef& ref : log.get(child.step.version).inputs) {
    const Version input = log.get(ref);
    if (position < input.records) return find_output(parts, input, position);
    position -= input.records;
  }
  return std::nullopt;
}

std::size_t depth_of(VersionLog& log, const VersionRef& ref,
                     std::map<VersionRef, std::size_t>& known) {
  const auto [slot, is_new] = known.try_emplace(ref, 0);
  if (!is_new) return slot->second;
  for (const VersionRef& input : log.get(ref).inputs) {
    slot->second = std::max(slot->second, 1 + depth_of(log, input, known));
  }
  return slot->second;
}

}  // namespace

std::vector<LineageStep> trace_lineage(VersionLog& log, PartStore& parts, const Version& version,
                                       std::string_view id) {
  std::vector<LineageStep> steps;
  for (auto found = find_id(parts, version, id); found; found = find_parent(log, parts, *found)) {
    // Rewiring a workflow can leave versions that each name the other as their input.
    if (std::ranges::find(steps, found->step.version, &LineageStep::version) != steps.end()) break;
    steps.push_back(found->step);
  }
  return steps;
}

std::vector<Version> latest_deepest_first(VersionLog& log) {
  std::vector<Version> versions = log.latest_of_each();
  std::map<VersionRef, std::size_t> depths;
  std::ranges::stable_sort(versions, std::greater{}, [&](const Version& version) {
    return depth_of(log, version.ref(), depths);
  });
  return versions;
}

}  // namespace transcreate
