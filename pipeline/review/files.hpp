#pragma once

#include <string>
#include <vector>

#include "review/handout.hpp"
#include "review/intake.hpp"
#include "review/sheet_file.hpp"
#include "transcreate/notices.hpp"

/// Batches as XLIFF, XLSX or CSV, by the file's extension.
namespace transcreate::review {

/// Both throw `ConfigError` for another extension.
void write_batch(const std::string& path, const Batch& batch, XliffVersion version);
std::vector<ReturnedUnit> read_returned(const std::string& path, Notices& notices);

}  // namespace transcreate::review
