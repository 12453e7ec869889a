#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "core/file.hpp"
#include "providers/answer_store.hpp"
#include "store/database.hpp"

/// Providers' answers as JSON Lines: a heading with their number, then one answer a line. Each
/// line carries its hash.
namespace transcreate {

/// Returns how many it wrote. The database must not change meanwhile.
std::size_t write_answer_backup(Database& database, ByteSink& out);

/// Visits the whole answers, and returns the damage, each as `file:line: cause`. Throws `Error`
/// for a file that is no such backup.
std::vector<std::string> read_answer_backup(const std::string& path,
                                            const std::function<void(KeyedAnswer)>& visit);

}  // namespace transcreate
