#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "language/profile.hpp"
#include "text/unicode.hpp"

namespace transcreate {

/// The answer to a question, within its case.
struct AnswerWords {
  std::string_view text;
  Span answer;
  std::span<const Span> explained;  ///< The people and entities that were found in the text.
  std::function<bool(std::string_view name)> is_ignored;
};

/// The first words of the answer that look like a name, and that nothing shows to be anything else.
/// `cased` judges the words with capitals.
std::optional<std::string> find_unexplained_name(const AnswerWords& words,
                                                 const LanguageProfile& profile,
                                                 const LanguageProfile& cased);

}  // namespace transcreate
