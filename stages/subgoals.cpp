#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "authoring/case_codes.hpp"
#include "authoring/diversity.hpp"
#include "authoring/task_maker.hpp"
#include "authoring/taxonomy.hpp"
#include "authoring/templates.hpp"
#include "core/spelling.hpp"
#include "model/case.hpp"
#include "model/project_run.hpp"
#include "model/task.hpp"
#include "review/cases/case_choice_book.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

enum class Unfilled : std::uint8_t { reject, drop };
enum class Codes : std::uint8_t { main, all };

/// A tally's label is one of these, with a template's id or a category behind it.
namespace label {
constexpr std::string_view of_template = "template ";
constexpr std::string_view prompts_in = "prompts in ";
constexpr std::string_view facts_in = "facts in ";
constexpr std::string_view prompts = "all prompts";
constexpr std::string_view facts = "all facts";
constexpr std::string_view cases = "cases";
constexpr std::string_view idle_cases = "idle cases";
}  // namespace label

void tally_task(const Task& task, const Template& recipe, RecordRun& run) {
  const std::string prompt = prompt_identity(task.record());
  const std::string facts = facts_of(task.record()).identity;
  run.count_distinct(std::string(label::of_template) + recipe.id, prompt, task.id());
  run.count_distinct(std::string(label::prompts_in) + task.category(), prompt, "");
  run.count_distinct(std::string(label::facts_in) + task.category(), facts, "");
  run.count_distinct(label::prompts, prompt, "");
  run.count_distinct(label::facts, facts, "");
}

/// Those whose labels start so, with the rest of their labels.
std::vector<Tally> tallies_under(std::string_view start, std::span<const Tally> tallies) {
  std::vector<Tally> found;
  for (const Tally& tally : tallies) {
    if (tally.label.starts_with(start)) found.emplace_back(tally).label.erase(0, start.size());
  }
  return found;
}

Tally tally_of(std::string_view name, std::span<const Tally> tallies) {
  const auto found = std::ranges::find(tallies, name, &Tally::label);
  return found == tallies.end() ? Tally() : *found;
}

void describe_categories(std::span<const Tally> tallies, Report& report) {
  std::map<std::string, Diversity> by_category;
  for (const Tally& tally : tallies_under(label::prompts_in, tallies)) {
    by_category[tally.label] = {tally.count, tally.distinct};
  }
  for (const Tally& tally : tallies_under(label::facts_in, tallies)) {
    by_category[tally.label].fact_sets = tally.distinct;
  }
  const Tally prompts = tally_of(label::prompts, tallies);
  report_diversity({prompts.count, prompts.distinct, tally_of(label::facts, tallies).distinct},
                   by_category, report);
}

void warn_of_idle_columns(const Record& from_case, const Template& recipe, RecordRun& run) {
  for (const std::string& column : columns_without_effect(from_case, recipe.fields)) {
    run.warn(fmt::format(
        "a case's column '{0}' neither labels nor holds its task, and is kept as 'case_{0}'; give "
        "labels in the template, and leave cases out with a filter stage",
        column));
  }
}

std::string describe_clones(const Tally& tally) {
  std::vector<std::string> pairs;
  pairs.reserve(tally.repeats.size());
  for (const auto& [id, first_id] : tally.repeats) {
    pairs.push_back(fmt::format("{} = {}", id, first_id));
  }
  return fmt::format(
      "template '{}' made {} of an earlier prompt ({}); give it slots that tell cases apart",
      tally.label, counted(tally.count - tally.distinct, "clone"), join_some(pairs, 2));
}

