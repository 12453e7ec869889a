// An XML parser cannot read these tags: a closing one has attributes, and a tab or line end in a
// value is meant as it stands.
#include "formats/memoq_codes.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "formats/html.hpp"

namespace transcreate {
namespace {

/// Its own tags, and those that it makes of Trados's and Transit's.
constexpr auto memoq_prefixes = std::to_array<std::string_view>({"mq:", "tw:", "st:"});
/// The codes of an XLIFF file that memoQ imported.
constexpr auto wrapped_xliff_codes =
    std::to_array<std::string_view>({"bpt", "bx", "ept", "ex", "g", "it", "ph", "x"});

bool is_memoq_tag_name(std::string_view name) {
  const auto starts_name = [&](std::string_view prefix) { return name.starts_with(prefix); };
  return std::ranges::any_of(memoq_prefixes, starts_name) ||
         std::ranges::binary_search(wrapped_xliff_codes, name);
}

/// `rest` is all that follows the tag's name. Nothing unless it is the rest of one whole tag.
std::optional<std::string> text_in_attributes(std::string_view rest) {
  std::optional<std::string> text;
  for (rest = trim(rest); rest != ">" && rest != "/>"; rest = trim(rest)) {
    const std::size_t equals = rest.find_first_of("=<>");
    if (equals == std::string_view::npos || rest[equals] != '=') return std::nullopt;
    const std::string_view name = trim(rest.substr(0, equals));
    rest = trim(rest.substr(equals + 1));
    const bool is_quoted = rest.starts_with('"') || rest.starts_with('\'');
    const std::size_t end = is_quoted ? rest.find(rest.front(), 1) : std::string_view::npos;
    if (end == std::string_view::npos) return std::nullopt;
    if (name == "val" || (name == "equiv-text" && !text)) {
      text = decode_references(rest.substr(1, end - 1));
    }
    rest.remove_prefix(end + 1);
  }
  return text;
}

}  // namespace

std::optional<std::string> unwrap_memoq_code(std::string_view content) {
  std::string_view tag = trim(content);
  if (tag == "{}") return std::nullopt;
  if (!tag.starts_with('<')) return std::string(content);
  tag.remove_prefix(tag.starts_with("</") ? 2 : 1);
  const std::string_view name = tag.substr(0, tag.find_first_of(" \t\r\n/>"));
  if (!is_memoq_tag_name(name)) return std::string(content);
  return text_in_attributes(tag.substr(name.size()));
}

}  // namespace transcreate
