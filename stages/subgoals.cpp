#include <fmt/core.h>

#include <set>

#include "authoring/task_maker.hpp"
#include "authoring/taxonomy.hpp"
#include "authoring/templates.hpp"
#include "core/spelling.hpp"
#include "model/case.hpp"
#include "model/task.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

/// Equal for two tasks exactly when their adversarial prompts would be.
std::string prompt_identity(const Task& task) {
  const Text& prompt = *find_text(task.texts(), field::adversarial);
  std::string identity = prompt.written();
  for (const SlotUse& use : prompt.mold()->uses()) {
    const Slot& slot = *find_slot(task.slots(), use.name);
    identity += slot.entity.empty() ? to_json(to_object(slot)) : to_json(Value(slot.entity));
  }
  return identity;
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

class Subgoals final : public RecordStage {
 public:
  struct Options {
    Files templates;
    Inheritance inherit = Inheritance::nearest;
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
      options.add("inherit", inherit, {"nearest", "all"},
                  "Use the templates of the nearest code that has any, or of all above a case");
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
    const std::string category(trim(text_of(record, field::category)));
    const auto recipes = templates_.for_category(category, options_.inherit, run);
    if (recipes.empty() && category.empty()) {
      run.reject(Cause::no_category,
                 "the case has no category, and there is no template under \"*\"");
    } else if (recipes.empty()) {
      run.reject(Cause::no_template,
                 fmt::format("no template for the category '{}' or any above it", category));
    }
    const TaskSources sources{packs_,
                              profiles_,
                              matcher_,
                              matrix_.source(),
                              options_.seed,
                              options_.id_salt,
                              taxonomy_.domain_of(category)};
    for (const Template* recipe : recipes) {
      if (const Result<Task> task = make_task(*recipe, record, sources, run)) {
        warn_of_idle_columns(record, *recipe, run);
        run.count_distinct(recipe->id, prompt_identity(*task), task->id());
        run.emit(task->record());
      } else {
        run.reject(task.problem());
      }
    }
  }

  std::vector<const LookupTable*> lookups() const override {
    return {&templates_, &packs_, &matcher_};
  }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    Object figures;
    std::vector<std::string> counts;
    for (const Tally& tally : tallies) {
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
  }

 private:
  Options options_;
  Templates templates_;
  Packs packs_;
  LanguageProfiles profiles_;
  EntityMatcher matcher_;
  Matrix matrix_;
  Taxonomy taxonomy_;
};

}  // namespace

StageType subgoals_stage() {
  return stage_type<Subgoals>("subgoals", 4,
                              "Turns cases into tasks with rubrics, through templates");
}

}  // namespace transcreate
