#include "review/cell_edits.hpp"

#include "model/task.hpp"
#include "review/item.hpp"

namespace transcreate::review {

void attach_cell_edits(Record& task, const DecisionBook& book, Reads& reads) {
  Object edits;
  for (const Decision* decision : book.about_task(task_id_of(task), reads)) {
    if (decision->action == Action::edit && decision->kind == name_of(Kind::cell)) {
      edits.set(decision->item, decision->text);
    }
  }
  if (!edits.empty()) task.set("cell_edits", std::move(edits));
}

void apply_cell_edits(Record& cell) {
  if (!cell.object("cell_edits")) return;
  const Record filled = cell;
  cell.erase("cell_edits");
  const Result<std::vector<ConstText>> texts = shared_texts(filled);
  for (const ConstText& text : *texts) {
    const std::string edit(
        filled.object("cell_edits")->text(cell_item_id(id_of(filled), text.key, *text.text)));
    if (!edit.empty()) set_cell_text(cell, text.key, *text.text, edit);
  }
}

void set_cell_text(Record& cell, std::string_view key, const std::string& filled,
                   const std::string& text) {
  const Result<std::vector<Text>> texts = all_texts(cell);
  for (const Text& own : *texts) {
    if (own.key == key) *own.text = text;
  }
  Object unedited = cell.object("unedited") ? *cell.object("unedited") : Object{};
  unedited.set(key, filled);
  if (text == filled) unedited.erase(key);
  Array keys;
  for (const Field& field : unedited) keys.emplace_back(field.name);
  cell.erase("departs_from_mold");
  cell.erase("unedited");
  if (keys.empty()) return;
  cell.append("departs_from_mold", std::move(keys));
  cell.append("unedited", std::move(unedited));
}

}  // namespace transcreate::review
