#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// XLIFF 2.0 and 1.2, the files that translators' tools exchange.
namespace transcreate {

/// Plain text, or an inline code with the text that it stands for.
struct XliffPiece {
  std::string text;
  bool is_code = false;
  bool operator==(const XliffPiece&) const = default;
};
using XliffText = std::vector<XliffPiece>;

/// With each code as the text that it stands for.
std::string plain_text(const XliffText& text);
/// Plain text that meets plain text becomes one piece.
void append_text(XliffText& text, const XliffText& more);

struct XliffNote {
  std::string category;  ///< `from`, in 1.2; its author, for a tool's comment.
  std::string text;
};

/// How far a segment has come. A unit has come as far as the least of its segments.
enum class XliffState : std::uint8_t {
  rejected,
  prefilled,    ///< A tool put the text there, and no one has confirmed it.
  unconfirmed,  ///< New, a draft, or locked.
  unmarked,     ///< Translated, or without any state.
  approved,
};

struct XliffUnit {
  std::string id;
  std::string group;  ///< Written only; neighbours with the same one form a group.
  std::string name;
  XliffText source;
  XliffText target;  ///< Its segments joined, in the target's order; empty if it has none.
  std::vector<XliffNote> notes;

  // The rest is only read.
  XliffState state = XliffState::unmarked;
  bool is_partial = false;      ///< Some segments are translated and some are not.
  bool is_source_copy = false;  ///< Its target is only the source, which no one has confirmed.
  /// Trados, memoQ or Phrase wrote it, and so it may be less or more than a unit that they were
  /// given.
  bool is_from_tool = false;
  /// Its own and its groups'. A tool that numbers units anew keeps their old ids there.
  std::vector<std::string> contexts;
  bool continues = false;  ///< The tool says that it was split from the unit before.
};

struct XliffDocument {
  std::string source_language;
  std::string target_language;
  std::string note;  ///< Written only.
  std::vector<XliffUnit> units;
};

enum class XliffVersion : std::uint8_t { v2_0, v1_2 };

/// Reads either version, also as Trados, memoQ (zipped or not) and Phrase write it. Tracked changes
/// count as accepted; suggested matches and earlier versions are left out. Throws `Error`.
XliffDocument read_xliff(const std::string& path);
std::string write_xliff(const XliffDocument& document, XliffVersion version);

}  // namespace transcreate
