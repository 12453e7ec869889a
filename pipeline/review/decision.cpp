#include "review/decision.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/json.hpp"
#include "formats/text_file.hpp"
#include "model/field_values.hpp"
#include "model/fields.hpp"
#include "model/sealed_line.hpp"
#include "text/unicode.hpp"

namespace transcreate::review {
namespace {

struct TextField {
  std::string_view name;
  std::string Decision::* member;
  bool is_required = false;
};

constexpr std::array<TextField, 10> text_fields{{{"reviewer", &Decision::reviewer, true},
                                                 {"time", &Decision::time, true},
                                                 {"item", &Decision::item, true},
                                                 {"shown", &Decision::shown, true},
                                                 {"kind", &Decision::kind},
                                                 {"task", &Decision::task},
                                                 {"source", &Decision::source},
                                                 {"before", &Decision::before},
                                                 {"text", &Decision::text},
                                                 {"comment", &Decision::comment}}};

constexpr std::string_view item_prefix = "item ";
constexpr std::string_view task_prefix = "task ";
constexpr std::string_view content_prefix = "content ";
constexpr std::string_view place_prefix = "place ";

std::string lookup_key(std::string_view prefix, std::string_view rest) {
  return std::string(prefix).append(rest);
}

std::optional<bool> last_mark(DecisionBook::List decisions) {
  std::optional<bool> is_private;
  for (const Decision* decision : decisions) {
    if (decision->is_mark()) is_private = decision->action == Action::make_private;
  }
  return is_private;
}

/// By time, since a restored backup may be older than what the store holds.
void insert_in_order(std::vector<const Decision*>& list, const Decision& decision) {
  list.insert(std::ranges::upper_bound(list, decision.time, {}, &Decision::time), &decision);
}

/// Those of the lists that it stands in.
std::vector<std::string> lookup_keys_of(const Decision& decision) {
  std::vector<std::string> keys{lookup_key(item_prefix, decision.item)};
  if (!decision.task.empty()) keys.push_back(lookup_key(task_prefix, decision.task));
  if (const std::string_view content = decision.details.text("content");
      decision.is_mark() && !content.empty()) {
    keys.push_back(lookup_key(content_prefix, content));
  }
  for (const std::string& place : decision.places) keys.push_back(lookup_key(place_prefix, place));
  return keys;
}

/// Followed by short keys. The lookup holds while no key of the book has one of them.
constexpr std::string_view misses_prefix = "none of ";

/// FNV-1a, since stores keep it. Where two keys share one, a task is only computed again.
std::uint32_t short_key(std::string_view key) {
  std::uint32_t hash = 2166136261U;
  for (const char byte : key) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return hash;
}

}  // namespace

std::string Decision::id() const {
  KeyHasher hasher("decision/1");
  hasher.add(name_of(action))
      .add(reviewer)
      .add(time)
      .add(std::to_string(turn))
      .add(comment.empty() ? item : comment);
  return hasher.finish().hex().substr(0, 16);
}

std::optional<Action> action_named(std::string_view name) {
  const auto* found = std::ranges::find(action_names, name);
  if (found == action_names.end()) return std::nullopt;
  return static_cast<Action>(found - action_names.begin());
}

bool answers_every_question(const Object& details) {
  const Array* questions = details.array("questions");
  const Array* votes = details.array("votes");
  return questions && votes && votes->size() == questions->size() &&
         std::ranges::all_of(*votes, [](const Value& vote) { return vote.if_bool() != nullptr; });
}

Object to_object(const Decision& decision) {
  Object object{{"action", name_of(decision.action)}};
  for (const TextField& field : text_fields) {
    const std::string& text = decision.*field.member;
    if (!text.empty()) object.append(field.name, text);
  }
  if (!decision.details.empty()) object.append("details", decision.details);
  object.append("turn", decision.turn);
  object.append("places", to_array(decision.places));
  return object;
}

Result<Decision> parse_decision(std::string_view json) {
  const Result<Record> record = parse_record(json);
  if (!record) return record.problem();
  const std::optional<Action> action = action_named(record->text("action"));
  if (!action) return Problem{"'action' must be one of " + join(action_names, ", ")};
  Decision decision{.action = *action, .places = texts_in(field_of(*record, "places"))};
  for (const TextField& field : text_fields) {
    decision.*field.member = record->text(field.name);
    if (field.is_required && (decision.*field.member).empty()) {
      return Problem{fmt::format("a decision needs '{}', as text", field.name)};
    }
  }
  if (*action == Action::edit && decision.text.empty()) return Problem{"an edit needs 'text'"};
  if (const Object* details = record->object("details")) decision.details = *details;
  if (*action == Action::verdict && !answers_every_question(decision.details)) {
    return Problem{
        "a verdict needs 'details.votes': true or false for each of 'details.questions'"};
  }
  if (const Value* turn = record->find("turn")) {
    decision.turn = static_cast<std::size_t>(turn->to_integer().value_or(0));
  }
  return decision;
}

std::vector<Decision> read_decisions(const std::string& path) {
  const std::string text = read_utf8_file(path);
  std::vector<Decision> decisions;
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (trim(line).empty()) continue;
    if (looks_sealed(line)) {
      const Result<std::string> whole = unseal_line(bare_line(line));
      if (!whole) throw Error(Place{path, number}, whole.reason());
    }
    Result<Decision> decision = parse_decision(line);
    if (!decision) throw Error(Place{path, number}, decision.reason());
    decisions.push_back(std::move(*decision));
  }
  return decisions;
}

