#include <fmt/core.h>

#include <set>

#include "authoring/task_maker.hpp"
#include "authoring/taxonomy.hpp"
#include "authoring/templates.hpp"
#include "core/spelling.hpp"
#include "model/mold.hpp"
#include "model/task.hpp"
#include "stages/table.hpp"

namespace transcreate {
namespace {

/// Equal for two tasks exactly when their adversarial prompts would be.
std::string prompt_identity(const Record& task) {
  std::string identity(task.text("adversarial"));
  const Result<Mold> mold = parse_mold(task.text("adversarial"));
  for (const SlotUse& use : mold->uses) {
    const Value& slot = *task.object("slots")->find(use.name);
    identity += to_json(slot["entity"].is_null() ? slot : slot["entity"]);
  }
  return identity;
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
      run.reject("the case has no id; ingest gives it one");
      return;
    }
    const Value* field = record.find("category");
    const std::string category(field ? trim(to_display_text(*field)) : "");
    const auto recipes = templates_.for_category(category, options_.inherit, run);
    if (recipes.empty()) {
      run.reject(category.empty()
                     ? "the case has no category, and there is no template under \"*\""
                     : fmt::format("no template for the category '{}' or any above it", category));
    }
    const TaskSources sources{packs_,           profiles_,     matcher_,
                              matrix_.source(), options_.seed, options_.id_salt};
    for (const Template* recipe : recipes) {
      if (Result<Record> task = make_task(*recipe, record, sources, run)) {
        const std::string_view domain = taxonomy_.domain_of(category);
        if (!domain.empty() && task->text("domain").empty()) task->set("domain", domain);
        run.count_distinct(recipe->id, prompt_identity(*task), task->text("id"));
        run.emit(*task);
      } else {
        run.reject(task.reason());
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
  return stage_type<Subgoals>("subgoals", 1,
                              "Turns cases into tasks with rubrics, through templates");
}

}  // namespace transcreate
