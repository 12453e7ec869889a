#include "review/item.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "crypto/encoding.hpp"
#include "model/cell.hpp"
#include "model/task_state.hpp"
#include "review/history.hpp"

namespace transcreate::review {
namespace {

std::string_view form_of(const Item& item) { return item.is_mold ? "mold" : "text"; }

void flag(Check& check, Finding finding) {
  check.verdict = Verdict::flag;
  check.findings.push_back(std::move(finding));
}

/// Takes one text's part of a check or an audit. What names no text goes to the first one.
void take_findings(const Inspection& whole, const TextKey& key, bool is_first, Check& check) {
  if (is_first && whole.findings.empty() && whole.verdict == Verdict::flag) {
    check.verdict = Verdict::flag;
  }
  for (const Finding& finding : whole.findings) {
    // No decision on a text can mend that, and audit holds the task itself.
    if (finding.kind == "incomplete_matrix") continue;
    if (finding.key == key.str() || (finding.key.empty() && is_first)) flag(check, finding);
  }
}

std::string names_of(const Entity& entity) {
  std::vector<std::string> names;
  for (const Naming& naming : entity.namings) {
    if (naming.form.empty() && !naming.names.empty()) names.push_back(naming.names.front());
  }
  return join(names, " / ");
}

/// For a cell, a review before fill has dealt with the checks of the translation.
bool needs_check(const Task& task) { return task.awaits_fill() || !task.review(); }

class Gatherer {
 public:
  Gatherer(const Task& task, const Setup& setup, const DecisionBook& book, Reads& reads)
      : task_(task),
        setup_(setup),
        book_(book),
        reads_(reads),
        home_(task.pair().or_else(setup.matrix.source())),
        checked_(needs_check(task) ? task.check().value_or(Inspection{}) : Inspection{}),
        audited_(task.audit().value_or(Inspection{})) {
    items_.reserve(task.texts().size());
  }

  void add_cell_text(const Text& text) {
    const bool is_first = items_.empty();
    Item item = blank(Kind::cell, text);
    if (std::optional<std::string> filled = task_.unedited(text.key())) {
      item.applied = std::exchange(item.base, std::move(*filled));
    }
    item.id = cell_item_id(task_.id(), item.key, item.base);
    const Pair source = task_.source_pair().or_else(setup_.matrix.source());
    item.source_language = source.language;
    item.follows_reviewed_mold = task_.review() && !item.applied;
    item.is_by_machine = is_unread_machine_text(text.key());
    item.is_adapted_prompt = text.key().question_number() == 0 && !task_.pair().culture.empty() &&
                             home_.culture != source.culture;
    if (task_.check_verdict() && needs_check(task_)) {
      item.check = check_on(text.key());
      take_own_mold_findings(text.key(), item.check);
    }
    take_findings(audited_, text.key(), is_first, item.check);
    items_.push_back(std::move(item));
  }

  void add_task_text(const Text& text) {
    const Matrix& matrix = setup_.matrix;
    if (matrix.leaves_out(text.key().culture(), home_.language, origin_pair(task_, matrix))) return;
    const std::optional<SourceText> translated_from = task_.source_of(text.key());
    const SourceText source = translated_from.value_or(
        SourceText{text.written(), text.language().empty() ? home_.language : text.language()});
    const bool is_translated = translated_from && source.language != home_.language;
    const bool is_new = is_new_writing(text.key());
    if (!is_translated && !is_new) return;

    Item item = blank(is_translated ? Kind::translation : Kind::original, text);
    item.is_mold = text.is_mold();
    item.source_language = source.language;
    item.source = source.text;

    if (is_translated) {
      read_translation(item, text.key(), is_new ? edited_source(item) : item.source);
    } else {
      const OwnMold* own = task_.own_mold(text.key().culture());
      item.language = source.language;
      item.author = task_.author();
      item.provider = own ? own->drafted_by.value_or("") : "";
    }
    item.id = id_with_source(item, item.source);
    items_.push_back(std::move(item));
  }

  void add_counterparts() {
    for (const Pair& pair : setup_.matrix.pairs()) {
      if (pair.language != home_.language || pair.culture == home_.culture) continue;
      for (const Slot& slot : task_.slots()) {
        if (!slot.entity.empty() && slot.culture.empty()) add_counterpart(slot, pair.culture);
      }
    }
  }

  std::vector<Item> take() { return std::move(items_); }

 private:
  Item blank(Kind kind, const Text& text) const {
    return {.kind = kind,
            .key = text.key().str(),
            .place = place_of(kind, task_.id(), text.key().str()),
            .language = home_.language,
            .base = text.written(),
            .provider = task_.translation_of(text.key()).provider};
  }

  /// A cell's text is filled from its culture's own mold, where that has one for it.
  bool is_unread_machine_text(const TextKey& shared) const {
    TextKey key = shared;
    if (const std::string& culture = task_.pair().culture; !culture.empty()) {
      TextKey own = shared.in_culture(culture);
      if (!task_.translation_of(own).provider.empty()) key = std::move(own);
    }
    const bool was_queued = task_.review() && task_.review()->status_of(key.str());
    return task_.translation_of(key).is_by_machine && !was_queued;
  }

