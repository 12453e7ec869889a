#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace transcreate {

/// A range of bytes in a UTF-8 text.
struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - begin; }
  std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
  bool overlaps(const Span& other) const { return begin < other.end && other.begin < end; }
  bool operator==(const Span&) const = default;
};

char32_t next_non_ascii(std::string_view text, std::size_t& at);

/// The code point at `at`, which it moves past; U+FFFD for a malformed byte.
inline char32_t next_code_point(std::string_view text, std::size_t& at) {
  const auto byte = static_cast<unsigned char>(text[at]);
  if (byte >= 0x80) return next_non_ascii(text, at);
  ++at;
  return byte;
}

/// The code point that ends at `at`, which moves to its start.
char32_t previous_code_point(std::string_view text, std::size_t& at);
/// The code point that starts or ends at a position; 0 at the edge of the text.
inline char32_t code_point_at(std::string_view text, std::size_t at) {
  return at < text.size() ? next_code_point(text, at) : 0;
}
inline char32_t code_point_before(std::string_view text, std::size_t at) {
  if (at == 0) return 0;
  const auto byte = static_cast<unsigned char>(text[at - 1]);
  return byte < 0x80 ? byte : previous_code_point(text, at);
}
void append_utf8(std::string& out, char32_t code_point);
std::u32string to_code_points(std::string_view text);
std::size_t count_code_points(std::string_view text);
/// Where the code point of this number starts; past the last, the end of the text.
std::size_t byte_of_code_point(std::string_view text, std::size_t number);

bool is_valid_utf8(std::string_view text);
/// With U+FFFD for each malformed byte, so that it can be shown or stored as JSON.
std::string repair_utf8(std::string_view text);
bool is_all_ascii(std::string_view text);
/// A quick test that most prose passes: it is in NFC, and folding changes only its ASCII letters.
bool is_plain_script(std::string_view text);

std::string to_nfc(std::string text);
std::string fold_case(std::string_view text);
std::string with_first_upper(std::string_view text);
std::string with_first_lower(std::string_view text);

bool is_letter(char32_t code_point);
bool is_upper(char32_t code_point);
bool is_lower(char32_t code_point);
bool is_space(char32_t code_point);
/// A letter, digit or combining mark.
bool is_word_character(char32_t code_point);
constexpr bool is_hangul_syllable(char32_t c) { return c >= 0xAC00 && c <= 0xD7A3; }
/// Whether its script runs words together or glues particles to them: Han, kana, Hangul, Thai and
/// their neighbours.
bool lacks_word_spaces(char32_t code_point);
/// A word character of a script that puts spaces between its words.
bool is_spaced_word_character(char32_t code_point);
/// Columns on a terminal.
std::size_t display_width(char32_t code_point);

}  // namespace transcreate
