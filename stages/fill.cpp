#include <fmt/core.h>

#include "core/strings.hpp"
#include "cultures/cells.hpp"
#include "model/task.hpp"
#include "review/cell_edits.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

constexpr std::string_view specific_label = "culture-specific";
constexpr std::string_view agnostic_label = "culture-agnostic";

/// Its id ends in its own language and culture, and it has nothing left to fill.
bool is_cell(const Record& record) {
  const Pair cell{std::string(record.text("language")), std::string(record.text("culture"))};
  return !has_molds(record) && record.contains("task") &&
         id_of(record).ends_with('/' + cell.name());
}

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
          fmt::format("pairs: {0} has no pack, so tasks that name entities will be held; "
                      "'transcreate new culture {1}' writes one",
                      pair.name(), pair.culture));
    }
  }

  void process(Record record, RecordRun& run) const override {
    if (is_cell(record)) {
      run.emit(record);
      return;
    }
    Result<Cells> cells = make_cells(record, matrix_, {packs_, profiles_, run});
    if (!cells) {
      run.reject(cells.reason());
      return;
    }
    for (Record& cell : cells->records) {
      review::apply_cell_edits(cell);
      run.emit(cell);
    }
    for (const std::string& warning : cells->warnings) run.warn(warning);
    const bool agnostic = cells->records.front().text("culture").empty();
    run.count_distinct(agnostic ? agnostic_label : specific_label, task_id_of(record), "");
    if (!agnostic && ascii_lower(record.text("task_type")).find("agnostic") != std::string::npos) {
      run.warn("a task is declared culture-agnostic, but has a cultural slot or an undecided name");
    }
    if (record.contains("undecided")) {
      run.warn("a task has names that no pack knows; 'transcreate entities export' lists them");
    }
  }

  std::vector<const LookupTable*> lookups() const override { return {&packs_}; }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    std::size_t specific = 0;
    std::size_t agnostic = 0;
    for (const Tally& tally : tallies) {
      (tally.label == agnostic_label ? agnostic : specific) = tally.distinct;
    }
    report.figures = {{"culture_specific", specific}, {"culture_agnostic", agnostic}};
    if (matrix_.pairs().empty()) return;
    report.notes.push_back(
        fmt::format("{} {} and {} {} tasks", specific, specific_label, agnostic, agnostic_label));
    if (specific == 0 && agnostic > 0) {
      report.warnings.emplace_back(
          "no task is culture-specific, so this benchmark tests translation only; mask the "
          "prompts' names with an obfuscate stage and 'transcreate entities export'");
    }
  }

 private:
  Packs packs_;
  LanguageProfiles profiles_;
  Matrix matrix_;
};

}  // namespace

StageType fill_stage() {
  return stage_type<Fill>("fill", 1, "Fills each mold from every culture's pack, making the cells");
}

}  // namespace transcreate
