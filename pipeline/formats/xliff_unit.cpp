#include "formats/xliff_unit.hpp"

#include <algorithm>
#include <charconv>
#include <iterator>
#include <utility>

#include "text/unicode.hpp"

namespace transcreate {
namespace {

struct Segment {
  XliffText source;
  XliffText target;
  std::int64_t order = 0;
  bool is_ignorable = false;  ///< It stands between segments.
  ToolStatus status{XliffState::unmarked};
};

/// A stretch of a source or target: one that 1.2 marks as a segment, or what lies around those.
struct Stretch {
  std::optional<std::string_view> segment_id;
  XliffText text;
};
using Stretches = std::vector<Stretch>;

bool is_blank_text(const XliffText& text) {
  return std::ranges::all_of(
      text, [](const XliffPiece& piece) { return !piece.is_code && trim(piece.text).empty(); });
}

XliffText whole_text(const Stretches& stretches) {
  XliffText text;
  for (const Stretch& stretch : stretches) append_text(text, stretch.text);
  return text;
}

bool is_unconfirmed_copy(const XliffText& source, const XliffText& target, XliffState state) {
  return state < XliffState::unmarked && !is_blank_text(target) &&
         trim(plain_text(source)) == trim(plain_text(target));
}

/// Of a `segment` in 2.0, or a `target` in 1.2.
XliffState standard_state(const XmlNode& node) {
  const std::string_view state = node.attribute("state");
  for (const std::string_view name : {"state", "state-qualifier", "subState"}) {
    if (ascii_lower(node.attribute(name)).find("rejected") != std::string::npos) {
      return XliffState::rejected;
    }
  }
  if (is_one_of(state, {"reviewed", "signed-off", "final"})) return XliffState::approved;
  return is_one_of(state, {"initial", "new", "needs-translation", "needs-adaptation", "needs-l10n"})
             ? XliffState::unconfirmed
             : XliffState::unmarked;
}

std::string character_of(std::string_view hex) {
  std::uint32_t code = 0;
  const auto read = std::from_chars(hex.data(), hex.data() + hex.size(), code, 16);
  const bool is_valid =
      read.ec == std::errc() && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  std::string character;
  append_utf8(character, is_valid ? static_cast<char32_t>(code) : U'\uFFFD');
  return character;
}

void join_segments(std::vector<Segment> segments, XliffUnit& unit) {
  bool has_target = false;
  bool has_translation = false;
  bool has_gap = false;
  std::optional<XliffState> least;
  for (Segment& segment : segments) {
    const bool needs_no_translation = is_blank_text(segment.source) && !segment.source.empty();
    if (segment.is_ignorable || needs_no_translation) {
      if (segment.target.empty()) segment.target = segment.source;
      if (segment.is_ignorable || is_blank_text(segment.target)) continue;
    }
    XliffState state = segment.status.state;
    const bool is_empty = is_blank_text(segment.target);
    const bool is_gap = is_empty || is_unconfirmed_copy(segment.source, segment.target, state);
    has_target = has_target || !is_empty;
    (is_gap ? has_gap : has_translation) = true;
    if (segment.status.is_locked && state == XliffState::unmarked) state = XliffState::unconfirmed;
    least = std::min(state, least.value_or(state));
  }
  unit.state = least.value_or(XliffState::unmarked);
  unit.is_partial = has_translation && has_gap;
  unit.is_source_copy = has_target && !has_translation;
  if (!has_target) return;
  std::ranges::stable_sort(segments, {}, &Segment::order);
  for (const Segment& segment : segments) append_text(unit.target, segment.target);
  if (is_unconfirmed_copy(unit.source, unit.target, unit.state)) unit.is_source_copy = true;
}

class UnitReader {
 public:
  UnitReader(const XmlNode& node, const XliffDialect& dialect)
      : node_(node), dialect_(dialect), is_old_(node.name == "trans-unit") {}

  XliffUnit read() {
    unit_.id = node_.attribute("id");
    unit_.name = node_.attribute(is_old_ ? "resname" : "name");
    unit_.is_from_tool = dialect_.tool != XliffTool::none;
    for (const XmlNode& child : node_.children) {
      read_notes(child);
      std::ranges::move(dialect_.contexts_in(child), std::back_inserter(unit_.contexts));
    }
    join_segments(is_old_ ? old_segments() : new_segments(), unit_);
    return std::move(unit_);
  }

