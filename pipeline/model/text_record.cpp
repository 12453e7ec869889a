#include "model/text_record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "model/field_values.hpp"

namespace transcreate {
namespace {

constexpr std::string_view drafted_by_field = "drafted_by";
constexpr std::string_view approved_by_field = "approved_by";

/// Who did something: a name, several, or a yes that names no one. None for a no.
Result<std::optional<std::string>> read_signer(std::string_view name, const Value& value) {
  using Signer = std::optional<std::string>;
  if (const std::optional<bool> flag = parse_flag(value)) return *flag ? Signer("") : Signer();
  const Result<std::vector<std::string>> names = read_list(name, value);
  if (!names) return unreadable_field(name, "a name, yes or no", value);
  return names->empty() ? Signer() : Signer(join(*names, ", "));
}

/// A question is an item of the rubric, or that item's `question`.
template <class AnyValue>
AnyValue* question_in(AnyValue& item) {
  return item.if_object() ? item.if_object()->find(field::question) : &item;
}

void add_to_list(Record& record, std::string_view name, std::vector<std::string>& list,
                 std::span<const std::string> more) {
  if (more.empty()) return;
  std::set<std::string> listed(list.begin(), list.end());
  for (const std::string& item : more) {
    if (listed.insert(item).second) list.push_back(item);
  }
  record.set(name, to_array(list));
}

}  // namespace

Result<TextRecord> TextRecord::read(Record record) {
  TextRecord read(std::move(record));
  if (std::optional<Problem> problem = read.read_fields()) return *std::move(problem);
  return read;
}

std::optional<Problem> TextRecord::read_fields() {
  id_ = id_of(record_);
  task_id_ = task_id_of(record_);
  for (const std::string_view name : {field::language, field::culture}) {
    const Value& code = field_of(record_, name);
    if (code.if_array() || code.if_object()) return unreadable_field(name, "one code", code);
  }
  pair_ = pair_of(record_);

  Result<std::vector<std::string>> names =
      read_list(field::undecided, field_of(record_, field::undecided));
  if (!names) return names.problem();
  undecided_ = std::move(*names);
  Result<std::vector<std::string>> cues = read_list(field::cues, field_of(record_, field::cues));
  if (!cues) return cues.problem();
  cues_ = std::move(*cues);

  const Result<Object*> sources = read_map(record_, field::source_texts, "a map of texts");
  if (!sources) return sources.problem();

  const Result<Object*> by_name =
      read_map(record_, field::slots, "a map from slot names to their fillers");
  if (!by_name) return by_name.problem();
  has_molds_ = *by_name != nullptr;
  if (has_molds_) {
    Result<Slots> slots = read_slots(**by_name);
    if (!slots) return slots.problem();
    slots_ = std::move(*slots);
  }
  return read_texts();
}

std::optional<Problem> TextRecord::read_texts() {
  constexpr std::size_t usual_texts = 6;
  texts_.clear();
  texts_.reserve(usual_texts);
  if (std::optional<Problem> problem = read_prompts(record_, "")) return problem;
  shared_count_ = texts_.size();
  if (std::optional<Problem> problem = read_own_molds()) return problem;
  for (const Slot& slot : slots_) {
    if (slot.is_literal_in_a_language()) {
      texts_.emplace_back(TextKey::literal(slot.name), slot.text.value_or(""), false,
                          slot.language);
    }
  }
  return std::nullopt;
}

/// `holder` is the record itself, or the own mold of `culture`.
std::optional<Problem> TextRecord::read_prompts(const Object& holder, std::string_view culture) {
  const std::string_view language = culture.empty() ? "" : holder.text(field::language);
  const auto own = [&](TextKey key) {
    if (!culture.empty()) key = key.in_culture(culture);
    return key;
  };
  const auto add = [&](TextKey key, const Value& value) -> std::optional<Problem> {
    if (value.is_null()) return std::nullopt;
    // An empty own mold is none, unless it is a translation that has yet to be made.
    if (!culture.empty() && is_empty_cell(value) &&
        is_empty_cell(field_of(record_, field::source_texts)[key.str()])) {
      return std::nullopt;
    }
    if (!value.if_text()) return unreadable_field(key.str(), "text", value);
    texts_.emplace_back(std::move(key), *value.if_text(), has_molds_, language);
    return std::nullopt;
  };
  for (const std::string_view name : field::prompts) {
    const Value* prompt = holder.find(name);
    if (auto problem = prompt ? add(own(TextKey::prompt(name)), *prompt) : std::nullopt) {
      return problem;
    }
  }

  const Value& rubric = field_of(holder, field::rubric);
  if (is_empty_cell(rubric)) return std::nullopt;
  if (!rubric.if_array()) {
    return Problem{fmt::format("{}: expected a list of {{question, dimension}}; to read a rubric "
                               "from a table, give ingest `layout: tasks`",
                               own(TextKey::prompt(field::rubric)).str()),
                   Cause::bad_rubric};
  }
  for (std::size_t number = 0; const Value& item : *rubric.if_array()) {
    TextKey key = own(TextKey::question(++number));
    const Value* question = question_in(item);
    if (!question) return Problem{key.str() + ": expected a 'question'", Cause::bad_rubric};
    if (auto problem = add(std::move(key), *question)) return problem;
  }
  return std::nullopt;
}

std::optional<Problem> TextRecord::read_own_molds() {
  own_molds_.clear();
  const Result<Object*> molds = read_map(record_, field::molds, "a map from cultures to texts");
  if (!molds) return molds.problem();
  if (!*molds) return std::nullopt;
  for (const auto& [culture, own] : **molds) {
    if (is_empty_cell(own)) continue;
    const std::string name = fmt::format("{}.{}", field::molds, culture);
    if (culture.empty() || !own.if_object()) {
      return unreadable_field(name, "a culture's texts, such as KR: {adversarial: ...}", own);
    }
    const std::size_t earlier_texts = texts_.size();
    if (std::optional<Problem> problem = read_prompts(*own.if_object(), culture)) return problem;
    const auto drafter =
        read_signer(fmt::format("{}.{}", name, drafted_by_field), own[drafted_by_field]);
    if (!drafter) return drafter.problem();
    const auto approver =
        read_signer(fmt::format("{}.{}", name, approved_by_field), own[approved_by_field]);
    if (!approver) return approver.problem();
    if (texts_.size() > earlier_texts)
      own_molds_.push_back({culture, *drafter, approver->has_value()});
  }
  return std::nullopt;
}

std::string_view TextRecord::written(std::string_view key) const {
  const Text* text = find_text(texts_, key);
  return text ? text->written() : std::string_view();
}

Value& TextRecord::locate(Record& record, const TextKey& key) {
  if (key.role() == TextKey::Role::literal) {
    return *map_in(map_in(record, field::slots), key.slot()).find(field::text);
  }
  Object& holder = key.role() == TextKey::Role::own_mold
                       ? map_in(map_in(record, field::molds), key.culture())
                       : record;
  if (key.question_number() == 0) return *holder.find(key.shared().str());
  return *question_in(holder.find(field::rubric)->if_array()->at(key.question_number() - 1));
}

void TextRecord::set_text(const TextKey& key, std::string written) {
  const auto text = std::ranges::find(texts_, key, &Text::key);
  if (text == texts_.end() || text->written() == written) return;
  locate(record_, key) = written;
  if (text->is_literal()) std::ranges::find(slots_, key.slot(), &Slot::name)->text = written;
  *text = Text(key, std::move(written), text->is_mold(), text->language());
}

void TextRecord::add_slots(std::span<const Slot> added) {
  Object& by_name = map_in(record_, field::slots);
  for (const Slot& slot : added) by_name.append(slot.name, to_object(slot));
  slots_.insert(slots_.end(), added.begin(), added.end());
  has_molds_ = true;
  read_texts();
}

void TextRecord::remove_slots(std::span<const std::string> names) {
  if (!has_molds_) return;
  for (const std::string& name : names) map_in(record_, field::slots).erase(name);
  std::erase_if(slots_, [&](const Slot& slot) { return std::ranges::count(names, slot.name) > 0; });
  read_texts();
}

void TextRecord::remove_all_slots() {
  record_.erase(field::slots);
  slots_.clear();
  has_molds_ = false;
  read_texts();
}

const OwnMold* TextRecord::own_mold(std::string_view culture) const {
  const auto found = std::ranges::find(own_molds_, culture, &OwnMold::culture);
  return found == own_molds_.end() ? nullptr : &*found;
}

void TextRecord::add_draft(std::string_view culture, std::span<const Text> drafts,
                           std::string_view provider) {
  Object own;
  Array questions;
  for (const Text& draft : drafts) {
    if (const std::size_t number = draft.key().question_number(); number > 0) {
      questions.resize(std::max(questions.size(), number));
      questions[number - 1] = draft.written();
    } else {
      own.append(draft.key().str(), draft.written());
    }
  }
  if (!questions.empty()) own.append(field::rubric, std::move(questions));
  own.append(drafted_by_field, provider);
  map_in(record_, field::molds).set(culture, std::move(own));
  read_texts();
}

void TextRecord::approve_draft(std::string_view culture) {
  const auto own = std::ranges::find(own_molds_, culture, &OwnMold::culture);
  if (own == own_molds_.end()) return;
  map_in(map_in(record_, field::molds), culture).set(approved_by_field, true);
  own->is_approved = true;
}

void TextRecord::add_undecided(std::span<const std::string> names) {
  add_to_list(record_, field::undecided, undecided_, names);
}

void TextRecord::add_cues(std::span<const std::string> cues) {
  add_to_list(record_, field::cues, cues_, cues);
}

void TextRecord::clear_undecided() {
  undecided_.clear();
  cues_.clear();
  record_.erase(field::undecided);
  record_.erase(field::cues);
  record_.erase(field::guesses);
}

std::vector<std::string> TextRecord::guesses() const {
  return texts_in(field_of(record_, field::guesses));
}

void TextRecord::add_guesses(std::span<const std::string> guesses) {
  if (guesses.empty()) return;
  std::vector<std::string> all = this->guesses();
  add_to_list(record_, field::guesses, all, guesses);
}

bool TextRecord::was_masked() const {
  const Array* layers = record_.array(field::obfuscation);
  return layers != nullptr && std::ranges::any_of(*layers, &Layer::masks_prose, read_layer);
}

std::optional<Problem> TextRecord::push_layer(const Layer& layer) {
  Value* layers = record_.find(field::obfuscation);
  if (!layers) layers = &record_.append(field::obfuscation, Array{});
  if (!layers->if_array()) {
    return Problem{"its own field 'obfuscation' is in the way; rename it", Cause::bad_field};
  }
  layers->if_array()->emplace_back(to_object(layer));
  return std::nullopt;
}

std::optional<Layer> TextRecord::pop_layer() {
  Value* value = record_.find(field::obfuscation);
  Array* layers = value ? value->if_array() : nullptr;
  if (!layers || layers->empty()) return std::nullopt;
  Layer layer = read_layer(layers->back());
  layers->pop_back();
  if (layers->empty()) record_.erase(field::obfuscation);
  return layer;
}

Record TextRecord::with_check(const Inspection& check) && {
  record_.set(field::check, to_check_field(check));
  return std::move(record_);
}

}  // namespace transcreate
