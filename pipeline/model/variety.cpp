#include "model/variety.hpp"

#include <cstdint>

#include "core/memo.hpp"
#include "core/resources.hpp"
#include "formats/yaml.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

/// A private subtag, for seeking only what is marked with a language and nothing more.
constexpr std::string_view unmarked_subtag = "-x-unmarked";

}  // namespace

Variety::Variety(std::string_view named, std::string_view variety)
    : language(named),
      tag(variety),
      is_major(written_standard(named) != written_standard(variety)),
      is_worth_naming(named != variety && needs_naming(variety)) {}

std::vector<std::string> Variety::tags_to_seek() const {
  // Where the workflow's only Portuguese is that of Portugal, so is its file headed `pt`.
  if (is_major) return {tag, language + std::string(unmarked_subtag)};
  return {tag};
}

const std::string& written_standard(std::string_view tag) {
  static const LoadOnce<std::string> known;
  return known.get(tag, [&] {
    static const std::string path = "schemas/varieties.yaml";
    static const Setting standards = parse_yaml(find_resource(path)->bytes, path);
    const TagParts& parts = parts_of(tag);
    if (parts.script != parts_of(parts.language).script) return parts.language + '-' + parts.script;
    const Setting* listed = standards.find(parts.language);
    if (!listed) return parts.language;
    const std::vector<std::string> tags = listed->texts();
    const std::string nearest = nearest_variety(tag, tags);
    return nearest == tags.front() ? parts.language : nearest;
  });
}

std::optional<int> variety_distance(std::string_view offered, std::string_view wanted) {
  enum Distance : std::uint8_t { same, wider_region, script_alone, language_alone, any_region };
  const TagParts& has = parts_of(offered);
  const TagParts& wants = parts_of(wanted);
  if (has.language != wants.language) return std::nullopt;
  if (wanted.ends_with(unmarked_subtag)) {
    return offered == primary_language(offered) ? std::optional<int>(same) : std::nullopt;
  }
  if (written_standard(offered) != written_standard(wanted)) return std::nullopt;
  if (has.region == wants.region) return same;
  if (has.region.empty()) return has.names_script ? script_alone : language_alone;
  if (wants.region.empty()) return any_region;
  if (region_contains(has.region, wants.region)) return wider_region;
  return std::nullopt;
}

}  // namespace transcreate
