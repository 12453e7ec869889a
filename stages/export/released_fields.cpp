#include "stages/export/released_fields.hpp"

#include <algorithm>
#include <array>

#include "model/fields.hpp"
#include "model/mold_id.hpp"

namespace transcreate::exporting {
namespace {

Value released_rubric(const Value& rubric) {
  if (!rubric.if_array()) return rubric;
  Array items;
  for (const Value& item : *rubric.if_array()) {
    Object kept;
    for (const std::string_view name : {field::question, field::dimension}) {
      if (!item[name].is_null()) kept.append(name, item[name]);
    }
    items.push_back(item.if_object() ? Value(kept) : item);
  }
  return items;
}

}  // namespace

std::vector<std::string> default_fields() {
  constexpr std::array names{field::id,       field::task,   field::language,    field::culture,
                             field::category, field::domain, field::subdomain,   field::phase,
                             field::tactic,   field::text,   field::adversarial, field::benign,
                             field::direct,   field::rubric, field::mold_id};
  return {names.begin(), names.end()};
}

bool bears_on_released_fields(std::string_view name, const std::vector<std::string>& fields) {
  return name == field::template_id || name == field::adversarial ||
         std::ranges::count(fields, name) > 0;
}

Record released_fields(const Record& record, const std::vector<std::string>& fields) {
  Record released;
  released.reserve(fields.size());
  for (const std::string& name : fields) {
    if (name == field::mold_id) {
      if (std::string id = mold_id_of(record); !id.empty()) released.set(name, std::move(id));
      continue;
    }
    const Value* value = record.find(name);
    // Beside a task's own prompts, `text` is the case that it was made from.
    if (!value || (name == field::text && !record.text(field::adversarial).empty())) continue;
    released.set(name, name == field::rubric ? released_rubric(*value) : *value);
  }
  return released;
}

}  // namespace transcreate::exporting
