#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/profile.hpp"
#include "text/unicode.hpp"

namespace transcreate {

/// A word of a script with capitals. `O'Neil`, `Smith-Jones` and `Min-su` are one, and `Smith's` is
/// two.
struct NameWord {
  Span span;
  std::string folded;
  std::string_view gap;  ///< From the word before, without the dot of an initial or a title.
  bool is_capitalized = false;
  bool is_initial = false;

  bool follows_space() const;
  bool follows_comma() const { return gap == ", "; }
};

std::vector<NameWord> name_words(std::string_view text, const LanguageProfile& profile);

/// `v` or `vs`.
bool is_versus(std::string_view folded);
/// Whether the word ends the names of firms, laws or places: `Inc`, `Act`, `County`.
bool is_body_word(std::string_view word, const LanguageProfile& profile);

}  // namespace transcreate
