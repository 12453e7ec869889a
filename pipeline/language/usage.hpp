#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/unicode.hpp"
#include "transcreate/options.hpp"
#include "transcreate/setting.hpp"

namespace transcreate {

/// A profile's `punctuation` and `avoid`: what a native writer does, and an engine may not.
struct Usage {
  struct Avoided {
    std::string instead;
    std::vector<std::string> words;
  };

  TextMap openers;                          ///< By closing mark: `¿` for `?`.
  std::vector<std::string> question_words;  ///< After a comma, a question opens at one of these.
  TextMap own_marks;  ///< By ASCII mark, what is written after the language's own script.
  std::vector<std::string> spaced_marks;  ///< That a space stands before, as in French.
  std::vector<Avoided> avoided;
};

/// Takes a whole profile. Throws `ConfigError`.
Usage read_usage(const Setting& profile);

/// What must stand at `span`, which is empty where a mark is missing.
struct PunctuationMend {
  Span span;
  std::string mark;
};

/// In order. The text may be a mold.
std::vector<PunctuationMend> find_punctuation_mends(const Usage& usage, std::string_view text);
std::string mend_punctuation(const Usage& usage, std::string_view text);

}  // namespace transcreate
