#include "masking/people/places.hpp"

#include "core/memo.hpp"
#include "cultures/atlas/world.hpp"

namespace transcreate {
namespace {

StringMap<PlaceSize> load_place_sizes(std::string_view language) {
  StringMap<PlaceSize> sizes;
  for (const auto& [code, name] : lesser_places(language)) {
    const bool is_state = code.find('-') != std::string_view::npos;
    PlaceSize& size = sizes[std::string(name)];
    size = std::max(size, is_state ? PlaceSize::large : PlaceSize::town);
  }
  const Countries countries(language);
  for (const AtlasEntry& country : countries.all()) {
    if (country.kind != AtlasEntry::Kind::country) continue;
    for (const Naming& naming : country.entity.namings) {
      for (const std::string& name : naming.names) sizes[name] = PlaceSize::large;
    }
  }
  return sizes;
}

}  // namespace

PlaceSize place_named(std::string_view name, const LanguageProfile& profile) {
  static const LoadOnce<StringMap<PlaceSize>> by_language;
  const PlaceSize* size = find_in(
      by_language.get(profile.language, [&] { return load_place_sizes(profile.language); }), name);
  return size ? *size : PlaceSize::none;
}

}  // namespace transcreate
