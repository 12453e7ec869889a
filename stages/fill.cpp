#include <fmt/core.h>

#include "core/strings.hpp"
#include "cultures/cells.hpp"
#include "model/task.hpp"
#include "review/cell_edits.hpp"
#include "review/triage/choice_book.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

constexpr std::string_view specific_label = "culture-specific";
constexpr std::string_view agnostic_label = "culture-agnostic";
/// Followed by the name of the cell.
constexpr std::string_view unmade_label = "unmade ";

class Fill final : public RecordStage {
 public:
  struct Options {
    Files cultures;
    Files profiles;
    MatrixOptions matrix;

    void declare(OptionSet& options) {
      declare_packs(options, cultures);
      declare_profiles(options, profiles);
      matrix.declare(options);
    }
  };

  Fill(const Options& options, Notices& notices)
      : packs_(options.cultures.paths, notices),
        profiles_(options.profiles.paths, notices),
        matrix_(options.matrix) {
    for (const Pair& pair : matrix_.pairs()) {
      if (pair.culture == matrix_.source().culture || packs_.has_culture(pair.culture)) continue;
      notices.add(
          fmt::format("pairs: {0} has no pack, so tasks that name entities will be held{2}; "
                      "'transcreate new culture {1}' writes one",
                      pair.name(), pair.culture, matrix_.is_per_pair() ? " for it" : ""));
    }
  }

  void process(Record record, RecordRun& run) const override {
    // An unreadable cell may hide any mark, so the next stage must see it, and hold every pair.
    std::optional<Record> cell;
    if (matrix_.is_per_pair() && record.contains(field::task) &&
        !record.contains(field::source_texts)) {
      cell = record;
    }
    Result<Task> task = Task::read(std::move(record));
    if (!task) {
      run.reject(task.problem());
      if (cell) run.emit(*cell);
    } else if (is_made_cell(*task)) {
      run.emit(task->record());
    } else if (task->has_source_texts() || choices_.apply(*task, matrix_, run)) {
      mend_unread_punctuation(*task);
      fill(*task, run);
    }
  }

  void take_decisions(std::span<const std::string> lines) override { choices_.take(lines); }
  std::vector<const LookupTable*> lookups() const override { return {&packs_, choices_.table()}; }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    std::size_t specific = 0;
    std::size_t agnostic = 0;
    std::vector<std::string> unmade;
    for (const Tally& tally : tallies) {
      if (tally.label == agnostic_label) agnostic = tally.distinct;
      if (tally.label == specific_label) specific = tally.distinct;
      if (!tally.label.starts_with(unmade_label)) continue;
      unmade.push_back(fmt::format("{} {}", tally.count, tally.label.substr(unmade_label.size())));
    }
    report.figures = {{"culture_specific", specific}, {"culture_agnostic", agnostic}};
    if (matrix_.pairs().empty()) return;
    report.notes.push_back(
        fmt::format("{} {} and {} {} tasks", specific, specific_label, agnostic, agnostic_label));
    if (!unmade.empty())
      report.notes.push_back("cells that could not be adapted: " + join(unmade, ", "));
    if (specific == 0 && agnostic > 0) {
      report.warnings.emplace_back(
          "no task is culture-specific, so this benchmark tests translation only; mask the "
          "prompts' names with an obfuscate stage and 'transcreate entities export'");
    }
  }

 private:
  /// Else `audit` would hold every Spanish question of a workflow without `punctuation: mend`. It
  /// touches only what a review has let pass unread, so that no one's decision goes stale.
  void mend_unread_punctuation(Task& task) const {
    const std::optional<ReviewNote> review = task.review();
    const std::string language = task.pair().language;
    if (!review || !task.has_source_texts() || language == task.source_pair().language) return;
    const Usage& usage = profiles_.of(matrix_.variety(language)).usage;
    std::vector<std::pair<TextKey, std::string>> mended;
    for (const Text& text : task.shared_texts()) {
      if (review->status_of(text.key().str())) continue;
      mended.emplace_back(text.key(), mend_punctuation(usage, text.written()));
    }
    for (auto& [key, text] : mended) task.set_text(key, std::move(text));
  }

  void fill(const Task& task, RecordRun& run) const {
    const CellFiller::Sources sources{packs_, profiles_, run};
    Result<Cells> made = CellMaker(task, matrix_, sources).make();
    if (!made) {
      run.reject(made.problem());
      return;
    }
    for (Cell& cell : made->cells) {
      review::apply_cell_edits(cell);
      run.emit(cell.record());
    }
    for (const auto& [cell, problem] : made->unmade) {
      run.reject(problem);
      run.count(fmt::format("{}{}", unmade_label, cell.name()));
    }
    for (const std::string& warning : made->warnings) run.warn(warning);
    const bool is_agnostic = made->cells.front().pair().culture.empty();
    run.count_distinct(is_agnostic ? agnostic_label : specific_label, task.task_id(), "");
    if (!is_agnostic && task.type() == TaskType::agnostic) {
      run.warn("a task is declared culture-agnostic, but has a cultural slot or an undecided name");
    }
    if (!task.undecided().empty() || !task.cues().empty()) {
      run.warn(
          "a task has names or cues that no pack knows; 'transcreate entities export' lists them");
    }
  }

  Packs packs_;
  LanguageProfiles profiles_;
  Matrix matrix_;
  review::ChoiceBook choices_;
};

}  // namespace

StageType fill_stage() {
  StageType type =
      stage_type<Fill>("fill", 8, "Fills each mold from every culture's pack, making the cells");
  type.reads_choices = true;
  return type;
}

}  // namespace transcreate
