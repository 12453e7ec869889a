#include "stages/split/task_facts.hpp"

#include <algorithm>

#include "authoring/diversity.hpp"
#include "formats/field_path.hpp"

namespace transcreate::splitting {
namespace {

bool is_source_cell(const Record& record) {
  const Pair pair = pair_of(record);
  const Pair source = source_pair_of(record).or_else(pair);
  return pair.or_else(source) == source;
}

/// Two translations of one prompt may differ, and those of two prompts may not.
std::set<std::uint64_t> source_prompts_of(std::span<const Record> task) {
  const bool has_source = std::ranges::any_of(task, is_source_cell);
  std::set<std::uint64_t> prompts;
  for (const Record& record : task) {
    const std::string prompt = !has_source || is_source_cell(record) ? prompt_identity(record) : "";
    if (!prompt.empty()) prompts.insert(sha256(prompt).prefix());
  }
  return prompts;
}

class BlockReader {
 public:
  BlockReader(const Grouping& grouping, const PrivacyRules& rules)
      : grouping_(grouping), rules_(rules), matrix_(grouping.matrix) {}

  void add(std::vector<Record> records) {
    TaskFacts& task = block_.tasks.emplace_back(TaskFacts{start_entry(records.front())});
    if (grouping_.repeats == Repeats::hold) task.entry.source_prompts = source_prompts_of(records);
    TaskState state(matrix_);
    std::vector<std::pair<Pair, CellPrints>> cells;
    for (Record& record : records) {
      cells.emplace_back(pair_of(record), CellPrints(record));
      add_tie(record, std::string(field::case_id), task);
      for (const std::string& field : grouping_.together) add_tie(record, field, task);
      const Result<Task> read = Task::read(std::move(record));
      state.add(read);
      apply_rules(read, task.entry);
    }
    task.entry.state = state.overall();
    for (const auto& [pair, prints] : cells) {
      const bool is_unfinished = state.is_unfinished(pair);
      task.cells.push_back({prints.of_prompts(), is_unfinished});
      if (!is_unfinished) task.content.add_cell(prints);
    }
  }

  BlockFacts take() { return std::move(block_); }

 private:
  TaskEntry start_entry(const Record& first) {
    TaskEntry entry{.id = task_id_of(first), .mold = text_of(first, field::template_id)};
    if (entry.id.empty()) entry.id = sha256(to_json(first)).hex();
    for (const std::string& field : grouping_.by) entry.stratum.push_back(read_field(first, field));
    entry.withdrawn = std::ranges::count(grouping_.withdraw, entry.id) > 0;
    return entry;
  }

  std::string read_field(const Record& record, const std::string& field) {
    const Value* value = find_field(record, field);
    if (!value) return "";
    block_.fields_seen.insert(field);
    return to_display_text(*value);
  }

  void add_tie(const Record& record, const std::string& field, TaskFacts& task) {
    const std::string value = read_field(record, field);
    if (value.empty() || task.entry.withdrawn) return;
    task.ties.insert(KeyHasher(field).add(value).finish().prefix());
  }

  void apply_rules(const Result<Task>& record, TaskEntry& task) {
    if (!record) {
      task.unreadable = record.problem();
      return;
    }
    if (record->is_private()) task.forced_by = "its mark 'private'";
    for (std::string& rule : rules_.matching(*record)) {
      task.forced_by = rule;
      block_.rules_used.insert(std::move(rule));
    }
  }

  const Grouping& grouping_;
  const PrivacyRules& rules_;
  Matrix matrix_;
  BlockFacts block_;
};

}  // namespace

BlockFacts read_block(const InputBlock& block, const Grouping& grouping,
                      const PrivacyRules& rules) {
  BlockReader reader(grouping, rules);
  block.for_each_task([&](std::vector<Record> task) { reader.add(std::move(task)); });
  return reader.take();
}

}  // namespace transcreate::splitting
