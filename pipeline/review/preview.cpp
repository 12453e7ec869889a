#include "review/preview.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cultures/cell_filler.hpp"
#include "masking/obfuscation.hpp"
#include "model/task.hpp"

namespace transcreate::review {
namespace {

std::string key_within(const Member& owner, const Entry& entry) {
  return std::ranges::find(owner.parts, &entry, &Member::Part::entry)->key;
}

/// The prompt or question to show for a text: itself, what it replaces, or one that uses it.
std::string prompt_for(const std::vector<Text>& texts, std::string_view key) {
  const auto own = std::ranges::find(texts, key, &Text::key);
  if (own == texts.end()) return texts.front().key;
  if (own->role != Text::Role::literal) return std::string(own->shared_key());
  const std::string use = fmt::format("{{{}", key.substr(key.find('.') + 1));
  const auto user = std::ranges::find_if(
      texts, [&](const Text& text) { return text.text->find(use) != std::string::npos; });
  return std::string((user == texts.end() ? texts.front() : *user).shared_key());
}

class Previewer {
 public:
  Previewer(const Record& task, const Setup& setup)
      : task_(task),
        setup_(setup),
        slots_(*read_slots(task)),
        origin_{setup.matrix.source(),
                !task.text("culture").empty() || setup.matrix.declares_source(), was_masked(task)} {
    if (task.contains("source_language")) origin_.source.language = task.text("source_language");
    if (!task.text("culture").empty()) origin_.source.culture = task.text("culture");
  }

  std::vector<PreviewCell> cells(const std::vector<Text>& texts, const std::string& key) const {
    const std::string language(task_.text("language"));
    std::vector<Pair> pairs = setup_.matrix.cells(origin_.source);
    std::erase_if(pairs, [&](const Pair& pair) { return pair.language != language; });
    if (pairs.empty()) pairs.push_back({language, origin_.source.culture});
    std::vector<PreviewCell> cells;
    for (const Pair& pair : pairs) {
      auto text =
          std::ranges::find(texts, fmt::format("molds.{}.{}", pair.culture, key), &Text::key);
      if (text == texts.end()) text = std::ranges::find(texts, key, &Text::key);
      if (text == texts.end()) continue;
      cells.push_back({.cell = pair, .key = key});
      fill(*text, cells.back());
    }
    const auto is_like_first = [&](const PreviewCell& cell) {
      return cell.text == cells.front().text && cell.problem == cells.front().problem;
    };
    if (!cells.empty() && std::ranges::all_of(cells, is_like_first)) {
      cells.resize(1);
      cells.front().cell.culture.clear();
    }
    return cells;
  }

 private:
  void fill(const Text& text, PreviewCell& cell) const {
    const Result<Mold> mold = has_molds(task_) ? parse_mold(*text.text) : Mold{{*text.text}};
    if (!mold) {
      cell.problem = mold.reason();
      return;
    }
    UntrackedReads reads;
    const CellFiller::Sources sources{setup_.packs, setup_.profiles, reads};
    CellFiller filler(sources, slots_, origin_, cell.cell);
    const Result<std::string> filled = filler.fill(*mold, text.key);
    if (!filled) {
      cell.problem = filled.reason();
      return;
    }
    cell.text = *filled;
    for (const SlotUse& use : mold->uses) {
      const Mold alone{{"", ""}, {{.written = use.written, .name = use.name, .form = use.form}}};
      if (const Result<std::string> name = filler.fill(alone, text.key)) {
        cell.fillers.emplace_back(use.name, *name);
      }
    }
  }

  const Record& task_;
  const Setup& setup_;
  Slots slots_;
  TaskOrigin origin_;
};

}  // namespace

std::vector<PreviewCell> preview(const Entry& entry, const Member& owner, const Member& member,
                                 std::string_view text) {
  const std::string key = key_within(owner, entry);
  if (member.is_filled) {
    const Entry* cell = member.entry_at(key);
    if (!cell) return {};
    return {{member.pair, key, cell == &entry ? std::string(text) : cell->standing.text}};
  }
  Record task = member.current();
  const std::vector<Text> texts = *all_texts(task);
  for (const Text& own : texts) {
    if (member.entry_at(own.key) == &entry) *own.text = text;
  }
  return Previewer(task, *entry.setup).cells(texts, prompt_for(texts, key));
}

}  // namespace transcreate::review
