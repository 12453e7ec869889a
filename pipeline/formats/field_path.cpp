#include "formats/field_path.hpp"

#include "core/strings.hpp"
#include "formats/rows.hpp"

namespace transcreate {
namespace {

const Value* find_member(const Object& object, std::string_view name) {
  if (const Value* exact = object.find(name)) return exact;
  const std::string key = column_key(name);
  for (const Field& field : object) {
    if (column_key(field.name) == key) return &field.value;
  }
  return nullptr;
}

const Value* step_into(const Value& value, std::string_view step) {
  if (const Object* object = value.if_object()) return find_member(*object, step);
  const std::optional<std::int64_t> index = parse_integer(step);
  const Array* items = value.if_array();
  if (!items || !index || *index < 0 || *index >= std::ssize(*items)) return nullptr;
  return &value.item(static_cast<std::size_t>(*index));
}

}  // namespace

const Value* find_field(const Record& record, std::string_view name) {
  if (const Value* member = find_member(record, name)) return member;
  const std::string path = replace_all(replace_all(name, "[", "."), "]", "");
  const std::vector<std::string_view> steps = split(path, '.');
  const Value* value = steps.size() > 1 ? find_member(record, steps.front()) : nullptr;
  for (std::size_t at = 1; value && at < steps.size(); ++at) value = step_into(*value, steps[at]);
  return value;
}

}  // namespace transcreate
