#include "cli/start/translator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/declared_options.hpp"
#include "core/strings.hpp"
#include "engine/option_binding.hpp"

namespace transcreate::start {
namespace {

void require_options(const std::string& kind, const Setting& given) {
  std::vector<std::string_view> kinds;
  for (const DeclaredOptions& provider : provider_options()) {
    kinds.push_back(provider.name);
    if (provider.name != kind) continue;
    std::string missing;
    for (const OptionSummary& option : provider.options) {
      if (option.required && !given.find(option.name)) {
        missing += fmt::format("\n  --set translator.{}=...  {}", option.name, option.help);
      }
    }
    if (missing.empty()) return;
    throw ConfigError(fmt::format("--translator {} also needs:{}", kind, missing));
  }
  throw ConfigError(fmt::format("--translator: unknown kind '{}'; {}", kind, suggest(kind, kinds)));
}

/// That of an equal definition, or else one that is free.
std::string name_for(const std::string& kind, const Value& definition, const Setting& root) {
  const Setting* defined = root.find("providers");
  for (int number = 1;; ++number) {
    std::string name = number == 1 ? kind : fmt::format("{}-{}", kind, number);
    const Setting* namesake = defined ? defined->find(name) : nullptr;
    if (!namesake || namesake->to_value() == definition) return name;
  }
}

Array providers_of(const Setting& stage) {
  const Setting* options = stage.find("with");
  const Setting* listed = options ? options->find("providers") : nullptr;
  if (!listed) return {};
  const Value value = listed->to_value();
  return value.if_array() ? *value.if_array() : Array{value};
}

}  // namespace

Setting read_groups(const std::vector<std::string>& assignments,
                    const std::vector<std::string_view>& groups) {
  Setting all{.shape = Setting::Shape::map, .place = {"--set"}};
  for (const std::string_view group : groups) entry_of(all, group).shape = Setting::Shape::map;
  for (const std::string_view assignment : assignments) {
    const std::string_view group = assignment.substr(0, assignment.find('.'));
    if (group == assignment || std::ranges::count(groups, group) == 0) {
      throw ConfigError(fmt::format("--set {}: expected GROUP.OPTION=VALUE, with the group {}",
                                    assignment, join(groups, " or ")));
    }
    apply_assignment(entry_of(all, group), assignment.substr(group.size() + 1));
  }
  return all;
}

void Translator::declare(Arguments& arguments) {
  arguments.text("--translator", kind_,
                 "A kind of provider, such as apertium or deepl; without one, people translate",
                 Need::optional);
}

std::string Translator::advice() const {
  if (kind_ == "transformers") return "Run 'transcreate models install' once, for the translator.";
  return fmt::format("The translator is {}. A person must approve each text that an engine makes.",
                     kind_);
}

void Translator::add_to(YamlEditor& workflow, const Setting& options) const {
  if (!is_named()) {
    if (options.entries().empty()) return;
    throw ConfigError("--set translator.OPTION needs --translator KIND");
  }
  require_options(kind_, options);
  Object definition{{"kind", kind_}};
  if (kind_ == "memory") definition.set("any_slot_names", "true");
  for (const Setting& option : options.entries()) definition.set(option.key, option.to_value());
  const std::string name = name_for(kind_, definition, workflow.root());
  workflow.set_in("providers", {{name, definition}});

  const Setting stages = workflow.root().at("stages");
  const auto translates = [](const Setting& stage) { return stage.text_or("uses") == "translate"; };
  if (std::ranges::none_of(stages.entries(), translates)) {
    stages.fail("no stage uses translate, so --translator would have nothing to do");
  }
  for (const Setting& stage : stages.entries()) {
    const std::string uses = stage.text_or("uses");
    if (uses != "translate" && uses != "backcheck") continue;
    Array providers = providers_of(stage);
    if (std::ranges::count(providers, Value(name)) > 0) continue;
    providers.emplace_back(name);
    workflow.set_at(std::array<std::string, 4>{"stages", stage.key, "with", "providers"},
                    providers);
  }
}

}  // namespace transcreate::start
