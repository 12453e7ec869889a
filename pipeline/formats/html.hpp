#pragma once

#include <string>
#include <string_view>

namespace transcreate {

struct HtmlText {
  std::string title;
  std::string body;
};

/// What a reader of the page sees: a line for each paragraph, without tags, scripts or styles, and
/// with character references decoded, in NFC. Text without any tag keeps its own spacing.
HtmlText html_to_text(std::string_view html);
/// Decodes each `&name;` and `&#number;`, and changes nothing else.
std::string decode_references(std::string_view text);

}  // namespace transcreate
