#include "formats/tmx.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/strings.hpp"
#include "formats/memoq_codes.hpp"
#include "formats/xml.hpp"
#include "text/language.hpp"
#include "transcreate/program.hpp"

namespace transcreate {
namespace {

class TmxReader final : public XmlHandler {
 public:
  explicit TmxReader(Input& input) : path_(input.name()), xml_(input, path_, *this) {}

  std::vector<TmxUnit> read() {
    xml_.read();
    return std::move(units_);
  }

  void open(const XmlElement& element) override {
    if (++depth_ == 1 && element.name != "tmx") {
      throw Error(Place{path_}, fmt::format("not TMX: it starts with <{}>", element.name));
    }
    if (into_) {
      if (into_ != &unit_.note && !code_) open_code(element);
    } else if (element.name == "header") {
      usual_source_ = element.attribute("srclang");
    } else if (element.name == "tu") {
      const std::string_view source = element.attribute("srclang");
      source_ = ascii_lower(source.empty() ? usual_source_ : source);
      unit_ = {.author = std::string(element.attribute("creationid"))};
    } else if (element.name == "tuv") {
      unit_.variants.push_back(
          {.language = replace_all(element.attribute("lang"), "_", "-"), .line = xml_.line()});
    } else if (element.name == "seg" && !unit_.variants.empty()) {
      into_ = &unit_.variants.back().text;
      into_depth_ = depth_;
    } else if (element.name == "note" && unit_.note.empty()) {
      into_ = &unit_.note;
      into_depth_ = depth_;
    }
  }

  void text(std::string_view piece) override {
    if (into_) *into_ += piece;
  }

  Then close(std::string_view name) override {
    if (code_ && depth_ == code_depth_) close_code(*code_);
    if (depth_-- == into_depth_) into_ = nullptr;
    if (name == "tu" && !into_) {
      put_source_first();
      units_.push_back(std::exchange(unit_, {}));
    }
    return Then::go_on;
  }

 private:
  /// Beside the standard's codes, tools write XLIFF's `x`, `bx` and `ex`, and memoQ's bare tags.
  void open_code(const XmlElement& element) {
    const std::string_view name = element.name;
    if (name == "hi" || name == "g" || name == "mrk") return;
    const bool is_paired =
        name == "bpt" || name == "ept" || name == "it" || name == "bx" || name == "ex";
    code_ = {.span = {into_->size(), into_->size()},
             .is_paired = is_paired,
             .pair = std::string(element.attribute("i"))};
    code_depth_ = depth_;
    *into_ += element.attribute("val");
  }

  void close_code(TmxCode code) {
    code_.reset();
    const std::string text = unwrap_memoq_code(into_->substr(code.span.begin)).value_or("");
    into_->replace(code.span.begin, std::string::npos, text);
    code.span.end = into_->size();
    unit_.variants.back().codes.push_back(std::move(code));
  }

  /// Tools write `en` in the header and `en-US` in the units, and the other way round.
  void put_source_first() {
    const std::string source = replace_all(source_, "_", "-");
    std::ranges::stable_sort(unit_.variants, {}, [&](const TmxVariant& variant) {
      const std::string language = ascii_lower(variant.language);
      if (language == source) return 0;
      return primary_language(language) == primary_language(source) ? 1 : 2;
    });
  }

  std::string path_;
  XmlReader xml_;
  std::size_t depth_ = 0;
  std::string usual_source_;
  std::string source_;
  TmxUnit unit_;
  std::string* into_ = nullptr;
  std::size_t into_depth_ = 0;
  std::optional<TmxCode> code_;
  std::size_t code_depth_ = 0;
  std::vector<TmxUnit> units_;
};

void append_unit(std::string& out, const TmxUnit& unit) {
  out += fmt::format(R"(    <tu srclang="{}")", escape_xml(unit.variants.front().language));
  if (!unit.author.empty()) out += fmt::format(R"( creationid="{}")", escape_xml(unit.author));
  out += ">\n";
  if (!unit.note.empty()) out += fmt::format("      <note>{}</note>\n", escape_xml(unit.note));
  for (const TmxVariant& variant : unit.variants) {
    out += fmt::format("      <tuv xml:lang=\"{}\"><seg>{}</seg></tuv>\n",
                       escape_xml(variant.language), escape_xml(variant.text));
  }
  out += "    </tu>\n";
}

}  // namespace

std::vector<TmxUnit> read_tmx(Input& input) { return TmxReader(input).read(); }

std::vector<TmxUnit> read_tmx(const std::string& path) {
  Input input(path);
  return read_tmx(input);
}

std::string write_tmx(std::span<const TmxUnit> units) {
  std::string body;
  std::string source;
  for (const TmxUnit& unit : units) {
    if (unit.variants.empty()) continue;
    const std::string& language = unit.variants.front().language;
    source = body.empty() || source == language ? language : "*all*";
    append_unit(body, unit);
  }
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<tmx version="1.4">
  <header creationtool="transcreate" creationtoolversion="{}" segtype="paragraph"
          o-tmf="transcreate" adminlang="en" srclang="{}" datatype="plaintext"/>
  <body>
{}  </body>
</tmx>
)",
                     version(), source.empty() ? "*all*" : escape_xml(source), body);
}

}  // namespace transcreate
