// The fields that `translate` adds: `source_texts`, `source_languages` and `translation`.
#include <fmt/core.h>

#include "model/field_values.hpp"
#include "model/text_record.hpp"

namespace transcreate {
namespace {

constexpr std::string_view providers_group = "by";
constexpr std::string_view faults_group = "faults";
constexpr std::string_view gaps_group = "missing";
constexpr std::string_view machine_group = "machine";
constexpr std::string_view refused_status = "refused";

bool has_notes(const Record& record, std::string_view group) {
  const Value& notes = field_of(record, field::translation)[group];
  return notes.if_object() ? !notes.if_object()->empty() : !notes.is_null();
}

/// Own molds and literals that stated a language are now in the record's.
void restate_languages(Record& record, std::string_view language) {
  for (const std::string_view name : {field::molds, field::slots}) {
    if (!record.object(name)) continue;
    for (auto& [key, member] : map_in(record, name)) {
      if (!member[field::language].is_null() && member["entity"].is_null()) {
        member.if_object()->set(field::language, language);
      }
    }
  }
}

Object to_translation_field(std::span<const TranslatedVersion> versions) {
  Object providers;
  Object faults;
  Object gaps;
  Object machine;
  for (const auto& [key, written, source, note] : versions) {
    if (!note.provider.empty()) providers.append(key.str(), note.provider);
    if (!note.faults.empty()) faults.append(key.str(), to_array(note.faults));
    if (note.is_by_machine) machine.append(key.str(), true);
    if (!note.gap) continue;
    gaps.append(key.str(),
                Object{{"status", note.gap->is_refusal ? refused_status : "untranslated"},
                       {"reason", note.gap->reason}});
  }
  Object groups;
  if (!providers.empty()) groups.append(providers_group, std::move(providers));
  if (!machine.empty()) groups.append(machine_group, std::move(machine));
  if (!faults.empty()) groups.append(faults_group, std::move(faults));
  if (!gaps.empty()) groups.append(gaps_group, std::move(gaps));
  return groups;
}

}  // namespace

bool TextRecord::has_source_texts() const { return record_.object(field::source_texts) != nullptr; }

std::optional<SourceText> TextRecord::source_of(const TextKey& key) const {
  const std::string* text = field_of(record_, field::source_texts)[key.str()].if_text();
  if (!text) return std::nullopt;
  const std::string_view own = field_of(record_, field::source_languages)[key.str()].text();
  return SourceText{*text, own.empty() ? record_.text(field::source_language) : own};
}

TranslationNote TextRecord::translation_of(const TextKey& key) const {
  const Value& groups = field_of(record_, field::translation);
  TranslationNote note{std::string(groups[providers_group][key.str()].text()),
                       texts_in(groups[faults_group][key.str()])};
  note.is_by_machine = groups[machine_group][key.str()] == Value(true);
  if (const Value& gap = groups[gaps_group][key.str()]; !gap.is_null()) {
    note.gap = {gap["status"].text() == refused_status, std::string(gap["reason"].text())};
  }
  return note;
}

bool TextRecord::has_translation_faults() const { return has_notes(record_, faults_group); }

bool TextRecord::has_translation_gaps() const { return has_notes(record_, gaps_group); }

SlotsAs TextRecord::slots_sent_as() const {
  const bool has_stand_ins =
      field_of(record_, field::translation)[field::slots].text() == stand_ins_name;
  return has_stand_ins ? SlotsAs::stand_ins : SlotsAs::tokens;
}

Record TextRecord::translated(std::string_view from, std::string_view to,
                              std::span<const TranslatedVersion> versions, SlotsAs sent_as) const {
  Record task;
  if (!task_id_.empty()) {
    task = {{std::string(field::id), fmt::format("{}/{}", task_id_, to)},
            {std::string(field::task), task_id_}};
  }
  for (const auto& [name, value] : record_) {
    if (name != field::id && name != field::task) task.append(name, value);
  }
  task.set(field::language, to);
  task.set(field::source_language, from);

  Object source_texts;
  Object source_languages;
  for (const auto& [key, written, source, note] : versions) {
    if (source.language != to) locate(task, key) = written;
    source_texts.append(key.str(), source.text);
    if (source.language != from) source_languages.append(key.str(), source.language);
  }
  restate_languages(task, to);
  task.set(field::source_texts, std::move(source_texts));
  if (!source_languages.empty()) task.set(field::source_languages, std::move(source_languages));
  task.erase(field::translation);
  if (Object notes = to_translation_field(versions); !notes.empty()) {
    if (sent_as == SlotsAs::stand_ins) notes.append(field::slots, stand_ins_name);
    task.append(field::translation, std::move(notes));
  }
  return task;
}

void TextRecord::set_source_text(const TextKey& key, std::string text) {
  if (has_source_texts()) map_in(record_, field::source_texts).set(key.str(), std::move(text));
}

void TextRecord::credit_reviewer(const TextKey& key) {
  Object& groups = map_in(record_, field::translation);
  map_in(groups, providers_group).set(key.str(), "reviewer");
  for (const std::string_view group : {gaps_group, faults_group, machine_group}) {
    if (!groups.object(group)) continue;
    map_in(groups, group).erase(key.str());
    if (groups.object(group)->empty()) groups.erase(group);
  }
}

}  // namespace transcreate
