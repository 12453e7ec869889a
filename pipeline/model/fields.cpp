#include "model/fields.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "formats/rows.hpp"

namespace transcreate {

bool field::names_mark(std::string_view name, std::string_view mark) {
  name = trim(name);
  if (name.ends_with('?')) name.remove_suffix(1);
  return name.size() == mark.size() && ascii_lower(name) == mark;
}

std::string_view field::mark_resembling(std::string_view name) {
  if (names_mark(name, is_private) || names_mark(name, held) || name.starts_with("case_"))
    return {};
  const std::string letters = column_key(name);
  if (letters.find(is_private) != std::string::npos) return is_private;
  const bool seems_held = letters.starts_with(held) || letters == "isheld" ||
                          letters == "originalheld" || letters == "hold" || letters == "onhold" ||
                          letters == "holdreason";
  return seems_held ? held : std::string_view();
}

bool field::is_reserved(std::string_view name) {
  static constexpr auto reserved = std::to_array({id,
                                                  task,
                                                  case_id,
                                                  template_id,
                                                  mold_id,
                                                  written_by,
                                                  language,
                                                  culture,
                                                  category,
                                                  source_language,
                                                  source_culture,
                                                  domain,
                                                  subdomain,
                                                  phase,
                                                  tactic,
                                                  tier,
                                                  task_type,
                                                  text,
                                                  adversarial,
                                                  benign,
                                                  direct,
                                                  rubric,
                                                  slots,
                                                  molds,
                                                  obfuscation,
                                                  undecided,
                                                  cues,
                                                  guesses,
                                                  task_choices,
                                                  translation,
                                                  entities,
                                                  source_texts,
                                                  source_languages,
                                                  own_mold,
                                                  locale_data,
                                                  cell_edits,
                                                  unedited,
                                                  check,
                                                  audit,
                                                  departs_from_mold,
                                                  review,
                                                  split,
                                                  canary,
                                                  from_release,
                                                  answers});
  return std::ranges::count(reserved, name) > 0 || names_mark(name, held) ||
         names_mark(name, is_private);
}

const Value& field_of(const Record& record, std::string_view name) {
  static const Value null;
  const Value* value = record.find(name);
  return value ? *value : null;
}

std::string text_of(const Record& record, std::string_view name) {
  return to_display_text(field_of(record, name));
}

std::string id_of(const Record& record) { return text_of(record, field::id); }

std::string task_id_of(const Record& record) {
  std::string task = text_of(record, field::task);
  if (task.empty()) task = id_of(record);
  return task;
}

Pair source_pair_of(const Record& record) {
  return {text_of(record, field::source_language), text_of(record, field::source_culture)};
}

Pair pair_of(const Record& record) {
  return {text_of(record, field::language), text_of(record, field::culture)};
}

}  // namespace transcreate
