#include "sampling/signs.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "core/strings.hpp"
#include "sampling/grams.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

bool is_among(char32_t c, std::u32string_view characters) {
  return characters.find(c) != std::u32string_view::npos;
}

bool is_of_category(char32_t c, std::uint32_t mask) {
  return (U_GET_GC_MASK(static_cast<UChar32>(c)) & mask) != 0;
}

bool is_decimal_digit(char32_t c) { return is_of_category(c, U_GC_ND_MASK); }

/// Unicode files some signs under punctuation, and the backtick, which only quotes, under symbols.
bool is_always_sign(char32_t c) {
  return is_among(c, U"#%&*/@\\§‰‱٪′″") || (c != U'`' && is_of_category(c, U_GC_S_MASK));
}

/// Wide signs become narrow ones, and a minus or a short dash a hyphen.
char32_t plain_form(char32_t c) {
  constexpr char32_t wide_offset = U'！' - U'!';
  if (c >= U'！' && c <= U'～' && !is_word_character(c)) return c - wide_offset;
  return is_among(c, U"‐‑‒–−") ? U'-' : c;
}

/// Tells a sign from punctuation by what stands round it.
class SignReader {
 public:
  explicit SignReader(std::u32string_view text) : text_(text) {}

  bool is_sign(std::ptrdiff_t at) const {
    const char32_t c = character(at);
    const char32_t before = character(at - 1);
    const char32_t after = character(at + 1);
    switch (c) {
      case U'-':
        return is_minus(at);
      case U'.':
        return is_decimal_digit(after) && (is_decimal_digit(before) || is_opening(before));
      case U'!':
        return after == U'=';
      case U'(':
        return is_decimal_digit(before) || is_operator(beside(at, -1));
      case U')':
        return is_operator(beside(at, 1));
      default:
        if (is_among(c, U",:·٫٬")) return is_decimal_digit(before) && is_decimal_digit(after);
        return is_always_sign(c);
    }
  }

 private:
  /// A space past either end.
  char32_t character(std::ptrdiff_t at) const {
    return at < 0 || at >= std::ssize(text_) ? U' ' : text_[static_cast<std::size_t>(at)];
  }

  /// The nearest position in that direction that holds no space.
  std::ptrdiff_t beside(std::ptrdiff_t at, std::ptrdiff_t step) const {
    at += step;
    while (at >= 0 && at < std::ssize(text_) && is_space(character(at))) at += step;
    return at;
  }

  static bool is_opening(char32_t c) {
    return is_space(c) || is_always_sign(c) || is_among(c, U"(-");
  }

  bool is_operator(std::ptrdiff_t at) const {
    return is_among(character(at), U"+*/^×÷") || (character(at) == U'-' && is_minus(at));
  }

  /// Such as the x of `x-1`.
  bool is_lone_letter(std::ptrdiff_t at) const {
    const auto is_in_word = [](char32_t c) { return is_letter(c) || is_among(c, U"'’"); };
    const char32_t c = character(at);
    return c >= U'a' && c <= U'z' && !is_in_word(character(at - 1)) &&
           !is_in_word(character(at + 1));
  }

  bool starts_number(std::ptrdiff_t at) const {
    const char32_t c = character(at);
    return is_decimal_digit(c) || is_of_category(c, U_GC_SC_MASK) ||
           (c == U'.' && is_decimal_digit(character(at + 1)));
  }

  /// In `8 - 2`, `-5` and `grade a-`, but not in `well-known`, `covid-19` or `10-year`.
  bool is_minus(std::ptrdiff_t at) const {
    const std::ptrdiff_t left = beside(at, -1);
    const std::ptrdiff_t right = beside(at, 1);
    const bool follows_operand = is_decimal_digit(character(left)) ||
                                 is_among(character(left), U")%") || is_lone_letter(left);
    const bool precedes_operand =
        starts_number(right) || character(right) == U'(' || is_lone_letter(right);
    const char32_t before = character(at - 1);
    const bool is_hyphen_of_word = is_letter(before) && !lacks_word_spaces(before);
    const bool is_negative = starts_number(at + 1) && !is_hyphen_of_word;
    const bool ends_grade = is_lone_letter(at - 1) && !is_word_character(character(at + 1));
    return (follows_operand && precedes_operand) || is_negative || ends_grade;
  }

  std::u32string_view text_;
};

}  // namespace

std::string text_with_signs(std::string_view original) {
  std::u32string characters = to_code_points(fold_case(to_nfc(std::string(original))));
  for (char32_t& c : characters) c = c < 0x80 ? c : plain_form(c);
  const SignReader reader(characters);
  std::string text;
  text.reserve(original.size());
  bool after_gap = false;
  bool takes_space = false;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const char32_t c = characters[at];
    const bool is_plain = c < 0x80 && is_ascii_alnum(static_cast<char>(c));
    const bool is_sign = !is_plain && c != U' ' && reader.is_sign(static_cast<std::ptrdiff_t>(at));
    if (!is_plain && !is_sign && is_gap(c)) {
      after_gap = true;
      continue;
    }
    const bool is_spaced = is_plain || (!is_sign && !lacks_word_spaces(c));
    if (after_gap && takes_space && is_spaced) text += ' ';
    append_utf8(text, c);
    after_gap = false;
    takes_space = is_spaced;
  }
  return text;
}

}  // namespace transcreate
