#include "text/han.hpp"

#include <unicode/translit.h>
#include <unicode/ucnv.h>
#include <unicode/uniset.h>

#include <memory>

#include "text/icu.hpp"
#include "text/language.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

/// The characters that one script's own encoding has and the other's lacks. Converting the text
/// would not tell, since 台, 后 and 里 are Traditional characters and also simplify others.
icu::UnicodeSet han_only_in(const char* encoding, const char* other) {
  IcuStatus status;
  const auto characters_of = [&](const char* name) {
    const icu::LocalUConverterPointer converter(ucnv_open(name, status.pointer()));
    icu::UnicodeSet set;
    ucnv_getUnicodeSet(converter.getAlias(), set.toUSet(), UCNV_ROUNDTRIP_SET, status.pointer());
    return set;
  };
  icu::UnicodeSet only(icu::UnicodeString(u"[:Han:]"), status);
  only.retainAll(characters_of(encoding)).removeAll(characters_of(other));
  status.require("list Chinese characters");
  return only;
}

}  // namespace

bool is_in_other_han(std::string_view language, std::string_view text) {
  if (!language.starts_with("zh-")) return false;
  static const icu::UnicodeSet simplified = han_only_in("EUC-CN", "Big5");
  static const icu::UnicodeSet traditional = han_only_in("Big5", "EUC-CN");
  // Either encoding also lacks some rare characters that both scripts share.
  if (in_han_of(language, text) == text) return false;
  std::ptrdiff_t lean_to_simplified = 0;
  for (const char32_t c : to_code_points(text)) {
    if (simplified.contains(static_cast<UChar32>(c)) != 0) ++lean_to_simplified;
    if (traditional.contains(static_cast<UChar32>(c)) != 0) --lean_to_simplified;
  }
  return is_traditional_chinese(language) ? lean_to_simplified > 0 : lean_to_simplified < 0;
}

std::string other_han_message(std::string_view language) {
  return std::string("the translation is in ")
      .append(is_traditional_chinese(language) ? "Simplified" : "Traditional")
      .append(" characters, which ")
      .append(language)
      .append(" does not use");
}

std::string in_han_of(std::string_view language, std::string_view text) {
  const auto open = [](const char* name) {
    IcuStatus status;
    std::unique_ptr<icu::Transliterator> opened(
        icu::Transliterator::createInstance(name, UTRANS_FORWARD, status));
    status.require("convert Chinese characters");
    return opened;
  };
  static const auto to_traditional = open("Simplified-Traditional");
  static const auto to_simplified = open("Traditional-Simplified");
  icu::UnicodeString wide = icu::UnicodeString::fromUTF8(to_piece(text));
  (is_traditional_chinese(language) ? to_traditional : to_simplified)->transliterate(wide);
  std::string converted;
  return wide.toUTF8String(converted);
}

}  // namespace transcreate
