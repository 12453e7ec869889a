#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "audit/expected_cells.hpp"
#include "audit/judgement.hpp"
#include "audit/people_rule.hpp"
#include "audit/task_rules.hpp"
#include "model/project_run.hpp"
#include "review/pair_counts.hpp"
#include "review/triage/choice_book.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

enum class HoldPolicy : std::uint8_t { errors, all, none };

/// Labels of tallies. The last two are followed by a kind of finding and by a language.
constexpr std::string_view audited_task = "task";
constexpr std::string_view held_by_audit = "held task";
constexpr std::string_view finding_of_kind = "finding ";
constexpr std::string_view cell_in_language = "language ";

Hold hold_for(const Finding& finding) {
  // Unlike the others, this holds every pair: the other cells may have the name in their scripts.
  if (finding.kind == person_named_kind) {
    return {Cause::person_named, "a text names a person of its case"};
  }
  return audit_hold(finding.kind);
}

class Audit final : public TaskStage, public SurveysSome {
 public:
  struct Options {
    Files cultures;
    Files profiles;
    Files atlas;
    MatrixOptions matrix;
    Providers judge;
    ReplyForm reply = ReplyForm::words;
    TextMap patterns;
    HoldPolicy hold = HoldPolicy::errors;
    std::vector<std::string> ignore;
    Setting allow;

    void declare(OptionSet& options) {
      declare_packs(options, cultures);
      declare_profiles(options, profiles);
      declare_atlas(options, atlas);
      matrix.declare(options);
      options.add("judge", judge, "A chat provider that reads each adapted cell, names and all")
          .able_to(Ability::chat);
      declare_reply_form(options, reply);
      declare_patterns(options, patterns);
      options.add("hold", hold, {"errors", "all", "none"},
                  "Which findings hold a task back from release");
      options.add("ignore", ignore, "Kinds of finding to leave out");
      options.add("allow", allow, "By kind of finding, the ids of tasks or cells that may have it");
    }
  };

  Audit(const Options& options, Notices& notices)
      : options_(options),
        packs_(options.cultures.paths, notices),
        profiles_(options.profiles.paths, notices),
        matcher_(packs_, profiles_),
        matrix_(options.matrix),
        scanner_(packs_, profiles_, options.patterns, options.atlas.paths, notices),
        personal_data_(options.patterns) {
    if (options.judge.size() > 1) throw OptionError("judge", "name one provider");
    for (const std::string& kind : options.ignore) {
      if (std::ranges::find(audit_kinds, kind) != audit_kinds.end()) continue;
      throw OptionError("ignore",
                        fmt::format("unknown kind '{}'; {}", kind,
                                    suggest(kind, {audit_kinds.begin(), audit_kinds.end()})));
    }
    options.allow.allow_only({audit_kinds.begin(), audit_kinds.end()});
    for (const Setting& kind : options.allow.entries()) {
      for (std::string& id : kind.texts()) allowed_.emplace(kind.key, std::move(id));
    }
  }

  void take_decisions(std::span<const std::string> lines) override { choices_.take(lines); }
  std::vector<const LookupTable*> lookups() const override {
    return {&packs_, &matcher_, &scanner_, choices_.table()};
  }

  bool may_find_anything_in(const ChunkContents& /*chunk*/) const override {
    return matrix_.pairs().empty();
  }

  Value survey(const Record& record, Reads& /*reads*/) const override {
    if (!matrix_.pairs().empty()) return {};
    const Result<Cell> cell = Cell::read(record);
    return cell ? survey_cell(place_cell(*cell, matrix_)) : Value();
  }

  Overview::Entries combine(const Surveys& surveys) const override {
    return cells_by_task_type(surveys);
  }

