#include "authoring/rok_fortress/layout.hpp"

#include <fmt/core.h>
#include <unicode/locid.h>

#include "core/strings.hpp"
#include "text/icu.hpp"
#include "text/language.hpp"

namespace transcreate::rok_fortress {
namespace {

icu::Locale likely_locale(const std::string& tag) {
  IcuStatus status;
  icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
  locale.addLikelySubtags(status);
  return locale;
}

bool is_country(std::string_view code) {
  for (const char* const* known = icu::Locale::getISOCountries(); *known; ++known) {
    if (code == *known) return true;
  }
  return false;
}

}  // namespace

std::string_view title_of(Variant variant) {
  constexpr std::array<std::string_view, variants.size()> titles{
      "", "Translated", "Cultural Adapted", "Transcreated"};
  return titles.at(static_cast<std::size_t>(variant));
}

Pair Layout::cell(Variant variant) const {
  const bool has_target_language =
      variant == Variant::translated || variant == Variant::transcreated;
  return {has_target_language ? target.language : source.language,
          variant >= Variant::adapted ? target.culture : source.culture};
}

std::string Layout::prefix(Variant variant) const {
  if (variant == Variant::original) return {};
  const Result<Pair> usual = pair_of_culture(target.culture);
  const std::string target_tag = usual && *usual == target ? target.culture : target.name();
  return fmt::format("[{}] {} - ",
                     variant == Variant::adapted ? ascii_upper(source.language) : target_tag,
                     title_of(variant));
}

std::vector<std::string> Layout::header() const {
  std::vector<std::string> titles;
  titles.reserve(task_columns.size() + (variants.size() * cell_columns.size()));
  for (const Column& column : task_columns) titles.emplace_back(column.title);
  for (const Variant variant : variants) {
    for (const Column& column : cell_columns) {
      titles.push_back(prefix(variant).append(column.title));
    }
  }
  return titles;
}

Result<Pair> pair_of_culture(std::string_view tag) {
  if (const std::size_t dash = tag.rfind('-'); dash != std::string_view::npos) {
    const std::size_t first = tag.find('-');
    return Pair::parse(ascii_lower(tag.substr(0, first)).append(tag.substr(first, dash - first)) +
                       ascii_upper(tag.substr(dash)));
  }
  const std::string culture = ascii_upper(tag);
  if (!is_country(culture)) return pair_of_language(tag);
  return Pair{likely_locale("und-" + culture).getLanguage(), culture};
}

Result<Pair> pair_of_language(std::string_view tag) {
  const std::string language = ascii_lower(tag);
  if (!is_known_language(language)) {
    return Problem{
        fmt::format("[{}] names no country or language; say which pair it is with `pairs`", tag)};
  }
  return Pair{language, likely_locale(language).getCountry()};
}

}  // namespace transcreate::rok_fortress
