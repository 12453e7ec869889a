#include "cli/option_help.hpp"

#include <fmt/core.h>

#include "cli/command_outline.hpp"
#include "cli/console.hpp"
#include "cli/declared_options.hpp"
#include "core/all_causes.hpp"
#include "core/strings.hpp"

namespace transcreate {
namespace {

std::string list(const std::vector<DeclaredOptions>& all) {
  std::vector<std::vector<std::string>> rows;
  rows.reserve(all.size());
  for (const DeclaredOptions& one : all) {
    rows.push_back({fmt::format("  {}", one.name), std::string(one.summary)});
  }
  return format_table(rows);
}

std::string describe(const DeclaredOptions& declared, std::string_view noun) {
  std::string text = fmt::format("{} ({}): {}\n", declared.name, noun, declared.summary);
  for (const OptionSummary& option : declared.options) {
    const std::string& initial = option.default_text;
    const bool plain = initial.empty() || initial == "required";
    text +=
        fmt::format("\n  {} ({}{}{}{})\n      {}\n", option.name, option.type,
                    initial.empty() ? "" : "; ", plain ? "" : "default: ", initial, option.help);
  }
  return text;
}

std::string markdown(const std::vector<DeclaredOptions>& all) {
  const auto cell = [](std::string_view text) { return replace_all(text, "|", "\\|"); };
  std::string text;
  for (const DeclaredOptions& declared : all) {
    text += fmt::format("\n### `{}`\n\n{}.\n", declared.name, declared.summary);
    if (!declared.options.empty()) {
      text += "\n| option | type | default | meaning |\n|---|---|---|---|\n";
    }
    for (const OptionSummary& option : declared.options) {
      text += fmt::format("| `{}` | {} | {} | {} |\n", option.name, option.type,
                          cell(option.default_text), cell(option.help));
    }
  }
  return text;
}

std::string commands_markdown(const StageTable& stages) {
  std::string text;
  for (const CommandOutline& command : outline_commands(stages)) {
    if (command.only_groups) continue;
    text += fmt::format("\n### `transcreate {}`\n\n{}.\n", command.name, command.summary);
    if (!command.arguments.empty()) text += '\n';
    for (const ArgumentOutline& argument : command.arguments) {
      text += fmt::format("- `{}{}{}`: {}\n", join(argument.names, ", "),
                          argument.choices.empty() ? "" : " ", join(argument.choices, "|"),
                          argument.help);
    }
  }
  return text;
}

std::string causes_markdown() {
  std::string text = "| cause | meaning |\n|---|---|\n";
  for (const Cause cause : all_causes()) {
    text += fmt::format("| `{}` | {} |\n", code_of(cause), label_of(cause));
  }
  return text;
}

Object closed_object(Object properties, Array required) {
  Object schema{{"type", "object"}, {"properties", std::move(properties)}};
  if (!required.empty()) schema.set("required", std::move(required));
  schema.set("additionalProperties", false);
  return schema;
}

Object options_schema(const DeclaredOptions& declared, Object properties) {
  Array required;
  for (const OptionSummary& option : declared.options) {
    properties.set(option.name, option.schema);
    if (option.required) required.emplace_back(option.name);
  }
  return closed_object(std::move(properties), std::move(required));
}

/// Applies `then` where `field` has this value.
Object when(std::string_view field, std::string_view value, Object then) {
  const Object test{{std::string(field), Object{{"const", value}}}};
  return {{"if", Object{{"properties", test}}}, {"then", std::move(then)}};
}

Object stage_schema(const StageTable& stages) {
  const Object limit{{"type", Array{"number", "string"}},
                     {"description", "The run fails past this count or share, such as 5%"}};
  Array names;
  Array cases;
  for (const DeclaredOptions& stage : stage_options(stages)) {
    names.emplace_back(stage.name);
    const Object with{{"with", options_schema(stage, {{"max_rejected", limit}})}};
    cases.emplace_back(when("uses", stage.name, {{"properties", with}}));
  }
  const Object needs{{"type", Array{"string", "array"}}, {"items", Object{{"type", "string"}}}};
  Object schema = closed_object({{"uses", Object{{"enum", names}}},
                                 {"needs", needs},
                                 {"with", Object{}},
                                 {"max_rejected", limit},
                                 {"slurm", Object{{"$ref", "#/properties/slurm"}}}},
                                {"uses"});
  schema.set("allOf", cases);
  return schema;
}

Object provider_schema() {
  Array names;
  Array cases;
  for (const DeclaredOptions& provider : provider_options()) {
    names.emplace_back(provider.name);
    cases.emplace_back(when("kind", provider.name, options_schema(provider, {{"kind", Object{}}})));
  }
  return {{"type", "object"},
          {"properties", Object{{"kind", Object{{"enum", names}}}}},
          {"required", Array{"kind"}},
          {"allOf", cases}};
}

}  // namespace

std::string list_stages(const StageTable& stages) {
  return fmt::format("Stages (uses):\n{}\nProviders (kind):\n{}", list(stage_options(stages)),
                     list(provider_options()));
}

std::string describe_options(const StageTable& stages, std::string_view name) {
  std::vector<std::string> texts;
  std::vector<std::string_view> names;
  const auto search = [&](const std::vector<DeclaredOptions>& all, std::string_view noun) {
    for (const DeclaredOptions& one : all) {
      names.push_back(one.name);
      if (one.name == name) texts.push_back(describe(one, noun));
    }
  };
  search(stage_options(stages), "stage");
  search(provider_options(), "provider");
  search({slurm_options()}, "workflow key");
  if (texts.empty()) {
    throw ConfigError(
        fmt::format("unknown stage or provider '{}'; {}", name, suggest(name, names)));
  }
  return join(texts, "\n");
}

std::string options_page(const StageTable& stages) {
  return fmt::format(
      "# Options\n\nThis page lists every option of the [stages](#stages), [providers](#providers) "
      "and "
      "[commands](#commands),\nand the [causes](#causes) for which a record is rejected, dropped "
      "or held. "
      "`transcreate stages NAME` and\n`transcreate COMMAND --help` print the same. "
      "`scripts/generate` writes the page.\n\n"
      "## Stages\n{}\n## Providers\n{}\n## Clusters\n{}\n## Commands\n{}\n## Causes\n\n{}",
      markdown(stage_options(stages)), markdown(provider_options()), markdown({slurm_options()}),
      commands_markdown(stages), causes_markdown());
}

Value workflow_schema(const StageTable& stages) {
  const Object pair{{"type", "string"}, {"pattern", "^[a-z]{2,3}(-[A-Za-z0-9]+)*-[A-Z0-9_]{2,}$"}};
  const auto map_of = [](Object item) {
    return Object{{"type", "object"}, {"additionalProperties", std::move(item)}};
  };
  Object schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                {"title", "transcreate workflow"}};
  for (Field& field : closed_object({{"version", Object{{"const", 1}}},
                                     {"seed", Object{{"type", "integer"}}},
                                     {"source", pair},
                                     {"pairs", Object{{"type", "array"}, {"items", pair}}},
                                     {"matrix", Object{{"enum", Array{"whole", "per-pair"}}}},
                                     {"taxonomy", Object{}},
                                     {"patterns", map_of(Object{{"type", "string"}})},
                                     {"providers", map_of(provider_schema())},
                                     {"slurm", options_schema(slurm_options(), {})},
                                     {"stages", map_of(stage_schema(stages))}},
                                    {"stages"})) {
    schema.append(field.name, std::move(field.value));
  }
  return schema;
}

}  // namespace transcreate
