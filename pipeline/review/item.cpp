#include "review/item.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/slot.hpp"
#include "model/task.hpp"

namespace transcreate::review {
namespace {

std::string short_hash(std::initializer_list<std::string_view> fields) {
  KeyHasher hasher("review/1");
  for (const std::string_view field : fields) hasher.add(field);
  return hasher.finish().hex().substr(0, 16);
}

std::string text_or(const Record& record, std::string_view field, std::string_view fallback) {
  return std::string(record.text(field).empty() ? fallback : record.text(field));
}

void flag(Check& check, Value finding) {
  check.verdict = Verdict::flag;
  check.findings.push_back(std::move(finding));
}

/// Takes one text's part of a `check` or an `audit`. What names no field goes to the first text.
void take_findings(const Value& report, std::string_view key, bool is_first, Check& check) {
  const Array* findings = report["findings"].if_array();
  if (!findings || findings->empty()) {
    if (is_first && report["verdict"].text() == "flag") check.verdict = Verdict::flag;
    return;
  }
  for (const Value& finding : *findings) {
    // No decision on a text can mend that, and audit holds the task itself.
    if (finding["kind"].text() == "incomplete_matrix") continue;
    const std::string_view field = finding[finding["field"].is_null() ? "text" : "field"].text();
    if (field == key || (field.empty() && is_first)) flag(check, finding);
  }
}

Check check_of(const Record& record, std::string_view key, bool is_first) {
  const Value& all = field_of(record, "check");
  const Value& own = all["texts"][key];
  const std::string_view verdict = (own.is_null() ? all : own)["verdict"].text();
  Check check{
      .verdict = verdict.empty() || verdict == "unchecked" ? Verdict::unchecked : Verdict::pass,
      .back = std::string(own["back"].text()),
      .reason = std::string(own["reason"].text())};
  take_findings(all, key, is_first, check);
  const Array* faults = field_of(record, "translation")["faults"][key].if_array();
  if (faults && check.findings.empty()) {
    for (const Value& fault : *faults) flag(check, Object{{"kind", "slot"}, {"message", fault}});
  }
  return check;
}

std::string names_of(const Entity& entity) {
  std::vector<std::string> names;
  for (const Naming& naming : entity.namings) {
    if (naming.form.empty() && !naming.names.empty()) names.push_back(naming.names.front());
  }
  return join(names, " / ");
}

class Gatherer {
 public:
  Gatherer(const Record& record, const Setup& setup, const DecisionBook& book, Reads& reads)
      : record_(record),
        setup_(setup),
        book_(book),
        reads_(reads),
        id_(id_of(record)),
        language_(text_or(record, "language", setup.matrix.source().language)) {}

  void add_cell_text(const ConstText& text) {
    const bool is_first = items_.empty();
    const Value& unedited = field_of(record_, "unedited")[text.key];
    Item item = blank(Kind::cell, text);
    if (unedited.if_text()) item.applied = std::exchange(item.base, std::string(unedited.text()));
    item.id = cell_item_id(id_, text.key, item.base);
    item.source_language = text_or(record_, "source_language", setup_.matrix.source().language);
    item.follows_reviewed_mold = record_.contains("review") && !item.applied;
    // A review before fill has dealt with the checks of the translation.
    if (record_.contains("check") && !record_.contains("review")) {
      item.check = check_of(record_, text.key, is_first);
      take_own_mold_findings(text.key, item.check);
    }
    take_findings(field_of(record_, "audit"), text.key, is_first, item.check);
    items_.push_back(std::move(item));
  }

  void add_task_text(const ConstText& text) {
    const SourceText source =
        source_of(record_, text.key)
            .value_or(SourceText{*text.text, text.language.empty() ? language_ : text.language});
    const bool is_translated = source_of(record_, text.key) && source.language != language_;
    const bool is_new = is_new_writing(text);
    if (!is_translated && !is_new) return;
    Item item = blank(is_translated ? Kind::translation : Kind::original, text);
    item.is_mold = has_molds(record_) && text.role != ConstText::Role::literal;
    item.source_language = source.language;
    item.source = source.text;
    const std::string_view form = item.is_mold ? "mold" : "text";
    item.id = short_hash({"original", form, source.language, source.text});
    if (is_translated) {
      read_translation(item, is_new ? book_.last(item.id, Action::edit, reads_) : nullptr);
      item.id = short_hash({"translation", form, source.language, language_, item.source});
    } else {
      item.language = source.language;
      item.author = record_.text("written_by");
      item.provider = field_of(record_, "molds")[text.culture]["drafted_by"].text();
    }
    items_.push_back(std::move(item));
  }

