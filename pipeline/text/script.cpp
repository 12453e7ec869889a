#include "text/script.hpp"

#include <unicode/locid.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>

#include "core/memo.hpp"
#include "core/strings.hpp"
#include "text/icu.hpp"

namespace transcreate {
namespace {

static_assert(static_cast<int>(Script::latin) == USCRIPT_LATIN);
static_assert(static_cast<int>(Script::common) == USCRIPT_COMMON);

bool has(const Scripts& scripts, Script script) {
  return std::ranges::find(scripts, script) != scripts.end();
}

icu::Locale locale_of(std::string_view bcp47) {
  IcuStatus status;
  return icu::Locale::forLanguageTag(to_piece(bcp47), status);
}

/// Letters by script. One of a script that packs a syllable into it counts double.
struct LetterCounts {
  std::size_t own = 0;
  std::size_t first = 0;
  std::size_t foreign = 0;
  std::size_t latin_names = 0;
};

/// The end of the slot, or of the run of printable ASCII, that starts at `at`.
std::size_t end_of_ascii_word(std::string_view text, std::size_t at) {
  if (text[at] == '{') {
    const std::size_t close = text.find_first_of("{}", at + 1);
    return close != std::string_view::npos && text[close] == '}' ? close + 1 : at + 1;
  }
  while (at < text.size() && is_ascii(text[at]) && text[at] > ' ' && text[at] != '{') ++at;
  return at;
}

void count_ascii_word(const Scripts& scripts, std::string_view word, LetterCounts& counts) {
  if (word.starts_with('{')) return;
  const auto letters = static_cast<std::size_t>(std::ranges::count_if(word, is_ascii_letter));
  if (has(scripts, Script::latin)) {
    counts.own += letters;
    if (scripts.front() == Script::latin) counts.first += letters;
  } else if (std::ranges::any_of(word, is_ascii_upper)) {
    ++counts.latin_names;
  } else if (word.find_first_of("@/_#") == std::string_view::npos) {
    counts.foreign += letters;
  }
}

LetterCounts count_letters(const Scripts& scripts, std::string_view text) {
  LetterCounts counts;
  for (std::size_t at = 0; at < text.size();) {
    if (is_ascii(text[at]) && text[at] > ' ') {
      const Span word{at, end_of_ascii_word(text, at)};
      count_ascii_word(scripts, word.in(text), counts);
      at = word.end;
      continue;
    }
    const char32_t letter = next_code_point(text, at);
    const Script script = script_of(letter);
    if (script == Script::common) continue;
    constexpr char32_t first_syllabic = 0x3000;
    const std::size_t weight = letter >= first_syllabic ? 2 : 1;
    (has(scripts, script) ? counts.own : counts.foreign) += weight;
    if (script == scripts.front()) counts.first += weight;
  }
  return counts;
}

}  // namespace

std::optional<Script> find_script(std::string_view name) {
  const int code = u_getPropertyValueEnum(UCHAR_SCRIPT, std::string(name).c_str());
  // Codes such as Jpan and Hans name writing systems, to which no letter belongs.
  if (code <= USCRIPT_INHERITED || code == USCRIPT_JAPANESE || code == USCRIPT_KOREAN ||
      code == USCRIPT_SIMPLIFIED_HAN || code == USCRIPT_TRADITIONAL_HAN) {
    return std::nullopt;
  }
  return static_cast<Script>(code);
}

std::string script_name(Script script) { return uscript_getName(static_cast<UScriptCode>(script)); }

Script script_of(char32_t code_point) {
  if (code_point < 0x80) {
    return is_ascii_letter(static_cast<char>(code_point)) ? Script::latin : Script::common;
  }
  if (is_hangul_syllable(code_point)) return static_cast<Script>(USCRIPT_HANGUL);
  if (!is_letter(code_point)) return Script::common;
  IcuStatus status;
  return static_cast<Script>(uscript_getScript(static_cast<UChar32>(code_point), status.pointer()));
}

Scripts usual_scripts(std::string_view bcp47) {
  icu::Locale locale = locale_of(bcp47);
  if (std::string_view(locale.getLanguage()).empty()) return {};
  IcuStatus status;
  locale.addLikelySubtags(status);
  if (status.failed() || std::string_view(locale.getScript()).empty()) return {};
  std::array<UScriptCode, 4> codes{};
  const int count = uscript_getCode(locale.getName(), codes.data(), codes.size(), status.pointer());
  Scripts scripts;
  for (int i = 0; i < count && !status.failed(); ++i) {
    scripts.push_back(static_cast<Script>(codes.at(static_cast<std::size_t>(i))));
  }
  return scripts;
}

std::string english_name_of(std::string_view bcp47) {
  static const LoadOnce<std::string> names;
  return names.get(bcp47, [&] {
    const icu::Locale locale = locale_of(bcp47);
    if (std::string_view(locale.getLanguage()).empty()) return std::string(bcp47);
    icu::UnicodeString display;
    std::string name;
    return locale.getDisplayName(icu::Locale::getEnglish(), display).toUTF8String(name);
  });
}

bool is_written_in(const Scripts& scripts, std::string_view text) {
  if (scripts.empty()) return true;
  const LetterCounts counts = count_letters(scripts, text);
  constexpr std::size_t longest_name = 6;
  if (counts.own == 0) return counts.foreign == 0 && counts.latin_names <= longest_name;
  // Chinese passes for Japanese letter by letter, but not for a whole sentence.
  constexpr std::size_t sentence = 22;
  if (counts.first == 0 && counts.own >= sentence) return false;
  return counts.foreign < counts.own;
}

std::vector<Span> foreign_letters(const Scripts& scripts, std::string_view text) {
  std::vector<Span> runs;
  if (scripts.empty() || is_all_ascii(text)) return runs;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at;
    const Script script = script_of(next_code_point(text, at));
    if (script == Script::common || script == Script::latin || has(scripts, script)) continue;
    if (runs.empty() || runs.back().end != begin) runs.push_back({begin, at});
    runs.back().end = at;
  }
  return runs;
}

}  // namespace transcreate
