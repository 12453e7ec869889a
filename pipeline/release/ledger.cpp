#include "release/ledger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"

namespace transcreate {
namespace {

constexpr int ledger_format = 1;
constexpr std::array<std::string_view, 3> change_names{"added", "revised", "withdrawn"};

std::string describe_revision(const Fingerprint& before, const Fingerprint& after) {
  Fingerprint differing;
  std::ranges::set_symmetric_difference(before, after, std::inserter(differing, differing.end()));
  std::vector<std::string_view> fields;
  for (const auto& [field, hash] : differing) fields.emplace_back(field);
  return "changed " + join(fields, ", ");
}

}  // namespace

std::string_view name_of(TaskChange::Kind kind) {
  return change_names.at(static_cast<std::size_t>(kind));
}

Ledger::Ledger(const std::string& path) {
  if (path.empty() || !path_exists(path)) return;
  text_ = read_file(path);
  if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
  read_size_ = text_.size();
  std::size_t number = 0;
  for (const std::string_view line : split_lines(text_)) {
    ++number;
    if (trim(line).empty()) continue;
    const Result<Record> entry = parse_record(line);
    if (const std::optional<Problem> problem = entry ? take(*entry) : entry.problem()) {
      throw Error(Place{path, number},
                  fmt::format("the ledger cannot be used: {}; restore it from version control",
                              problem->reason));
    }
  }
}

std::optional<Problem> Ledger::take(const Record& entry) {
  if (const Value* format = entry.find("ledger")) {
    if (*format != Value(ledger_format)) return Problem{"a newer transcreate wrote it"};
    if (!canary_.empty() && canary_ != entry.text("canary")) return Problem{"it has two canaries"};
    canary_ = entry.text("canary");
  } else if (entry.contains("change")) {
    return take_change(entry);
  } else if (entry.contains("release")) {
    releases_.push_back({std::string(entry.text("release")), std::string(entry.text("content")),
                         releases_.empty() ? "" : releases_.back().name});
  } else {
    const Side side = entry.text("side") == "public" ? Side::published : Side::holdout;
    const std::string_view task = entry.text("task");
    if (task.empty() || entry.text("side") != name_of(side)) return Problem{"an unknown entry"};
    if (sides_.emplace(task, side).first->second != side) {
      return Problem{fmt::format("it has {} on both sides", task)};
    }
  }
  return std::nullopt;
}

std::optional<Problem> Ledger::take_change(const Record& entry) {
  const auto* name = std::ranges::find(change_names, entry.text("change"));
  if (name == change_names.end() || releases_.empty() ||
      releases_.back().name != entry.text("release")) {
    return Problem{"an unknown change, or one apart from its release"};
  }
  TaskChange change{std::string(entry.text("task")),
                    static_cast<TaskChange::Kind>(name - change_names.begin()),
                    std::string(entry.text("reason"))};
  if (const Object* hashes = entry.object("hashes")) {
    for (const auto& [field, hash] : *hashes) change.fingerprint[field] = hash.text();
  }
  latest_[change.task] = change.fingerprint;
  if (change.kind == TaskChange::Kind::withdrawn) latest_.erase(change.task);
  releases_.back().changes.push_back(std::move(change));
  return std::nullopt;
}

std::optional<Side> Ledger::side_of(std::string_view task) const {
  const Side* side = find_in(sides_, task);
  return side ? std::optional(*side) : std::nullopt;
}

const NamedRelease* Ledger::find_release(std::string_view name) const {
  const auto found = std::ranges::find(releases_, name, &NamedRelease::name);
  return found == releases_.end() ? nullptr : &*found;
}

NamedRelease Ledger::next_release(std::string name, std::string content,
                                  const Fingerprints& tasks) const {
  using enum TaskChange::Kind;
  NamedRelease release{std::move(name), std::move(content),
                       releases_.empty() ? "" : releases_.back().name};
  for (const auto& [task, now] : tasks) {
    const Fingerprint* before = find_in(latest_, task);
    if (!before) {
      release.changes.push_back({task, added, "new", now});
    } else if (*before != now) {
      release.changes.push_back({task, revised, describe_revision(*before, now), now});
    }
  }
  for (const auto& [task, before] : latest_) {
    if (!tasks.contains(task)) release.changes.push_back({task, withdrawn, "no longer made"});
  }
  return release;
}

void Ledger::append(const Record& entry) {
  if (const std::optional<Problem> problem = take(entry)) {
    throw Error("cannot add to the ledger: " + problem->reason);
  }
  text_ += to_json(entry) + '\n';
}

void Ledger::add_canary(const std::string& canary) {
  if (canary_ != canary) append({{"ledger", ledger_format}, {"canary", canary}});
}

void Ledger::add_side(const std::string& task, Side side) {
  if (side_of(task) != side) append({{"task", task}, {"side", name_of(side)}});
}

void Ledger::add_release(const NamedRelease& release) {
  if (find_release(release.name)) return;
  append({{"release", release.name}, {"content", release.content}});
  for (const TaskChange& change : release.changes) {
    Object hashes;
    for (const auto& [field, hash] : change.fingerprint) hashes.append(field, hash);
    append({{"release", release.name},
            {"task", change.task},
            {"change", name_of(change.kind)},
            {"reason", change.reason},
            {"hashes", hashes}});
  }
}

Option& declare_ledger(OptionSet& options, std::string& path) {
  return options.add("ledger", path, "The file that remembers what was released; '' for none")
      .in_project("ledger.jsonl");
}

}  // namespace transcreate
