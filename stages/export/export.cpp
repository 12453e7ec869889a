#include <fmt/core.h>

#include <algorithm>

#include "core/spelling.hpp"
#include "core/strings.hpp"
#include "release/canary.hpp"
#include "stages/export/history.hpp"
#include "stages/export/input_facts.hpp"
#include "stages/export/outline.hpp"
#include "stages/export/part_writer.hpp"
#include "stages/export/remarks.hpp"
#include "stages/table.hpp"

namespace transcreate::exporting {
namespace {

std::set<std::string> decision_fingerprints(const TableRun& run) {
  std::set<std::string> fingerprints;
  for (const std::string& line : run.decisions())
    fingerprints.insert(fingerprint_of_decision(line));
  return fingerprints;
}

/// A release from before `mold_id` must come out again as it was.
std::vector<std::string> fields_to_release(const Options& options, const History& history) {
  std::vector<std::string> fields = options.fields;
  const std::optional<std::vector<std::string>> known = history.known_fields();
  if (known && std::ranges::count(*known, field::mold_id) == 0) std::erase(fields, field::mold_id);
  return fields;
}

/// One export. Nothing outside changes until every check has passed and every file is built.
class Release {
 public:
  Release(const Plan& plan, TableRun& run)
      : plan_(plan),
        options_(plan.options),
        run_(run),
        project_(ProjectRun::of(run)),
        history_(options_, run, find_release_folders(plan.given.to, plan.given.holdout)),
        ledger_(history_.ledger()),
        objections_(plan.no_objections),
        fields_(fields_to_release(options_, history_)),
        input_(run, plan, fields_),
        selection_(input_.selection),
        contents_(input_.contents) {}

  void make() {
    for (auto& [side, census] : input_.censuses) parts_[side].census = std::move(census);
    settle_canaries();
    recall_contents(ledger_, run_, contents_);
    gates_ = plan_.gates.conclude(run_, std::move(input_.findings), selection_, precedents());
    emit_records();
    const bool is_new = !history_.has_released(parts_[Side::published].content);
    raise_objections(is_new);
    if (is_new) warn_about_options(plan_, parts_[Side::published].census, run_.report());
    if (is_new) history_.warn_of_weak_memory(selection_, contents_, run_.report());
    refuse_or_warn(is_new);
    history_.require_name_is_free(parts_[Side::published].content);
    if (is_new) ask();
    history_.settle_sides(selection_, contents_);
    write(enter_in_ledger(is_new));
    report(run_.report());
  }

 private:
  std::vector<Side> sides_with_folders() const {
    if (options_.holdout.empty()) return {Side::published};
    return {Side::holdout, Side::published};
  }

  /// A part's first canary is the same for the same seed and content.
  void settle_canaries() {
    std::optional<Digest> content;
    for (const Side side : {Side::published, Side::holdout}) {
      if (options_.folder_of(side).empty()) continue;
      parts_[side].canary = history_.settle_canary(side, [&] {
        if (!content) content = hash_of_both_parts();
        KeyHasher canary(side == Side::published ? "canary/1" : "holdout-canary/1");
        return guid_from(canary.add(std::to_string(options_.seed)).add(*content).finish());
      });
    }
  }

  Digest hash_of_both_parts() {
    Sha256 hash;
    for_each_released_line(project_, fields_, [&](const ReleasedLine& line) {
      if (selection_.parts[line.position]) hash.update(line.json);
    });
    return hash.finish();
  }

  void add_columns(const ReleasedLine& line, Side side) {
    // Nearly every record has the fields of the one before.
    ReleasedLine::Fields& last = last_fields_[side];
    if (line.fields == last) return;
    last = line.fields;
    require_no_misspelt_field(line);
    for (const std::string& field : line.fields.released) add_column(field, side);
  }

  void add_column(std::string_view field, Side side) {
    std::vector<std::string>& columns = parts_[side].census.columns;
    if (std::ranges::count(columns, field) == 0) columns.emplace_back(field);
  }

  void require_no_misspelt_field(const ReleasedLine& line) {
    const std::vector<std::string>& names = line.fields.of_record;
    for (const std::string& name : names) {
      if (!fields_seen_.insert(name).second || std::ranges::count(options_.fields, name) > 0)
        continue;
      for (const std::string& field : options_.fields) {
        if (std::ranges::count(names, field) > 0 || !is_misspelling(field, name) ||
            std::ranges::count(default_fields(), field) > 0)
          continue;
        throw OptionError("fields", fmt::format("{} has no '{}'; did you mean '{}'?",
                                                id_of(line.stub()), field, name));
      }
    }
  }

  Precedents precedents() const {
    std::set<std::string> withdrawn;
    for (const auto& [task, state] : selection_.held_tasks) {
      if (state.readiness == Readiness::withdrawn) withdrawn.insert(task);
    }
    return {ledger_, contents_, withdrawn, options_.likeness};
  }

