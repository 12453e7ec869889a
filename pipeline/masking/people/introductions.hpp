#pragma once

#include <string_view>
#include <vector>

#include "language/profile.hpp"
#include "text/unicode.hpp"

namespace transcreate {

/// A place where a text shows that some words are a person's name.
struct Introduction {
  Span span;
  Span part;  ///< What may later stand for the name, where no space sets it off; may be empty.
  bool is_placeholder = false;
  bool is_doubtful = false;  ///< It may as well be a firm.
};

/// By capitals, given names, titles and the words round them. The text must be in NFC.
std::vector<Introduction> find_capitalized_people(std::string_view text,
                                                  const LanguageProfile& profile);
/// By the profile's `people.patterns`. They may overlap.
std::vector<Introduction> find_people_by_pattern(std::string_view text,
                                                 const LanguageProfile& profile);
/// By those of them that are only for the answer to a question.
std::vector<Introduction> find_people_in_answer(std::string_view answer,
                                                const LanguageProfile& profile);

}  // namespace transcreate
