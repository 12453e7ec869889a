#pragma once

#include <re2/re2.h>

#include <cstddef>
#include <string_view>

#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate::personal {

inline RE2::Options longest_match() {
  RE2::Options options;
  options.set_longest_match(true);
  return options;
}

inline Span span_in(std::string_view text, re2::StringPiece piece) {
  const auto begin = static_cast<std::size_t>(piece.data() - text.data());
  return {begin, begin + piece.size()};
}

/// Shows each match to `take`, which returns the end of what it took. Where it returns the match's
/// start, the search goes on from the next character.
template <class Take>
void search(const RE2& pattern, std::string_view text, const Take& take) {
  re2::StringPiece match;
  for (std::size_t at = 0; at < text.size() && pattern.Match(as_piece(text), at, text.size(),
                                                             RE2::UNANCHORED, &match, 1);) {
    const Span span = span_in(text, match);
    at = take(span);
    if (at == span.begin && at < text.size()) next_code_point(text, at);
  }
}

}  // namespace transcreate::personal