  /// The stage's result is the public part.
  void emit_records() {
    Comparison comparison(options_, selection_, input_.published, ledger_, history_.last_folder());
    std::vector<std::size_t> unreadable;
    unreadable.reserve(selection_.unreadable.size());
    for (const auto& [at, problem] : selection_.unreadable) unreadable.push_back(at);
    const std::vector<Record> rejects = run_.fetch(unreadable);
    auto next_reject = rejects.begin();
    std::map<Side, Sha256> content;
    for_each_released_line(project_, fields_, [&](const ReleasedLine& line) {
      const std::size_t at = line.position;
      if (const Problem* problem = find_in(selection_.unreadable, at)) {
        run_.reject(*next_reject++, at, *problem);
      } else if (const std::optional<Side> side = selection_.parts[at]) {
        if (side == Side::published) comparison.add_cell(line);
        take(line, *side, content[*side]);
      } else {
        const bool is_task_held = !selection_.is_waiting_cell(at);
        run_.drop(line.stub(), at, Cause::task_held,
                  is_task_held ? "its task is held" : "its pair is held", selection_.why_held(at));
      }
    });
    for (const Side side : sides_with_folders()) {
      parts_[side].content = content[side].finish().hex();
      add_column(field::canary, side);
    }
    changes_ = comparison.finish(contents_);
  }

  void take(const ReleasedLine& line, Side side, Sha256& content) {
    add_columns(line, side);
    if (side == Side::holdout)
      run_.drop(line.stub(), line.position, Cause::not_public, "not public", "");
    if (options_.folder_of(side).empty()) return;
    const std::string released = line.with_canary(parts_[side].canary);
    content.update(released);
    content.update("\n");
    if (side == Side::published) project_.emit_json(released, line.position);
  }

  bool is_in_project() const { return !run_.upstream().empty(); }

  void raise_objections(bool is_new) {
    const Census& published = parts_[Side::published].census;
    if (is_in_project()) {
      objections_.check_decisions(decision_fingerprints(run_), ledger_, history_.last_folder(),
                                  published.reviewed_texts);
    }
    if (!is_new) return;
    // The next run replaces a release without a name, so only a better one is worth guarding.
    const bool is_replaceable = options_.version.empty() && !options_.draft;
    const bool is_guarded = !is_replaceable || published.tasks < released_tasks_in(options_.to);
    if (is_guarded) objections_.check_calls(run_);
    // Keeping the old release would keep the rejected texts in it.
    const bool is_emptied_by_reviewers =
        is_replaceable && selection_.count_rejected() >= released_tasks_in(options_.to);
    if (is_guarded && !is_emptied_by_reviewers) {
      objections_.check_not_empty(published.tasks, selection_);
    } else if (published.tasks == 0) {
      run_.report().warnings.emplace_back("the release is empty");
    }
    has_unknown_holdout_ = objections_.check_holdout_is_known(ledger_, selection_);
    if (is_in_project()) objections_.check_marks(find_lost_marks(run_, input_.origins, ledger_));
    const bool has_new_name = !options_.version.empty() && !history_.known_fields();
    if (has_new_name || options_.draft) objections_.check_withdrawals(changes_, ledger_);
  }

  std::string outline() {
    return Outline{options_,
                   ledger_,
                   changes_,
                   parts_[Side::published].census,
                   parts_[Side::holdout].census.tasks,
                   selection_.held_tasks.size(),
                   gates_,
                   objections_,
                   run_.report().warnings}
        .text();
  }

  /// A draft, or a release that was made before, only warns of objections.
  void refuse_or_warn(bool is_new) {
    std::string faults;
    for (const std::string& objection : objections_.standing()) {
      if (is_new && !options_.draft) {
        faults += "\n  " + objection;
      } else {
        run_.report().warnings.push_back("a new release would be refused for " + objection);
      }
    }
    if (!faults.empty()) {
      faults +=
          "\nTo release all the same, give 'transcreate release' the option --despite OBJECTION, "
          "or list it under export's 'despite'.";
    }
    if (!gates_.failures.empty()) {
      faults += gates_.failures +
                "\nWhere a finding is harmless, list its id under 'allow: {GATE: [ID]}'.";
    }
    if (faults.empty()) return;
    run_.consult(outline(), "");
    throw Error("export refuses this release, and wrote nothing:" + faults);
  }

  void ask() {
    require_signing_key(options_);
    const std::string question =
        fmt::format("A release cannot be taken back. Make {}?", options_.version);
    if (!run_.consult(outline(), question)) throw Error("nothing was released");
  }