 private:
  /// Modules and extensions reuse names such as `note`, so a name counts only in its own place.
  void read_notes(const XmlNode& node) {
    if (is_one_of(node.name, {"notes", "comments"})) {
      for (const XmlNode& child : node.children) read_notes(child);
    } else if (node.name == "note") {
      add_note({std::string(node.attribute(is_old_ ? "from" : "category")), node.all_text()});
    } else if (node.name == "comment" && node.attribute("deleted") != "true") {
      add_note({std::string(node.attribute("creatoruser")), node.all_text()});
    } else if (node.name == "cmt") {
      add_defined_notes(node.attribute("id"));
    }
  }

  /// memoQ writes each comment twice, and Trados may refer to one in several places.
  void add_note(XliffNote note) {
    const auto is_same = [&](const XliffNote& old) {
      return old.text == note.text && (unit_.is_from_tool || old.category == note.category);
    };
    if (std::ranges::none_of(unit_.notes, is_same)) unit_.notes.push_back(std::move(note));
  }

  void add_defined_notes(std::string_view id) {
    if (const auto* notes = find_in(dialect_.comments, id)) {
      for (const XliffNote& note : *notes) add_note(note);
    }
  }

  std::vector<Segment> new_segments() {
    if (const XmlNode* original = node_.child("originalData")) {
      for (const XmlNode* data : original->find_all("data")) {
        data_[std::string(data->attribute("id"))] = data->all_text();
      }
    }
    std::vector<Segment> segments;
    for (const XmlNode& child : node_.children) {
      if (!is_one_of(child.name, {"segment", "ignorable"})) continue;
      const XmlNode* target = child.child("target");
      const auto order = parse_integer(target ? target->attribute("order") : "");
      segments.push_back({whole_text(stretches_of(child.child("source"))),
                          whole_text(stretches_of(target)),
                          order.value_or(std::ssize(segments) + 1),
                          child.name == "ignorable",
                          {standard_state(child)}});
      append_text(unit_.source, segments.back().source);
    }
    return segments;
  }

  std::vector<Segment> old_segments() {
    Stretches sources = stretches_of(node_.child("source"));
    if (const XmlNode* segmented = node_.child("seg-source")) sources = stretches_of(segmented);
    unit_.source = old_text(whole_text(sources), "tunit-metadata");
    const Stretches targets = stretches_of(node_.child("target"));
    if (targets.size() == 1) {
      const bool has_own_marks = node_.child("tunit-target-metadata") != nullptr;
      return {{.source = unit_.source,
               .target = old_text(targets.front().text,
                                  has_own_marks ? "tunit-target-metadata" : "tunit-metadata"),
               .status = old_status(std::nullopt)}};
    }
    return paired_segments(sources, targets);
  }

  std::vector<Segment> paired_segments(const Stretches& sources, const Stretches& targets) const {
    std::vector<Segment> segments;
    for (const auto& [id, text] : targets) {
      if (!id) {
        segments.push_back({.target = without_indentation(text), .is_ignorable = true});
        continue;
      }
      const auto source = std::ranges::find(sources, id, &Stretch::segment_id);
      const bool has_source = source != sources.end();
      // Merging segments leaves empty ones.
      if (has_source && source->text.empty() && text.empty()) continue;
      segments.push_back({.source = has_source ? source->text : XliffText(),
                          .target = text,
                          .status = old_status(id)});
    }
    for (const auto& [id, text] : sources) {
      if (id && !text.empty() && std::ranges::count(targets, id, &Stretch::segment_id) == 0) {
        segments.push_back({.source = text, .status = old_status(id)});
      }
    }
    return segments;
  }

  /// A file that was indented has line breaks between its segments, where its source has none.
  XliffText without_indentation(const XliffText& between) const {
    const XmlNode* source = node_.child("source");
    const bool is_indentation = is_blank_text(between) &&
                                plain_text(between).find('\n') != std::string::npos && source &&
                                trim(source->all_text()).find('\n') == std::string::npos;
    return is_indentation ? XliffText{{" "}} : between;
  }

  XliffText old_text(const XliffText& text, std::string_view metadata) const {
    return dialect_.tool == XliffTool::phrase ? with_phrase_codes(text, node_.child(metadata))
                                              : text;
  }

