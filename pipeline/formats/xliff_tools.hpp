#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/strings.hpp"
#include "formats/xliff.hpp"
#include "formats/xml_tree.hpp"

/// What Trados, memoQ and Phrase add to XLIFF 1.2.
namespace transcreate {

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names);

enum class XliffTool : std::uint8_t { none, trados, memoq, phrase };

/// What a file says outside its units, and which they refer to.
struct XliffDialect {
  /// Learns the tool from the namespaces that an element declares.
  void read_namespaces(const XmlElement& element);
  /// Trados's `doc-info`, `tag-defs` or `cxt-defs`.
  void read_definitions(const XmlNode& definitions);
  /// Those that a `context-group`, or Trados's `cxts`, gives; none for another element.
  std::vector<std::string> contexts_in(const XmlNode& node) const;

  XliffTool tool = XliffTool::none;
  std::int64_t workflow_step = 1;  ///< The one for which Phrase wrote the file.
  // Trados's, by id.
  StringMap<std::vector<XliffNote>> comments;
  StringMap<XmlNode> tags;
  StringMap<std::vector<std::string>> contexts;
  StringMap<std::string> locked_texts;
};

struct ToolStatus {
  XliffState state = XliffState::unconfirmed;
  bool is_locked = false;
};
/// Of an `sdl:seg`.
ToolStatus trados_status(const XmlNode& segment);
/// Of a `trans-unit`, which is one segment to memoQ and Phrase. None where it has no status.
std::optional<ToolStatus> row_status(const XmlNode& unit, const XliffDialect& dialect);

/// What a tool's code stands for: a code for the `{...}` that it wraps, nothing for the tool's own
/// markup, and else text.
XliffPiece unwrap_code(std::string_view content);
/// Phrase writes codes into the text, as `{1}` and `{b>bold<b}`. `metadata` is its table of them.
XliffText with_phrase_codes(const XliffText& text, const XmlNode* metadata);

}  // namespace transcreate
