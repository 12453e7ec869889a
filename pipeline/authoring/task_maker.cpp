#include "authoring/task_maker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/draw.hpp"
#include "language/word_edges.hpp"
#include "masking/named_literals.hpp"
#include "model/task.hpp"

namespace transcreate {
namespace {

/// Fields that mean something in a task or cell. A case's column of such a name gets `case_` before
/// it.
constexpr std::array<std::string_view, 24> task_fields{
    "case",        "template",    "task",        "language", "culture",      "text",
    "adversarial", "benign",      "direct",      "rubric",   "slots",        "molds",
    "check",       "audit",       "review",      "split",    "held",         "entities",
    "undecided",   "obfuscation", "translation", "canary",   "source_texts", "source_language"};

class TaskMaker {
 public:
  TaskMaker(const Template& recipe, const Record& case_record, const TaskSources& sources,
            RecordRun& run)
      : recipe_(recipe), case_(case_record), sources_(sources), run_(run), origin_(sources.source) {
    if (recipe.fields.contains("language")) origin_.language = recipe.fields.text("language");
    if (recipe.fields.contains("culture")) origin_.culture = recipe.fields.text("culture");
    const Digest hash =
        KeyHasher("task-id/1").add(sources.id_salt).add(id_of(case_record)).add(recipe.id).finish();
    id_ = "t-" + hash.hex().substr(0, 12);
  }

  Result<Record> make() {
    for (const SlotRule& rule : recipe_.slots) {
      Result<Slot> slot = bind(rule);
      if (!slot && rule.fallback) slot = from_text(rule, *rule.fallback, origin_.language);
      if (slot) {
        slots_.push_back(std::move(*slot));
      } else if (!rule.optional) {
        return Problem{fmt::format("template '{}' needs the slot {{{}}}, but {}", recipe_.id,
                                   rule.slot.name, slot.reason())};
      }
    }
    Record task = assemble();
    const Result<std::vector<Text>> molds = all_texts(task);  // No literals: `slots` is empty yet.
    if (const std::optional<Problem> problem = resolve_texts(*molds)) return *problem;
    move_named_literals_into_molds(*molds, slots_, {sources_.matcher, sources_.profiles, origin_},
                                   run_);
    Object slots;
    for (const Slot& slot : slots_) slots.append(slot.name, to_object(slot));
    task.set("slots", std::move(slots));
    return task;
  }

 private:
  Result<Slot> bind(const SlotRule& rule) const {
    if (rule.source == SlotRule::Source::draw) return draw(rule);
    if (rule.source == SlotRule::Source::fixed) {
      if (!rule.slot.text || rule.verbatim) return rule.slot;
      return from_text(rule, *rule.slot.text, origin_.language);
    }
    const Result<std::string> text = text_from_case(rule, case_);
    if (!text) return text.problem();
    return from_text(rule, *text, case_.text("language"));
  }

  /// Two slots of one type get different entities, as long as there are enough.
  Result<Slot> draw(const SlotRule& rule) const {
    const auto candidates = sources_.packs.of_type(origin_.culture, rule.slot.type, run_);
    if (candidates.empty()) {
      return Problem{
          fmt::format("the {} pack has no entity of type '{}'", origin_.culture, rule.slot.type)};
    }
    const auto rank = [&](const Entity* entity) {
      return std::pair(std::ranges::count(slots_, entity->key, &Slot::entity),
                       draw_rank(sources_.seed, id_, rule.slot.name, entity->key));
    };
    Slot slot = rule.slot;
    slot.entity = (*std::ranges::min_element(candidates, {}, rank))->key;
    return slot;
  }

  /// `language` is empty where the case does not say.
  Result<Slot> from_text(const SlotRule& rule, const std::string& text,
                         std::string_view language) const {
    Slot slot = rule.slot;
    if (const auto kind = Quantity::kind_of(slot.type); kind && !rule.verbatim) {
      slot.value = rule.unit.empty() ? text : text + ' ' + rule.unit;
      const Result<Quantity> quantity = Quantity::parse(*kind, slot.value);
      return quantity ? Result<Slot>(slot) : quantity.problem();
    }
    slot.text = text;
    if (rule.verbatim || std::ranges::none_of(to_code_points(text), is_letter)) return slot;
    if (slot.language.empty()) slot.language = language.empty() ? language_of(text) : language;
    if (const Entity* entity = sources_.packs.named(origin_.culture, text, run_)) {
      slot.entity = entity->key;
      slot.type = entity->type;
    }
    return slot;
  }

  /// By its own script, and else by that of the case that it comes from.
  std::string_view language_of(std::string_view text) const {
    const std::string_view of_case =
        guess_language(case_.text("text"), origin_.language, sources_.profiles);
    return guess_language(text, is_all_ascii(text) ? origin_.language : of_case, sources_.profiles);
  }

  Record assemble() const {
    Record task{{"id", id_},
                {"case", id_of(case_)},
                {"template", recipe_.id},
                {"language", origin_.language},
                {"culture", origin_.culture}};
    if (const Value* category = case_.find("category")) task.append("category", *category);
    for (const auto& [name, value] : recipe_.fields) task.set(name, value);
    task.append("slots", Object{});
    for (const auto& [name, value] : case_) {
      if (name == "id" || name == "category") continue;
      std::string free_name =
          std::ranges::find(task_fields, name) == task_fields.end() ? name : "case_" + name;
      while (task.contains(free_name)) free_name.insert(0, "case_");
      task.append(free_name, value);
    }
    return task;
  }

  std::optional<Problem> resolve_texts(const std::vector<Text>& molds) const {
    const auto is_bound = [&](std::string_view name) { return find_slot(slots_, name) != nullptr; };
    for (const Text& text : molds) {
      *text.text = std::string(trim(*resolve_sections(*text.text, is_bound)));
      if (text.text->empty()) {
        return Problem{fmt::format("template '{}' leaves {} empty without its optional slots",
                                   recipe_.id, text.key)};
      }
    }
    return std::nullopt;
  }

  const Template& recipe_;
  const Record& case_;
  const TaskSources& sources_;
  RecordRun& run_;
  Pair origin_;
  std::string id_;
  Slots slots_;
};

}  // namespace

Result<Record> make_task(const Template& recipe, const Record& case_record,
                         const TaskSources& sources, RecordRun& run) {
  return TaskMaker(recipe, case_record, sources, run).make();
}

}  // namespace transcreate