  /// Of one segment, or the least of all. A tool's own status outranks the standard's.
  ToolStatus old_status(std::optional<std::string_view> id) const {
    std::optional<ToolStatus> status = row_status(node_, dialect_);
    if (const XmlNode* definitions = node_.child("seg-defs")) {
      for (const XmlNode* segment : definitions->find_all("seg")) {
        // The halves of a split segment are `1 a` in one place and `1_x0020_a` in the other.
        const bool is_meant = !id || replace_all(segment->attribute("id"), "_x0020_", " ") ==
                                         replace_all(*id, "_x0020_", " ");
        const ToolStatus own = trados_status(*segment);
        if (is_meant && (!status || own.state < status->state)) status = own;
      }
      return status.value_or(ToolStatus());
    }
    if (status) return *status;
    const XmlNode* target = node_.child("target");
    const XliffState state = target ? standard_state(*target) : XliffState::unmarked;
    const bool is_approved = state == XliffState::unmarked && node_.attribute("approved") == "yes";
    return {is_approved ? XliffState::approved : state};
  }

  Stretches stretches_of(const XmlNode* node) {
    Stretches stretches(1);
    if (node) read_content(*node, stretches);
    return stretches;
  }

  void read_content(const XmlNode& parent, Stretches& out) {
    for (const XmlNode& node : parent.children) {
      if (node.name.empty()) {
        append_text(out.back().text, {{node.text}});
      } else if (node.name == "cp") {
        append_text(out.back().text, {{character_of(node.attribute("hex"))}});
      } else if (is_one_of(node.name, {"ph", "x"})) {
        append_text(out.back().text, {code_of(node)});
      } else if (is_one_of(node.name, {"bpt", "ept", "it"}) && unit_.is_from_tool) {
        append_text(out.back().text, {unwrap_code(node.all_text())});
      } else if (is_one_of(node.name, {"pc", "g"})) {
        append_text(out.back().text, {defined_tag(node, "bpt")});
        read_content(node, out);
        append_text(out.back().text, {defined_tag(node, "ept")});
      } else if (is_one_of(node.name, {"mrk", "sm"})) {
        read_marked(node, out);
      }
    }
  }

  void read_marked(const XmlNode& mark, Stretches& out) {
    if (mark.attribute("type") == "comment" && !mark.attribute("value").empty()) {
      add_note({"", std::string(mark.attribute("value"))});
    }
    add_defined_notes(mark.attribute("cid"));
    add_defined_notes(mark.attribute("revid"));
    if (mark.attribute("mtype").ends_with("deleted") || mark.attribute("tctype") == "del") return;
    const bool is_segment = mark.attribute("mtype") == "seg";
    if (is_segment) out.push_back({mark.attribute("mid")});
    read_content(mark, out);
    if (is_segment) out.emplace_back();
  }

  /// Trados keeps the content of its tags in the file's header.
  XliffPiece defined_tag(const XmlNode& node, std::string_view part) const {
    const XmlNode* tag = find_in(dialect_.tags, node.attribute("id"));
    const XmlNode* defined = tag ? tag->child(part) : nullptr;
    if (!defined) return {};
    const XliffPiece piece = unwrap_code(defined->all_text());
    const XliffPiece equivalent = unwrap_code(defined->attribute("equiv-text"));
    return !piece.is_code && equivalent.is_code ? equivalent : piece;
  }

  XliffPiece code_of(const XmlNode& node) {
    const std::string content = node.all_text();
    XliffPiece code = unit_.is_from_tool ? unwrap_code(content) : XliffPiece{content, true};
    if (code.text.empty()) code = defined_tag(node, "ph");
    if (code.text.empty()) code = {text_of_empty_code(node), true};
    codes_.try_emplace(std::string(node.attribute("id")), code.text);
    return code;
  }

  /// Tools drop different attributes; the source's code with the same id is the next best.
  std::string text_of_empty_code(const XmlNode& node) const {
    const std::string* known = find_in(data_, node.attribute("dataRef"));
    if (!known) known = find_in(dialect_.locked_texts, node.attribute("xid"));
    if (!known) known = find_in(codes_, node.attribute("id"));
    if (!known) known = find_in(codes_, node.attribute("copyOf"));
    return known ? *known : std::string(node.attribute(is_old_ ? "equiv-text" : "equiv"));
  }

  const XmlNode& node_;
  const XliffDialect& dialect_;
  bool is_old_;
  XliffUnit unit_;
  StringMap<std::string> data_;
  StringMap<std::string> codes_;
};

}  // namespace

XliffUnit read_xliff_unit(const XmlNode& node, const XliffDialect& dialect) {
  return UnitReader(node, dialect).read();
}

}  // namespace transcreate
