#include "model/fields.hpp"

#include <algorithm>

#include "core/strings.hpp"

namespace transcreate {

bool field::names_mark(std::string_view name, std::string_view mark) {
  return name.size() == mark.size() && ascii_lower(name) == mark;
}

bool field::is_reserved(std::string_view name) {
  static constexpr auto reserved = std::to_array({id,
                                                  task,
                                                  case_id,
                                                  template_id,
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
                                                  translation,
                                                  entities,
                                                  source_texts,
                                                  source_languages,
                                                  own_mold,
                                                  cell_edits,
                                                  unedited,
                                                  check,
                                                  audit,
                                                  departs_from_mold,
                                                  review,
                                                  split,
                                                  canary,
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
  return task.empty() ? id_of(record) : task;
}

Pair source_pair_of(const Record& record) {
  return {text_of(record, field::source_language), text_of(record, field::source_culture)};
}

Pair pair_of(const Record& record) {
  return {text_of(record, field::language), text_of(record, field::culture)};
}

}  // namespace transcreate
