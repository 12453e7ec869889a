#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/workflow.hpp"

namespace transcreate {

/// The files that any stage of the workflow takes under this option, each once.
std::vector<std::string> files_under(Workflow& workflow, std::string_view option);

/// Those, and the ones in the project's usual folder for them.
std::vector<std::string> pack_files(Workflow& workflow);
std::vector<std::string> atlas_files(Workflow& workflow);
/// The curator's own patterns of personal data, from the top level and from every stage.
TextMap personal_patterns(Workflow& workflow);
/// Where a new pack goes: `cultures/jp.yaml`.
std::string new_pack_path(std::string_view culture);

}  // namespace transcreate
