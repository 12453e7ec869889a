#include "cli/start/own_project.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/console.hpp"
#include "cli/start/new_pairs.hpp"
#include "cli/start/new_project.hpp"
#include "cli/start/own_workflow.hpp"
#include "cli/typed_command.hpp"
#include "cli/workflow_files.hpp"
#include "core/resources.hpp"
#include "core/strings.hpp"
#include "engine/option_binding.hpp"
#include "text/script.hpp"

namespace transcreate::start {
namespace {

constexpr std::string_view first_template = "templates/any.yaml";

std::optional<Layout> layout_named(std::string_view name) {
  if (name.empty()) return std::nullopt;
  if (name == "cases") return Layout::cases;
  return name == "tasks" ? Layout::tasks : Layout::rok_fortress;
}

/// Such texts would be masked and translated as if they were in the source's language.
void require_source_script(const OwnFile& file, const Columns& columns, const Pair& source,
                           const Setting& input) {
  const Setting* defaults = input.find("defaults");
  if (file.column("language") || (defaults && defaults->find("language"))) return;
  const Scripts scripts = usual_scripts(source.language);
  const std::vector<std::string> texts = file.values(columns.main());
  const auto foreign = std::ranges::count_if(
      texts, [&](const std::string& text) { return !is_written_in(scripts, text); });
  if (static_cast<std::size_t>(foreign) * 2 <= texts.size()) return;
  const std::string_view for_cases =
      ", or with --set 'input.defaults={language: ko}' where the templates will be in another";
  throw ConfigError(
      Place{file.path},
      fmt::format("the column '{}' is not in {}; give its language as in --source ko-KR{}",
                  columns.main(), english_name_of(source.language),
                  columns.layout == Layout::cases ? for_cases : ""));
}

std::string outline_for_any_case() {
  const std::string_view outline = find_resource("schemas/template-outline.yaml")->bytes;
  std::string text = replace_all(outline.substr(outline.find('\n')), "category-CODE", "any");
  text = replace_all(replace_all(text, "CODE", "*"), "DOMAIN",
                     "Criminal & Financial Illicit Activities");
  return "# Used for each case whose category has no template; `transcreate new category` adds "
         "one." +
         text;
}

void describe_reading(const OwnFile& file, const Columns& columns) {
  constexpr std::array<std::string_view, 3> nouns{"case", "prompt", "ROK-FORTRESS task"};
  std::vector<std::string> used;
  std::vector<std::string> unused = file.columns;
  for (const auto& [name, column] : columns.by_field) {
    if (column.empty()) continue;
    used.push_back(column == name ? name : fmt::format("{} as {}", column, name));
    std::erase(unused, column);
  }
  print_note(fmt::format("Found {} in {}.",
                         counted(file.records, nouns.at(static_cast<std::size_t>(columns.layout))),
                         file.path));
  if (columns.layout == Layout::rok_fortress) {
    print_note(
        "Their originals are used; --workflow rok-fortress-audit would check the other cells.");
    return;
  }
  print_note(fmt::format("Columns: {}.{}", join(used, ", "),
                         unused.empty() ? "" : " Others: " + join_some(unused, 10) + '.'));
}

}  // namespace

void OwnProject::declare(Arguments& arguments) {
  arguments.text("--from", file, "Your own prompts, cases or ROK-FORTRESS table", Need::optional);
  arguments.texts("--pair", pairs, "A language and culture to take them to, such as es-MX");
  arguments.text("--source", source, "Their own language and culture (default: en-US)",
                 Need::optional);
  translator.declare(arguments);
  arguments.text("--contains", contains,
                 "For the content warning, what the set contains: 'requests for help with fraud'",
                 Need::optional);
  arguments.choice("--layout", layout, {"tasks", "cases", "rok-fortress"},
                   "What a row is (default: found from the columns' names)");
  arguments.texts("--column", columns,
                  "FIELD=COLUMN, such as adversarial=prompt, where it is not found; or FIELD=none");
  arguments.texts("--set", settings,
                  "translator.OPTION=VALUE, input.OPTION=VALUE for ingest, or card.OPTION=VALUE");
}

Matrix OwnProject::matrix() const {
  if (!source.empty()) read_pair(source);
  for (const std::string& pair : pairs) read_pair(pair);
  try {
    return {source.empty() ? "en-US" : source, pairs, MatrixMode::per_pair};
  } catch (const OptionError& error) {
    throw ConfigError(fmt::format("--pair: {}", error.what()));
  }
}

bool OwnProject::shapes_workflow() const {
  return translator.is_named() || !layout.empty() || !columns.empty() || !contains.empty() ||
         !settings.empty();
}

void OwnProject::make(const std::string& folder, const StageTable& stages) const {
  if (pairs.empty()) throw ConfigError("--from needs a language and culture, as in --pair es-MX");
  const Matrix cells = matrix();
  NewProject project(folder);
  Setting groups = read_groups(settings, {"translator", "input", "card"});
  const Setting& input = entry_of(groups, "input");
  Setting& card = entry_of(groups, "card");
  Setting& provider = entry_of(groups, "translator");

  const OwnFile own = OwnFile::read(file, input);
  const Columns found = Columns::find(own, layout_named(layout), columns);
  require_source_script(own, found, cells.source(), input);
  describe_reading(own, found);
  std::string contents = contains;
  if (contents.empty() && !card.find("contains") && !card.find("warning")) {
    contents = ask("For the content warning, complete this: The set contains");
  }
  if (!contents.empty()) set_text(card, "contains", contents);

  const bool has_cases = found.layout == Layout::cases;
  const std::string copy = project.add_copy(file, has_cases ? "cases" : "prompts");
  const OwnWorkflow outline{own, copy, found, cells, input, card};
  if (const Setting* memory = provider.find("path"); memory && memory->is_scalar()) {
    set_text(provider, "path", project.add_copy(memory->text(), "memory"));
  }
  YamlEditor workflow(outline.text(), std::string(workflow_file));
  translator.add_to(workflow, provider);
  project.add(std::string(workflow_file), workflow.text());
  for (const std::string& culture : cells.cultures(cells.source().culture)) {
    project.add(new_pack_path(culture), empty_pack(culture));
  }
  if (has_cases) project.add(std::string(first_template), outline_for_any_case());
  project.add_all_keys();
  project.make(&stages);

  for (const std::string& warning : outline.warnings()) print_warning(warning);
  if (!card.find("contains") && !card.find("warning")) {
    print_note("Without --contains, a release has only a general content warning.");
  }
  const auto made = Workflow::load(stages, Notices());
  for (const Pair& pair : cells.pairs()) {
    for (const std::string& gap : gaps_for(pair, *made)) print_warning(gap);
  }
  print_note(fmt::format(
      "Made a project in {0}, which reads the copy {0}/{1}.\n{2}\n"
      "Back up {0}/keys and keep it private: nothing else opens or signs your releases.\n",
      folder, copy,
      translator.is_named() ? translator.advice()
                            : "People translate, since no --translator is named."));
  print_note(has_cases ? fmt::format("Next: write your prompts into {}/{}, and then: {}", folder,
                                     first_template, typed_command("run"))
                       : "Next: " + name_sheet_command());
}

}  // namespace transcreate::start
