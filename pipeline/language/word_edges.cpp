#include "language/word_edges.hpp"

#include <unicode/uscript.h>

#include <algorithm>
#include <map>

#include "text/word_breaks.hpp"

namespace transcreate {
namespace {

UScriptCode code_of(char32_t code_point) {
  if (code_point == U'ー') return USCRIPT_KATAKANA;
  return static_cast<UScriptCode>(script_of(code_point));
}

/// The language whose profile says what is glued to words in this script; may be empty.
std::string_view language_of(UScriptCode script) {
  switch (script) {
    case USCRIPT_HANGUL:
      return "ko";
    case USCRIPT_HIRAGANA:
    case USCRIPT_KATAKANA:
      return "ja";
    case USCRIPT_HAN:
      return "zh";
    case USCRIPT_THAI:
      return "th";
    case USCRIPT_ARABIC:
      return "ar";
    default:
      return "";
  }
}

bool is_made_of(std::string_view rest, const std::vector<std::string>& pieces,
                std::size_t most = 4) {
  return rest.empty() || (most > 0 && std::ranges::any_of(pieces, [&](const std::string& piece) {
                            return rest.starts_with(piece) &&
                                   is_made_of(rest.substr(piece.size()), pieces, most - 1);
                          }));
}

enum class Edge : std::uint8_t { clear, none, needs_affix };

Edge edge_at(std::string_view text, std::size_t at) {
  const char32_t before = code_point_before(text, at);
  const char32_t after = code_point_at(text, at);
  if (!is_word_character(before) || !is_word_character(after)) return Edge::clear;
  if (!lacks_word_spaces(before) && !lacks_word_spaces(after)) return Edge::needs_affix;
  if (is_hangul_syllable(before) && is_hangul_syllable(after)) return Edge::needs_affix;
  const bool same_script =
      lacks_word_spaces(before) && lacks_word_spaces(after) &&
      (code_of(before) == code_of(after) || !is_letter(before) || !is_letter(after));
  return !same_script || is_word_break(text, at) ? Edge::clear : Edge::none;
}

}  // namespace

bool can_start_name(std::string_view text, std::size_t at, const LanguageProfiles& profiles) {
  if (const Edge edge = edge_at(text, at); edge != Edge::needs_affix) return edge == Edge::clear;
  const std::string_view language = language_of(code_of(code_point_at(text, at)));
  if (language.empty()) return false;
  std::size_t start = at;
  while (is_word_character(code_point_before(text, start))) previous_code_point(text, start);
  return is_made_of(text.substr(start, at - start), profiles.of(language).attached_before);
}

bool can_end_name(std::string_view text, std::size_t at, const LanguageProfiles& profiles) {
  if (const Edge edge = edge_at(text, at); edge != Edge::needs_affix) return edge == Edge::clear;
  const UScriptCode script = code_of(code_point_at(text, at));
  if (language_of(script).empty()) return false;
  std::size_t end = at;
  while (end < text.size() && code_of(code_point_at(text, end)) == script) {
    next_code_point(text, end);
  }
  return is_made_of(text.substr(at, end - at), profiles.of(language_of(script)).attached_after);
}

std::string_view guess_language(std::string_view text, std::string_view assumed,
                                const LanguageProfiles& profiles) {
  if (is_in_script(profiles.of(assumed), text)) return assumed;
  std::map<std::string_view, std::size_t> letters;
  for (const char32_t c : to_code_points(text)) {
    if (const std::string_view language = language_of(code_of(c)); !language.empty()) {
      ++letters[language];
    }
  }
  // Japanese and Korean both borrow Han characters.
  for (const std::string_view language : {"ko", "ja", "th", "ar", "zh"}) {
    if (letters.contains(language)) return language;
  }
  return is_in_script(profiles.of("en"), text) ? "en" : "und";
}

}  // namespace transcreate
