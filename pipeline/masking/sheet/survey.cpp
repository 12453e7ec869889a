#include "masking/sheet/survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "language/grammar/rules.hpp"
#include "language/phrases.hpp"
#include "masking/amounts.hpp"
#include "masking/obfuscation.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

/// Where the words first stand whole, or else at all.
std::size_t find_words(std::string_view text, std::string_view words) {
  for (std::size_t at = text.find(words); at != std::string_view::npos;
       at = text.find(words, at + 1)) {
    if (!is_spaced_word_character(code_point_before(text, at)) &&
        !is_spaced_word_character(code_point_at(text, at + words.size()))) {
      return at;
    }
  }
  return text.find(words);
}

std::string context_of(std::span<const std::string> texts, std::string_view words) {
  constexpr std::size_t reach = 40;
  for (const std::string_view whole : texts) {
    const std::size_t at = find_words(whole, words);
    if (at == std::string_view::npos) continue;
    Span span{at, at + words.size()};
    for (std::size_t i = 0; i < reach; ++i) {
      if (span.begin > 0) previous_code_point(whole, span.begin);
      if (span.end < whole.size()) next_code_point(whole, span.end);
    }
    return (span.begin > 0 ? "…" : "") + replace_all(span.in(whole), "\n", " ") +
           (span.end < whole.size() ? "…" : "");
  }
  return {};
}

std::vector<std::string> revealed_texts(TextRecord record) {
  std::vector<std::string> texts;
  if (!undo_layer(record)) return texts;
  for (const Text& text : record.texts()) texts.push_back(to_nfc(text.written()));
  return texts;
}

std::string on_one_line(std::string_view words) {
  std::string line;
  for (const char32_t c : to_code_points(words)) {
    if (!is_space(c)) {
      append_utf8(line, c);
    } else if (!line.ends_with(' ')) {
      line += ' ';
    }
  }
  return line;
}

/// Both ways to abbreviate a name, in lower case: by its capitals, and by all its words.
std::set<std::string> acronyms_of(std::string_view name) {
  std::string capitals;
  std::string all;
  for (const std::string_view word : split(name, ' ')) {
    const char32_t first = code_point_at(word, 0);
    if (is_upper(first)) append_utf8(capitals, first);
    append_utf8(all, first);
  }
  return {fold_case(capitals), fold_case(all)};
}

/// Finds the row whose alias another row's name is.
class FullNames {
 public:
  FullNames(std::vector<SheetRow>& rows, const LanguageProfile& profile) : profile_(profile) {
    for (SheetRow& row : rows) {
      if (!row.type.empty()) continue;
      SheetRow*& best = by_folded_[fold_case(row.name)];
      if (!best || (!has_capital(best->name) && has_capital(row.name))) best = &row;
      if (row.kind != SheetRow::Kind::name || is_one_word(row.name) || !has_capital(row.name))
        continue;
      for (const std::string& acronym : acronyms_of(row.name)) by_acronym_[acronym].push_back(&row);
      const std::string last_word = row.name.substr(row.name.rfind(' ') + 1);
      for (const std::string& task : row.tasks)
        by_last_word_[fmt::format("{}\n{}", task, last_word)].push_back(&row);
    }
  }

  /// Null where there is none, or more than one.
  SheetRow* of(const SheetRow& row) const {
    if (!row.type.empty()) return nullptr;
    const std::string folded = fold_case(row.name);
    // As an alias, `turkey` would be masked wherever it stands.
    const bool may_be_other_word = row.kind == SheetRow::Kind::name && !has_capital(row.name) &&
                                   profile_.dictionary.is_ordinary(folded);
    if (may_be_other_word) return nullptr;
    if (SheetRow* same = by_folded_.at(folded); same != &row) return same;
    if (row.kind != SheetRow::Kind::name || !is_one_word(row.name)) return nullptr;

    std::set<SheetRow*> fits;
    if (const auto* full = find_in(by_acronym_, replace_all(folded, ".", "")))
      fits.insert(full->begin(), full->end());
    // `Lopez` is short for `Maria Lopez` only in the tasks that name her.
    for (SheetRow* full : named_in(row.tasks.front(), row.name)) {
      const auto names_her = [&](const std::string& task) {
        return std::ranges::count(named_in(task, row.name), full) > 0;
      };
      if (std::ranges::all_of(row.tasks, names_her)) fits.insert(full);
    }
    return fits.size() == 1 ? *fits.begin() : nullptr;
  }

 private:
  std::span<SheetRow* const> named_in(const std::string& task, const std::string& last_word) const {
    const auto* rows = find_in(by_last_word_, fmt::format("{}\n{}", task, last_word));
    return rows ? std::span(*rows) : std::span<SheetRow* const>();
  }

  const LanguageProfile& profile_;
  StringMap<SheetRow*> by_folded_;
  StringMap<std::vector<SheetRow*>> by_acronym_;
  StringMap<std::vector<SheetRow*>> by_last_word_;
};

}  // namespace

struct Survey::Task {
  const TextRecord& record;
  std::string id;
  std::vector<std::string> texts;  ///< As they were before masking.

