#include <fmt/core.h>

#include <algorithm>

#include "authoring/taxonomy.hpp"
#include "authoring/templates.hpp"
#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/workflow_files.hpp"
#include "core/file.hpp"
#include "core/resources.hpp"
#include "core/strings.hpp"

namespace transcreate {
namespace {

std::string outline_for(const std::string& code, const Taxonomy& taxonomy) {
  const std::string_view title = taxonomy.title(code);
  const std::string_view domain = taxonomy.domain_of(code);
  std::string text(find_resource("schemas/template-outline.yaml")->bytes);
  text = replace_all(text, "CODE", code);
  text = replace_all(
      text, "DOMAIN",
      to_json(Value(domain.empty() ? "Criminal & Financial Illicit Activities" : domain)));
  return title.empty() ? text : fmt::format("# {}\n{}", printable(title), text);
}

class NewCategory final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("CODE", code_, "An ICCS code, such as 0703", Need::required);
  }

  ExitStatus run(const StageTable& stages) override {
    // A project's first template comes before its workflow can be valid.
    std::unique_ptr<Workflow> workflow = try_load(stages);
    Notices notices(print_note);
    const Taxonomy taxonomy(
        workflow ? files_under(*workflow, "taxonomy") : std::vector<std::string>(), notices);
    const Result<std::string> code = taxonomy.read_code(code_, Zeros::as_written);
    if (!code) throw ConfigError(code.reason());

    const Templates templates(workflow ? files_under(*workflow, "templates")
                                       : expand_path(std::string(project_templates)),
                              notices);
    if (const std::vector<Template>* group = find_in(templates.by_code(), *code);
        group != nullptr && !group->empty()) {
      throw Error(group->front().place,
                  fmt::format("{} has a template here; add further ones to its list", *code));
    }
    const std::string path = fmt::format("templates/{}.yaml", *code);
    if (path_exists(path)) throw Error(Place{path}, "it exists, and is not overwritten");
    write_file(path, outline_for(*code, taxonomy));
    print_note(fmt::format(
        "Wrote {}. Put your own prompts and questions in it, then: transcreate run", path));

    workflow = try_load(stages);
    if (!workflow || std::ranges::count(files_under(*workflow, "templates"), path) == 0) {
      print_warning(
          "no subgoals stage reads it yet; see its option 'templates', and run 'transcreate "
          "check'");
    }
    return ExitStatus::done;
  }

 private:
  static std::unique_ptr<Workflow> try_load(const StageTable& stages) {
    try {
      return Workflow::load(stages, Notices(print_note));
    } catch (const ConfigError&) {
      if (!path_exists(std::string(workflow_file))) throw;
      return nullptr;
    }
  }

  std::string code_;
};

}  // namespace

CommandType new_category_command() {
  return command_type<NewCategory>("new category", "Write a template for an ICCS code");
}

}  // namespace transcreate
