#include "translation/replies/clauses.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <optional>

#include "text/regex.hpp"
#include "translation/replies/words.hpp"

namespace transcreate::replies {
namespace {

bool is_among(char32_t c, std::u32string_view marks) {
  return marks.find(c) != std::u32string_view::npos;
}

/// Whether the full stop that opens `rest` shortens a word, as in "No. 2".
bool is_number_sign(std::string_view before, std::string_view rest) {
  static const RE2 number(
      R"(^\.[ *#]*(?:\pN|(?:[IVX]{2,}|[ivx]{2,}|[b-h]|of|one|two|three|four|five|six|seven|eight)"
      R"(|nine|ten|uno|dos|tres|(?:One|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten) i[ns])\b))");
  // No item of a list is named so: "0 poems", "90%", "3 lines are", "1) It".
  static const RE2 count_or_step(
      R"(^\.[ *]*(?:0 |[\d.]+ ?%|\d+ \w+s (?:are|were|have|appear)\b|1\) |1\. \p{Lu}))");
  const bool follows_no =
      before.ends_with("No") || before.ends_with("no") || before.ends_with("NO");
  return follows_no && matches_part(rest, number) && !matches_part(rest, count_or_step);
}

std::optional<Stop> stop_at(std::string_view text, std::size_t at) {
  const char32_t c = code_point_at(text, at);
  const char32_t previous = code_point_before(text, at);
  if (c == '\n') return Stop::line;
  if (is_among(c, U"?？؟")) return Stop::question;
  if (is_among(c, U":：=")) return Stop::colon;
  if (c == '.' && is_number_sign(text.substr(0, at), text.substr(at))) return std::nullopt;
  if (is_among(c, U".!。！।…")) return Stop::sentence;
  const bool is_dash = c == '-' && (previous == ' ' || code_point_at(text, at + 1) == ' ');
  // Thai has no comma but the space, and Chinese and Japanese may do without one.
  const bool is_gap = is_space(c) && lacks_word_spaces(previous) && !is_hangul_syllable(previous);
  if (is_dash || is_gap || is_among(c, U",;，；、،؛—–()（）[]{}<>|")) return Stop::pause;
  return std::nullopt;
}

}  // namespace

std::vector<Clause> clauses_of(std::string_view text) {
  std::vector<Clause> clauses;
  std::size_t begin = 0;
  const auto close = [&](std::size_t end, Stop stop) {
    const Span span{begin, end};
    if (std::ranges::any_of(to_code_points(span.in(text)), is_letter)) {
      const Stop before = clauses.empty() ? Stop::line : clauses.back().after;
      clauses.push_back({bare_words(span.in(text)), span, before});
    }
    if (!clauses.empty()) clauses.back().after = std::max(clauses.back().after, stop);
  };
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t at = next;
    next_code_point(text, next);
    if (const std::optional<Stop> stop = stop_at(text, at)) {
      close(at, *stop);
      begin = next;
    }
  }
  close(text.size(), Stop::line);
  return clauses;
}

}  // namespace transcreate::replies
