#include "masking/people/glued_names.hpp"

#include <re2/re2.h>

#include "text/regex.hpp"

namespace transcreate {

bool needs_no_word_edges(std::string_view name) {
  static const RE2 full_name(R"([\p{Hangul}\p{Han}]{3,})");
  return matches_whole(name, full_name);
}

std::optional<HanSpelling> han_spelling_after(std::string_view text, Span name) {
  static const RE2 bracket(R"( ?[(（](\p{Han}+)(?:[,·][^()（）]{1,30})?[)）])");
  if (!is_hangul_syllable(code_point_before(text, name.end))) return std::nullopt;
  re2::StringPiece rest(text.data() + name.end, text.size() - name.end);
  re2::StringPiece spelling;
  if (!RE2::Consume(&rest, bracket, &spelling)) return std::nullopt;
  return HanSpelling{{spelling.data(), spelling.size()}, text.size() - rest.size()};
}

}  // namespace transcreate
