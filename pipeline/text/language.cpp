#include "text/language.hpp"

#include <unicode/localematcher.h>
#include <unicode/locdspnm.h>
#include <unicode/locid.h>
#include <unicode/region.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <memory>
#include <set>
#include <span>

#include "core/memo.hpp"
#include "core/strings.hpp"
#include "text/icu.hpp"

namespace transcreate {
namespace {

icu::Locale tagged_locale(std::string_view tag) {
  IcuStatus status;
  return icu::Locale::forLanguageTag(to_piece(tag), status);
}

}  // namespace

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
  if (language.empty() || region.empty() || !parts_of(language).region.empty()) return tag;
  const auto* known = find_in(regions, primary_language(language));
  const bool is_spoken = known ? known->contains(region) : !language_of_region(region).empty();
  return is_spoken ? tag.append("-").append(region) : tag;
}

const TagParts& parts_of(std::string_view tag) {
  static const LoadOnce<TagParts> known;
  return known.get(tag, [&] {
    icu::Locale locale = tagged_locale(tag);
    TagParts parts{.language = ascii_lower(primary_language(tag)),
                   .region = locale.getCountry(),
                   .names_script = *locale.getScript() != '\0'};
    IcuStatus status;
    locale.addLikelySubtags(status);
    parts.script = locale.getScript();
    return parts;
  });
}

bool is_script_code(std::string_view text) {
  return text.size() == 4 &&
         u_getPropertyValueEnum(UCHAR_SCRIPT, std::string(text).c_str()) != UCHAR_INVALID_CODE;
}

bool region_contains(std::string_view area, std::string_view region) {
  IcuStatus status;
  const icu::Region* outer = icu::Region::getInstance(std::string(area).c_str(), status);
  const icu::Region* inner = icu::Region::getInstance(std::string(region).c_str(), status);
  return outer != nullptr && inner != nullptr && outer->contains(*inner) != 0;
}

std::string nearest_variety(std::string_view tag, std::span<const std::string> offered) {
  IcuStatus status;
  icu::LocaleMatcher::Builder builder;
  for (const std::string& one : offered) builder.addSupportedLocale(tagged_locale(one));
  const icu::LocaleMatcher matcher = builder.build(status);
  const icu::Locale wanted = tagged_locale(tag);
  const std::int32_t best = matcher.getBestMatchResult(wanted, status).getSupportedIndex();
  return offered[static_cast<std::size_t>(std::max(best, 0))];
}

bool needs_naming(std::string_view tag) {
  const TagParts& parts = parts_of(tag);
  if (parts.region.empty()) return false;
  if (parts.region != region_of_language(parts.language)) return true;
  const auto name_as = [&](UDialectHandling handling) {
    const std::unique_ptr<icu::LocaleDisplayNames> names(
        icu::LocaleDisplayNames::createInstance(icu::Locale::getEnglish(), handling));
    icu::UnicodeString name;
    names->localeDisplayName(icu::Locale(parts.language.c_str(), parts.region.c_str()), name);
    return name;
  };
  return name_as(ULDN_DIALECT_NAMES) != name_as(ULDN_STANDARD_NAMES);
}

std::string region_of_language(std::string_view language) {
  IcuStatus status;
  icu::Locale locale = tagged_locale(language);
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
