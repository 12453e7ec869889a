#pragma once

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

/// The main language of a country, such as `ja` for `JP`; empty where ICU knows none.
std::string language_of_region(std::string_view region);
/// The main country of a language, such as `KR` for `ko` and `TW` for `zh-Hant`; may be empty.
std::string region_of_language(std::string_view language);
/// `Japan` for `JP`; the code itself where ICU knows no such region.
std::string english_name_of_region(std::string_view region);

}  // namespace transcreate
