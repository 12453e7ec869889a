#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace transcreate {

/// A language as a workflow names it, and the variety that its texts are in.
struct Variety {
  Variety(std::string_view named, std::string_view variety);

  /// The tags to seek in a memory or glossary, in turn.
  std::vector<std::string> tags_to_seek() const;

  std::string language;  ///< `zh`
  std::string tag;       ///< `zh-TW`; the language itself where no region is known.
  /// Whether a text in the plain language would be wrong, as Simplified Chinese is for Taiwan.
  bool is_major = false;
  /// Whether a model must be told the region to write for it: `es-MX`, but not `ko-KR`.
  bool is_worth_naming = false;
};

/// The tag's script or written standard, where that is not its language's usual one: `zh-Hant` for
/// `zh-HK`, `pt-PT` for `pt-AO`. Otherwise the language alone.
const std::string& written_standard(std::string_view tag);

/// How well what a file marks as `offered` serves for `wanted`. Less is better, and nothing means
/// that it is of another language, script or region.
std::optional<int> variety_distance(std::string_view offered, std::string_view wanted);

}  // namespace transcreate