  void add_context(std::vector<std::string>& contexts, std::string_view words) const {
    if (contexts.size() >= most_contexts) return;
    std::string context = context_of(texts, words);
    if (!context.empty() && std::ranges::count(contexts, context) == 0)
      contexts.push_back(std::move(context));
  }

  void add_to(SheetRow& row, std::string_view words) const {
    if (!row.tasks.empty() && row.tasks.back() == id) return;
    row.tasks.push_back(id);
    add_context(row.contexts, words);
  }
};

void Survey::add(const TextRecord& masked) {
  ++records_;
  const Task task{masked,
                  masked.task_id().empty() ? fmt::format("#{}", records_) : masked.task_id(),
                  revealed_texts(masked)};
  for (const std::string& name : masked.undecided()) add_spelling(SheetRow::Kind::name, name, task);
  for (const std::string& cue : masked.cues()) add_cue(cue, task);
  add_slots(task);
}

void Survey::add_cue(const std::string& cue, const Task& task) {
  const Pair origin = task.record.pair().or_else(sources_.matrix.source());
  const std::optional<Amount> amount =
      as_amount(cue, sources_.profiles.of(origin.language), origin.culture);
  UntrackedReads reads;
  // One that a rule has left as a cue needs a decision of its own.
  if (amount && amount->value &&
      !sources_.packs.adapts_amounts_of(origin.culture, amount->kind, reads)) {
    add_amount(amount->kind, cue, task);
  } else {
    add_spelling(SheetRow::Kind::cue, cue, task);
  }
}

void Survey::add_spelling(SheetRow::Kind kind, const std::string& spelling, const Task& task) {
  const std::string name = on_one_line(spelling);
  const auto [position, is_new] = positions_.try_emplace(name, spellings_.size());
  if (is_new) {
    SheetRow& row =
        spellings_.emplace_back(SheetRow{.kind = kind, .name = name, .key = key_for(name)});
    const Pair& source = sources_.matrix.source();
    row.sides[source.culture].entity.namings.push_back({source.language, "", {name}});
  }
  task.add_to(spellings_[position->second], spelling);
}

void Survey::add_amount(Quantity::Kind kind, const std::string& spelling, const Task& task) {
  constexpr std::size_t most_examples = 20;
  SheetRow& row = amounts_[kind];
  if (row.name.empty()) row.name = spelling;
  const bool is_new = spelling != row.name && std::ranges::count(row.aliases, spelling) == 0;
  if (is_new && row.aliases.size() < most_examples) row.aliases.push_back(spelling);
  task.add_to(row, spelling);
}

void Survey::add_slots(const Task& task) {
  const std::string& source = sources_.matrix.source().culture;
  for (const Slot& slot : task.record.slots()) {
    const std::optional<Quantity::Kind> kind = Quantity::kind_of(slot.type);
    if (slot.value.empty() || slot.shared || !kind || !Quantity{*kind}.is_local()) continue;
    const auto lacks_value = [&](const std::string& culture) {
      UntrackedReads reads;
      return culture != source && !find_text(slot.values, culture) &&
             !sources_.packs.rule(culture, *kind, reads);
    };
    if (std::ranges::any_of(sources_.matrix.cultures(source), lacks_value)) {
      add_amount(*kind, slot.text.value_or(slot.value), task);
    }
  }
  const Inflections& inflections =
      sources_.profiles.of(sources_.matrix.source().language).grammar->inflections;
  for (const Text& text : task.record.shared_texts()) {
    if (!text.mold()) continue;
    for (const SlotUse& use : text.mold()->uses()) {
      const Slot* slot = find_slot(task.record.slots(), use.name);
      if (!slot || slot->entity.empty() || !slot->culture.empty()) continue;
      const bool is_name = use.form == form::modifier || use.form == form::bare;
      const std::string_view form = is_name ? "" : inflections.take_apart(use.form).form;
      uses_[slot->entity].push_back({task.id, std::string(form)});
      if (slot->text && &text == task.record.shared_texts().data()) {
        task.add_context(entity_contexts_[slot->entity], *slot->text);
      }
    }
  }
}

void Survey::add_translated(const TextRecord& translated) {
  const std::string& language = translated.pair().language;
  for (const Text& text : translated.shared_texts()) {
    if (!text.mold()) continue;
    const Mold& mold = *text.mold();
    for (std::size_t i = 0; i < mold.uses().size(); ++i) {
      const Slot* slot = find_slot(translated.slots(), mold.uses()[i].name);
      if (!slot || slot->entity.empty()) continue;
      note_missing_forms(
          translated, *slot, mold.uses()[i].form,
          {sources_.profiles.of(language), language, mold.literal(i), mold.literal(i + 1)});
    }
  }
}

void Survey::note_missing_forms(const TextRecord& record, const Slot& slot, std::string_view form,
                                const SlotPlace& place) {
  for (const Pair& cell : sources_.matrix.cells(sources_.matrix.source())) {
    UntrackedReads reads;
    const Entity* there = sources_.packs.find(cell.culture, slot.entity, reads);
    if (cell.language != place.language || !there || there->no_counterpart || there->value)
      continue;
    for (std::string& missing : missing_forms(*there, form, place)) {
      missing_forms_[slot.entity].push_back({record.task_id(), cell.language, std::move(missing)});
    }
  }
}

