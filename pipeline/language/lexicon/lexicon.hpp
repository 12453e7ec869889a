#pragma once

#include <string>
#include <vector>

#include "language/lexicon/terms.hpp"
#include "transcreate/setting.hpp"

namespace transcreate::checks {

/// How a language writes numbers. With no profile, either sign may be either thing.
struct NumberFormat {
  std::u32string decimal = U".,";
  std::u32string group = U"., ";
  bool units_first = false;  ///< 21 is "one and twenty".
  double year_offset = 0;    ///< What its own calendar adds to a Gregorian year.
};

/// What a profile says about words, arranged for the translation checks.
struct Lexicon {
  /// `profile` is a whole profile file, or null-shaped for none. Throws `ConfigError`.
  explicit Lexicon(const Setting& profile);

  bool lists(Roles roles) const { return (listed & roles) != 0; }

  Terms terms;
  Roles listed = 0;
  NumberFormat format;
  std::vector<std::u32string> negative_prefixes;
  std::vector<std::u32string> word_endings;
  double length = 0;  ///< Characters for each one of English; 0 where unknown.
  bool marks_questions = false;
};

}  // namespace transcreate::checks
