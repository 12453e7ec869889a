#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

/// The samples and ready workflows that the program carries.
namespace transcreate::start {

std::vector<std::string_view> sample_names();
std::vector<std::string_view> workflow_names();

/// By path within the project. Both throw `ConfigError` for an unknown name.
std::map<std::string, std::string_view> files_of_sample(const std::string& name);
std::string_view ready_workflow(const std::string& name);

}  // namespace transcreate::start
