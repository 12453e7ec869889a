#pragma once

#include <optional>
#include <string_view>

#include "text/unicode.hpp"

/// Names in Hangul and Han characters, to which any word may be glued.
namespace transcreate {

/// Whether the name is so long that other words seldom spell it by chance.
bool needs_no_word_edges(std::string_view name);

/// The `(金哲洙)` after `김철수`.
struct HanSpelling {
  std::string_view name;
  std::size_t bracket_end = 0;
};
std::optional<HanSpelling> han_spelling_after(std::string_view text, Span name);

}  // namespace transcreate
