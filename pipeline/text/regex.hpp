#pragma once

#include <re2/re2.h>

#include <string_view>
#include <utility>

/// RE2 has a view of its own, and in newer packages that does not convert to ours, or from it.
namespace transcreate {

inline re2::StringPiece as_piece(std::string_view text) { return {text.data(), text.size()}; }
inline std::string_view as_view(re2::StringPiece piece) { return {piece.data(), piece.size()}; }

template <class... Groups>
bool matches_whole(std::string_view text, const RE2& pattern, Groups&&... groups) {
  return RE2::FullMatch(as_piece(text), pattern, std::forward<Groups>(groups)...);
}

template <class... Groups>
bool matches_part(std::string_view text, const RE2& pattern, Groups&&... groups) {
  return RE2::PartialMatch(as_piece(text), pattern, std::forward<Groups>(groups)...);
}

}  // namespace transcreate
