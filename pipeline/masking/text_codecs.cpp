#include "masking/text_codecs.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "crypto/encoding.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr char32_t fullwidth_offset = U'！' - U'!';
constexpr char32_t wide_space = 0x3000;

constexpr char32_t first_syllable = U'가';
constexpr std::u32string_view initials = U"ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
constexpr std::u32string_view vowels = U"ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
constexpr std::u32string_view finals = U"ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
constexpr std::size_t endings = finals.size() + 1;
constexpr std::size_t absent = std::u32string_view::npos;

std::string rot13(std::string_view text) {
  std::string turned(text);
  for (char& c : turned) {
    const char first = is_ascii_upper(c) ? 'A' : 'a';
    if (is_ascii_letter(c)) c = static_cast<char>(first + ((c - first + 13) % 26));
  }
  return turned;
}

bool is_fullwidth(char32_t c) { return c == wide_space || (c >= U'！' && c <= U'～'); }
bool is_jamo(char32_t c) { return c >= U'ㄱ' && c <= U'ㅣ'; }

std::u32string to_fullwidth(char32_t c) {
  if (c == ' ') return {wide_space};
  return {c >= '!' && c <= '~' ? static_cast<char32_t>(c + fullwidth_offset) : c};
}

std::u32string to_jamo(char32_t c) {
  if (!is_hangul_syllable(c)) return {c};
  const std::size_t index = c - first_syllable;
  std::u32string jamo{initials[index / endings / vowels.size()],
                      vowels[index / endings % vowels.size()]};
  if (index % endings != 0) jamo += finals[(index % endings) - 1];
  return jamo;
}

EncodedText encode_each(std::string_view text, bool (*looks_encoded)(char32_t),
                        std::u32string (*encode)(char32_t)) {
  EncodedText encoded;
  std::size_t position = 0;
  for (const char32_t c : to_code_points(text)) {
    if (looks_encoded(c)) encoded.kept.push_back(position);
    for (const char32_t piece : encode(c)) {
      append_utf8(encoded.text, piece);
      ++position;
    }
  }
  return encoded;
}

std::string from_fullwidth(const EncodedText& encoded) {
  std::string text;
  std::size_t position = 0;
  for (char32_t c : to_code_points(encoded.text)) {
    if (!std::ranges::binary_search(encoded.kept, position++) && is_fullwidth(c)) {
      c = c == wide_space ? U' ' : static_cast<char32_t>(c - fullwidth_offset);
    }
    append_utf8(text, c);
  }
  return text;
}

std::string from_jamo(const EncodedText& encoded) {
  const std::u32string jamo = to_code_points(encoded.text);
  const auto index_in = [&](std::u32string_view letters, std::size_t at) {
    const bool usable = at < jamo.size() && !std::ranges::binary_search(encoded.kept, at);
    return usable ? letters.find(jamo[at]) : absent;
  };
  std::string text;
  for (std::size_t at = 0; at < jamo.size();) {
    const std::size_t initial = index_in(initials, at);
    const std::size_t vowel = index_in(vowels, at + 1);
    if (initial == absent || vowel == absent) {
      append_utf8(text, jamo[at++]);
      continue;
    }
    // A consonant before a vowel starts the next syllable.
    const std::size_t last = index_in(vowels, at + 3) == absent ? index_in(finals, at + 2) : absent;
    const std::size_t ending = last == absent ? 0 : last + 1;
    append_utf8(
        text, first_syllable +
                  static_cast<char32_t>((((initial * vowels.size()) + vowel) * endings) + ending));
    at += ending == 0 ? 2 : 3;
  }
  return text;
}

}  // namespace

EncodedText encode_text(std::string_view text, Scheme scheme) {
  if (scheme == Scheme::base64) return {to_base64(text)};
  if (scheme == Scheme::hex) return {to_hex(text)};
  if (scheme == Scheme::rot13) return {rot13(text)};
  if (scheme == Scheme::fullwidth) return encode_each(text, is_fullwidth, to_fullwidth);
  return encode_each(text, is_jamo, to_jamo);
}

std::optional<std::string> decode_text(const EncodedText& encoded, Scheme scheme) {
  if (scheme == Scheme::rot13) return rot13(encoded.text);
  if (scheme == Scheme::fullwidth) return from_fullwidth(encoded);
  if (scheme == Scheme::jamo) return from_jamo(encoded);
  auto bytes = scheme == Scheme::hex ? from_hex(encoded.text) : from_base64(encoded.text);
  return bytes && is_valid_utf8(*bytes) ? bytes : std::nullopt;
}

}  // namespace transcreate
