#include "review/cases/shown_case.hpp"

#include <vector>

#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "model/fields.hpp"

namespace transcreate::review {
namespace {

/// A case may have a column `case` of its own.
bool is_made_from_case(const Record& record) {
  return record.contains(field::case_id) &&
         (record.contains(field::case_text) || record.contains(field::template_id) ||
          record.contains(field::written_by));
}

/// Under the name that `carry_columns` gives it on a task.
std::string case_column(const Record& record, const std::string& name, bool is_task) {
  const Value* value =
      find_field(record, is_task && field::is_reserved(name) ? "case_" + name : name);
  if (!value) return "";
  if (!value->if_array()) return to_display_text(*value);
  std::vector<std::string> items;
  for (const Value& item : *value->if_array()) items.push_back(to_display_text(item));
  return join(items, ", ");
}

ShownCase read_shown_case(const Record& record, std::span<const std::string> offence_columns,
                          bool is_task) {
  ShownCase shown{.id = text_of(record, is_task ? field::case_id : field::id),
                  .text = std::string(record.text(is_task ? field::case_text : field::text)),
                  .language = case_column(record, std::string(field::language), is_task),
                  .code = text_of(record, field::category),
                  .classified_by = text_of(record, "classified_by"),
                  .quotations = quotations_of(record)};
  for (const std::string& column : offence_columns) {
    if (shown.offence.empty()) shown.offence = case_column(record, column, is_task);
  }
  return shown;
}

}  // namespace

ShownCase ShownCase::of_case(const Record& record, std::span<const std::string> offence_columns) {
  return read_shown_case(record, offence_columns, false);
}

ShownCase ShownCase::of_task(const Record& record, std::span<const std::string> offence_columns) {
  return is_made_from_case(record) ? read_shown_case(record, offence_columns, true) : ShownCase{};
}

std::string case_id_of(const Record& record) {
  if (is_made_from_case(record)) return text_of(record, field::case_id);
  return record.contains(field::adversarial) ? "" : id_of(record);
}

}  // namespace transcreate::review
