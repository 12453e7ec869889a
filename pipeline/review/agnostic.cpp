#include "review/agnostic.hpp"

#include <fmt/core.h>

#include "cultures/cells.hpp"
#include "review/cell_edits.hpp"

namespace transcreate::review {
namespace {

Item question_on(const Task& cell) {
  std::vector<std::string> lines;
  for (const Text& text : cell.shared_texts()) {
    lines.push_back(fmt::format("{}: {}", text.key().str(), text.written()));
  }
  Item item{.kind = Kind::agnostic,
            .key = std::string(agnostic_key),
            .place = place_of(Kind::agnostic, cell.task_id(), agnostic_key),
            .language = cell.pair().language,
            .source_language = cell.pair().language,
            .base = join(lines, "\n"),
            .questions = {std::string(agnostic_question)}};
  item.id = short_hash({item.place, item.language, item.base});
  return item;
}

}  // namespace

bool is_agnostic_source(const Task& task, const Setup& setup, Reads& reads) {
  const std::string from = task.source_pair().language;
  if (!from.empty() && from != task.pair().or_else(setup.matrix.source()).language) return false;
  if (task.choices().is_agnostic) return false;  // A person has said so already.
  // A cell has no slots left to show that its task is cultural.
  if (is_made_cell(task) && !task.pair().culture.empty()) return false;
  const CellFiller::Sources sources{setup.packs, setup.profiles, reads};
  return CellMaker(task, setup.matrix, sources).pairs().front().culture.empty();
}

std::optional<Item> agnostic_item(Task task, const Setup& setup, const DecisionBook& book,
                                  Reads& reads) {
  if (is_made_cell(task)) return question_on(task);
  attach_cell_edits(task, book, reads);
  const CellFiller::Sources sources{setup.packs, setup.profiles, reads};
  Result<Cells> made = CellMaker(task, setup.matrix, sources).make();
  if (!made) return std::nullopt;
  apply_cell_edits(made->cells.front());
  return question_on(made->cells.front());
}

}  // namespace transcreate::review
