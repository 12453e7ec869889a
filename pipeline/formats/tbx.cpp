#include "formats/tbx.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "core/strings.hpp"
#include "formats/rows.hpp"
#include "formats/xml.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

enum class TbxLevel : std::uint8_t { entry, language, term };

std::optional<TbxLevel> tbx_level_of(std::string_view name) {
  if (name == "termEntry" || name == "conceptEntry" || name == "conceptGrp") return TbxLevel::entry;
  if (name == "langSet" || name == "langSec" || name == "languageGrp") return TbxLevel::language;
  if (name == "tig" || name == "ntig" || name == "termGrp" || name == "termSec") {
    return TbxLevel::term;
  }
  return std::nullopt;
}

/// The standard's data categories, then Phrase's flags. MultiTerm's users name their own fields.
constexpr auto status_fields = std::to_array<std::string_view>(
    {"administrativestatus", "normativeauthorization", "usagestatus", "termstatus", "status",
     "forbidden", "preferred"});

/// By its start, since `deprecated`, `deprecatedTerm` and `deprecatedTerm-admn-sts` all occur.
std::optional<TermStatus> term_status_of(std::string_view value) {
  const std::string key = column_key(value);
  const auto starts_with_any = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return key.starts_with(word); });
  };
  if (starts_with_any({"preferred", "standardized", "recommended"})) return TermStatus::preferred;
  if (starts_with_any({"deprecated", "superseded", "forbidden", "obsolete", "notrecommended",
                       "notallowed", "donotuse", "prohibited", "rejected"})) {
    return TermStatus::barred;
  }
  if (key.empty() ||
      starts_with_any({"admitted", "allowed", "approved", "legal", "regulated", "new", "draft"})) {
    return TermStatus::admitted;
  }
  return std::nullopt;
}

/// An editor that indents the file may break a term over two lines.
std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char c : trim_cell(text)) {
    const bool is_gap = c == ' ' || c == '\t' || c == '\n' || c == '\r';
    if (!is_gap || !line.ends_with(' ')) line += is_gap ? ' ' : c;
  }
  return to_nfc(std::move(line));
}

class TbxReader final : public XmlHandler {
 public:
  TbxReader(Input& input, Notices& notices)
      : name_(input.name()), notices_(&notices), xml_(input, name_, *this) {}

  std::vector<TbxEntry> read() {
    xml_.read();
    return std::move(entries_);
  }

  void open(const XmlElement& element) override {
    if (++depth_ == 1) check_root(element.name);
    if (field_) return;
    if (const std::optional<TbxLevel> level = tbx_level_of(element.name)) {
      open_section(*level, element);
    } else if (element.name == "term") {
      if (language_.empty()) fail("this term has no language; its section needs an xml:lang");
      field_ = {.name = "term", .depth = depth_};
    } else if (element.name == "language" && !sections_.empty()) {
      take_language(element);
    } else if (!sections_.empty()) {
      open_field(element);
    }
  }

  void text(std::string_view piece) override {
    if (field_) field_->text += piece;
  }

  Then close(std::string_view /*name*/) override {
    if (field_ && field_->depth == depth_) {
      close_field(*field_);
      field_.reset();
    } else if (!sections_.empty() && sections_.back().depth == depth_) {
      close_section();
    }
    --depth_;
    return Then::go_on;
  }

 private:
  /// An open element that holds terms. Its status applies to them all.
  struct Section {
    TbxLevel level;
    std::size_t depth;
    std::size_t first_term;
    TermStatus status = TermStatus::admitted;
  };

  /// The term or status that is being read.
  struct Field {
    std::string name;
    std::size_t depth;
    std::string text;
  };

  static void mark(TermStatus& status, TermStatus stated) {
    if (status != TermStatus::barred && stated != TermStatus::admitted) status = stated;
  }

  [[noreturn]] void fail(std::string_view cause) const { throw Error({name_, xml_.line()}, cause); }

  void check_root(std::string_view name) const {
    if (name == "martif" || ascii_lower(name) == "tbx" || name == "mtf") return;
    fail(fmt::format("not TBX or MultiTerm XML: it starts with <{}>", name));
  }

  void open_section(TbxLevel level, const XmlElement& element) {
    const bool is_entry = level == TbxLevel::entry;
    if (is_entry != sections_.empty()) {
      fail(fmt::format("not usable TBX: <{}> stands {} an entry", element.name,
                       is_entry ? "inside" : "outside"));
    }
    sections_.push_back({level, depth_, entry_.size()});
    if (level == TbxLevel::language) take_language(element);
  }

  void take_language(const XmlElement& element) {
    const std::string_view tag = trim(element.attribute("lang"));
    if (!tag.empty()) language_ = replace_all(ascii_lower(tag), "_", "-");
  }

  /// A data category is named by `type` in the DCA style, and by the element in the DCT style.
  void open_field(const XmlElement& element) {
    const std::string_view type = element.attribute("type");
    std::string name = ascii_lower(type.empty() ? element.name : type);
    std::erase_if(name, [](char c) { return !is_ascii_letter(c); });
    if (std::ranges::find(status_fields, name) == status_fields.end()) return;
    field_ = {.name = std::move(name), .depth = depth_};
  }

  void close_field(const Field& field) {
    std::string value = on_one_line(field.text);
    if (field.name == "term") {
      if (!value.empty()) entry_.push_back({language_, std::move(value)});
    } else if (field.name == "forbidden" || field.name == "preferred") {
      const std::string flag = ascii_lower(value);
      if (flag == "true" || flag == "yes" || flag == "1") take_status(field.name);
    } else {
      take_status(value);
    }
  }

  void take_status(const std::string& value) {
    constexpr std::size_t most_mentioned = 5;
    if (const std::optional<TermStatus> status = term_status_of(value)) {
      mark(sections_.back().status, *status);
    } else if (unknown_.size() < most_mentioned && std::ranges::count(unknown_, value) == 0) {
      unknown_.push_back(value);
      notices_->add(
          fmt::format("{}: the status '{}' is not known, so its terms are used; write "
                      "'forbidden' for those that must not be",
                      to_string(Place{name_, xml_.line()}), value));
    }
  }

  void close_section() {
    const Section section = sections_.back();
    sections_.pop_back();
    for (TbxTerm& term : std::span(entry_).subspan(section.first_term)) {
      mark(term.status, section.status);
    }
    if (section.level != TbxLevel::term || sections_.back().level == TbxLevel::entry) {
      language_.clear();
    }
    if (sections_.empty() && !entry_.empty()) entries_.push_back(std::exchange(entry_, {}));
  }

  std::string name_;
  Notices* notices_;
  XmlReader xml_;
  std::size_t depth_ = 0;
  std::vector<Section> sections_;
  std::optional<Field> field_;
  std::string language_;
  TbxEntry entry_;
  std::vector<TbxEntry> entries_;
  std::vector<std::string> unknown_;
};

}  // namespace

std::vector<TbxEntry> read_tbx(Input& input, Notices& notices) {
  return TbxReader(input, notices).read();
}

}  // namespace transcreate