  void process(std::span<TaskRecord> task, const Overview& overview) const override {
    const AuditSources sources{packs_, matcher_, profiles_, matrix_, scanner_.atlas(), scanner_};
    std::vector<Cell> readable;
    std::vector<RecordRun*> runs;
    std::vector<AuditedCell> cells;
    std::optional<Problem> unreadable;
    PeopleCheck people(profiles_);
    for (TaskRecord& one : task) {
      if (Result<Cell> cell = Cell::read(std::move(one.record))) {
        cells.push_back(audit_cell(*cell, sources, one.run));
        audit_people(*cell, people, {packs_, matcher_, one.run}, cells.back());
        readable.push_back(std::move(*cell));
        runs.push_back(&one.run);
      } else {
        one.run.reject(cell.problem());
        unreadable = cell.problem();
      }
    }
    if (cells.empty() || !ask_judge(readable, runs, cells, sources)) return;
    RecordRun& first = *runs.front();
    audit_task(cells, sources, overview, first);
    const auto settled = choices_.settled_kinds(readable, matrix_, task.front().run);
    bool is_held = false;
    TaskState state(matrix_);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      std::vector<Finding>& findings = cells[i].findings;
      std::erase_if(findings, [&](const Finding& one) {
        return is_waived(one, cells[i]) || settled.contains({one.kind, readable[i].pair().name()});
      });
      is_held = is_held ||
                std::ranges::any_of(findings, [&](const Finding& one) { return holds_back(one); });
      if (unreadable) readable[i].hold(unread_sibling(*unreadable));
      emit(cells[i], readable[i], *runs[i]);
      state.add(readable[i]);
    }
    first.count(audited_task);
    if (is_held && state.overall().is_held()) first.count(held_by_audit);
    review::tally_pairs(state, first);
  }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    if (packs_.all().empty()) {
      report.notes.emplace_back("skipped, with no packs: leftover entities and counterpart types");
    }
    std::size_t tasks = 0;
    std::size_t held = 0;
    Object findings;
    std::vector<std::string> parts;
    for (const Tally& tally : tallies) {
      if (tally.label == audited_task) tasks = tally.count;
      if (tally.label == held_by_audit) held = tally.count;
      if (tally.label.starts_with(finding_of_kind)) {
        const std::string kind = tally.label.substr(finding_of_kind.size());
        findings.append(kind, tally.count);
        parts.push_back(fmt::format("{} {}", tally.count, kind));
      }
      if (tally.label.starts_with(cell_in_language)) {
        note_if_unknown(tally.label.substr(cell_in_language.size()), report);
      }
    }
    report.figures = {{"findings", findings}, {"tasks", tasks}, {"tasks_held", held}};
    review::report_pairs(tallies, matrix_, report);
    if (parts.empty()) return;
    const std::string_view way_out = held > 0 ? "; 'transcreate tasks export FILE' says why" : "";
    report.warnings.push_back(fmt::format("{}; {} of {} held back{}{}", join(parts, ", "), held,
                                          counted(tasks, "task"),
                                          matrix_.is_per_pair() ? " in every pair" : "", way_out));
  }

 private:
  /// False while an answer is on its way. A task with a real name is shown to no provider.
  bool ask_judge(std::span<const Cell> task, std::span<RecordRun* const> runs,
                 std::span<AuditedCell> found, const AuditSources& sources) const {
    if (options_.judge.empty() || names_a_person(found)) return true;
    const CellJudge judge{options_.judge.front(), options_.reply, personal_data_, sources};
    bool is_ready = true;
    for (std::size_t i = 0; i < task.size(); ++i) {
      if (!found[i].is_adapted()) continue;
      const Pair at_home{found[i].cell.language, found[i].source.culture};
      const auto twin = std::ranges::find(found, at_home, &AuditedCell::cell);
      const Cell* unadapted =
          twin == found.end() ? nullptr : &*(task.begin() + (twin - found.begin()));
      if (!judge.read(task[i], unadapted, *runs[i], found[i])) is_ready = false;
    }
    return is_ready;
  }

  bool names_a_person(std::span<const AuditedCell> task) const {
    return std::ranges::any_of(task, [&](const AuditedCell& cell) {
      return std::ranges::any_of(cell.findings, [&](const Finding& one) {
        return one.kind == person_named_kind && !is_waived(one, cell);
      });
    });
  }

  bool is_waived(const Finding& finding, const AuditedCell& cell) const {
    const std::string& kind = finding.kind;
    return std::ranges::count(options_.ignore, kind) > 0 || allowed_.contains({kind, cell.task}) ||
           allowed_.contains({kind, cell_id(cell.task, cell.cell)});
  }

  bool holds_back(const Finding& finding) const {
    return options_.hold == HoldPolicy::all ||
           (options_.hold == HoldPolicy::errors && finding.severity == Severity::error);
  }

  void emit(const AuditedCell& audited, Cell& cell, RecordRun& run) const {
    cell.set_audit(audited.findings);
    for (const Finding& finding : audited.findings) {
      if (holds_back(finding)) cell.hold(hold_for(finding));
      run.count(fmt::format("{}{}", finding_of_kind, finding.kind));
    }
    run.count(fmt::format("{}{}", cell_in_language, audited.cell.language));
    run.emit(cell.record());
  }

  void note_if_unknown(const std::string& language, Report& report) const {
    if (profiles_.of(language).known) return;
    report.notes.push_back(fmt::format(
        "skipped in {}, which has no profile: disclaimers, and units in words", language));
  }

  Options options_;
  Packs packs_;
  LanguageProfiles profiles_;
  EntityMatcher matcher_;
  Matrix matrix_;
  Scanner scanner_;
  PersonalData personal_data_;
  review::ChoiceBook choices_;
  std::set<std::pair<std::string, std::string>> allowed_;  // Kinds and ids.
};

}  // namespace

StageType audit_stage() {
  StageType type = stage_type<Audit>(
      "audit", 7, "Checks that each task's cells make a complete and fair comparison");
  type.reads_choices = true;
  return type;
}

}  // namespace transcreate
