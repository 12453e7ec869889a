#include "stages/ingest/renamer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "formats/field_path.hpp"
#include "formats/rows.hpp"
#include "model/fields.hpp"

namespace transcreate::ingest {
namespace {

Problem missing(const Mapping& mapping, std::string_view noun,
                const std::vector<std::string>& names) {
  std::vector<std::string_view> known(names.begin(), names.end());
  std::erase(known, "");
  return {fmt::format("there is no {} '{}' to take `{}` from; {}", noun, mapping.column,
                      mapping.field, suggest(mapping.column, known)),
          Cause::bad_field};
}

}  // namespace

std::optional<Problem> Renamer::check(const std::vector<std::string>& header) const {
  for (const Mapping& mapping : mappings_) {
    if (mapping.is_required && !find_column(header, mapping.column)) {
      return missing(mapping, "column", header);
    }
  }
  return std::nullopt;
}

void Renamer::plan_for(const Record& record) {
  old_names_.clear();
  for (const Field& field : record) old_names_.push_back(field.name);
  new_names_.assign(old_names_.size(), {});
  copied_.clear();

  std::vector<std::string_view> given;
  for (const Mapping& mapping : mappings_) {
    const std::optional<std::size_t> at = find_column(old_names_, mapping.column);
    if (at && new_names_[*at].empty()) {
      new_names_[*at] = mapping.field;
    } else if (mapping.is_required) {
      copied_.push_back(&mapping);
    } else {
      continue;
    }
    given.emplace_back(mapping.field);
  }
  for (std::size_t at = 0; at < old_names_.size(); ++at) {
    if (!new_names_[at].empty()) continue;
    std::string name = old_names_[at];
    if (std::ranges::count(given, name) > 0) {
      while (record.contains(name)) name.insert(0, "original_");
    }
    if (!field::mark_resembling(name).empty()) near_marks_.insert(name);
    new_names_[at] = std::move(name);
  }
}

void Renamer::report_to(Report& report) const {
  for (const std::string& name : near_marks_) {
    report.warnings.push_back(fmt::format(
        "the column '{0}' marks no row as {1}; if it should, make it the one column named '{1}'",
        name, field::mark_resembling(name)));
  }
}

std::optional<Problem> Renamer::rename(Record& record) {
  if (record.empty() || !std::ranges::equal(record, old_names_, {}, &Field::name)) plan_for(record);
  Object copies;
  for (const Mapping* mapping : copied_) {
    const Value* value = find_field(record, mapping->column);
    if (!value) return missing(*mapping, "field", old_names_);
    copies.append(mapping->field, *value);
  }
  std::size_t at = 0;
  for (Field& field : record) field.name = new_names_[at++];
  for (Field& copy : copies) record.append(copy.name, std::move(copy.value));
  return std::nullopt;
}

}  // namespace transcreate::ingest
