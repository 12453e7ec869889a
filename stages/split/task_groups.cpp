#include "stages/split/task_groups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <unordered_map>

#include "core/strings.hpp"
#include "stages/split/repeats.hpp"

namespace transcreate::splitting {
namespace {

void require_fields(const Grouping& grouping, const std::set<std::string>& seen) {
  std::map<std::string, std::string> unseen;  // To the option that names it.
  for (const std::string& field : grouping.by) unseen.emplace(field, "by");
  for (const std::string& field : grouping.together) unseen.emplace(field, "together");
  for (const auto& [field, option] : unseen) {
    if (seen.contains(field)) continue;
    throw OptionError(option, fmt::format("no record has the field '{}'", field));
  }
}

}  // namespace

TaskGroups::TaskGroups(TableRun& run, const Grouping& grouping, const PrivacyRules& rules,
                       Ledger& ledger) {
  read_tasks(run, grouping, rules);
  recall_contents(ledger, run, contents_);
  if (grouping.repeats == Repeats::hold) hold_repeats(tasks_, ledger);
  std::set<std::string> withdrawn;
  for (const TaskEntry& task : tasks_) {
    if (task.withdrawn || task.state.readiness == Readiness::withdrawn) withdrawn.insert(task.id);
  }
  const Precedents precedents(ledger, contents_, withdrawn, grouping.likeness);
  for (TaskEntry& task : tasks_) {
    const Precedent& precedent = task.precedent = precedents.of(task.id);
    task.private_forebear =
        precedent.near_copy_of.empty() ? precedent.shares_case_with : precedent.near_copy_of;
  }
  follow_marks_of_gone_ids(run, grouping, rules);
  join_near_copies(run, grouping.likeness, precedents);
}

void TaskGroups::read_tasks(TableRun& run, const Grouping& grouping, const PrivacyRules& rules) {
  task_of_.resize(run.size());
  is_unfinished_.resize(run.size());
  std::set<std::string> fields_seen;
  std::unordered_map<std::uint64_t, std::size_t> first_with_tie;
  const auto make = [&](const InputBlock& block) { return read_block(block, grouping, rules); };
  const auto take = [&](BlockFacts block, std::span<const std::size_t> positions) {
    rules_used_.merge(block.rules_used);
    fields_seen.merge(block.fields_seen);
    for (TaskFacts& task : block.tasks) {
      const std::size_t size = task.cells.size();
      const std::set<std::uint64_t> ties = std::move(task.ties);
      const std::size_t number = add_task(std::move(task), positions.first(size));
      for (const auto tie : ties)
        join(number, first_with_tie.try_emplace(tie, number).first->second);
      positions = positions.subspan(size);
    }
  };
  ProjectRun& project = ProjectRun::of(run);
  project.for_each_block_of_tasks(project.noting(note_name("split's facts/1"), make, take));
  if (!tasks_.empty()) require_fields(grouping, fields_seen);
}

std::size_t TaskGroups::add_task(TaskFacts facts, std::span<const std::size_t> positions) {
  const auto [known, is_new] = numbers_.try_emplace(facts.entry.id, tasks_.size());
  const std::size_t number = known->second;
  if (is_new) {
    parents_.push_back(number);
    contents_.emplace(facts.entry.id, std::move(facts.content));
    tasks_.push_back(std::move(facts.entry));
  }
  for (std::size_t cell = 0; cell < positions.size(); ++cell) {
    const std::size_t at = positions[cell];
    task_of_[at] = number;
    is_unfinished_[at] = facts.cells[cell].is_unfinished;
    if (tasks_[number].withdrawn) continue;
    for (const TextPrint prompt : facts.cells[cell].prompts) {
      prompts_.push_back(
          {static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(number), prompt});
    }
  }
  return number;
}

/// A mark, an id rule and `withdraw` name a task by its id. The ledger cannot help with one that
/// got another id before any release, but the drafts in the store can.
void TaskGroups::follow_marks_of_gone_ids(TableRun& run, const Grouping& grouping,
                                          const PrivacyRules& rules) {
  const auto is_settled = [](const TaskEntry& task) {
    return task.precedent.is_public_by_id || task.precedent.bound_by.contains(Side::holdout);
  };
  if (std::ranges::all_of(tasks_, is_settled)) return;
  std::unordered_map<TextPrint, std::string> marked;  // By origin, the id that it had.
  const auto has_gone_task = [&](const ChunkContents& chunk) {
    return std::ranges::any_of(chunk.tasks,
                               [&](const auto& one) { return !numbers_.contains(one.first); });
  };
  ProjectRun::of(run).scan_past_where(has_gone_task, [&](const Record& record, bool /*was_draft*/) {
    const std::string id = task_id_of(record);
    if (numbers_.contains(id)) return;
    const Result<Task> task = Task::read(record);
    if (!task) return;
    const bool is_listed = rules.lists(*task) || std::ranges::count(grouping.withdraw, id) > 0;
    if (!is_listed && !task->is_private()) return;
    if (const auto origin = CellPrints(record).origin()) marked.emplace(*origin, id);
  });
  if (marked.empty()) return;
  for (TaskEntry& task : tasks_) {
    const TaskContent& content = contents_.at(task.id);
    for (const TextPrint origin : content.cases.empty() ? content.prompts : content.cases) {
      if (const std::string* id = find_in(marked, origin)) task.private_forebear = *id;
    }
  }
}

void TaskGroups::join_near_copies(TableRun& run, double likeness, const Precedents& precedents) {
  const auto group_of = [&](const RecordPrompt& prompt) { return root_of(prompt.task); };
  // Failed translations are often alike, and must not tie their tasks together.
  const auto is_aloof = [&](const RecordPrompt& prompt) -> bool {
    return is_unfinished_[prompt.record];
  };
  const auto found = [&](const RecordPrompt& a, const RecordPrompt& b) {
    // Joining what an earlier release had apart would take nothing back, and stop every later one.
    if (precedents.were_apart(a.text, b.text) || precedents.were_apart(b.text, a.text))
      return false;
    join(a.task, b.task);
    return true;
  };
  find_near_copies(run, {likeness, prompts_, group_of, is_aloof, found});
}

std::size_t TaskGroups::root_of(std::size_t task) {
  while (parents_[task] != task) task = parents_[task] = parents_[parents_[task]];
  return task;
}

void TaskGroups::join(std::size_t task, std::size_t other) {
  const std::size_t root = root_of(task);
  parents_[root_of(other)] = root;
}

std::vector<std::vector<std::size_t>> TaskGroups::groups() {
  std::vector<std::vector<std::size_t>> all(tasks_.size());
  for (std::size_t task = 0; task < tasks_.size(); ++task) {
    if (!tasks_[task].withdrawn) all[root_of(task)].push_back(task);
  }
  std::erase_if(all, [](const std::vector<std::size_t>& group) { return group.empty(); });
  return all;
}

}  // namespace transcreate::splitting
