#include "release/ledger.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "core/file.hpp"
#include "core/folder_swap.hpp"
#include "core/strings.hpp"
#include "formats/json.hpp"
#include "formats/text_file.hpp"
#include "model/field_values.hpp"

namespace transcreate {
namespace {

constexpr std::int64_t ledger_format = 2;
constexpr std::array<std::string_view, 3> known_holdout_names{"all", "none", "some"};

Object hashes_to_object(const Fingerprint& hashes) {
  Object object;
  for (const auto& [name, hash] : hashes) object.append(name, print_to_hex(hash));
  return object;
}

Fingerprint hashes_in(const Object* object) {
  Fingerprint hashes;
  if (!object) return hashes;
  for (const auto& [name, hash] : *object) hashes[name] = print_from_hex(hash.text()).value_or(0);
  return hashes;
}

std::size_t count_in(const Record& entry, std::string_view name) {
  const Value* count = entry.find(name);
  return static_cast<std::size_t>(count ? count->to_integer().value_or(0) : 0);
}

Result<Record> parse_entry(std::string_view line) {
  if (line.starts_with("<<<<<<<")) return Problem{"a merge left its conflict marks in it"};
  return parse_record(line);
}

}  // namespace

std::string fingerprint_of_decision(std::string_view line) { return print_to_hex(print_of(line)); }

void refuse_ledger(const Place& place, std::string_view fault) {
  throw Error(place, fmt::format("the ledger cannot be used: {}. Restore it from version control, "
                                 "or make it again with 'transcreate ledger rebuild'",
                                 fault));
}

Ledger::Ledger(const std::string& path) {
  if (path.empty() || !path_exists(path)) return;
  text_ = read_utf8_file(path);
  if (!text_.empty() && !text_.ends_with('\n')) text_ += '\n';
  read_size_ = text_.size();
  Place place{path};
  for (const std::string_view line : split_lines(text_)) {
    ++place.line;
    if (trim(line).empty()) continue;
    const Result<Record> entry = parse_entry(line);
    const std::optional<Problem> problem = entry ? take(*entry) : entry.problem();
    if (format_ > ledger_format) throw Error(place, "a newer transcreate wrote it; upgrade");
    if (problem) refuse_ledger(place, problem->reason);
  }
  if (const auto problem = check_last_release_is_whole()) refuse_ledger(place, problem->reason);
}

Ledger Ledger::salvage(const std::string& path) {
  Ledger ledger;
  const std::string text = path_exists(path) ? read_file(path) : "";
  for (const std::string_view line : split(text, '\n')) {
    const Result<Record> entry = parse_record(line);
    if (!entry || entry->contains("release") || !ledger.take(*entry)) continue;
    if (LedgerTask* disputed = find_in(ledger.tasks_, entry->text("task"))) {
      disputed->side = Side::holdout;
    }
  }
  if (ledger.format_ > ledger_format) {
    throw Error(Place{path}, "a newer transcreate wrote it; upgrade");
  }
  return ledger;
}

std::optional<Problem> Ledger::take(const Record& entry) {
  if (entry.contains("ledger")) {
    format_ = std::max(format_, static_cast<std::int64_t>(count_in(entry, "ledger")));
    return take_canary(Side::published, entry.text("canary"));
  }
  if (entry.contains("holdout_canary")) {
    return take_canary(Side::holdout, entry.text("holdout_canary"));
  }
  if (entry.contains("change")) return take_change(entry);
  if (entry.contains("release")) return take_release(entry);
  if (entry.contains("decisions")) {
    take_decisions(entry);
  } else if (const auto* name = std::ranges::find(known_holdout_names, entry.text("known_holdout"));
             name != known_holdout_names.end()) {
    known_holdout_ = static_cast<KnownHoldout>(name - known_holdout_names.begin());
  } else {
    return take_task(entry);
  }
  return std::nullopt;
}

std::optional<Problem> Ledger::take_canary(Side part, std::string_view canary) {
  std::string& known = part == Side::published ? public_canary_ : holdout_canary_;
  if (known.empty()) known = canary;
  if (canary.empty() || known == canary) return std::nullopt;
  return Problem{"it has two canaries"};
}

std::optional<Problem> Ledger::take_task(const Record& entry) {
  const Side side = entry.text("side") == "public" ? Side::published : Side::holdout;
  const std::string_view id = entry.text("task");
  if (id.empty() || entry.text("side") != name_of(side)) {
    return Problem{"this line names no task, or no side that is 'public' or 'private'"};
  }
  LedgerTask& task = tasks_.emplace(id, LedgerTask{side}).first->second;
  task.content.read(entry);
  task.is_bare = task.is_bare && !entry.contains("prompts");
  if (task.side == side) return std::nullopt;
  return Problem{fmt::format("it has {} on both sides", id)};
}

std::optional<Problem> Ledger::take_release(const Record& entry) {
  if (auto problem = check_last_release_is_whole()) return problem;
  const std::string name(entry.text("release"));
  const NamedRelease* known = find_release(name);
  if (known && known->content != entry.text("content")) {
    return Problem{fmt::format("it has two releases named {}", name)};
  }
  if (const std::size_t hidden = count_in(entry, "private"); hidden > count(Side::holdout)) {
    return Problem{fmt::format("it had {} when {} was released, and lines of them are gone",
                               counted(hidden, "private task"), name)};
  }
  if (known) return std::nullopt;  // A merge may repeat lines.
  changes_announced_ = count_in(entry, "changes");
  releases_.push_back({.name = name,
                       .content = std::string(entry.text("content")),
                       .fields = texts_in(entry.array("fields")),
                       .previous = releases_.empty() ? "" : releases_.back().name,
                       .tasks = last_released_.size()});
  return std::nullopt;
}

std::optional<Problem> Ledger::take_change(const Record& entry) {
  const std::optional<TaskChange::Kind> kind = change_named(entry.text("change"));
  if (!kind || releases_.empty() || releases_.back().name != entry.text("release")) {
    return Problem{"an unknown change, or one apart from its release"};
  }
  TaskChange change{std::string(entry.text("task")),
                    *kind,
                    std::string(entry.text("reason")),
                    {hashes_in(entry.object("hashes")), hashes_in(entry.object("pairs"))}};
  if (!change.task.empty() && side_of(change.task) != Side::published) {
    return Problem{fmt::format("{} was released, but no line makes it public", change.task)};
  }
  last_released_[change.task] = change.now;
  if (change.kind == TaskChange::Kind::withdrawn) last_released_.erase(change.task);
  releases_.back().changes.push_back(std::move(change));
  releases_.back().tasks = last_released_.size();
  return std::nullopt;
}

void Ledger::take_decisions(const Record& entry) {
  for (std::string& added : texts_in(entry.array("decisions"))) decisions_.insert(std::move(added));
  for (const std::string& gone : texts_in(entry.array("without"))) decisions_.erase(gone);
}

std::optional<Problem> Ledger::check_last_release_is_whole() const {
  if (releases_.empty() || releases_.back().changes.size() >= changes_announced_) {
    return std::nullopt;
  }
  return Problem{fmt::format("its account of {} is cut short", releases_.back().name)};
}

const std::string& Ledger::canary(Side part) const {
  return part == Side::published ? public_canary_ : holdout_canary_;
}

std::optional<Side> Ledger::side_of(std::string_view task) const {
  const LedgerTask* known = find_in(tasks_, task);
  return known ? std::optional(known->side) : std::nullopt;
}

std::size_t Ledger::count(Side side) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(tasks_, [&](const auto& task) { return task.second.side == side; }));
}