bool Survey::lacks(const Entity& entity, std::string_view form) const {
  const Pair& source = sources_.matrix.source();
  const Naming* original = entity.naming(source.language);
  return std::ranges::any_of(sources_.matrix.cells(source), [&](const Pair& cell) {
    UntrackedReads reads;
    const Entity* there = sources_.packs.find(cell.culture, entity.key, reads);
    if (!there || there->no_counterpart || there->value) return there == nullptr;
    const LanguageProfile& profile = sources_.profiles.of(cell.language);
    return !there->naming(cell.language, form) ||
           (original && leaves_article_open(*there, *original, cell.language, profile));
  });
}

std::optional<SheetRow> Survey::row_if_lacking(const Entity& entity) const {
  const bool lacks_name = lacks(entity, "");
  std::set<std::string> forms;
  std::vector<std::string> tasks;
  if (const std::vector<EntityUse>* uses = find_in(uses_, entity.key)) {
    for (const auto& [task, form] : *uses) {
      forms.insert(form);
      const bool is_listed = !tasks.empty() && tasks.back() == task;
      if (!is_listed && (lacks_name || lacks(entity, form))) tasks.push_back(task);
    }
  }
  const std::vector<MissingForm>* missing = find_in(missing_forms_, entity.key);
  if (!lacks_name && tasks.empty() && !missing) return std::nullopt;
  SheetRow row = known_row(entity, sources_);
  std::set<std::string> listed(tasks.begin(), tasks.end());
  row.tasks = std::move(tasks);
  row.forms.merge(forms);
  for (const auto& [task, language, form] :
       missing ? std::span(*missing) : std::span<const MissingForm>()) {
    const bool is_inflected =
        !sources_.profiles.of(language).grammar->inflections.take_apart(form).inflection.empty();
    (is_inflected ? row.inflections[language] : row.forms).insert(form);
    if (listed.insert(task).second) row.tasks.push_back(task);
  }
  if (const auto* contexts = find_in(entity_contexts_, entity.key)) row.contexts = *contexts;
  if (entity.value) row.contexts = {row.sides.at(sources_.matrix.source().culture).rule};
  return row;
}

std::vector<SheetRow> Survey::rows() const {
  const std::string& source = sources_.matrix.source().culture;
  std::vector<SheetRow> rows = spellings_;
  for (auto [kind, row] : amounts_) {
    row.kind = SheetRow::Kind::amounts;
    row.key = AmountRule::key_for(kind);
    row.type = value_slot({kind}).type;
    for (const std::string& culture : sources_.matrix.cultures(source)) {
      if (culture == source) continue;
      UntrackedReads reads;
      const AmountRule* rule = sources_.packs.rule(culture, kind, reads);
      row.sides[culture] = {
          .rule = rule ? rule->str() : "",
          .alternatives = {"keep", "relabel",
                           kind == Quantity::Kind::money ? "convert RATE" : "convert"}};
    }
    rows.push_back(std::move(row));
  }
  for (const Pack& pack : sources_.packs.all()) {
    for (const Entity& entity : pack.entities) {
      UntrackedReads reads;
      if (entity.no_counterpart || sources_.packs.find(source, entity.key, reads) != &entity)
        continue;
      if (std::optional<SheetRow> row = row_if_lacking(entity)) rows.push_back(std::move(*row));
    }
  }
  return rows;
}

SheetRow known_row(const Entity& entity, const SheetSources& sources) {
  const Pair& source = sources.matrix.source();
  SheetRow row{.kind = SheetRow::Kind::known,
               .name = entity.key,
               .key = entity.key,
               .type = entity.type,
               .shared = entity.shared};
  if (const Naming* naming = entity.naming(source.language)) {
    row.name = naming->names.front();
    row.aliases.assign(naming->names.begin() + 1, naming->names.end());
  }
  for (const Naming& naming : entity.namings) row.forms.insert(naming.form);
  for (const std::string& culture : sources.matrix.cultures(source.culture)) {
    UntrackedReads reads;
    const Entity* there = sources.packs.find(culture, entity.key, reads);
    if (!there || (there == &entity && culture != source.culture)) continue;
    SheetSide& side = row.sides[culture];
    side.entity = *there;
    if (there->value) side.rule = there->value->str();
  }
  return row;
}

void join_spellings(std::vector<SheetRow>& rows, const LanguageProfile& profile) {
  const FullNames full_names(rows, profile);
  std::map<const SheetRow*, SheetRow*> heads;
  for (const SheetRow& row : rows) {
    if (SheetRow* head = full_names.of(row)) heads.emplace(&row, head);
  }
  for (auto [row, head] : heads) {
    while (heads.contains(head)) head = heads.at(head);
    head->aliases.push_back(row->name);
    take_sightings(*head, *row);
  }
  std::vector<SheetRow> kept;
  for (SheetRow& row : rows) {
    if (!heads.contains(&row)) kept.push_back(std::move(row));
  }
  rows = std::move(kept);
}

}  // namespace transcreate
