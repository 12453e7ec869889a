#include "authoring/templates.hpp"

#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/yaml.hpp"
#include "model/iccs.hpp"

namespace transcreate {

void declare_inheritance(OptionSet& options, Inheritance& inheritance) {
  options.add("inherit", inheritance, {"nearest", "all"},
              "Use the templates of the nearest code that has any, or of all above a case");
}

Templates::Templates(const std::vector<std::string>& files, Notices& notices) {
  StringMap<Place> places;
  for (const std::string& path : files) {
    const Setting root = load_yaml(path, notices);
    for (const Setting& group : root.entries()) {
      if (group.key != any_category && !is_iccs_code(group.key)) {
        group.fail(
            "templates stand under an ICCS code of 2, 4, 5 or 6 digits, such as 0701, or "
            "under \"*\" for all other cases");
      }
      for (const Setting& node : group.is_map() ? std::vector{group} : group.items()) {
        Template read = read_template(node);
        if (const auto [other, is_new] = places.try_emplace(read.id, read.place); !is_new) {
          node.at("id").fail(fmt::format("the template at {} has this id too; rename one",
                                         to_string(other->second)));
        }
        by_code_[group.key].push_back(std::move(read));
      }
    }
  }
}

std::vector<const Template*> Templates::for_category(std::string_view code, Inheritance inheritance,
                                                     Reads& reads) const {
  std::vector<std::string_view> keys;
  for (; is_iccs_code(code); code = iccs_parent(code)) keys.push_back(code);
  keys.push_back(any_category);
  std::vector<const Template*> found;
  for (const std::string_view key : keys) {
    if (inheritance == Inheritance::nearest && !found.empty()) break;
    reads.note(*this, key);
    if (const std::vector<Template>* group = find_in(by_code_, key)) {
      for (const Template& one : *group) found.push_back(&one);
    }
  }
  return found;
}

Digest Templates::fingerprint(std::string_view key) const {
  const std::vector<Template>* group = find_in(by_code_, key);
  if (!group) return {};
  KeyHasher hasher("templates");
  for (const Template& one : *group) hasher.add(one.digest);
  return hasher.finish();
}

std::string Templates::describe(std::string_view key) const {
  const std::vector<Template>* group = find_in(by_code_, key);
  if (!group) return {};
  std::vector<std::string> lines;
  for (const Template& one : *group) {
    lines.push_back(fmt::format("template {} ({})", one.id, to_string(one.place)));
  }
  return join(lines, ", ");
}

}  // namespace transcreate
