#pragma once

#include <cstdint>
#include <string_view>

#include "language/phrases.hpp"
#include "language/profile.hpp"
#include "text/unicode.hpp"

namespace transcreate {

/// How well known a name is, and so how readily other letter case is taken for it.
enum class Fame : std::uint8_t {
  great,    ///< A country, or a role or place of a culture's file.
  project,  ///< In a pack, or seen as a name in another text.
  slight,   ///< A lesser place, or a person's name.
};

/// A stretch of text in NFC, with what its typing says about names.
struct Prose {
  std::string_view text;
  const LanguageProfile& profile;
  bool opens_text = true;      ///< False for what follows a slot, or stands in for one.
  bool is_lower_case = false;  ///< Its writer leaves out capitals, as in a search box.

  /// Whether words that spell a name, in whatever case, are that name here.
  bool means(const PhraseSpan& found, std::string_view name, Fame fame) const;
  bool opens_sentence(std::size_t at) const;

  /// These take a word in lower case.
  bool is_stop_word(std::string_view word) const;
  bool is_calendar_word(std::string_view word) const;
  /// A stop word, a month, a weekday, or one of the profile's `never`.
  bool is_no_name(std::string_view word) const;
};

/// Whether a whole text starts without its capital.
bool is_typed_in_lower_case(std::string_view text);

}  // namespace transcreate
