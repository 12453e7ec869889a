#pragma once

#include <string>

#include "model/fields.hpp"
#include "store/part.hpp"
#include "store/version_reader.hpp"
#include "text/language.hpp"

namespace transcreate {

/// A reject or drop as users see it: `{reason, cause, detail?, place?, record}`.
inline Record removal_record(const Removal& removal, const std::string& place) {
  Record record{{"reason", removal.reason}, {"cause", code_of(removal.cause())}};
  if (!removal.detail.empty()) record.append("detail", removal.detail);
  if (!place.empty()) record.append("place", place);
  record.append("record", stored_record(removal.record));
  return record;
}

/// Null unless the line is that of a reject or drop.
inline const Record* removed_record(const Record& line) {
  const Value* inner = line.contains("reason") ? line.find("record") : nullptr;
  return inner ? inner->if_object() : nullptr;
}

/// Of any line that `show` gives. A drop keeps only an id, such as `t-1/es-MX`.
inline std::string task_of_line(const Record& line) {
  const Record* removed = removed_record(line);
  std::string task = task_id_of(removed ? *removed : line);
  const std::size_t slash = task.rfind('/');
  const bool is_bare_id = removed && removed->size() == 1 && slash != std::string::npos;
  if (is_bare_id && is_known_language(primary_language(task.substr(slash + 1)))) task.erase(slash);
  return task;
}

}  // namespace transcreate