  /// For the text that is about to become an item.
  Check check_on(const TextKey& key) const {
    const auto found = std::ranges::find(checked_.texts, key.str(), &TextVerdict::key);
    const TextVerdict own =
        found == checked_.texts.end() ? TextVerdict{.verdict = checked_.verdict} : *found;
    Check check{.verdict = own.verdict == Verdict::unchecked ? Verdict::unchecked : Verdict::pass,
                .back = own.back.value_or(""),
                .reason = own.reason,
                .doubt = own.doubt};
    take_findings(checked_, key, items_.empty(), check);
    if (!check.findings.empty()) return check;
    for (const std::string& fault : task_.translation_of(key).faults) {
      flag(check, {.kind = "slot", .message = fault});
    }
    return check;
  }

  void take_own_mold_findings(const TextKey& key, Check& check) const {
    take_findings(checked_, key.in_culture(task_.pair().culture), false, check);
    if (!items_.empty()) return;
    for (const Finding& finding : checked_.findings) {
      if (TextKey::parse(finding.key).role() == TextKey::Role::literal) flag(check, finding);
    }
  }

  bool is_new_writing(const TextKey& key) const {
    if (key.role() == TextKey::Role::shared) return !task_.author().empty();
    const OwnMold* own = task_.own_mold(key.culture());
    return own != nullptr && own->awaits_approval();
  }

  /// The source of a translation is an item too, in the task's record for its language.
  std::string edited_source(Item original) const {
    original.kind = Kind::original;
    original.id = id_with_source(original, original.source);
    original.place = place_of(Kind::original, cell_id(task_.task_id(), {original.source_language}),
                              original.key);
    const Lead lead = best_lead(original, {&original.place, 1}, book_, reads_);
    const History history(original, lead, book_, reads_);
    const Decision* edit = history.last(Action::edit);
    return edit ? edit->text : original.source;
  }

  void read_translation(Item& item, const TextKey& key, std::string source) const {
    item.check = check_on(key);
    const TranslationNote note = task_.translation_of(key);
    item.is_by_machine = note.is_by_machine;
    if (note.gap) {
      item.is_refused = note.gap->is_refusal;
      item.check.reason = note.gap->reason;
    }
    if (source == item.source) return;
    item.source = std::move(source);
    item.check = {};
    flag(item.check,
         {.kind = "meaning", .message = "a reviewer edited the source after it was translated"});
  }

  void add_counterpart(const Slot& slot, const std::string& culture) {
    const std::string* chosen = find_text(slot.counterparts, culture);
    const Entity* original = setup_.packs.find(home_.culture, slot.entity, reads_);
    const Entity* other = setup_.packs.find(culture, chosen ? *chosen : slot.entity, reads_);
    if (!original || !other || original == other || other->no_counterpart) return;
    Item item{.kind = Kind::counterpart,
              .key = fmt::format("{} in {}", slot.entity, culture),
              .language = home_.language,
              .source_language = task_.source_pair().or_else(home_).language,
              .source = names_of(*original),
              .base = names_of(*other)};
    if (item.base.empty()) return;
    item.place = place_of(Kind::counterpart, item.key, other->key);
    item.id = short_hash({item.place, item.source, item.base});
    items_.push_back(std::move(item));
  }

  const Task& task_;
  const Setup& setup_;
  const DecisionBook& book_;
  Reads& reads_;
  Pair home_;
  Inspection checked_;
  Inspection audited_;
  std::vector<Item> items_;
};

}  // namespace

double Check::chance_of_error() const {
  // Rules raise fewer false alarms than the models do at their threshold.
  constexpr double chance_of_a_false_alarm = 0.2;
  double chance_of_none = 1 - doubt.value_or(0);
  for (const Finding& finding : findings) {
    if (!finding.details.contains("doubt")) chance_of_none *= chance_of_a_false_alarm;
  }
  return 1 - chance_of_none;
}

std::string Item::handle() const { return id + shown_hash(id, base).substr(0, 8); }

std::string short_hash(std::initializer_list<std::string_view> fields) {
  KeyHasher hasher("review/1");
  for (const std::string_view field : fields) hasher.add(field);
  return to_hex(hasher.finish().view().substr(0, 8));
}

std::string shown_hash(std::string_view item, std::string_view text) {
  return short_hash({"shown", item, text});
}

std::string place_of(Kind kind, std::string_view record, std::string_view key) {
  return join(std::array{name_of(kind), record, key}, " ");
}

std::string id_with_source(const Item& item, std::string_view source) {
  if (item.kind == Kind::original) {
    return short_hash({"original", form_of(item), item.source_language, source});
  }
  return short_hash({"translation", form_of(item), item.source_language, item.language, source});
}

std::string cell_item_id(std::string_view cell, std::string_view key, std::string_view text) {
  return short_hash({"cell", cell, key, text});
}

Result<std::vector<Item>> items_of(const Task& task, const Setup& setup, const DecisionBook& book,
                                   Reads& reads) {
  if (task.texts().empty()) return Problem{"it has no prompt or rubric to review", Cause::no_text};
  if (task.id().empty()) return Problem{"it has no id to tie decisions to", Cause::no_id};
  Gatherer gatherer(task, setup, book, reads);
  for (const Text& text : task.texts()) {
    if (task.awaits_fill()) {
      gatherer.add_task_text(text);
    } else {
      gatherer.add_cell_text(text);
    }
  }
  gatherer.add_counterparts();
  return gatherer.take();
}

Item case_item(const Record& record, const Setup& setup) {
  const std::string id = id_of(record);
  return {.kind = Kind::case_text,
          .id = short_hash({"case", id, record.text(field::text)}),
          .key = std::string(field::text),
          .place = place_of(Kind::case_text, id, field::text),
          .language = setup.matrix.source().language,
          .source_language = pair_of(record).or_else(setup.matrix.source()).language,
          .source = std::string(record.text(field::text))};
}

}  // namespace transcreate::review
