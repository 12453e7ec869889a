#pragma once

#include <cstddef>
#include <string>

#include "stages/export/plan.hpp"

/// What export tells the curator without refusing anything.
namespace transcreate::exporting {

/// Call it before the question, since a named release cannot be put right afterwards.
void warn_about_options(const Plan& plan, const Census& published, Report& report);
/// For the folder of a named release, which is left as it is. `content` is what it would hold now.
void warn_about_written_part(const std::string& folder, const std::string& content, Report& report);
/// Call it before the folder is replaced by one of so many tasks.
void warn_of_shrinking(const std::string& folder, std::size_t tasks, Report& report);
/// Other files, such as a decrypted copy, would be uploaded with the rest.
void warn_about_strangers(const std::string& folder, Report& report);
std::string count_pairs_in_words(const Changes& changes);

}  // namespace transcreate::exporting
