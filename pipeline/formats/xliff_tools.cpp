#include "formats/xliff_tools.hpp"

#include <algorithm>
#include <iterator>

#include "formats/html.hpp"
#include "formats/memoq_codes.hpp"

namespace transcreate {
namespace {

std::vector<XliffNote> trados_comments(const XmlNode& definition) {
  std::vector<XliffNote> notes;
  for (const XmlNode* comment : definition.find_all("Comment")) {
    notes.push_back({std::string(comment->attribute("user")), comment->all_text()});
  }
  return notes;
}

std::vector<std::string> trados_context(const XmlNode& definition) {
  std::vector<std::string> texts;
  texts.reserve(definition.attributes.size());
  for (const auto& [name, value] : definition.attributes) texts.push_back(value);
  for (const XmlNode* value : definition.find_all("value")) texts.push_back(value->all_text());
  return texts;
}

XliffState memoq_state(std::string_view status) {
  if (status == "Rejected") return XliffState::rejected;
  if (status == "ManuallyConfirmed") return XliffState::unmarked;
  if (is_one_of(status, {"Reviewer1Confirmed", "Reviewer2Confirmed", "Proofread"})) {
    return XliffState::approved;
  }
  return is_one_of(status, {"PreTranslated", "MachineTranslated", "AssembledFromFragments"})
             ? XliffState::prefilled
             : XliffState::unconfirmed;
}

/// `confirmed` is the step of the workflow in which that was done. The first is translation.
XliffState phrase_state(std::string_view confirmed, std::int64_t step_of_file) {
  const std::int64_t step = confirmed == "true" ? 1 : parse_integer(confirmed).value_or(0);
  if (step < 1 || step < step_of_file) return XliffState::unconfirmed;
  return step == 1 ? XliffState::unmarked : XliffState::approved;
}

/// The size of the `{1}`, `{1>` or `<1}` with which the text starts, or 0.
std::size_t phrase_code_size(std::string_view text) {
  if (!text.starts_with('{') && !text.starts_with('<')) return 0;
  const std::size_t end = text.find_first_not_of("0123456789biuj_^", 1);
  if (end == 1 || end == std::string_view::npos) return 0;
  return text[end] == '}' || (text.front() == '{' && text[end] == '>') ? end + 1 : 0;
}

XliffPiece phrase_code(std::string_view code, const XmlNode* metadata) {
  if (code == "{j}") return {" "};  // Where two segments were joined.
  if (code.front() == '<' || code.back() == '>') return {};
  for (const XmlNode* mark :
       metadata ? metadata->find_all("mark") : std::vector<const XmlNode*>()) {
    const XmlNode* content = mark->child("content");
    if (content && mark->attribute("id") == code.substr(1, code.size() - 2)) {
      return unwrap_code(content->all_text());
    }
  }
  return {std::string(code)};
}

}  // namespace

bool is_one_of(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::count(names, name) > 0;
}

void XliffDialect::read_namespaces(const XmlElement& element) {
  for (const char* const* pair = element.attributes; *pair; pair += 2) {
    if (!std::string_view(pair[0]).starts_with("xmlns")) continue;
    const std::string_view name = pair[1];
    if (name == "MQXliff") tool = XliffTool::memoq;
    if (name.starts_with("http://www.memsource.com/mxlf")) tool = XliffTool::phrase;
    if (name.starts_with("http://sdl.com/FileTypes/SdlXliff")) tool = XliffTool::trados;
  }
}

void XliffDialect::read_definitions(const XmlNode& definitions) {
  const auto id_of = [](const XmlNode* node) { return std::string(node->attribute("id")); };
  for (const std::string_view name : {"cmt-def", "rev-def"}) {
    for (const XmlNode* one : definitions.find_all(name))
      comments[id_of(one)] = trados_comments(*one);
  }
  for (const XmlNode* one : definitions.find_all("tag")) tags[id_of(one)] = *one;
  for (const XmlNode* one : definitions.find_all("cxt-def"))
    contexts[id_of(one)] = trados_context(*one);
}

std::vector<std::string> XliffDialect::contexts_in(const XmlNode& node) const {
  std::vector<std::string> texts;
  if (!is_one_of(node.name, {"context-group", "cxts"})) return texts;
  for (const XmlNode* context : node.find_all("context")) texts.push_back(context->all_text());
  for (const XmlNode* reference : node.find_all("cxt")) {
    if (const auto* defined = find_in(contexts, reference->attribute("id"))) {
      std::ranges::copy(*defined, std::back_inserter(texts));
    }
  }
  return texts;
}

ToolStatus trados_status(const XmlNode& segment) {
  const std::string_view level = segment.attribute("conf");
  ToolStatus status{.is_locked = is_one_of(segment.attribute("locked"), {"true", "1"})};
  if (is_one_of(level, {"RejectedTranslation", "RejectedSignOff"})) {
    status.state = XliffState::rejected;
  } else if (is_one_of(level, {"ApprovedTranslation", "ApprovedSignOff"})) {
    status.state = XliffState::approved;
  } else if (level == "Translated") {
    status.state = XliffState::unmarked;
  } else if (is_one_of(segment.attribute("origin"), {"mt", "nmt", "amt"})) {
    status.state = XliffState::prefilled;
  }
  return status;
}

std::optional<ToolStatus> row_status(const XmlNode& unit, const XliffDialect& dialect) {
  const bool is_locked = is_one_of(unit.attribute("locked"), {"locked", "true"});
  if (dialect.tool == XliffTool::memoq && !unit.attribute("status").empty()) {
    return ToolStatus{memoq_state(unit.attribute("status")), is_locked};
  }
  if (dialect.tool == XliffTool::phrase && !unit.attribute("confirmed").empty()) {
    return ToolStatus{phrase_state(unit.attribute("confirmed"), dialect.workflow_step), is_locked};
  }
  return std::nullopt;
}

XliffPiece unwrap_code(std::string_view content) {
  // Phrase escapes some marks twice.
  const std::string code =
      content.starts_with("&lt;") ? decode_references(content) : std::string(content);
  std::string text = unwrap_memoq_code(code).value_or("");
  const bool is_formatting =
      code.starts_with("<cf") || code.starts_with("</cf") || code.starts_with("{\\");
  if (is_formatting) return {};
  // One of our codes whole, as in `<ph id="1">{city}</ph>`, or with only its `disp` and `equiv`.
  if (text.empty() && code != "{}") text = decode_references(code);
  const std::size_t open = text.find('{');
  const std::size_t close = text.find('}', open);
  if (close != std::string::npos) return {text.substr(open, close - open + 1), true};
  return {unwrap_memoq_code(code).value_or("")};
}

XliffText with_phrase_codes(const XliffText& text, const XmlNode* metadata) {
  XliffText out;
  for (const XliffPiece& piece : text) {
    if (piece.is_code) {
      out.push_back(piece);
      continue;
    }
    for (std::string_view rest = piece.text; !rest.empty();) {
      const std::size_t code_size = phrase_code_size(rest);
      const std::string_view next =
          rest.substr(0, code_size > 0 ? code_size : rest.find_first_of("{<", 1));
      append_text(out,
                  {code_size > 0 ? phrase_code(next, metadata) : XliffPiece{std::string(next)}});
      rest.remove_prefix(next.size());
    }
  }
  return out;
}

}  // namespace transcreate
