#include "stages/export/input_facts.hpp"

#include <algorithm>
#include <iterator>

#include "model/project_run.hpp"
#include "stages/export/comparison.hpp"

namespace transcreate::exporting {
namespace {

struct TaskFacts {
  TaskSelection selected;
  TaskContent content;
  std::optional<ReleasedTask> published;
  std::vector<TaskOrigin> origins;  ///< Without the task's name.

  static void members(auto& self, auto& archive) {
    archive(self.selected, self.content, self.published, self.origins);
  }
};

struct BlockFacts {
  std::vector<TaskFacts> tasks;
  std::map<Side, Census> censuses;
  GateFindings findings;  ///< With positions within the block.

  static void members(auto& self, auto& archive) {
    archive(self.tasks, self.censuses, self.findings);
  }
};

class BlockReader {
 public:
  BlockReader(const Plan& plan, const std::vector<std::string>& fields)
      : plan_(plan), fields_(fields), selector_(plan.options, plan.matrix) {}

  BlockFacts read(const InputBlock& block) const {
    BlockFacts facts;
    std::size_t position = 0;
    block.for_each_task([&](std::vector<Record> records) {
      std::string id = task_id_of(records.front());
      std::vector<InputCell> cells;
      cells.reserve(records.size());
      for (Record& record : records) cells.emplace_back(std::move(record), fields_);
      TaskFacts& task = facts.tasks.emplace_back(TaskFacts{selector_.select(std::move(id), cells)});
      describe(cells, task);
      count(cells, task.selected, facts.censuses);
      plan_.gates.inspect_task(cells, task.selected, position, facts.findings);
      position += cells.size();
    });
    return facts;
  }

 private:
  void describe(std::span<const InputCell> cells, TaskFacts& task) const {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const InputCell& cell = cells[at];
      const TaskSelection::Cell& selected = task.selected.cells[at];
      const bool is_public = selected.part == Side::published;
      if (selected.why_waiting.empty()) task.content.add_cell(cell.prints);
      const TaskOrigin origin{.print = cell.prints.origin(),
                              .is_marked = cell.task && cell.task->is_private(),
                              .is_public = is_public};
      if (std::ranges::count(task.origins, origin) == 0) task.origins.push_back(origin);
      if (!is_public) continue;
      if (!task.published) task.published.emplace();
      task.published->add_cell(cell.released,
                               pairs_with(cell, task.selected.dropped_pairs, plan_.matrix));
    }
  }

  void count(std::span<const InputCell> cells, const TaskSelection& task,
             std::map<Side, Census>& censuses) const {
    std::set<Side> sides;
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const std::optional<Side> side = task.cells[at].part;
      if (!side) continue;
      if (sides.insert(*side).second) ++censuses[*side].tasks;
      const bool is_written = !plan_.options.folder_of(*side).empty();
      if (is_written) censuses[*side].add(*cells[at].task, cells[at].released);
    }
  }

  const Plan& plan_;
  const std::vector<std::string>& fields_;
  Selector selector_;
};

void add_task(TaskFacts task, std::span<const std::size_t> positions, InputFacts& all) {
  if (task.published) all.published[task.selected.id].add(*std::move(task.published));
  const std::string& name = all.selection.add(std::move(task.selected), positions);
  all.contents.emplace(name, std::move(task.content));
  for (TaskOrigin& origin : task.origins) {
    origin.task = name;
    all.origins.push_back(std::move(origin));
  }
}

}  // namespace

InputFacts::InputFacts(TableRun& run, const Plan& plan, const std::vector<std::string>& fields)
    : selection(run.size()) {
  const BlockReader reader(plan, fields);
  const auto make = [&](const InputBlock& block) { return reader.read(block); };
  const auto take = [&](BlockFacts block, std::span<const std::size_t> positions) {
    findings.add(std::move(block.findings), positions);
    for (const auto& [side, census] : block.censuses) censuses[side].add(census);
    for (TaskFacts& task : block.tasks) {
      const std::size_t size = task.selected.cells.size();
      add_task(std::move(task), positions.first(size), *this);
      positions = positions.subspan(size);
    }
  };
  ProjectRun& project = ProjectRun::of(run);
  project.for_each_block_of_tasks(
      project.noting(note_name("export's facts/1").add(pack(fields)), make, take));
  selection.list_tasks();
}

}  // namespace transcreate::exporting
