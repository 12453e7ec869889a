#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "formats/input.hpp"
#include "formats/xliff_unit.hpp"
#include "formats/zip.hpp"

namespace transcreate {
namespace {

/// Goes through files and groups, and holds each unit as a tree until it is read.
class XliffHandler final : public XmlHandler {
 public:
  explicit XliffHandler(std::string path) : path_(std::move(path)) {}
  XliffDocument take() { return std::move(document_); }

  void open(const XmlElement& element) override {
    if (containers_.empty() && element.name != "xliff") {
      throw Error(Place{path_}, fmt::format("not XLIFF: it starts with <{}>", element.name));
    }
    dialect_.read_namespaces(element);
    const bool starts_tree = is_one_of(element.name, {"unit", "trans-unit", "context-group", "cxts",
                                                      "doc-info", "tag-defs", "cxt-defs"});
    const bool is_container = is_one_of(element.name, {"xliff", "file", "header", "body", "group"});
    if (!tree_.empty() || (starts_tree && skipped_depth_ == 0)) {
      tree_.emplace_back(element);
    } else if (is_container && skipped_depth_ == 0) {
      open_container(element);
    } else {
      ++skipped_depth_;
    }
  }

  void text(std::string_view piece) override {
    if (tree_.empty()) return;
    std::vector<XmlNode>& children = tree_.back().children;
    if (children.empty() || !children.back().name.empty()) children.emplace_back();
    children.back().text += piece;
  }

  Then close(std::string_view name) override {
    if (skipped_depth_ > 0) {
      --skipped_depth_;
    } else if (tree_.empty()) {
      containers_.pop_back();
      if (name == "file" || containers_.empty()) close_file();
    } else {
      XmlNode node = std::move(tree_.back());
      tree_.pop_back();
      if (tree_.empty()) {
        take_tree(std::move(node));
      } else {
        tree_.back().children.push_back(std::move(node));
      }
    }
    return Then::go_on;
  }

 private:
  using Contexts = std::vector<std::string>;
  struct WaitingUnit {
    XmlNode node;
    Contexts contexts;
  };

  void open_container(const XmlElement& element) {
    const auto either = [&](std::string_view current, std::string_view old) {
      return std::string(element.attribute(element.attribute(current).empty() ? old : current));
    };
    if (document_.source_language.empty()) {
      document_.source_language = either("srcLang", "source-language");
      document_.target_language = either("trgLang", "target-language");
    }
    if (const auto step = parse_integer(element.attribute("level"))) dialect_.workflow_step = *step;
    Contexts& contexts = containers_.emplace_back();
    if (element.name == "group" && dialect_.tool != XliffTool::none) {
      contexts = {std::string(element.attribute("id")), either("name", "resname")};
    }
  }

  void take_tree(XmlNode node) {
    if (!is_one_of(node.name, {"unit", "trans-unit"})) {
      dialect_.read_definitions(node);
      std::ranges::move(dialect_.contexts_in(node), std::back_inserter(containers_.back()));
    } else if (const std::string id(node.attribute("id")); id.starts_with("lockTU_")) {
      dialect_.locked_texts[id] = plain_text(read_xliff_unit(node, dialect_).source);
    } else {
      waiting_.push_back({std::move(node), containers_.back()});
      // Trados's locked text may follow the unit that it stands in.
      if (dialect_.tool != XliffTool::trados) read_waiting_units();
    }
  }

  void read_waiting_units() {
    for (auto& [node, contexts] : std::exchange(waiting_, {})) {
      const bool is_structure = dialect_.tool == XliffTool::trados &&
                                node.attribute("translate") == "no" && !node.child("target");
      if (is_structure) continue;
      XliffUnit& unit = document_.units.emplace_back(read_xliff_unit(node, dialect_));
      std::ranges::move(contexts, std::back_inserter(unit.contexts));
      const bool is_phrase = dialect_.tool == XliffTool::phrase;
      const std::string_view first = node.attribute(is_phrase ? "para-id" : "firstlabel");
      unit.continues = !first.empty() && first == last_paragraph_;
      last_paragraph_ = node.attribute(is_phrase ? "para-id" : "lastlabel");
    }
  }

  void close_file() {
    read_waiting_units();
    last_paragraph_.clear();
    dialect_.tags.clear();
    dialect_.contexts.clear();
  }

  std::string path_;
  XliffDocument document_;
  XliffDialect dialect_;
  std::vector<Contexts> containers_;
  std::vector<XmlNode> tree_;  ///< The open elements of the tree that is being built.
  std::size_t skipped_depth_ = 0;
  std::vector<WaitingUnit> waiting_;
  std::string last_paragraph_;
};

XliffDocument parse_xliff(ByteSource& source, const std::string& name) {
  XliffHandler handler(name);
  XmlReader(source, name, handler).read();
  return handler.take();
}

}  // namespace

std::string plain_text(const XliffText& text) {
  std::string out;
  for (const XliffPiece& piece : text) out += piece.text;
  return out;
}

void append_text(XliffText& text, const XliffText& more) {
  for (const XliffPiece& piece : more) {
    if (!piece.is_code && !text.empty() && !text.back().is_code) {
      text.back().text += piece.text;
    } else if (piece.is_code || !piece.text.empty()) {
      text.push_back(piece);
    }
  }
}

XliffDocument read_xliff(const std::string& path) {
  Input input(path);
  if (input.peek(2) != "PK") return parse_xliff(input, input.name());
  const ZipArchive archive(input.read_whole(), input.name());
  const std::unique_ptr<ByteSource> document = archive.open("document.mqxliff");
  if (!document) {
    throw Error(Place{input.name()},
                "this archive has no document.mqxliff; unpack it, and use the XLIFF file in it");
  }
  return parse_xliff(*document, input.name());
}

}  // namespace transcreate
