#include "formats/tmx_codes.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <set>

#include "core/strings.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

/// A pair without text is formatting, but a lone code may stand for a word or a slot.
bool hides_text(const TmxCode& code) { return !code.is_paired && code.span.size() == 0; }

/// Such as a bullet that touches the first capital, or a line break after the last full stop.
bool is_outside_sentence(const TmxCode& code, std::string_view text) {
  const std::string_view before = trim(text.substr(0, code.span.begin));
  const std::string_view after = text.substr(code.span.end);
  if (before.empty()) return is_upper(code_point_at(after, 0));
  const auto last = static_cast<UChar32>(code_point_before(before, before.size()));
  return trim(after).empty() && u_hasBinaryProperty(last, UCHAR_S_TERM) != 0;
}

bool is_at_edge(const TmxCode& code, std::string_view text) {
  return trim(text.substr(0, code.span.begin)).empty() || trim(text.substr(code.span.end)).empty();
}

bool has_all_its_words(const TmxVariant& source, const TmxVariant& target) {
  const auto may_be_source_word = [&](const TmxCode& code) {
    return hides_text(code) && !is_outside_sentence(code, source.text);
  };
  const bool source_has_such = std::ranges::any_of(source.codes, hides_text);
  const auto may_be_target_word = [&](const TmxCode& code) {
    if (!hides_text(code) || is_outside_sentence(code, target.text)) return false;
    return !source_has_such || !is_at_edge(code, target.text);
  };
  return std::ranges::none_of(source.codes, may_be_source_word) &&
         std::ranges::none_of(target.codes, may_be_target_word);
}

bool looks_like_markup(std::string_view code) {
  return code.size() > 1 &&
         std::string_view("<{[\\&%*").find(code.front()) != std::string_view::npos;
}

/// By its name alone, `<a` or `{city`, since a link's address or a slot's form may differ.
bool has_same_markup(std::string_view text, std::string_view code) {
  std::size_t size = 0;
  while (size < code.size() && !is_ascii_alnum(code[size])) ++size;
  if (size == code.size()) return text.find(code) != std::string_view::npos;
  while (size < code.size() && is_ascii_alnum(code[size])) ++size;
  const std::string_view name = code.substr(0, size);
  for (std::size_t at = text.find(name); at != std::string_view::npos;
       at = text.find(name, at + 1)) {
    const std::size_t end = at + name.size();
    if (end == text.size() || !is_ascii_alnum(text[end])) return true;
  }
  return false;
}

}  // namespace

std::optional<std::string> plain_translation(const TmxVariant& source, const TmxVariant& target) {
  if (!has_all_its_words(source, target)) return std::nullopt;
  std::string text;
  std::size_t copied = 0;
  std::set<std::string_view> dropped_pairs;
  for (const TmxCode& code : target.codes) {
    const std::string_view content = code.span.in(target.text);
    const bool is_foreign = looks_like_markup(content) && !has_same_markup(source.text, content);
    if (!code.is_paired) {
      if (is_foreign) return std::nullopt;
    } else if (is_foreign || dropped_pairs.contains(code.pair)) {
      if (!code.pair.empty()) dropped_pairs.insert(code.pair);
      text.append(target.text, copied, code.span.begin - copied);
      copied = code.span.end;
    }
  }
  text.append(target.text, copied);
  // A memory that went through another tool may hold memoQ's tags as plain text.
  if (text.find("<mq:") != std::string::npos) return std::nullopt;
  return text;
}

}  // namespace transcreate
