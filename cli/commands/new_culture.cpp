#include <fmt/core.h>

#include <algorithm>

#include "cli/commands/table.hpp"
#include "cli/console.hpp"
#include "cli/workflow_files.hpp"
#include "core/file.hpp"
#include "cultures/packs.hpp"
#include "formats/yaml.hpp"
#include "model/matrix.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

constexpr std::string_view heading =
    "# Give each entity its counterpart's name in every language, the usual name first. Where "
    "this\n"
    "# culture has nothing like it, put `no_counterpart: true` in place of `names`. Tasks that use "
    "an\n"
    "# entity are held until it is filled in.\n";

std::string outline_of(const Entity& original, const std::vector<std::string>& languages) {
  Object blanks;
  for (const std::string& language : languages) blanks.append(language, Array{});
  const Naming* naming = original.naming(languages.front());
  const std::string example =
      original.value ? original.value->amount + ' ' + original.value->unit : "";
  std::string text = fmt::format(
      "  {}:  # in {}: {}\n    type: {}\n", yaml_scalar(original.key), original.culture,
      printable(naming ? naming->names.front() : trim(example)), yaml_scalar(original.type));
  if (original.value) return text + "    value:\n";
  text += fmt::format("    names: {}\n", to_flow_yaml(blanks));
  Object forms;
  for (const Naming& other : original.namings) {
    if (!other.form.empty()) forms.set(other.form, blanks);
  }
  return forms.empty() ? text : text + fmt::format("    forms: {}\n", to_flow_yaml(forms));
}

/// The source culture's entities that need a counterpart.
std::vector<const Entity*> cultural_entities(const Packs& packs, std::string_view culture) {
  std::vector<const Entity*> entities;
  for (const Pack& pack : packs.all()) {
    for (const Entity& entity : pack.entities) {
      if (pack.culture == culture && !entity.shared && !entity.no_counterpart) {
        entities.push_back(&entity);
      }
    }
  }
  return entities;
}

void mention_missing_names(const Packs& packs, std::string_view source_culture,
                           const std::string& language) {
  for (const Pack& pack : packs.all()) {
    std::vector<std::string> keys;
    for (const Entity& entity : pack.entities) {
      const bool is_needed = entity.shared || pack.culture == source_culture;
      if (is_needed && !entity.namings.empty() && !entity.naming(language)) {
        keys.push_back(entity.key);
      }
    }
    if (!keys.empty()) {
      print_note(
          fmt::format("{} needs names in {} too, for {}.", pack.path, language, join_some(keys)));
    }
  }
}

class NewCulture final : public Command {
 public:
  void declare(Arguments& arguments, const StageTable& /*stages*/) override {
    arguments.text("CULTURE", culture_, "A code such as JP, or a pair such as ja-JP",
                   Need::required);
  }

  ExitStatus run(const StageTable& stages) override {
    const auto workflow = Workflow::load(stages, Notices(print_note));
    const Matrix matrix = read_matrix(workflow->settings());
    const Pair pair = wanted_pair(matrix);
    const Packs packs(pack_files(*workflow), workflow->notices());
    const auto existing = std::ranges::find(packs.all(), pair.culture, &Pack::culture);
    const std::string path =
        existing == packs.all().end() ? new_pack_path(pair.culture) : existing->path;
    if (path_exists(path)) throw Error(Place{path}, "it exists, and is not overwritten");

    std::vector<std::string> languages{matrix.source().language};
    if (!pair.language.empty() && pair.language != languages.front()) {
      languages.push_back(pair.language);
    }
    const std::vector<const Entity*> entities = cultural_entities(packs, matrix.source().culture);
    std::string text = fmt::format("{}culture: {}\nentities:\n", heading, pair.culture);
    for (const Entity* entity : entities) text += outline_of(*entity, languages);
    write_file(path, text);

    print_note(fmt::format("Wrote {}, with {} to fill in.", path,
                           counted(entities.size(), "counterpart")));
    mention_missing_names(packs, matrix.source().culture, languages.back());
    if (std::ranges::find(matrix.pairs(), pair) == matrix.pairs().end()) {
      print_note(fmt::format("Then add {}-{} to 'pairs' in {}.", languages.back(), pair.culture,
                             workflow_file));
    }
    return ExitStatus::done;
  }

 private:
  Pair wanted_pair(const Matrix& matrix) const {
    if (const Result<Pair> pair = Pair::parse(culture_)) return *pair;
    const std::string culture = ascii_upper(culture_);
    if (!is_culture_code(culture)) {
      throw ConfigError(
          fmt::format("'{}' is no culture code; write it like JP or ja-JP", culture_));
    }
    const auto declared = std::ranges::find(matrix.pairs(), culture, &Pair::culture);
    return declared == matrix.pairs().end() ? Pair{language_of_region(culture), culture}
                                            : *declared;
  }

  std::string culture_;
};

}  // namespace

CommandType new_culture_command() {
  return command_type<NewCulture>("new culture",
                                  "Write a pack with every entity waiting to be filled in");
}

}  // namespace transcreate
