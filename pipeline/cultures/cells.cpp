#include "cultures/cells.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "masking/obfuscation.hpp"
#include "model/task.hpp"

namespace transcreate {
namespace {

/// What only molds have, and a cell must not carry on.
constexpr std::array<std::string_view, 5> mold_fields{"slots", "molds", "source_texts",
                                                      "source_languages", obfuscation_field};

std::string text_or(const Record& record, std::string_view field, std::string_view fallback) {
  const std::string_view text = record.text(field);
  return std::string(text.empty() ? fallback : text);
}

class CellMaker {
 public:
  CellMaker(const Record& task, const Matrix& matrix, const CellFiller::Sources& sources)
      : task_(task),
        matrix_(matrix),
        sources_(sources),
        language_(text_or(task, "language", matrix.source().language)),
        origin_{{text_or(task, "source_language", language_),
                 text_or(task, "culture", matrix.source().culture)},
                !task.text("culture").empty() || matrix.declares_source(),
                was_masked(task)} {}

  Result<Cells> make() {
    if (const std::optional<Problem> problem = read()) return *problem;
    const std::vector<std::string> cultures = wanted_cultures();
    const bool adapts = cultures != std::vector{origin_.source.culture};
    const bool cultural = has_cultural_content();
    if (const auto problem = adapts && !cultural ? why_not_agnostic() : std::nullopt) {
      return *problem;
    }

    const bool agnostic = !cultural && !why_not_agnostic();
    for (const std::string& culture : agnostic ? std::vector{origin_.source.culture} : cultures) {
      if (const auto problem = add_cell({language_, culture}, agnostic)) return *problem;
    }
    return std::move(cells_);
  }

 private:
  struct ParsedText {
    ConstText text;
    Mold mold;
  };

  std::optional<Problem> read() {
    Result<Slots> slots = read_slots(task_);
    if (!slots) return slots.problem();
    slots_ = std::move(*slots);
    const Result<std::vector<ConstText>> texts = all_texts(task_);
    if (!texts) return texts.problem();
    for (const ConstText& text : *texts) {
      const std::optional<SourceText> source = source_of(task_, text.key);
      if (text.text->empty() && source && !source->text.empty()) {
        return Problem{fmt::format("held: {} has no translation into {} yet", text.key, language_)};
      }
      if (text.role == ConstText::Role::literal) continue;
      Result<Mold> mold = has_molds(task_) ? parse_mold(*text.text) : Mold{{*text.text}};
      if (!mold) return Problem{fmt::format("{}: {}", text.key, mold.reason())};
      texts_.push_back({text, std::move(*mold)});
    }
    return check_own_molds();
  }

  std::optional<Problem> check_own_molds() const {
    for (const auto& [text, mold] : texts_) {
      if (text.role != ConstText::Role::own_mold) continue;
      const auto has_key = [key = text.shared_key()](const ParsedText& other) {
        return other.text.key == key;
      };
      if (std::ranges::none_of(texts_, has_key)) {
        return Problem{
            fmt::format("{}: the task has no {} for it to replace", text.key, text.shared_key())};
      }
      if (!text.language.empty() && text.language != language_) {
        return Problem{fmt::format("held: {} is in {}; put a translate stage before fill", text.key,
                                   text.language)};
      }
    }
    return std::nullopt;
  }

  std::vector<std::string> wanted_cultures() const {
    std::vector<std::string> cultures;
    for (const Pair& cell : matrix_.cells(origin_.source)) {
      if (cell.language == language_) cultures.push_back(cell.culture);
    }
    if (matrix_.pairs().empty() || cultures.empty()) {
      cultures = sources_.packs.cultures(sources_.reads);
    }
    if (cultures.empty()) cultures.push_back(origin_.source.culture);
    return cultures;
  }

  bool has_cultural_content() const {
    const auto is_cultural_use = [&](const SlotUse& use) {
      const Slot* slot = find_slot(slots_, use.name);
      return slot && is_cultural(*slot, sources_.packs, origin_.source.culture, sources_.reads);
    };
    return std::ranges::any_of(texts_, [&](const ParsedText& parsed) {
      return parsed.text.role == ConstText::Role::own_mold ||
             std::ranges::any_of(parsed.mold.uses, is_cultural_use);
    });
  }

  std::optional<Problem> why_not_agnostic() const {
    if (const std::vector<std::string> names = texts_in(task_, "undecided"); !names.empty()) {
      return Problem{
          fmt::format("held: it has no cultural slot, but may name {}; decide with "
                      "'transcreate entities export' and 'entities import'",
                      join_some(names))};
    }
    if (is_declared_specific(task_)) {
      return Problem{
          "held: it is declared culture-specific but has no cultural slot; add the entities "
          "it names to the packs, or give it a mold for each culture"};
    }
    return std::nullopt;
  }

  /// The culture's own mold in place of a shared one, if it has one.
  const ParsedText& text_for(std::size_t shared, std::string_view culture) const {
    const auto own = std::ranges::find_if(texts_, [&](const ParsedText& other) {
      return other.text.culture == culture && other.text.shared_key() == texts_[shared].text.key;
    });
    return own == texts_.end() ? texts_[shared] : *own;
  }

  Record blank_cell(const Pair& cell, bool agnostic) const {
    const std::string task = task_id_of(task_);
    Record record;
    record.reserve(task_.size() + 4);
    if (!task.empty()) {
      record.append("id", fmt::format("{}/{}", task, agnostic ? cell.language : cell.name()));
      record.append("task", task);
    }
    record.append("language", cell.language);
    record.append("culture", agnostic ? Value() : Value(cell.culture));
    for (const auto& [name, value] : task_) {
      const bool is_identity =
          name == "id" || name == "task" || name == "language" || name == "culture";
      if (!is_identity && std::ranges::find(mold_fields, name) == mold_fields.end()) {
        record.append(name, value);
      }
    }
    if (!agnostic) record.set("source_culture", origin_.source.culture);
    return record;
  }

  std::optional<Problem> add_cell(const Pair& cell, bool agnostic) {
    Record record = blank_cell(cell, agnostic);
    CellFiller filler(sources_, slots_, origin_, cell);
    Result<std::vector<Text>> targets = shared_texts(record);
    for (std::size_t i = 0; i < targets->size(); ++i) {
      const ParsedText& chosen = text_for(i, cell.culture);
      Result<std::string> filled = filler.fill(chosen.mold, chosen.text.key);
      if (!filled) return filled.problem();
      *(*targets)[i].text = std::move(*filled);
    }
    if (!filler.entities().empty()) record.set("entities", filler.entities());
    const Object* molds = task_.object("molds");
    if (const Object* own = molds ? molds->object(cell.culture) : nullptr) {
      record.set("own_mold", true);
      if (own->contains("drafted_by") && !own->contains("approved_by")) {
        hold(record,
             fmt::format("its {} mold is a model's draft that no one has approved", cell.culture));
      }
    }
    cells_.records.push_back(std::move(record));
    cells_.warnings.insert(cells_.warnings.end(), filler.warnings().begin(),
                           filler.warnings().end());
    return std::nullopt;
  }

  const Record& task_;
  const Matrix& matrix_;
  const CellFiller::Sources& sources_;
  std::string language_;
  TaskOrigin origin_;
  Slots slots_;
  std::vector<ParsedText> texts_;  // The shared ones first.
  Cells cells_;
};

}  // namespace

Result<Cells> make_cells(const Record& task, const Matrix& matrix,
                         const CellFiller::Sources& sources) {
  return CellMaker(task, matrix, sources).make();
}

}  // namespace transcreate
