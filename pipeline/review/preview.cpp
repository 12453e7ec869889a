#include "review/preview.hpp"

#include <algorithm>

#include "cultures/cells.hpp"

namespace transcreate::review {
namespace {

std::string key_within(const Member& owner, const Entry& entry) {
  return std::ranges::find(owner.parts, &entry, &Member::Part::entry)->key;
}

/// The prompt or question to show for a text: itself, what it replaces, or one that uses it. Null
/// where the task has none.
const Text* prompt_for(const Task& task, std::string_view key) {
  const Text* shown = find_text(task.texts(), key);
  if (shown && shown->is_literal()) {
    const auto uses_literal = [slot = shown->key().slot()](const Text& text) {
      return text.mold() && std::ranges::count(text.mold()->uses(), slot, &SlotUse::name) > 0;
    };
    const auto user = std::ranges::find_if(task.texts(), uses_literal);
    shown = user == task.texts().end() ? nullptr : &*user;
  }
  if (!shown && !task.texts().empty()) shown = &task.texts().front();
  return shown ? find_text(task.shared_texts(), shown->key().shared().str()) : nullptr;
}

std::vector<PreviewCell> fill_prompt(const Task& task, const Text& prompt, const Setup& setup) {
  const CellFiller::Sources sources{setup.packs, setup.profiles, untracked()};
  const CellMaker maker(task, setup.matrix, sources);
  std::vector<PreviewCell> cells;
  for (const Pair& pair : maker.pairs()) {
    PreviewCell& cell = cells.emplace_back(PreviewCell{pair, prompt.key().str()});
    if (const Result<std::string> text = maker.fill_one(prompt, pair, cell.fillers)) {
      cell.text = *text;
    } else {
      cell.problem = text.reason();
    }
  }
  const auto is_like_first = [&](const PreviewCell& cell) {
    return cell.text == cells.front().text && cell.problem == cells.front().problem;
  };
  if (std::ranges::all_of(cells, is_like_first)) {
    cells.resize(1);
    cells.front().cell.culture.clear();
  }
  return cells;
}

}  // namespace

std::vector<PreviewCell> preview(const Entry& entry, const Member& owner, const Member& member,
                                 std::string_view text) {
  const std::string key = key_within(owner, entry);
  if (member.is_filled) {
    const Entry* cell = member.entry_at(key);
    if (!cell) return {};
    return {{member.pair, key, cell == &entry ? std::string(text) : cell->standing.text}};
  }
  Task task = member.current();
  for (const Text& own : task.texts()) {
    if (member.entry_at(own.key().str()) == &entry) task.set_text(own.key(), std::string(text));
  }
  const Text* prompt = prompt_for(task, key);
  return prompt ? fill_prompt(task, *prompt, *entry.setup) : std::vector<PreviewCell>();
}

}  // namespace transcreate::review
