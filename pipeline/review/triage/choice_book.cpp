#include "review/triage/choice_book.hpp"

#include <algorithm>
#include <map>

#include "model/task_state.hpp"
#include "review/triage/choices.hpp"

namespace transcreate::review {
namespace {

void apply_rewrites(TextRecord& task, const Choices& choices, const TextMap& wording,
                    TaskChoices& noted) {
  std::map<std::string, TextMap> by_culture;
  for (const Rewrite& rewrite : choices.rewrites) {
    if (!find_text(wording, rewrite.key)) continue;
    by_culture[rewrite.culture].emplace_back(rewrite.key, rewrite.text);
    if (is_stale(rewrite, wording) &&
        std::ranges::count(noted.stale_rewrites, rewrite.culture) == 0) {
      noted.stale_rewrites.push_back(rewrite.culture);
    }
  }
  for (const auto& [culture, texts] : by_culture) {
    task.rewrite(culture, texts);
    noted.rewritten.push_back(culture);
  }
}

/// Those of each pair's cells, or where the task is judged as a whole, of all.
std::vector<TextMap> hashes_read_together(std::span<const Cell> cells, const Matrix& matrix) {
  TaskState task(matrix);
  for (const Cell& cell : cells) task.add(cell);
  const std::vector<PairState> pairs = task.pairs();
  std::vector<TextMap> groups(std::max<std::size_t>(pairs.size(), 1));
  for (const Cell& cell : cells) {
    const std::string hash = cell_hash(cell);
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (pairs.empty() || pairs[i].has(cell.pair()))
        groups[i].emplace_back(cell.pair().name(), hash);
    }
  }
  return groups;
}

}  // namespace

void ChoiceBook::take(std::span<const std::string> lines) {
  book_ = std::make_unique<DecisionBook>(std::vector<std::string>(), lines);
}

bool ChoiceBook::apply(TextRecord& task, const Matrix& matrix, RecordRun& run) const {
  const DecisionBook::List decisions = book_->about_item(choice_item(task.task_id()), run);
  if (decisions.empty()) return true;
  Choices choices(decisions);
  TaskChoices noted;
  for (const Pair& pair : matrix.pairs()) {
    if (std::ranges::count(choices.dropped_pairs, pair.name()) > 0) {
      noted.dropped_pairs.push_back(pair.name());
    }
  }
  const bool is_gone = choices.drops_all_of(matrix);
  if (is_gone || !noted.dropped_pairs.empty()) {
    const std::string pairs = join(noted.dropped_pairs, ", ");
    run.drop(Cause::dropped_in_triage,
             "a reviewer dropped it" + (pairs.empty() ? "" : " for " + pairs));
  }
  if (is_gone) return false;

  // No one should have to review the translations of a rewrite that no cell uses.
  const std::vector<std::string> cultures = matrix.without(noted.dropped_pairs).cultures("");
  std::erase_if(choices.rewrites, [&](const Rewrite& rewrite) {
    return !matrix.pairs().empty() && std::ranges::count(cultures, rewrite.culture) == 0;
  });
  const TextMap wording = wording_of(unmasked(task));
  noted.is_agnostic = choices.is_agnostic_for(wording);
  apply_rewrites(task, choices, wording, noted);
  task.set_choices(noted);
  return true;
}

std::set<std::pair<std::string, std::string>> ChoiceBook::settled_kinds(std::span<const Cell> cells,
                                                                        const Matrix& matrix,
                                                                        Reads& reads) const {
  const Choices choices(book_->about_item(choice_item(cells.front().task_id()), reads));
  std::set<std::pair<std::string, std::string>> settled;
  if (!choices.keeps.empty()) {
    for (const TextMap& hashes : hashes_read_together(cells, matrix)) {
      for (const std::string& kind : choices.kept_kinds(hashes)) {
        for (const auto& [cell, hash] : hashes) settled.emplace(kind, cell);
      }
    }
  }
  // Whoever made the task culture-agnostic has read the names in it.
  if (cells.front().choices().is_agnostic) {
    for (const Cell& cell : cells) settled.emplace("leftover_entity", cell.pair().name());
  }
  return settled;
}

}  // namespace transcreate::review
