#include "cli/export_step.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "engine/option_binding.hpp"

namespace transcreate {

ExportStep ExportStep::find(Workflow& workflow, const std::string& name) {
  std::vector<std::string> names;
  for (const Step& step : workflow.steps()) {
    if (step.stage->type().name == "export") names.push_back(step.name);
  }
  const bool is_only_one = names.size() == 1;
  std::erase_if(names, [&](const std::string& other) { return !name.empty() && other != name; });
  const Place place{std::string(workflow_file)};
  if (names.empty()) {
    throw ConfigError(place, name.empty() ? "there is no stage with 'uses: export'"
                                          : fmt::format("there is no export stage '{}'", name));
  }
  if (names.size() > 1) {
    throw ConfigError(place, "choose one export stage with --stage: " + join(names, ", "));
  }
  Object options;
  for (const Option& option :
       workflow.steps()[workflow.position_of(names.front())].stage->options().all()) {
    options.append(option.name, option_value(option));
  }
  const auto text = [&](std::string_view option) { return std::string(options.text(option)); };
  const bool is_draft = *options.find("draft") == Value(true);
  return {
      names.front(), text("to"), text("holdout"), text("ledger"), is_draft ? "" : text("version"),
      is_only_one};
}

}  // namespace transcreate
