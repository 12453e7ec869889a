#include "stages/split/task_groups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "authoring/diversity.hpp"
#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "release/near_copies.hpp"
#include "stages/split/repeats.hpp"

namespace transcreate::splitting {
namespace {

/// Reads fields by name, and remembers the names that no record had.
class FieldReader {
 public:
  explicit FieldReader(const Grouping& grouping) {
    for (const std::string& field : grouping.by) unseen_.emplace(field, "by");
    for (const std::string& field : grouping.together) unseen_.emplace(field, "together");
  }

  std::string read(const Record& record, const std::string& field) {
    const Value* value = find_field(record, field);
    if (!value) return "";
    unseen_.erase(field);
    return to_display_text(*value);
  }

  void require_all_seen() const {
    if (unseen_.empty()) return;
    const auto& [field, option] = *unseen_.begin();
    throw OptionError(option, fmt::format("no record has the field '{}'", field));
  }

 private:
  std::map<std::string, std::string> unseen_;  // To the option that names it.
};

}  // namespace

TaskGroups::TaskGroups(TableRun& run, const Grouping& grouping, const PrivacyRules& rules,
                       Ledger& ledger) {
  read_tasks(run, grouping, rules);
  read_contents(run);
  recall_contents(ledger, run, contents_);
  if (grouping.repeats == Repeats::hold) {
    read_source_prompts(run);
    hold_repeats(tasks_, ledger);
  }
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
  FieldReader fields(grouping);
  StringMap<std::size_t> numbers;
  StringMap<std::size_t> first_with;
  const Matrix matrix(grouping.matrix);
  std::vector<TaskState> states;
  std::vector<Pair> cells;
  run.scan([&](std::size_t /*at*/, const Record& record) {
    std::string id = task_id_of(record);
    if (id.empty()) id = sha256(to_json(record)).hex();
    const auto [entry, is_new] = numbers.try_emplace(id, tasks_.size());
    const std::size_t number = task_of_.emplace_back(entry->second);
    if (is_new) {
      parents_.push_back(number);
      states.emplace_back(matrix);
      TaskEntry& fresh =
          tasks_.emplace_back(TaskEntry{.id = id, .mold = text_of(record, field::template_id)});
      for (const std::string& field : grouping.by) {
        fresh.stratum.push_back(fields.read(record, field));
      }
      fresh.withdrawn = std::ranges::count(grouping.withdraw, id) > 0;
    }
    TaskEntry& task = tasks_[number];
    const Result<Task> read = Task::read(record);
    states[number].add(read);
    cells.push_back(pair_of(record));
    if (!read) task.unreadable = read.problem();
    if (read && read->is_private()) task.forced_by = "its mark 'private'";
    for (std::string& rule : read ? rules.matching(*read) : std::vector<std::string>()) {
      task.forced_by = rule;
      rules_used_.insert(std::move(rule));
    }
    const auto join_by = [&](const std::string& field) {
      const std::string value = fields.read(record, field);
      if (value.empty() || task.withdrawn) return;
      join(number, first_with.try_emplace(field + '\n' + value, number).first->second);
    };
    join_by(std::string(field::case_id));
    std::ranges::for_each(grouping.together, join_by);
  });
  if (!tasks_.empty()) fields.require_all_seen();
  for (std::size_t task = 0; task < tasks_.size(); ++task) {
    tasks_[task].state = states[task].overall();
  }
  for (std::size_t at = 0; at < cells.size(); ++at) {
    is_unfinished_.push_back(states[task_of_[at]].is_unfinished(cells[at]));
  }
}

void TaskGroups::read_contents(TableRun& run) {
  run.scan([&](std::size_t at, const Record& record) {
    TaskContent& content = contents_[tasks_[task_of_[at]].id];
    if (!is_unfinished_[at]) content.add_cell(record);
  });
}

/// Two translations of one prompt may differ, and those of two prompts may not.
void TaskGroups::read_source_prompts(TableRun& run) {
  std::vector<std::optional<std::uint64_t>> prompts(run.size());
  std::vector<char> is_source(run.size());
  run.scan_parallel([&](std::size_t at, const Record& record) {
    const std::string prompt = prompt_identity(record);
    if (!prompt.empty()) prompts[at] = sha256(prompt).prefix();
    const Pair pair = pair_of(record);
    const Pair source = source_pair_of(record).or_else(pair);
    is_source[at] = pair.or_else(source) == source ? 1 : 0;
  });
  std::vector<bool> has_source(tasks_.size());
  for (std::size_t at = 0; at < prompts.size(); ++at) {
    if (is_source[at] != 0) has_source[task_of_[at]] = true;
  }
  for (std::size_t at = 0; at < prompts.size(); ++at) {
    const std::optional<std::uint64_t> prompt = prompts[at];
    const bool counts = is_source[at] != 0 || !has_source[task_of_[at]];
    if (prompt && counts) tasks_[task_of_[at]].source_prompts.insert(*prompt);
  }
}

/// A mark, an id rule and `withdraw` name a task by its id. The ledger cannot help with one that
/// got another id before any release, but the drafts in the store can.
void TaskGroups::follow_marks_of_gone_ids(TableRun& run, const Grouping& grouping,
                                          const PrivacyRules& rules) {
  const auto is_settled = [](const TaskEntry& task) {
    return task.precedent.is_public_by_id || task.precedent.bound_by.contains(Side::holdout);
  };
  if (std::ranges::all_of(tasks_, is_settled)) return;
  StringMap<std::string> marked;  // By origin, the id that it had.
  run.scan_past([&](const Record& record, bool /*was_draft*/) {
    const std::string id = task_id_of(record);
    if (contents_.contains(id)) return;
    const Result<Task> task = Task::read(record);
    if (!task) return;
    const bool is_listed = rules.lists(*task) || std::ranges::count(grouping.withdraw, id) > 0;
    if (is_listed || task->is_private()) marked.emplace(origin_of(record), id);
  });
  for (TaskEntry& task : tasks_) {
    const TaskContent& content = contents_.at(task.id);
    for (const std::string& origin : content.cases.empty() ? content.prompts : content.cases) {
      if (const std::string* id = find_in(marked, origin)) task.private_forebear = *id;
    }
  }
}

void TaskGroups::join_near_copies(TableRun& run, double likeness, const Precedents& precedents) {
  const auto group_of = [&](std::size_t record) -> std::optional<std::size_t> {
    if (tasks_[task_of_[record]].withdrawn) return std::nullopt;
    // Failed translations are often alike, and must not tie their tasks together. So all unfinished
    // cells count as one group.
    return is_unfinished_[record] ? tasks_.size() : root_of(task_of_[record]);
  };
  const auto found = [&](const RecordPrompt& a, const RecordPrompt& b) {
    // Joining what an earlier release had apart would take nothing back, and stop every later one.
    if (precedents.were_apart(a.text, b.text) || precedents.were_apart(b.text, a.text))
      return false;
    join(task_of_[a.record], task_of_[b.record]);
    return !is_unfinished_[a.record] && !is_unfinished_[b.record];
  };
  find_near_copies(run, {likeness, group_of, found});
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
