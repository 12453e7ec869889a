#include "cli/start/built_in.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/resources.hpp"
#include "core/strings.hpp"
#include "transcreate/error.hpp"

namespace transcreate::start {
namespace {

constexpr std::string_view samples_folder = "samples/";
constexpr std::string_view workflows_folder = "workflows/";

}  // namespace

std::vector<std::string_view> sample_names() {
  std::vector<std::string_view> names;
  for (const Resource& resource : all_resources()) {
    const std::vector<std::string_view> parts = split(resource.path, '/');
    if (resource.path.starts_with(samples_folder) && parts.size() == 3 &&
        parts[2] == "workflow.yaml") {
      names.push_back(parts[1]);
    }
  }
  return names;
}

std::map<std::string, std::string_view> files_of_sample(const std::string& name) {
  const std::vector<std::string_view> names = sample_names();
  if (std::ranges::find(names, name) == names.end()) {
    throw ConfigError(fmt::format("unknown sample '{}'; {}", name, suggest(name, names)));
  }
  const std::string prefix = fmt::format("{}{}/", samples_folder, name);
  std::map<std::string, std::string_view> files;
  for (const auto& [path, bytes] : all_resources()) {
    if (path.starts_with(prefix)) files.emplace(path.substr(prefix.size()), bytes);
  }
  return files;
}

std::vector<std::string_view> workflow_names() {
  std::vector<std::string_view> names;
  for (const Resource& resource : all_resources()) {
    if (!resource.path.starts_with(workflows_folder)) continue;
    const std::string_view file = resource.path.substr(workflows_folder.size());
    names.push_back(file.substr(0, file.rfind('.')));
  }
  return names;
}

std::string_view ready_workflow(const std::string& name) {
  const Resource* found = find_resource(fmt::format("{}{}.yaml", workflows_folder, name));
  if (!found) {
    throw ConfigError(
        fmt::format("unknown workflow '{}'; {}", name, suggest(name, workflow_names())));
  }
  return found->bytes;
}

}  // namespace transcreate::start
