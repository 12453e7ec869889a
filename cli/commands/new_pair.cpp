#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/start/new_pairs.hpp"
#include "cli/start/translator.hpp"
#include "cli/typed_command.hpp"
#include "cli/workflow_files.hpp"
#include "core/file.hpp"
#include "core/strings.hpp"
#include "cultures/packs.hpp"
#include "formats/text_file.hpp"

namespace transcreate {
namespace {

class NewPair final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("PAIR", name_, "A language and a culture, such as ko-KR", Need::required);
    translator_.declare(arguments);
    arguments.texts("--set", settings_, "translator.OPTION=VALUE, such as translator.url=URL");
  }

  ExitStatus run(const StageTable& stages) override {
    const Pair pair = start::read_pair(name_);
    const auto before = Workflow::load(stages, Notices(print_note));
    const std::string path(workflow_file);
    YamlEditor workflow(read_text_file(path, before->notices()), path);
    const bool is_new = add_pair(pair, workflow);
    translator_.add_to(workflow, start::read_groups(settings_, {"translator"}).at("translator"));

    Workflow after(workflow.root(), stages, Notices());
    after.build(after.all_positions());
    const std::string pack = new_pack_path(pair.culture);
    const bool has_pack = Packs(pack_files(after), before->notices()).has_culture(pair.culture);
    if (!has_pack && !path_exists(pack)) write_file(pack, start::empty_pack(pair.culture));
    write_file(path, workflow.text());

    for (const std::string& gap : start::gaps_for(pair, after)) print_warning(gap);
    if (!read_matrix(after.settings()).is_per_pair()) {
      print_warning(
          fmt::format("every task now waits for {}; with the line 'matrix: per-pair' in {}, the "
                      "other pairs would not",
                      name_, path));
    }
    if (is_new) print_note(fmt::format("Added {} to {}.", name_, path));
    print_note(translator_.is_named() ? translator_.advice()
                                      : "People translate what the workflow's providers cannot.");
    const bool masks = std::ranges::any_of(
        after.steps(), [](const Step& step) { return step.stage->type().name == "obfuscate"; });
    print_note("Next: " + (masks ? name_sheet_command() : typed_command("run")));
    return ExitStatus::done;
  }

 private:
  /// At the end, since the first pair of a language decides on its variety.
  bool add_pair(const Pair& pair, YamlEditor& workflow) const {
    const Setting* listed = workflow.root().find("pairs");
    std::vector<std::string> pairs = listed ? listed->texts() : std::vector<std::string>();
    if (std::ranges::count(pairs, pair.name()) > 0) {
      if (translator_.is_named()) return false;
      throw ConfigError(listed->place, fmt::format("the workflow has {} already", name_));
    }
    pairs.push_back(pair.name());
    workflow.set("pairs", to_array(pairs));
    return true;
  }

  std::string name_;
  start::Translator translator_;
  std::vector<std::string> settings_;
};

}  // namespace

CommandType new_pair_command() {
  return command_type<NewPair>("new pair", "Add a language and culture to the workflow");
}

}  // namespace transcreate
