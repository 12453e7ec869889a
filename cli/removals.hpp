#pragma once

#include <string>

#include "store/part.hpp"
#include "store/version_reader.hpp"

namespace transcreate {

/// A reject or drop as users see it: `{reason, cause, detail?, place?, record}`.
inline Record removal_record(const Removal& removal, const std::string& place) {
  Record record{{"reason", removal.reason}, {"cause", code_of(removal.cause())}};
  if (!removal.detail.empty()) record.append("detail", removal.detail);
  if (!place.empty()) record.append("place", place);
  record.append("record", stored_record(removal.record));
  return record;
}

}  // namespace transcreate
