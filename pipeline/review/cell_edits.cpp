#include "review/cell_edits.hpp"

#include "review/item.hpp"

namespace transcreate::review {

void attach_cell_edits(Task& task, const DecisionBook& book, Reads& reads) {
  TextMap edits;
  for (const Decision* decision : book.about_task(task.task_id(), reads)) {
    if (decision->action == Action::edit && decision->kind == name_of(Kind::cell)) {
      put_text(edits, decision->item, decision->text);
    }
  }
  if (!edits.empty()) task.set_cell_edits(edits);
}

void apply_cell_edits(Task& cell) {
  const TextMap edits = cell.cell_edits();
  if (edits.empty()) return;
  cell.set_cell_edits({});
  for (const Text& text : cell.shared_texts()) {
    const std::string* edit =
        find_text(edits, cell_item_id(cell.id(), text.key().str(), text.written()));
    if (edit && !edit->empty()) cell.edit_alone(text.key(), text.written(), *edit);
  }
}

}  // namespace transcreate::review