std::vector<std::string> Ledger::bare_private_tasks() const {
  std::vector<std::string> ids;
  for (const auto& [id, task] : tasks_) {
    if (task.side == Side::holdout && task.is_bare) ids.push_back(id);
  }
  return ids;
}

const NamedRelease* Ledger::find_release(std::string_view name) const {
  const auto found = std::ranges::find(releases_, name, &NamedRelease::name);
  return found == releases_.end() ? nullptr : &*found;
}

void Ledger::append(const Record& entry) {
  if (format_ < ledger_format && !entry.contains("ledger")) append({{"ledger", ledger_format}});
  if (const std::optional<Problem> problem = take(entry)) {
    throw Error("cannot add to the ledger: " + problem->reason);
  }
  text_ += to_json(entry) + '\n';
}

void Ledger::add_canary(Side part, const std::string& canary) {
  if (this->canary(part) == canary) return;
  if (part == Side::published) {
    append({{"ledger", ledger_format}, {"canary", canary}});
  } else {
    append({{"holdout_canary", canary}});
  }
}

void Ledger::add_task(const std::string& task, Side side, const TaskContent& content) {
  const LedgerTask* known = find_in(tasks_, task);
  const TaskContent fresh = known ? content.without(known->content) : content;
  if (known && known->side == side && !known->is_bare && fresh.empty()) return;
  Record entry{{"task", task}, {"side", name_of(side)}};
  fresh.write(entry);
  append(entry);
}

void Ledger::add_bare_task(const std::string& task, Side side) {
  if (side_of(task) != side) append({{"task", task}, {"side", name_of(side)}});
}

void Ledger::add_release(const NamedRelease& release) {
  if (find_release(release.name)) return;
  append({{"release", release.name},
          {"content", release.content},
          {"fields", to_array(release.fields)},
          {"private", count(Side::holdout)},
          {"changes", release.changes.size()}});
  for (const TaskChange& change : release.changes) {
    append({{"release", release.name},
            {"task", change.task},
            {"change", name_of(change.kind)},
            {"reason", change.reason},
            {"hashes", hashes_to_object(change.now.fields)},
            {"pairs", hashes_to_object(change.now.pairs)}});
  }
}

void Ledger::set_decisions(const std::set<std::string>& fingerprints) {
  if (fingerprints == decisions_) return;
  Array added;
  Array gone;
  std::ranges::set_difference(fingerprints, decisions_, std::back_inserter(added));
  std::ranges::set_difference(decisions_, fingerprints, std::back_inserter(gone));
  Record entry{{"decisions", std::move(added)}};
  if (!gone.empty()) entry.append("without", std::move(gone));
  append(entry);
}

void Ledger::set_known_holdout(KnownHoldout known) {
  if (known == known_holdout_) return;
  append({{"known_holdout", known_holdout_names.at(static_cast<std::size_t>(known))}});
}

void Ledger::save(const std::string& path) const {
  write_file(path, text_);
  sync_folder(std::filesystem::weakly_canonical(std::filesystem::absolute(path)).parent_path());
}

Option& declare_ledger(OptionSet& options, std::string& path) {
  return options.add("ledger", path, "The file that remembers what was released; '' for none")
      .in_project("ledger.jsonl");
}

}  // namespace transcreate