/// A type that no pack has yet is only a reject; one that is nearly a pack's is a slip.
void require_no_misspelt_type(const Template& recipe, const Packs& packs) {
  std::set<std::string_view> types;
  for (const Pack& pack : packs.all()) {
    for (const Entity& entity : pack.entities) types.insert(entity.type);
  }
  for (const SlotRule& rule : recipe.slots) {
    if (rule.source != SlotRule::Source::draw || types.contains(rule.slot.type)) continue;
    for (const std::string_view type : types) {
      if (!is_misspelling(rule.slot.type, type)) continue;
      throw ConfigError(recipe.place,
                        fmt::format("slots.{}: no pack has the type '{}'; did you mean '{}'?",
                                    rule.slot.name, rule.slot.type, type));
    }
  }
}

class Subgoals final : public RecordStage, public AdvisesOnOrder {
 public:
  struct Options {
    Files templates;
    Inheritance inherit = Inheritance::nearest;
    Codes categories = Codes::main;
    Unfilled unfilled = Unfilled::reject;
    Files cultures;
    Files profiles;
    Files taxonomy;
    std::string source;
    std::int64_t seed = 0;
    std::string id_salt;

    void declare(OptionSet& options) {
      options.add("templates", templates, "Template files, keyed by ICCS code")
          .required()
          .in_project(project_templates)
          .unkeyed();
      declare_inheritance(options, inherit);
      options.add("categories", categories, {"main", "all"},
                  "Whether a case serves only its category, or each code in its categories");
      options.add("unfilled", unfilled, {"reject", "drop"},
                  "What becomes of a case that has no template, or lacks a filler");
      declare_packs(options, cultures);
      declare_profiles(options, profiles);
      Taxonomy::declare(options, taxonomy);
      options.add("source", source, "The language and culture of the templates").inherited();
      options.add("seed", seed, "Seeds the draws from packs").inherited();
      options.add("id_salt", id_salt,
                  "A private text that keeps task ids from being traced to guessed case ids");
    }
  };

  Subgoals(const Options& options, Notices& notices)
      : options_(options),
        templates_(options.templates.paths, notices),
        packs_(options.cultures.paths, notices),
        profiles_(options.profiles.paths, notices),
        matcher_(packs_, profiles_),
        matrix_(options.source, {}),
        taxonomy_(options.taxonomy.paths, notices) {
    for (const auto& [code, group] : templates_.by_code()) {
      for (const Template& one : group) require_no_misspelt_type(one, packs_);
      if (code == any_category || group.empty()) continue;
      const Result<std::string> known = taxonomy_.read_code(code, Zeros::as_written);
      if (!known) throw ConfigError(group.front().place, known.reason());
    }
  }

  void process(Record record, RecordRun& run) const override {
    if (id_of(record).empty()) {
      run.reject(Cause::no_id, "the case has no id; ingest gives it one");
      return;
    }
    if (choices_.is_unusable(id_of(record), run)) {
      run.drop(Cause::unusable_case, std::string(review::unusable_reason));
      return;
    }
    const review::LostCorrections lost = choices_.correct(record, run);
    for (const std::string& fact : lost.facts) {
      run.warn(fmt::format("a case has changed since a reviewer corrected its '{}'", fact));
    }
    const Result<std::vector<std::string>> codes = codes_served(record);
    if (!codes) {
      run.reject(codes.problem());
      return;
    }
    // A task's id rests on its case and template, so a template serves the first code that has it.
    std::set<const Template*> used;
    bool has_task = false;
    for (const std::string& code : *codes) {
      if (trim(text_of(record, field::category)) != code) record.set(field::category, code);
      for (const Template* recipe : templates_.for_category(code, options_.inherit, run)) {
        if (used.insert(recipe).second && apply(*recipe, record, code, lost, run)) has_task = true;
      }
    }
    if (used.empty()) turn_away_without_template(*codes, run);
    run.count(label::cases);
    if (!has_task) run.count(label::idle_cases);
  }

  void take_decisions(std::span<const std::string> lines) override { choices_.take(lines); }

