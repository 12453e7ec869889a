#pragma once

#include <cstddef>
#include <string>

#include "review/cases/case_choices.hpp"

namespace transcreate::review {

inline constexpr std::size_t most_quoted_characters = 120;

/// What a person asks for about a case, on the page or in a sheet's row.
struct CaseWish {
  Action action = Action::correct;  ///< Or `unusable`, or `undo`.
  std::string reviewer;
  std::string version;  ///< Of what they saw.
  std::string task;
  std::string fact;       ///< For `undo`, empty to take back `unusable`.
  std::string words;      ///< Empty to say that the case does not state the fact.
  std::size_t begin = 0;  ///< Where they start in the case's text, in code points.
  std::string comment;
};

/// Changes with the case's text, and with each choice on it.
std::string version_of_case(const ShownCase& shown, const CaseChoices& choices);
Result<Decision> choose_on_case(const ShownCase& shown, const CaseChoices& choices,
                                const CaseWish& wish);

}  // namespace transcreate::review
