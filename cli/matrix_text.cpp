#include "cli/matrix_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <vector>

#include "cli/console.hpp"
#include "core/strings.hpp"
#include "model/release_state.hpp"

namespace transcreate {

std::string matrix_text(const std::string& task, std::span<const Record> records) {
  using Rows = std::vector<std::vector<std::string>>;
  std::vector<std::pair<std::string, Rows>> by_key;
  std::map<std::string, std::vector<std::string>> cells_by_hold;
  for (const Record& record : records) {
    const Result<Task> cell = Task::read(record);
    for (const Hold& hold : release_state(cell).holds) {
      cells_by_hold[hold.message].push_back(pair_of(record).name());
    }
    if (!cell) continue;
    for (const Text& text : cell->shared_texts()) {
      const std::string key = text.key().str();
      auto rows = std::ranges::find(by_key, key, &std::pair<std::string, Rows>::first);
      if (rows == by_key.end()) rows = by_key.emplace(rows, key, Rows());
      rows->second.push_back({"    " + cell->pair().name(), text.written()});
    }
  }
  std::string lines = printable(task) + '\n';
  for (const auto& [key, rows] : by_key) lines += fmt::format("  {}\n{}", key, format_table(rows));
  for (const auto& [message, cells] : cells_by_hold) {
    const std::string where = cells.size() == records.size() ? "" : " in " + join(cells, ", ");
    lines += printable(fmt::format("  held{}: {}", where, message)) + '\n';
  }
  return lines;
}

}  // namespace transcreate