  std::vector<const LookupTable*> lookups() const override {
    return {&templates_, &packs_, &matcher_, choices_.table()};
  }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    Object figures;
    std::vector<std::string> counts;
    for (const Tally& tally : tallies_under(label::of_template, tallies)) {
      Object clones;
      for (const auto& [id, first_id] : tally.repeats) clones.set(id, first_id);
      figures.append(
          tally.label,
          Object{{"tasks", tally.count}, {"distinct", tally.distinct}, {"clones", clones}});
      counts.push_back(fmt::format("{} {} of {}", tally.label, tally.distinct, tally.count));
      if (tally.distinct < tally.count) report.warnings.push_back(describe_clones(tally));
    }
    report.figures.append("templates", std::move(figures));
    if (!counts.empty()) report.notes.push_back("distinct prompts: " + join_some(counts, 12));
    describe_categories(tallies, report);
    report.figures.append("cases", tally_of(label::cases, tallies).count);
    report.figures.append("cases_without_task", tally_of(label::idle_cases, tallies).count);
  }

  void advise(std::span<const UpstreamVersion> upstream, Report& report) const override {
    const auto sample = std::ranges::find(upstream, "sample", &UpstreamVersion::uses);
    const std::int64_t cases = field_of(report.figures, "cases").to_integer().value_or(0);
    const std::int64_t idle =
        field_of(report.figures, "cases_without_task").to_integer().value_or(0);
    const bool are_many = idle > 1 && idle * 10 >= cases;
    if (sample == upstream.end() || !are_many) return;
    report.warnings.push_back(fmt::format(
        "{} of {} cases gave no task, and no other takes their place. To choose among the cases "
        "that fill a template, put the stage '{}' after this one, and set 'unfilled: drop' here",
        idle, cases, sample->stage));
  }

 private:
  Result<std::vector<std::string>> codes_served(const Record& record) const {
    if (options_.categories == Codes::all) return codes_of(record);
    return std::vector{std::string(trim(text_of(record, field::category)))};
  }

  /// Returns whether it gave a task.
  bool apply(const Template& recipe, const Record& record, std::string_view code,
             const review::LostCorrections& lost, RecordRun& run) const {
    const TaskSources sources{packs_,
                              profiles_,
                              matcher_,
                              matrix_.source(),
                              options_.seed,
                              options_.id_salt,
                              taxonomy_.domain_of(code)};
    Result<Task> task = make_task(recipe, record, sources, run);
    if (task) {
      lost.hold(*task);
      warn_of_idle_columns(record, recipe, run);
      tally_task(*task, recipe, run);
      run.emit(task->record());
    } else if (task.problem().cause == Cause::no_filler && options_.unfilled == Unfilled::drop) {
      // Drops are counted by their reason, and the rest of this one may quote the case.
      run.drop(Cause::no_filler, task.reason().substr(0, task.reason().find(", but ")));
    } else {
      run.reject(task.problem());
    }
    return static_cast<bool>(task);
  }

  void turn_away_without_template(const std::vector<std::string>& codes, RecordRun& run) const {
    const Cause cause = codes.front().empty() ? Cause::no_category : Cause::no_template;
    if (options_.unfilled == Unfilled::drop) {
      run.drop(cause, std::string(label_of(cause)));
    } else if (cause == Cause::no_category) {
      run.reject(cause, "the case has no category, and there is no template under \"*\"");
    } else {
      run.reject(cause, fmt::format("no template for the category '{}' or any above it",
                                    join(codes, "', '")));
    }
  }

  Options options_;
  Templates templates_;
  Packs packs_;
  LanguageProfiles profiles_;
  EntityMatcher matcher_;
  Matrix matrix_;
  Taxonomy taxonomy_;
  review::CaseChoiceBook choices_;
};

}  // namespace

StageType subgoals_stage() {
  StageType type =
      stage_type<Subgoals>("subgoals", 5, "Turns cases into tasks with rubrics, through templates");
  type.reads_choices = true;
  return type;
}

}  // namespace transcreate