  /// None for a release without a name. One that is made again keeps the changes that it first had.
  std::optional<NamedRelease> enter_in_ledger(bool is_new) {
    if (has_unknown_holdout_) {
      // The curator has answered for that, once and for all.
      for (const std::string& task : ledger_.bare_private_tasks())
        ledger_.add_task(task, Side::holdout, {});
      ledger_.set_known_holdout(KnownHoldout::all);
    }
    const bool lists_no_decisions = ledger_.decisions().empty();
    if (is_in_project() && (is_new || lists_no_decisions)) {
      ledger_.set_decisions(decision_fingerprints(run_));
    }
    if (options_.version.empty()) return std::nullopt;
    const PartFacts& published = parts_[Side::published];
    ledger_.add_release(
        {options_.version, published.content, published.census.columns, changes_.tasks});
    return *ledger_.find_release(options_.version);
  }

  void write(const std::optional<NamedRelease>& release) {
    std::vector<Side> sides = sides_with_folders();
    for (const Side side : sides) {
      if (history_.is_written(side)) {
        warn_about_written_part(options_.folder_of(side), parts_[side].content, run_.report());
      }
    }
    std::erase_if(sides, [&](Side side) { return history_.is_written(side); });
    const Keys keys(options_, sides.empty() ? Keys::Secrets::can_wait : Keys::Secrets::needed);
    std::map<Side, PartWriter> writers;
    for (const Side side : sides) {
      writers.try_emplace(side, plan_, selection_, keys, side, parts_[side]);
    }
    for_each_released_line(project_, fields_, [&](const ReleasedLine& line) {
      const std::optional<Side> side = selection_.parts[line.position];
      if (!side || !writers.contains(*side)) return;
      writers.at(*side).add(line.with_canary(parts_[*side].canary));
    });
    for (auto& [side, writer] : writers) writer.finish(run_, release, gates_.statement);
    if (!options_.draft) {
      warn_of_shrinking(options_.to, parts_[Side::published].census.tasks, run_.report());
    }
    // A ledger ahead of its release only has the next run write it. One behind would forget sides.
    history_.save(run_);
    for (auto& [side, writer] : writers) writer.commit();
    wrote_public_part_ = writers.contains(Side::published);
    for (const Side side : sides_with_folders()) {
      for (std::string& path : own_files(options_.folder_of(side))) run_.wrote(std::move(path));
    }
  }

  void report(Report& report) {
    const std::size_t published = parts_[Side::published].census.tasks;
    const std::size_t hidden = parts_[Side::holdout].census.tasks;
    const std::size_t held = selection_.held_tasks.size();
    report.figures = {{"public", published}, {"private", hidden}, {"held", held}};
    if (!options_.version.empty()) report.figures.append("tag", options_.version);
    if (options_.draft) report.figures.append("draft", true);
    if (options_.draft && !ledger_.releases().empty()) {
      report.figures.append("follows", ledger_.releases().back().name);
    }
    if (!wrote_public_part_) {
      report.notes.push_back(fmt::format(
          "{} is in {} already, and its files never change. Other keys, formats or card "
          "apply from the next release; 'transcreate rekey' copies it for other keys",
          options_.version, options_.to));
      return;
    }
    report.notes.push_back(fmt::format(
        "{} {} to {}; {} private{}, {} held back", options_.draft ? "drafted" : "released",
        counted(published, "task"), options_.to, hidden,
        options_.holdout.empty() ? "" : " in " + options_.holdout, held));
    if (plan_.matrix.pairs().size() > 1) report.notes.push_back(count_pairs_in_words(changes_));
    if (options_.draft) {
      report.notes.emplace_back(
          "a draft is not to be handed out; 'transcreate release NAME' releases");
    }
    warn_about_strangers(options_.to, report);
  }

  const Plan& plan_;
  const Options& options_;
  TableRun& run_;
  ProjectRun& project_;
  History history_;
  Ledger& ledger_;
  Objections objections_;
  std::vector<std::string> fields_;
  InputFacts input_;
  const Selection& selection_;
  const TaskContents& contents_;
  std::set<std::string> fields_seen_;
  std::map<Side, ReleasedLine::Fields> last_fields_;
  std::map<Side, PartFacts> parts_;
  GateResults gates_;
  Changes changes_;
  bool has_unknown_holdout_ = false;
  bool wrote_public_part_ = false;
};

class Export final : public TableStage {
 public:
  using Options = exporting::Options;

  Export(const Options& options, Notices& notices) : plan_(options, notices) {}
  void process(TableRun& run) const override { Release(plan_, run).make(); }

 private:
  Plan plan_;
};

}  // namespace
}  // namespace transcreate::exporting

transcreate::StageType transcreate::export_stage() {
  return sink_type<exporting::Export>("export", 6,
                                      "Checks and writes an encrypted release with its manifest");
}
