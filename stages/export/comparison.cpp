#include "stages/export/comparison.hpp"

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "model/slot.hpp"

namespace transcreate::exporting {
namespace {

/// No cells sum up to it, so the pair counts as revised.
constexpr std::uint64_t unknown_hash = 0;

void count_pairs(const ReleasedTasks& before, const ReleasedTasks& now,
                 const std::set<std::string>& known_to_curator,
                 std::map<std::string, ChangeCounts>& by_pair) {
  for (const auto& [id, task] : now) {
    const ReleasedTask* earlier = find_in(before, id);
    for (const auto& [pair, hash] : task.pairs) {
      ChangeCounts& counts = by_pair[pair];
      const std::uint64_t* old_hash = earlier ? find_in(earlier->pairs, pair) : nullptr;
      ++counts.now;
      if (!old_hash) ++counts.added;
      if (old_hash && *old_hash != hash) ++counts.revised;
    }
  }
  for (const auto& [id, task] : before) {
    const ReleasedTask* later = find_in(now, id);
    for (const auto& [pair, hash] : task.pairs) {
      ChangeCounts& counts = by_pair[pair];
      ++counts.before;
      if (later && later->pairs.contains(pair)) continue;
      ++counts.withdrawn;
      if (!known_to_curator.contains(id)) counts.lost.push_back(id);
    }
  }
}

}  // namespace

Comparison::Comparison(const Options& options, const Selection& selection, const ReleasedTasks& now,
                       const Ledger& ledger, const ReleaseFolder* last_folder)
    : options_(options),
      matrix_(options.matrix),
      selection_(selection),
      now_(now),
      ledger_(ledger),
      last_folder_(last_folder) {}

std::vector<std::string> pairs_with(const InputCell& cell, const std::set<std::string>& dropped,
                                    const Matrix& matrix) {
  const Pair& own = cell.pair;
  const Pair source = cell.source.or_else(matrix.source());
  std::vector<std::string> names;
  for (const Pair& pair : matrix.pairs()) {
    const bool has_language = own.language == source.language || own.language == pair.language;
    const bool has_culture =
        own.culture.empty() || own.culture == source.culture || own.culture == pair.culture;
    if (has_language && has_culture && !dropped.contains(pair.name())) names.push_back(pair.name());
  }
  return names;
}

bool Comparison::last_release_had(const std::string& cell) const {
  return !last_folder_ || std::ranges::count(last_folder_->cells, cell) > 0;
}

void Comparison::add_cell(const ReleasedLine& line) {
  if (matrix_.pairs().empty()) return;
  const std::string task =
      selection_.has_id(line.position) ? selection_.task_of(line.position) : "";
  const ReleasedTask* before = find_in(ledger_.last_released(), task);
  if (!before || !before->pairs.empty()) return;
  const Record released = stored_record(line.json);
  if (last_release_had(pair_of(released).name())) now_in_old_cells_[task].add_cell(released);
}

/// Where the ledger gives a task no pairs, it had those of its release.
ReleasedTasks Comparison::last_released() const {
  ReleasedTasks tasks = ledger_.last_released();
  for (auto& [id, task] : tasks) {
    if (!task.pairs.empty()) continue;
    const ReleasedTask* today = find_in(now_in_old_cells_, id);
    const bool is_unchanged = today && today->fields == task.fields;
    for (const Pair& pair : matrix_.pairs()) {
      if (!last_release_had(pair.name()) && !last_release_had(pair.language)) continue;
      if (!is_unchanged) {
        task.pairs[pair.name()] = unknown_hash;
      } else if (const std::uint64_t* hash = find_in(now_.at(id).pairs, pair.name())) {
        task.pairs[pair.name()] = *hash;
      }
    }
  }
  return tasks;
}

bool Comparison::explain(TaskChange& change, const std::set<TextPrint>& public_prompts) const {
  const ReleaseState* held = find_in(selection_.held_tasks, change.task);
  const LedgerTask* known = find_in(ledger_.tasks(), change.task);
  const bool is_withdrawn = held && held->readiness == Readiness::withdrawn;
  const auto is_public = [&](TextPrint prompt) { return public_prompts.contains(prompt); };
  const bool has_new_id = change.kind == TaskChange::Kind::withdrawn && !held && known &&
                          !known->content.prompts.empty() &&
                          std::ranges::all_of(known->content.prompts, is_public);
  // A hold's own message may quote a prompt, and this is published.
  if (held) change.reason = is_withdrawn ? withdrawal().message : "held back for review";
  if (has_new_id) change.reason = "its prompts are released under another id";

  const std::string* own_reason = find_text(options_.reasons, change.task);
  const std::string* general_reason =
      change.kind == TaskChange::Kind::added ? nullptr : find_text(options_.reasons, "*");
  if (const std::string* reason = own_reason ? own_reason : general_reason) change.reason = *reason;
  return is_withdrawn || has_new_id || own_reason != nullptr;
}

Changes Comparison::finish(const TaskContents& contents) const {
  const ReleasedTasks before = last_released();
  std::set<TextPrint> public_prompts;
  for (const auto& [id, task] : now_) {
    const TaskContent* content = find_in(contents, id);
    const bool is_new = content && !before.empty() && !before.contains(id);
    if (is_new) public_prompts.insert(content->prompts.begin(), content->prompts.end());
  }
  Changes changes{changes_between(before, now_), {.before = before.size(), .now = now_.size()}};
  ChangeCounts& counts = changes.in_all;
  std::set<std::string> known_to_curator;
  for (TaskChange& change : changes.tasks) {
    const bool is_known = explain(change, public_prompts);
    if (is_known) known_to_curator.insert(change.task);
    if (change.kind == TaskChange::Kind::added) ++counts.added;
    if (change.kind == TaskChange::Kind::revised) ++counts.revised;
    if (change.kind != TaskChange::Kind::withdrawn) continue;
    ++counts.withdrawn;
    if (!is_known) counts.lost.push_back(change.task);
  }
  for (const Pair& pair : matrix_.pairs()) changes.by_pair.try_emplace(pair.name());
  count_pairs(before, now_, known_to_curator, changes.by_pair);
  return changes;
}

}  // namespace transcreate::exporting
