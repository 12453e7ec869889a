#include "text/unicode.hpp"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "core/strings.hpp"
#include "text/icu.hpp"

namespace transcreate {
namespace {

constexpr char32_t replacement = 0xFFFD;

UChar32 to_icu(char32_t code_point) { return static_cast<UChar32>(code_point); }

/// Negative for a malformed sequence.
[[gnu::always_inline]] inline UChar32 decode(std::string_view text, std::size_t& at) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  UChar32 code_point = 0;
  U8_NEXT(bytes, at, text.size(), code_point);  // NOLINT(bugprone-inc-dec-in-conditions)
  return code_point;
}

std::string with_first_mapped(std::string_view text, UChar32 (*map)(UChar32)) {
  std::string mapped;
  std::size_t rest = 0;
  if (!text.empty()) {
    append_utf8(mapped, static_cast<char32_t>(map(to_icu(next_code_point(text, rest)))));
  }
  return mapped.append(text.substr(rest));
}

}  // namespace

char32_t next_non_ascii(std::string_view text, std::size_t& at) {
  const UChar32 code_point = decode(text, at);
  return code_point < 0 ? replacement : static_cast<char32_t>(code_point);
}

char32_t previous_code_point(std::string_view text, std::size_t& at) {
  const std::size_t end = at;
  do {
    --at;
  } while (at > 0 && end - at < U8_MAX_LENGTH && U8_IS_TRAIL(text[at]));
  return code_point_at(text.substr(0, end), at);
}

void append_utf8(std::string& out, char32_t code_point) {
  if (code_point < 0x80) {
    out += static_cast<char>(code_point);
    return;
  }
  std::array<char, U8_MAX_LENGTH> bytes{};
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, code_point);
  out.append(bytes.data(), length);
}

std::u32string to_code_points(std::string_view text) {
  std::u32string code_points(text.size(), 0);
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size();) code_points[count++] = next_code_point(text, at);
  code_points.resize(count);
  return code_points;
}

std::size_t count_code_points(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

std::size_t byte_of_code_point(std::string_view text, std::size_t number) {
  std::size_t at = 0;
  for (; number > 0 && at < text.size(); --number) next_code_point(text, at);
  return at;
}

bool is_valid_utf8(std::string_view text) {
  if (is_all_ascii(text)) return true;
  for (std::size_t at = 0; at < text.size();) {
    if (decode(text, at) < 0) return false;
  }
  return true;
}

std::string repair_utf8(std::string_view text) {
  if (is_valid_utf8(text)) return std::string(text);
  std::string repaired;
  for (std::size_t at = 0; at < text.size();) append_utf8(repaired, next_code_point(text, at));
  return repaired;
}

bool is_all_ascii(std::string_view text) {
  std::uint64_t seen = 0;
  for (std::uint64_t word = 0; text.size() >= sizeof word; text.remove_prefix(sizeof word)) {
    std::memcpy(&word, text.data(), sizeof word);
    seen |= word;
  }
  for (const char byte : text) seen |= static_cast<unsigned char>(byte);
  return (seen & 0x8080808080808080U) == 0;
}

bool is_plain_script(std::string_view text) {
  if (is_all_ascii(text)) return true;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = next_code_point(text, at);
    const bool is_plain = c < 0x80 || is_hangul_syllable(c) || (c >= U'à' && c <= U'ÿ') ||
                          c == U'¿' || c == U'¡' || (c >= U'一' && c <= U'鿿');
    if (!is_plain) return false;
  }
  return true;
}

std::string to_nfc(std::string text) {
  if (is_plain_script(text)) return text;
  IcuStatus status;
  const icu::Normalizer2* nfc = icu::Normalizer2::getNFCInstance(status);
  status.require("load its normalisation data");
  if (nfc->isNormalizedUTF8(to_piece(text), status) != 0) return text;
  std::string normalized;
  icu::StringByteSink<std::string> sink(&normalized);
  nfc->normalizeUTF8(0, to_piece(text), sink, nullptr, status);
  status.require("normalise a text");
  return normalized;
}

std::string fold_case(std::string_view text) {
  if (is_plain_script(text)) return ascii_lower(text);
  std::string folded;
  icu::StringByteSink<std::string> sink(&folded);
  IcuStatus status;
  icu::CaseMap::utf8Fold(0, to_piece(text), sink, nullptr, status);
  status.require("fold a text's case");
  return folded;
}

std::string with_first_upper(std::string_view text) { return with_first_mapped(text, u_totitle); }
std::string with_first_lower(std::string_view text) { return with_first_mapped(text, u_tolower); }

bool is_letter(char32_t code_point) {
  if (code_point < 0x80) return is_ascii_letter(static_cast<char>(code_point));
  return is_hangul_syllable(code_point) || u_isalpha(to_icu(code_point)) != 0;
}

bool is_lower(char32_t code_point) {
  if (code_point < 0x80) return is_ascii_lower(static_cast<char>(code_point));
  return u_islower(to_icu(code_point)) != 0;
}

bool is_upper(char32_t code_point) {
  if (code_point < 0x80) return is_ascii_upper(static_cast<char>(code_point));
  return u_isupper(to_icu(code_point)) != 0;
}

bool is_space(char32_t code_point) {
  if (code_point < 0x80) return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
  return !is_hangul_syllable(code_point) && u_isUWhiteSpace(to_icu(code_point)) != 0;
}

bool is_word_character(char32_t code_point) {
  if (code_point < 0x80) return is_ascii_alnum(static_cast<char>(code_point));
  if (is_hangul_syllable(code_point)) return true;
  return (U_GET_GC_MASK(to_icu(code_point)) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_ND_MASK)) != 0;
}

bool lacks_word_spaces(char32_t code_point) {
  constexpr char32_t first_thai = 0x0E00;
  constexpr char32_t long_vowel_mark = 0x30FC;
  if (code_point < first_thai) return false;
  if (is_hangul_syllable(code_point) || code_point == long_vowel_mark) return true;
  IcuStatus status;
  const UScriptCode script = uscript_getScript(to_icu(code_point), status.pointer());
  return script == USCRIPT_HANGUL || uscript_breaksBetweenLetters(script) != 0;
}

bool is_spaced_word_character(char32_t code_point) {
  if (code_point < 0x80) return is_ascii_alnum(static_cast<char>(code_point));
  return is_word_character(code_point) && !lacks_word_spaces(code_point);
}

std::size_t display_width(char32_t code_point) {
  if ((U_GET_GC_MASK(to_icu(code_point)) & (U_GC_MN_MASK | U_GC_CF_MASK)) != 0) return 0;
  const int width = u_getIntPropertyValue(to_icu(code_point), UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace transcreate