  void add_counterparts(const Slots& slots) {
    const std::string home = text_or(record_, "culture", setup_.matrix.source().culture);
    for (const Pair& pair : setup_.matrix.pairs()) {
      if (pair.language != language_ || pair.culture == home) continue;
      for (const Slot& slot : slots) {
        if (!slot.entity.empty() && slot.culture.empty()) add_counterpart(slot, home, pair.culture);
      }
    }
  }

  std::vector<Item> take() { return std::move(items_); }

 private:
  Item blank(Kind kind, const ConstText& text) const {
    return {.kind = kind,
            .key = text.key,
            .place = place_of(kind, id_, text.key),
            .language = language_,
            .base = *text.text,
            .provider = std::string(field_of(record_, "translation")["by"][text.key].text())};
  }

  void take_own_mold_findings(std::string_view key, Check& check) const {
    take_findings(field_of(record_, "check"),
                  fmt::format("molds.{}.{}", record_.text("culture"), key), false, check);
    if (!items_.empty()) return;
    const Array* findings = field_of(record_, "check")["findings"].if_array();
    for (const Value& finding : findings ? *findings : Array{}) {
      if (finding["field"].text().starts_with("slots.")) flag(check, finding);
    }
  }

  bool is_new_writing(const ConstText& text) const {
    if (text.role == ConstText::Role::shared) return record_.contains("written_by");
    const Value& own = field_of(record_, "molds")[text.culture];
    return !own["drafted_by"].is_null() && own["approved_by"].is_null();
  }

  void read_translation(Item& item, const Decision* source_edit) const {
    item.check = check_of(record_, item.key, items_.empty());
    const Value& missing = field_of(record_, "translation")["missing"][item.key];
    item.is_refused = missing["status"].text() == "refused";
    if (!missing.is_null()) item.check.reason = missing["reason"].text();
    if (!source_edit || source_edit->text == item.source) return;
    item.source = source_edit->text;
    item.check = {};
    flag(item.check, Object{{"kind", "meaning"},
                            {"message", "a reviewer edited the source after it was translated"}});
  }

  void add_counterpart(const Slot& slot, const std::string& home, const std::string& culture) {
    const std::string* chosen = find_text(slot.counterparts, culture);
    const Entity* original = setup_.packs.find(home, slot.entity, reads_);
    const Entity* other = setup_.packs.find(culture, chosen ? *chosen : slot.entity, reads_);
    if (!original || !other || original == other || other->no_counterpart) return;
    Item item{.kind = Kind::counterpart,
              .key = fmt::format("{} in {}", slot.entity, culture),
              .language = language_,
              .source_language = text_or(record_, "source_language", language_),
              .source = names_of(*original),
              .base = names_of(*other)};
    if (item.base.empty()) return;
    item.place = place_of(Kind::counterpart, item.key, other->key);
    item.id = short_hash({item.place, item.source, item.base});
    items_.push_back(std::move(item));
  }

  const Record& record_;
  const Setup& setup_;
  const DecisionBook& book_;
  Reads& reads_;
  std::string id_;
  std::string language_;
  std::vector<Item> items_;
};

}  // namespace

std::string Item::handle() const { return id + shown_hash(id, base).substr(0, 8); }

std::string shown_hash(std::string_view item, std::string_view text) {
  return short_hash({"shown", item, text});
}

std::string place_of(Kind kind, std::string_view record, std::string_view key) {
  return fmt::format("{} {} {}", name_of(kind), record, key);
}

std::string cell_item_id(std::string_view cell, std::string_view key, std::string_view text) {
  return short_hash({"cell", cell, key, text});
}

bool is_filled(const Record& record) {
  return !has_molds(record) && !record.contains("source_texts");
}

Result<std::vector<Item>> items_of(const Record& record, const Setup& setup,
                                   const DecisionBook& book, Reads& reads) {
  const Result<std::vector<ConstText>> texts = all_texts(record);
  if (!texts) return texts.problem();
  if (texts->empty()) return Problem{"it has no prompt or rubric to review"};
  if (id_of(record).empty()) return Problem{"it has no id to tie decisions to"};
  const Result<Slots> slots = read_slots(record);
  if (!slots) return slots.problem();
  Gatherer gatherer(record, setup, book, reads);
  for (const ConstText& text : *texts) {
    if (is_filled(record)) {
      gatherer.add_cell_text(text);
    } else {
      gatherer.add_task_text(text);
    }
  }
  gatherer.add_counterparts(*slots);
  return gatherer.take();
}

Item case_item(const Record& record, const Setup& setup) {
  const std::string id = id_of(record);
  return {.kind = Kind::case_text,
          .id = short_hash({"case", id, record.text("text")}),
          .key = "text",
          .place = place_of(Kind::case_text, id, "text"),
          .language = setup.matrix.source().language,
          .source_language = text_or(record, "language", setup.matrix.source().language),
          .source = std::string(record.text("text"))};
}

}  // namespace transcreate::review
