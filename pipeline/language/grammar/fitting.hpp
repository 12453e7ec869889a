#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/grammar.hpp"
#include "language/grammar/rules.hpp"
#include "language/grammar/words.hpp"

namespace transcreate {

/// One filler on its way into a text.
struct Fitting {
  const LanguageProfile& profile;
  const SlotGrammar& grammar;  ///< The profile's.
  const Filler& filler;
  std::string& text;
  std::vector<std::string>& warnings;

  std::string_view spoken() const { return filler.reading.empty() ? filler.text : filler.reading; }
  /// With the sounds at its start.
  Traits traits_at_start() const;
  /// For words that the profile does not list: m/f, m/f/n, or m/f/m plural/f plural.
  std::string_view choose_by_gender(const std::vector<std::string_view>& choices) const;
  void warn_of_no_gender(std::string_view written) const;
};

/// Appends the phrase and the space after it, fusing it with the text's last word where it can.
void append_phrase(const Fitting& fitting, Phrase phrase, std::string_view model);

/// These run before the filler is appended.
void append_article(const Fitting& fitting, std::string_view choice);
void refit_article(const Fitting& fitting);
/// False where the word before the slot is no locative.
bool refit_locative(const Fitting& fitting);
/// Adds or removes the definite article, as the name wants it. Returns what is left of the name,
/// whose own article may have gone into a contraction.
std::string_view settle_definite_article(const Fitting& fitting, std::string_view following);

/// These two run after it.
void append_particle(const Fitting& fitting, std::string_view choice);
void refit_particle(const Fitting& fitting, std::string_view& following);

}  // namespace transcreate
