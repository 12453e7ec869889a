#include "text/language.hpp"

#include <unicode/locid.h>

#include <algorithm>
#include <set>
#include <span>

#include "core/strings.hpp"
#include "text/icu.hpp"

namespace transcreate {

bool is_language_tag(std::string_view text) {
  const std::vector<std::string_view> subtags = split(text, '-');
  const std::string_view first = subtags.front();
  return first.size() >= 2 && first.size() <= 3 && std::ranges::all_of(first, is_ascii_lower) &&
         std::ranges::all_of(subtags, [](std::string_view subtag) {
           return !subtag.empty() && subtag.size() <= 8 &&
                  std::ranges::all_of(subtag, is_ascii_alnum);
         });
}

std::string_view primary_language(std::string_view language) {
  return language.substr(0, language.find('-'));
}

bool is_traditional_chinese(std::string_view language) {
  const std::string tag = ascii_lower(language);
  return tag.starts_with("zh-hant") || tag == "zh-tw" || tag == "zh-hk" || tag == "zh-mo";
}

std::string three_letter_code(std::string_view language) {
  return uloc_getISO3Language(std::string(primary_language(language)).c_str());
}

bool is_known_language(std::string_view text) {
  return is_language_tag(text) && !three_letter_code(text).empty();
}

std::string regional_variety(std::string_view language, std::string_view region) {
  static const auto regions = [] {
    StringMap<std::set<std::string, std::less<>>> by_language;
    std::int32_t count = 0;
    const icu::Locale* first = icu::Locale::getAvailableLocales(count);
    for (const icu::Locale& locale : std::span(first, static_cast<std::size_t>(count))) {
      by_language[locale.getLanguage()].insert(locale.getCountry());
    }
    return by_language;
  }();
  std::string tag(language);
  IcuStatus status;
  const icu::Locale locale = icu::Locale::forLanguageTag(to_piece(language), status);
  if (language.empty() || region.empty() || *locale.getCountry() != '\0') return tag;
  const auto* known = find_in(regions, primary_language(language));
  const bool is_spoken = known ? known->contains(region) : !language_of_region(region).empty();
  return is_spoken ? tag.append("-").append(region) : tag;
}

std::string region_of_language(std::string_view language) {
  IcuStatus status;
  icu::Locale locale = icu::Locale::forLanguageTag(to_piece(language), status);
  locale.addLikelySubtags(status);
  return status.failed() || !is_known_language(language) ? "" : locale.getCountry();
}

std::string language_of_region(std::string_view region) {
  icu::Locale locale("und", std::string(region).c_str());
  if (std::string_view(locale.getISO3Country()).empty()) return {};
  IcuStatus status;
  locale.addLikelySubtags(status);
  return status.failed() ? "" : locale.getLanguage();
}

std::string english_name_of_region(std::string_view region) {
  const icu::Locale locale("und", std::string(region).c_str());
  if (region != locale.getCountry()) return std::string(region);
  icu::UnicodeString display;
  std::string name;
  return locale.getDisplayCountry(icu::Locale::getEnglish(), display).toUTF8String(name);
}

}  // namespace transcreate
