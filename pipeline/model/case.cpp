#include "model/case.hpp"

#include <algorithm>
#include <array>

#include "model/field_values.hpp"

namespace transcreate {

Record start_task(std::string_view id, const Record& from_case, std::string_view template_id,
                  const Pair& pair) {
  Record task;
  task.append(field::id, id);
  task.append(field::case_id, id_of(from_case));
  if (!template_id.empty()) task.append(field::template_id, template_id);
  task.append(field::language, pair.language);
  task.append(field::culture, pair.culture);
  if (const Value* category = from_case.find(field::category)) {
    task.append(field::category, *category);
  }
  return task;
}

void carry_columns(const Record& from_case, Record& task) {
  for (const auto& [name, value] : from_case) {
    if (name == field::id || name == field::category) continue;
    std::string free_name = name;
    while (field::is_reserved(free_name) || task.contains(free_name)) free_name.insert(0, "case_");
    task.append(free_name, value);
  }
}

void inherit_private_mark(const Record& from_case, Task& task) {
  for (const auto& [name, value] : from_case) {
    if (!field::names_mark(name, field::is_private)) continue;
    const std::optional<bool> mark = parse_private_mark(value);
    if (mark == true) task.mark_private();
    if (mark) continue;
    const Problem unclear = unreadable_field("its case's " + name, flag_words, value);
    task.hold({unclear.cause, unclear.reason});
  }
}

std::vector<std::string> columns_without_effect(const Record& from_case,
                                                const Record& template_fields) {
  constexpr std::array labels{field::domain, field::subdomain, field::phase,
                              field::tactic, field::tier,      field::task_type};
  std::vector<std::string> names;
  for (const auto& [name, value] : from_case) {
    const bool seems_label = std::ranges::count(labels, name) > 0 && !is_empty_cell(value) &&
                             !template_fields.contains(name);
    const bool seems_hold = field::names_mark(name, field::held) && parse_flag(value) != false;
    if (seems_label || seems_hold) names.push_back(name);
  }
  return names;
}

}  // namespace transcreate
