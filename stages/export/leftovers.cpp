#include "stages/export/leftovers.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "model/mold.hpp"
#include "model/task.hpp"

namespace transcreate::exporting {

std::string SlotLeftovers::add(const Record& record) {
  static const RE2 token(R"(⟦\s*\d+\s*⟧)");
  static const RE2 braces(R"((\{\pL[^{}\s"]*\}))");
  Task& task = tasks_[task_id_of(record)];
  ++task.cells;
  const Result<std::vector<ConstText>> texts = shared_texts(record);
  if (!texts) return texts.reason();
  const Object* entities = record.object("entities");
  std::set<std::string> seen;
  for (const ConstText& text : *texts) {
    if (has_molds(record) && text.text->find_first_of("{}") != std::string::npos) {
      return text.key + " is still a mold";
    }
    if (RE2::PartialMatch(*text.text, token)) return text.key + " holds a translator's slot token";
    re2::StringPiece rest(*text.text);
    for (std::string written; RE2::FindAndConsume(&rest, braces, &written);) {
      const Result<Mold> mold = parse_mold(written);
      if (!mold) continue;
      const SlotUse& use = mold->uses.front();
      const bool is_fitted = use.before.find('/') != std::string_view::npos ||
                             use.after.find('/') != std::string_view::npos;
      if (is_fitted || (entities && entities->contains(use.name))) {
        return fmt::format("{} holds {}", text.key, written);
      }
      if (seen.insert(written).second) ++task.cells_with[written];
    }
  }
  return "";
}

std::map<std::string, std::string> SlotLeftovers::uneven() const {
  std::map<std::string, std::string> found;
  for (const auto& [id, task] : tasks_) {
    for (const auto& [written, cells] : task.cells_with) {
      if (cells < task.cells && !id.empty()) found.emplace(id, written);
    }
  }
  return found;
}

std::size_t SlotLeftovers::tasks_with_braces() const {
  return static_cast<std::size_t>(std::ranges::count_if(
      tasks_, [](const auto& entry) { return !entry.second.cells_with.empty(); }));
}

}  // namespace transcreate::exporting
