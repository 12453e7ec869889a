#include "stages/split/task_groups.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "release/near_copies.hpp"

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

TaskGroups::TaskGroups(TableRun& run, const Grouping& grouping, const PrivacyRules& rules) {
  read_tasks(run, grouping, rules);
  join_near_copies(run, grouping.likeness);
}

void TaskGroups::read_tasks(TableRun& run, const Grouping& grouping, const PrivacyRules& rules) {
  FieldReader fields(grouping);
  StringMap<std::size_t> numbers;
  StringMap<std::size_t> first_with;
  run.scan([&](std::size_t /*at*/, const Record& record) {
    std::string id = task_id_of(record);
    if (id.empty()) id = sha256(to_json(record)).hex();
    const auto [entry, is_new] = numbers.try_emplace(id, tasks_.size());
    const std::size_t number = task_of_.emplace_back(entry->second);
    if (is_new) {
      parents_.push_back(number);
      TaskEntry& fresh =
          tasks_.emplace_back(TaskEntry{.id = id, .mold = text_of(record, field::template_id)});
      for (const std::string& field : grouping.by) {
        fresh.stratum += fields.read(record, field) + '\n';
      }
      fresh.withdrawn = std::ranges::count(grouping.withdraw, id) > 0;
    }
    TaskEntry& task = tasks_[number];
    const Result<Task> read = Task::read(record);
    task.state.add(release_state(read));
    if (!read) task.unreadable = read.problem();
    if (task.state.is_private) task.forced_by = "its mark 'private'";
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
}

void TaskGroups::join_near_copies(TableRun& run, double likeness) {
  std::vector<std::vector<TextSketch>> sketches(run.size());
  run.scan_parallel([&](std::size_t at, const Record& record) {
    if (!tasks_[task_of_[at]].withdrawn) sketches[at] = sketch_prompts(record);
  });
  NearDuplicateIndex index(likeness, 2 * run.size());
  std::vector<std::size_t> owners;
  for (std::size_t at = 0; at < sketches.size(); ++at) {
    for (TextSketch& sketch : std::exchange(sketches[at], {})) {
      bool is_known = false;
      for (const NearDuplicateIndex::Match& match : index.matches(sketch)) {
        join(task_of_[at], owners[match.number]);
        is_known = is_known || match.is_exact;
      }
      if (is_known) continue;
      index.add(std::move(sketch));
      owners.push_back(task_of_[at]);
    }
  }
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
