#include "cultures/cells.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate {
namespace {

TaskOrigin origin_of(const Task& task, const Matrix& matrix) {
  const Pair translated_from{task.source_pair().language};
  return {translated_from.or_else(task.pair()).or_else(matrix.source()),
          !task.pair().culture.empty() || matrix.declares_source(), task.was_masked()};
}

bool lacks_translation(const Task& task, const Text& text) {
  if (!trim(text.written()).empty()) return false;
  const std::optional<SourceText> source = task.source_of(text.key());
  return (source && !trim(source->text).empty()) || task.translation_of(text.key()).gap;
}

}  // namespace

CellMaker::CellMaker(const Task& task, const Matrix& matrix, const CellFiller::Sources& sources)
    : task_(task),
      matrix_(matrix),
      sources_(sources),
      language_(task.pair().or_else(matrix.source()).language),
      origin_(origin_of(task, matrix)),
      choices_(task.choices()),
      is_cultural_(!choices_.is_agnostic && has_cultural_content()) {
  if (const bool is_agnostic = !is_cultural_ && !why_not_agnostic(); is_agnostic) {
    pairs_.push_back({language_});
    return;
  }
  for (std::string& culture : wanted_cultures()) pairs_.push_back({language_, std::move(culture)});
}

Result<Cells> CellMaker::make() const {
  if (std::optional<Problem> problem = check_texts("")) return *std::move(problem);
  const bool stays_at_home = pairs_ == std::vector<Pair>{{language_, origin_.source.culture}};
  if (!is_cultural_ && !stays_at_home) {
    if (std::optional<Problem> problem = why_not_agnostic()) return *std::move(problem);
  }
  Cells made;
  made.cells.reserve(pairs_.size());
  for (const Pair& pair : pairs_) {
    Result<Cell> cell = make_cell(pair, made.warnings);
    if (cell) {
      made.cells.push_back(std::move(*cell));
      continue;
    }
    const bool is_adapted = pair.or_else(origin_.source).culture != origin_.source.culture;
    if (!matrix_.is_per_pair() || !is_adapted) return cell.problem();
    made.unmade.emplace_back(pair, cell.problem());
  }
  if (made.cells.empty()) return made.unmade.front().second;
  return made;
}

Result<std::string> CellMaker::fill_one(const Text& shared, const Pair& pair,
                                        TextMap& fillers) const {
  const Pair filled_as = pair.or_else(origin_.source);
  return CellFiller(sources_, task_.slots(), origin_, filled_as, variety_of(pair))
      .fill(text_for(shared.key(), pair.culture), &fillers);
}

std::string CellMaker::variety_of(const Pair& cell) const {
  // Where pairs share a language, the first one's names must not stand in another's own cell.
  const bool is_own_cell = matrix_.is_per_pair() && language_ != matrix_.source().language &&
                           std::ranges::count(matrix_.pairs(), cell) > 0;
  return is_own_cell ? cell.variety() : matrix_.variety(language_);
}

std::optional<Problem> CellMaker::check_texts(std::string_view culture) const {
  for (const auto check : {&CellMaker::check_text, &CellMaker::check_own_mold}) {
    for (const Text& text : task_.texts()) {
      if (matrix_.is_per_pair() && text.key().culture() != culture) continue;
      if (std::optional<Problem> problem = (this->*check)(text)) return problem;
    }
  }
  return std::nullopt;
}

std::optional<Problem> CellMaker::check_text(const Text& text) const {
  if (lacks_translation(task_, text)) {
    return Problem{
        fmt::format("held: {} has no translation into {} yet", text.key().str(), language_),
        Cause::untranslated};
  }
  return text.mold() ? std::nullopt : std::optional(text.mold().problem());
}

std::optional<Problem> CellMaker::check_own_mold(const Text& text) const {
  const TextKey& key = text.key();
  if (key.role() != TextKey::Role::own_mold) return std::nullopt;
  if (!find_text(task_.shared_texts(), key.shared().str())) {
    return Problem{
        fmt::format("{}: the task has no {} for it to replace", key.str(), key.shared().str()),
        Cause::incomplete_task};
  }
  if (!text.language().empty() && text.language() != language_) {
    return Problem{fmt::format("held: {} is in {}; put a translate stage before fill", key.str(),
                               text.language()),
                   Cause::untranslated};
  }
  return std::nullopt;
}

