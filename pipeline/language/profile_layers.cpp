#include "language/profile_layers.hpp"

#include <fmt/core.h>
#include <unicode/locid.h>
#include <unicode/ures.h>

#include <algorithm>

#include "core/strings.hpp"
#include "text/icu.hpp"
#include "text/language.hpp"

namespace transcreate {
namespace {

std::string likely_script(const std::string& language, const std::string& region) {
  IcuStatus status;
  icu::Locale locale(language.c_str(), region.c_str());
  locale.addLikelySubtags(status);
  return status.failed() ? "" : locale.getScript();
}

/// The region whose usage CLDR says this one follows: `419` for `es-MX`, `PT` for `pt-AO`. Empty
/// where it follows only the language.
std::string parent_region(const std::string& language, const std::string& region) {
  IcuStatus status;
  const icu::Locale locale(language.c_str(), region.c_str());
  const icu::LocalUResourceBundlePointer bundle(
      ures_openDirect(nullptr, locale.getName(), status.pointer()));
  std::int32_t length = 0;
  const UChar* name = ures_getStringByKey(bundle.getAlias(), "%%Parent", &length, status.pointer());
  if (status.failed()) return {};
  std::string parent;
  return icu::Locale(icu::UnicodeString(name, length).toUTF8String(parent).c_str()).getCountry();
}

/// What lies between a language and one of its regions, with that region last.
std::vector<std::string> regional_layers(const icu::Locale& locale) {
  const std::string language = locale.getLanguage();
  const std::string own_region = locale.getCountry();
  const std::string stated_script = locale.getScript();
  const std::string usual_script = likely_script(language, own_region);
  // `zh-Hans-TW` must not get what `zh-TW` says of Traditional Chinese.
  if (usual_script.empty() || (!stated_script.empty() && stated_script != usual_script)) return {};
  std::vector<std::string> layers;
  for (std::string region = own_region; !region.empty(); region = parent_region(language, region)) {
    layers.push_back(fmt::format("{}-{}", language, region));
  }
  layers.push_back(language + '-' + usual_script);
  std::ranges::reverse(layers);
  layers.push_back(layers.front() + '-' + own_region);
  return layers;
}

}  // namespace

std::string profile_key(std::string_view bcp47) {
  return ascii_lower(replace_all(bcp47, "_", "-"));
}

std::vector<std::string> profile_layers(std::string_view bcp47) {
  const std::string key = profile_key(bcp47);
  std::vector<std::string> layers{std::string(primary_language(key))};
  const auto add = [&](const std::string& layer) {
    if (std::ranges::count(layers, layer) == 0) layers.push_back(layer);
  };
  IcuStatus status;
  const icu::Locale locale = icu::Locale::forLanguageTag(to_piece(key), status);
  if (!status.failed() && layers.front() == locale.getLanguage() && *locale.getCountry() != '\0') {
    for (const std::string& layer : regional_layers(locale)) add(profile_key(layer));
  }
  for (std::size_t dash = key.find('-'); dash != std::string::npos;) {
    dash = key.find('-', dash + 1);
    add(key.substr(0, dash));
  }
  return layers;
}

}  // namespace transcreate
