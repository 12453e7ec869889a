#pragma once

#include <span>
#include <string>
#include <string_view>

/// BCP 47 language tags.
namespace transcreate {

/// Whether it has the form of one, such as `ko` or `zh-Hant`.
bool is_language_tag(std::string_view text);
/// Whether ICU also knows its language.
bool is_known_language(std::string_view text);
/// `pt` for `pt-BR`.
std::string_view primary_language(std::string_view language);
/// `zh-Hant`, or Chinese of a region that writes it, in any letter case.
bool is_traditional_chinese(std::string_view language);
/// `spa` for `es`; empty for an unknown language.
std::string three_letter_code(std::string_view language);

/// `es-MX` for `es` and `MX`. It is the language alone where that names a region already, or where
/// ICU knows the language and no variety of it in that region.
std::string regional_variety(std::string_view language, std::string_view region);

struct TagParts {
  std::string language;
  std::string script;  ///< The likely one where the tag names none: `Hant` for `zh-TW`.
  std::string region;  ///< Empty where the tag names none.
  bool names_script = false;
};
/// The tag may be in any letter case. The reference lasts as long as the program.
const TagParts& parts_of(std::string_view tag);
/// Whether it is four letters that name a script, such as `Hant`.
bool is_script_code(std::string_view text);
/// Whether an area such as `419`, Latin America, holds the region.
bool region_contains(std::string_view area, std::string_view region);
/// The one that a reader of `tag` takes to best, by CLDR: `es-419` for `es-MX`. Failing all, the
/// first.
std::string nearest_variety(std::string_view tag, std::span<const std::string> offered);
/// Whether people would not expect it from its language's name alone: its region is not the main
/// one, or it has a name of its own, as European Spanish has.
bool needs_naming(std::string_view tag);

/// The main language of a country, such as `ja` for `JP`; empty where ICU knows none.
std::string language_of_region(std::string_view region);
/// The main country of a language, such as `KR` for `ko` and `TW` for `zh-Hant`; may be empty.
std::string region_of_language(std::string_view language);
/// `Japan` for `JP`; the code itself where ICU knows no such region.
std::string english_name_of_region(std::string_view region);

}  // namespace transcreate
