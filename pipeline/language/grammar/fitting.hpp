#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/grammar.hpp"
#include "language/grammar/rules.hpp"

namespace transcreate {

/// One filler on its way into a text.
struct Fitting {
  const SlotGrammar& grammar;
  const Filler& filler;
  std::string& text;
  std::vector<std::string>& warnings;

  std::string_view spoken() const { return filler.reading.empty() ? filler.text : filler.reading; }
  /// The gender and number that the pack gives.
  Traits agreement() const;
  /// For words that the profile does not list: m/f, m/f/n, or m/f/m plural/f plural.
  std::string_view choose_by_gender(const std::vector<std::string_view>& choices) const;
  void warn_of_no_gender(std::string_view written) const;
};

/// These two run before the filler is appended.
void append_article(const Fitting& fitting, std::string_view choice);
void refit_article(const Fitting& fitting);

/// These two run after it.
void append_particle(const Fitting& fitting, std::string_view choice);
void refit_particle(const Fitting& fitting, std::string_view& following);

}  // namespace transcreate
