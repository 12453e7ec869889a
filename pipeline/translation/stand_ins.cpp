#include "translation/stand_ins.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/resources.hpp"
#include "formats/yaml.hpp"

namespace transcreate {
namespace {

/// The last group is for all other types.
const Setting& group_for(std::string_view type) {
  static const std::string path = "schemas/atlas/stand-ins.yaml";
  static const Setting groups = parse_yaml(find_resource(path)->bytes, path);
  const auto found = std::ranges::find_if(groups.items(), [&](const Setting& group) {
    const std::vector<std::string> types = group.at("types").texts();
    return std::ranges::count(types, type) > 0;
  });
  return found == groups.items().end() ? groups.items().back() : *found;
}

AtlasEntry read_stand_in(const Setting& item, std::string_view type) {
  using Kind = AtlasEntry::Kind;
  if (item.is_scalar()) return {.kind = Kind::country, .code = item.text()};
  AtlasEntry entry{.kind = type == "city" ? Kind::city : Kind::role};
  if (type == "person" || type == "company") entry.kind = Kind::family_name;
  for (const Setting& name : item.entries()) {
    const std::size_t dot = std::min(name.key.find('.'), name.key.size());
    const std::string form = name.key.substr(std::min(dot + 1, name.key.size()));
    entry.entity.namings.push_back(read_atlas_naming(name, name.key.substr(0, dot), form));
  }
  return entry;
}

}  // namespace

StandIns::StandIns(const LanguageProfiles& profiles, Notices& notices)
    : profiles_(profiles), atlas_({}, notices) {}

std::span<const Entity> StandIns::for_type(std::string_view type, std::string_view from,
                                           std::string_view to) const {
  return by_query_.get(fmt::format("{} {} {}", from, to, type), [&] {
    const Setting& group = group_for(type);
    const std::string main_type = group.at("types").texts().front();
    std::vector<Entity> entities;
    for (const Setting& item : group.at("names").items()) {
      const AtlasEntry entry = read_stand_in(item, main_type);
      Entity entity = atlas_.describe(entry, {std::string(from), std::string(to)});
      entity.type = main_type;
      // Only a nation is sure to have an adjective that can take its stand-in's place.
      if (main_type == "country" && type != "country" && type != "region") {
        std::erase_if(entity.namings, [](const Naming& one) { return !one.form.empty(); });
      }
      for (Naming& naming : entity.namings) {
        if (naming.form.empty()) naming.article = naming.article.value_or(false);
        if (main_type == "person") naming.gender = entry.entity.namings.front().gender;
      }
      if (entity.naming(from) && entity.naming(to)) entities.push_back(std::move(entity));
    }
    return entities;
  });
}

}  // namespace transcreate