std::string person_key(std::string_view reviewer) { return fold_case(trim(reviewer)); }

Reads& untracked() {
  static UntrackedReads reads;
  return reads;
}

DecisionBook::DecisionBook(const std::vector<std::string>& files,
                           std::span<const std::string> lines) {
  for (const std::string& path : files) {
    for (Decision& decision : read_decisions(path)) add(std::move(decision));
  }
  for (const std::string& line : lines) add_line(line);
}

const Decision& DecisionBook::add(Decision decision) {
  const Decision& kept = all_.emplace_back(std::move(decision));
  if (kept.takes_one_back()) {
    take_back(kept);
  } else if (is_taken_back(kept)) {
    insert_in_order(taken_back_[kept.item], kept);
  } else {
    for (std::string& key : lookup_keys_of(kept)) {
      short_keys_.insert(short_key(key));
      insert_in_order(index_[std::move(key)], kept);
    }
    for (const std::string& place : kept.places) {
      if (kept.binds()) insert_in_order(binding_[place], kept);
    }
  }
  return kept;
}

/// A backup may bring a decision after the one that takes it back.
bool DecisionBook::is_taken_back(const Decision& decision) const {
  return std::ranges::any_of(taken_back(decision.item), [&](const Decision* other) {
    return other->details.text(detail::undoes) == decision.id();
  });
}

void DecisionBook::take_back(const Decision& undo) {
  const List on_item = about_item(undo.item);
  for (const Decision* decision : std::vector(on_item.begin(), on_item.end())) {
    if (decision->id() != undo.details.text(detail::undoes)) continue;
    for (const std::string& key : lookup_keys_of(*decision)) std::erase(index_[key], decision);
    for (const std::string& place : decision->places) std::erase(binding_[place], decision);
    insert_in_order(taken_back_[undo.item], *decision);
  }
  insert_in_order(taken_back_[undo.item], undo);
}

DecisionBook::List DecisionBook::taken_back(std::string_view item) const {
  const auto* found = find_in(taken_back_, item);
  return found ? List(*found) : List();
}

const Decision& DecisionBook::add_line(std::string_view line) {
  Result<Decision> decision = parse_decision(line);
  if (!decision)
    throw Error("a decision needs a newer transcreate, or is damaged: " + decision.reason());
  return add(std::move(*decision));
}

DecisionBook::List DecisionBook::about_item(std::string_view item, Reads& reads) const {
  return read(lookup_key(item_prefix, item), reads);
}

DecisionBook::List DecisionBook::about_task(std::string_view task, Reads& reads) const {
  return read(lookup_key(task_prefix, task), reads);
}

DecisionBook::List DecisionBook::at_place(std::string_view place, Reads& reads) const {
  reads.note(*this, lookup_key(place_prefix, place));
  const auto* found = find_in(binding_, place);
  return found ? List(*found) : List();
}

DecisionBook::List DecisionBook::all_at_place(std::string_view place, Reads& reads) const {
  return read(lookup_key(place_prefix, place), reads);
}

const Decision* DecisionBook::last(std::string_view item, Action action, Reads& reads) const {
  const Decision* found = nullptr;
  for (const Decision* decision : about_item(item, reads)) {
    if (decision->action == action) found = decision;
  }
  return found;
}

std::optional<bool> DecisionBook::mark_on_task(std::string_view task, Reads& reads) const {
  return last_mark(about_task(task, reads));
}

std::optional<bool> DecisionBook::mark_on_content(std::string_view content, Reads& reads) const {
  return last_mark(read(lookup_key(content_prefix, content), reads));
}

Digest DecisionBook::fingerprint(std::string_view key) const {
  if (key.starts_with(misses_prefix)) {
    Unpacker misses(key.substr(misses_prefix.size()));
    while (!short_keys_.empty() && misses.has_more()) {
      std::uint32_t miss = 0;
      misses(miss);
      if (short_keys_.contains(miss)) return sha256("some are decided on");
    }
    return {};
  }
  const List decisions = list(key);
  if (decisions.empty()) return {};
  // A decision's places only say in which lists it stands.
  KeyHasher hasher("decisions");
  for (const Decision* decision : decisions) {
    hasher.add(name_of(decision->action)).add(to_json(decision->details));
    for (const TextField& field : text_fields) hasher.add(decision->*field.member);
  }
  return hasher.finish();
}

std::string DecisionBook::describe(std::string_view key) const {
  if (!key.starts_with(item_prefix)) return {};
  std::vector<std::string> said;
  for (const Decision* decision : list(key)) {
    said.push_back(fmt::format("{} by {}", name_of(decision->action), decision->reviewer));
  }
  return said.empty() ? "" : "decisions: " + join_some(said);
}

DecisionBook::List DecisionBook::read(const std::string& key, Reads& reads) const {
  reads.note(*this, key);
  return list(key);
}

DecisionBook::List DecisionBook::list(std::string_view key) const {
  const auto* found = find_in(index_, key);
  return found ? List(*found) : List();
}

void GatheredMisses::note(const LookupTable& table, std::string_view key) {
  const bool is_miss = &table == &book_ && !book_.short_keys_.contains(short_key(key));
  if (is_miss) {
    misses_(short_key(key));
  } else {
    reads_.note(table, key);
  }
}

void GatheredMisses::finish() {
  const std::string misses = misses_.take();
  if (!misses.empty()) reads_.note(book_, std::string(misses_prefix) + misses);
}

}  // namespace transcreate::review
