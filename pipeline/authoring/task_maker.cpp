#include "authoring/task_maker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "authoring/case_fillers.hpp"
#include "authoring/case_values.hpp"
#include "authoring/unnamed_slots.hpp"
#include "core/draw.hpp"
#include "language/word_edges.hpp"
#include "masking/named_literals.hpp"
#include "model/case.hpp"
#include "model/mold_id.hpp"

namespace transcreate {
namespace {

class TaskMaker {
 public:
  TaskMaker(const Template& recipe, const Record& case_record, const TaskSources& sources,
            RecordRun& run)
      : recipe_(recipe),
        case_(case_record),
        sources_(sources),
        run_(run),
        origin_(recipe.pair.or_else(sources.source)),
        fillers_(case_fillers(recipe, case_record, origin_.language, sources.profiles)) {
    const Digest hash =
        KeyHasher("task-id/1").add(sources.id_salt).add(id_of(case_record)).add(recipe.id).finish();
    id_ = "t-" + hash.hex().substr(0, 12);
  }

  Result<Task> make() {
    slots_.clear();
    quoted_slots_.clear();
    unbound_.clear();
    for (const SlotRule& rule : recipe_.slots) {
      Result<Slot> slot = bind(rule);
      if (!slot) unbound_.insert(rule.slot.name);
      if (!slot && rule.fallback) slot = from_text(rule, *rule.fallback, origin_.language);
      if (slot) {
        slots_.push_back(std::move(*slot));
      } else if (!rule.optional) {
        const Cause cause = slot.problem().cause;
        const bool is_telling =
            cause == Cause::no_entity || cause == Cause::person_named || cause == Cause::bad_slot;
        return Problem{fmt::format("template '{}' needs the slot {{{}}}, but {}", recipe_.id,
                                   rule.slot.name, slot.reason()),
                       is_telling ? cause : Cause::no_filler};
      }
    }
    Result<Task> task = Task::read(assemble());
    if (!task) return task;
    if (const std::optional<Problem> problem = resolve_texts(*task)) return *problem;
    const NameSources names{sources_.packs, sources_.matcher, sources_.profiles, origin_};
    if (auto refusal = replace_people(*task, slots_, quoted_slots_, {names, sources_.seed}, run_)) {
      // Without the case's words the slot may still have a default, or be optional.
      refused_.emplace(std::move(refusal->slot), std::move(refusal->problem));
      return make();
    }
    move_named_literals_into_molds(*task, slots_, names, run_);
    task->add_slots(slots_);
    inherit_private_mark(case_, *task);
    return task;
  }

 private:
  Result<Slot> bind(const SlotRule& rule) {
    if (rule.source == SlotRule::Source::draw) return draw(rule);
    if (rule.source == SlotRule::Source::fixed) {
      if (!rule.slot.text || rule.verbatim) return rule.slot;
      return from_text(rule, *rule.slot.text, origin_.language);
    }
    const CaseFiller& filler = *std::ranges::find(
        fillers_, rule.slot.name, [](const CaseFiller& one) { return one.quotation.slot; });
    if (!filler.fitted) return filler.fitted.problem();
    if (const Problem* refusal = find_in(refused_, rule.slot.name)) return *refusal;
    const std::string& words = filler.fitted->text;
    const std::string stated_language = pair_of(case_).language;
    // An entity brings its own article.
    const bool is_entity = words != filler.bare_words &&
                           sources_.packs.named(origin_.culture, filler.bare_words, run_);
    // An answer must bring its own unit, or a year that a model gave by mistake would pass for a
    // sum.
    SlotRule taking = rule;
    if (!filler.quotation.question.empty()) taking.unit.clear();
    Result<Slot> slot = from_text(taking, is_entity ? filler.bare_words : words, stated_language);
    if (slot && slot->text && std::ranges::any_of(to_code_points(words), is_letter)) {
      std::string language = slot->language.empty() ? stated_language : slot->language;
      if (language.empty()) language = language_of(words);
      quoted_slots_.push_back({&rule, *filler.fitted, std::move(language)});
    }
    return slot;
  }

  /// Two slots of one type get different entities, as long as there are enough.
  Result<Slot> draw(const SlotRule& rule) const {
    const auto candidates = sources_.packs.of_type(origin_.culture, rule.slot.type, run_);
    if (candidates.empty()) {
      return Problem{
          fmt::format("the {} pack has no entity of type '{}'", origin_.culture, rule.slot.type),
          Cause::no_entity};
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
    const LanguageProfile& profile =
        sources_.profiles.of(language.empty() ? language_of(text) : language);
    const ValueSources value_sources{sources_.packs, profile, origin_.culture};
    if (auto value = value_from_text(rule, text, value_sources, run_)) return std::move(*value);
    Slot slot = rule.slot;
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
        guess_language(case_.text(field::text), origin_.language, sources_.profiles);
    return guess_language(text, is_all_ascii(text) ? origin_.language : of_case, sources_.profiles);
  }

  /// Its `slots` are empty yet.
  Record assemble() const {
    Record task = start_task(id_, case_, recipe_.id, origin_);
    for (const auto& [name, value] : recipe_.fields) task.set(name, value);
    task.append(field::mold_id, mold_id_for(recipe_.fields.text(field::adversarial)));
    task.append(field::slots, Object{});
    carry_columns(case_, task);
    Quotations taken;
    for (const CaseFiller& filler : fillers_) {
      Quotation& fact = taken.emplace_back(filler.quotation);
      fact.is_unused = fact.is_stated() && unbound_.contains(fact.slot);
    }
    set_quotations(task, taken);

    if (!sources_.domain.empty() && text_of(task, field::domain).empty()) {
      task.set(field::domain, sources_.domain);
    }
    return task;
  }

  std::optional<Problem> resolve_texts(Task& task) const {
    const auto is_bound = [&](std::string_view name) { return find_slot(slots_, name) != nullptr; };
    for (const Text& text : task.texts()) {
      task.set_text(text.key(), std::string(trim(*resolve_sections(text.written(), is_bound))));
      if (text.written().empty()) {
        return Problem{fmt::format("template '{}' leaves {} empty without its optional slots",
                                   recipe_.id, text.key().str()),
                       Cause::no_filler};
      }
    }
    return std::nullopt;
  }

  const Template& recipe_;
  const Record& case_;
  const TaskSources& sources_;
  RecordRun& run_;
  Pair origin_;
  std::vector<CaseFiller> fillers_;
  std::string id_;
  Slots slots_;
  std::vector<QuotedSlot> quoted_slots_;
  std::set<std::string> unbound_;  // The slots that did not get what their rule asks for.
  StringMap<Problem> refused_;     // By slot, why it cannot take the words of the case.
};

}  // namespace

Result<Task> make_task(const Template& recipe, const Record& case_record,
                       const TaskSources& sources, RecordRun& run) {
  return TaskMaker(recipe, case_record, sources, run).make();
}

}  // namespace transcreate