std::vector<std::string> CellMaker::wanted_cultures() const {
  std::vector<std::string> cultures;
  for (const Pair& cell : matrix_.without(choices_.dropped_pairs).cells(origin_.source)) {
    if (cell.language == language_) cultures.push_back(cell.culture);
  }
  if (matrix_.pairs().empty() || cultures.empty()) {
    cultures = sources_.packs.cultures(sources_.reads);
  }
  if (cultures.empty()) cultures.push_back(origin_.source.culture);
  return cultures;
}

bool CellMaker::has_cultural_content() const {
  const auto is_cultural_use = [&](const SlotUse& use) {
    const Slot* slot = find_slot(task_.slots(), use.name);
    return slot && is_cultural(*slot, sources_.packs, origin_.source.culture, sources_.reads);
  };
  return std::ranges::any_of(task_.texts(), [&](const Text& text) {
    if (text.key().role() == TextKey::Role::own_mold) return true;
    return text.is_mold() && text.mold() &&
           std::ranges::any_of(text.mold()->uses(), is_cultural_use);
  });
}

std::optional<Problem> CellMaker::why_not_agnostic() const {
  if (!task_.undecided().empty()) {
    return Problem{fmt::format("held: it has no cultural slot, but may name {}; decide with "
                               "'transcreate entities export' and 'entities import'",
                               join_some(task_.undecided())),
                   Cause::undecided_name};
  }
  if (!task_.cues().empty()) {
    return Problem{
        fmt::format("held: it has no cultural slot, but {} may tie it to {}; decide with "
                    "'transcreate entities export' and 'entities import'",
                    join_some(task_.cues()), origin_.source.culture),
        Cause::undecided_cue};
  }
  if (task_.type() == TaskType::specific) {
    return Problem{
        "held: it is declared culture-specific but has no cultural slot; add the entities "
        "it names to the packs, or give it a mold for each culture",
        Cause::specific_without_slot};
  }
  return std::nullopt;
}

const Text& CellMaker::text_for(const TextKey& shared, std::string_view culture) const {
  const Text* own = task_.own_mold(culture)
                        ? find_text(task_.texts(), shared.in_culture(culture).str())
                        : nullptr;
  return own ? *own : *find_text(task_.texts(), shared.str());
}

Result<Cell> CellMaker::make_cell(const Pair& pair, std::vector<std::string>& warnings) const {
  if (matrix_.is_per_pair()) {
    if (std::optional<Problem> problem = check_texts(pair.culture)) return *std::move(problem);
  }
  const Pair filled_as = pair.or_else(origin_.source);
  CellFiller filler(sources_, task_.slots(), origin_, filled_as, variety_of(pair));
  Filling filling{pair, origin_.source.culture};
  filling.texts.reserve(task_.shared_texts().size());
  for (const Text& shared : task_.shared_texts()) {
    Result<std::string> filled = filler.fill(text_for(shared.key(), pair.culture));
    if (!filled) return filled.problem();
    filling.texts.push_back(std::move(*filled));
  }
  if (std::optional<Problem> problem = filler.find_twins()) return *std::move(problem);
  filling.entities = filler.entities();
  warnings.insert(warnings.end(), filler.guesses().begin(), filler.guesses().end());

  std::optional<Task> narrowed;
  if (matrix_.is_per_pair()) narrowed.emplace(task_).narrow_to(pair.culture);
  Cell cell = Cell::make(narrowed ? *narrowed : task_, std::move(filling));
  cell.add_guesses(filler.guesses());
  if (const OwnMold* own = task_.own_mold(pair.culture); own && own->awaits_approval()) {
    cell.hold(
        {Cause::unapproved_draft,
         fmt::format("its {} mold is a model's draft that no one has approved", pair.culture)});
  }
  if (std::ranges::count(choices_.stale_rewrites, pair.culture) > 0) {
    cell.hold({Cause::stale_rewrite,
               fmt::format("the task has changed since it was rewritten for {}", pair.culture)});
  }
  return cell;
}

bool is_made_cell(const Task& task) {
  const auto is_untranslated = [&](const Text& text) { return lacks_translation(task, text); };
  return !task.awaits_fill() && task.own_molds().empty() && task.is_part_of_matrix() &&
         task.id().ends_with('/' + task.pair().name()) &&
         std::ranges::none_of(task.texts(), is_untranslated);
}

}  // namespace transcreate
