#include "model/project_run.hpp"

#include "core/strings.hpp"
#include "formats/json.hpp"

namespace transcreate {

void InputBlock::for_each_task(const std::function<void(std::vector<Record>)>& visit) const {
  const std::string text = load();
  const std::vector<std::string_view> lines = split_lines(text);
  auto line = lines.begin();
  for (const std::size_t size : task_sizes) {
    std::vector<Record> task(size);
    for (Record& record : task) record = stored_record(*line++);
    visit(std::move(task));
  }
}

ProjectRun& ProjectRun::of(TableRun& run) {
  auto* project = dynamic_cast<ProjectRun*>(&run);
  if (!project) throw Error("this stage needs the TableRun that the engine gave");
  return *project;
}

}  // namespace transcreate
