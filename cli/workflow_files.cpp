#include "cli/workflow_files.hpp"

#include <algorithm>
#include <filesystem>

#include "core/file.hpp"
#include "cultures/atlas/atlas.hpp"
#include "cultures/packs.hpp"

namespace transcreate {

std::vector<std::string> files_under(Workflow& workflow, std::string_view option) {
  std::vector<std::string> paths;
  for (const Step& step : workflow.steps()) {
    for (std::string& path : step.stage->paths_of(option)) {
      if (std::ranges::count(paths, path) == 0) paths.push_back(std::move(path));
    }
  }
  return paths;
}

namespace {

std::vector<std::string> with_usual_folder(std::vector<std::string> files,
                                           std::string_view pattern) {
  for (const std::string& path : expand_path(std::string(pattern))) {
    const auto is_same = [&](const std::string& other) {
      return std::filesystem::equivalent(path, other);
    };
    if (std::ranges::none_of(files, is_same)) files.push_back(path);
  }
  return files;
}

}  // namespace

std::vector<std::string> pack_files(Workflow& workflow) {
  return with_usual_folder(files_under(workflow, "cultures"), project_packs);
}

std::vector<std::string> atlas_files(Workflow& workflow) {
  return with_usual_folder(files_under(workflow, "atlas"), project_atlas);
}

TextMap personal_patterns(Workflow& workflow) {
  TextMap all;
  const auto add = [&all](const Setting* settings) {
    const Setting* patterns = settings ? settings->find("patterns") : nullptr;
    if (!patterns || !patterns->is_map()) return;
    for (const Setting& entry : patterns->entries()) all.emplace_back(entry.key, entry.text());
  };
  add(&workflow.settings());
  for (const Setting& stage : workflow.settings().at("stages").entries()) add(stage.find("with"));
  return all;
}

std::string new_pack_path(std::string_view culture) {
  return "cultures/" + ascii_lower(culture) + ".yaml";
}

}  // namespace transcreate
