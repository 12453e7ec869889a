#include "formats/yaml.hpp"

#include <fmt/core.h>
#include <re2/re2.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include "core/strings.hpp"
#include "formats/text_file.hpp"
#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate {
namespace {

constexpr std::size_t max_depth = 64;
/// What aliases may add to a file, counting a value as `bytes_per_value` plus its text.
constexpr std::size_t max_alias_bytes = std::size_t{64} << 20U;
constexpr std::size_t bytes_per_value = 256;

/// Builds settings straight from the parser's events. `YAML::LoadAll` would hold the file twice,
/// and never returns from one that has a stray comma at its top level.
class SettingBuilder final : public YAML::EventHandler {
 public:
  SettingBuilder(std::string name, std::size_t file_size)
      : name_(std::move(name)),
        budget_(max_alias_bytes + (file_size * bytes_per_value)),
        root_{.place = {name_, 1}} {}

  Setting take() { return std::move(root_); }
  Place place_of(const YAML::Mark& mark) const {
    return {name_, mark.is_null() ? 0 : static_cast<std::size_t>(mark.line) + 1};
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(document_start_, mark.pos) == mark.pos) {
      throw YAML::Exception(mark, "a stray comma or bracket");
    }
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(begin(mark, Shape::null), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                const std::string& text) override {
    Setting scalar = begin(mark, Shape::scalar);
    scalar.scalar = to_nfc(text);
    add(std::move(scalar), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Setting* original = find_in(anchors_, anchor);
    Setting copy = begin(mark, Shape::null);
    if (!original) refuse_depth(copy.place);  // It is inside what it stands for.
    copy_content(*original, copy, open_.size());
    add(std::move(copy), YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value) override {
    open_.push_back({begin(mark, Shape::list), anchor});
  }
  void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value) override {
    open_.push_back({begin(mark, Shape::map), anchor});
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  using Shape = Setting::Shape;

  struct Open {
    Setting node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::optional<Setting> key;  ///< Whose value comes next.
    StringMap<std::size_t> key_lines;
    std::vector<Setting> merged;
  };

  [[noreturn]] static void refuse_depth(const Place& place) {
    throw ConfigError(place, fmt::format("nested more than {} levels deep", max_depth));
  }

  static std::string next_field(const Setting& parent, const std::string& key) {
    if (parent.is_list()) return fmt::format("{}[{}]", parent.field, parent.children.size() + 1);
    if (key == "<<") return parent.field;
    return parent.field.empty() ? key : parent.field + '.' + key;
  }

  void charge(const Setting& node, std::size_t depth) {
    if (depth > max_depth) refuse_depth(node.place);
    const std::size_t cost =
        bytes_per_value + node.field.size() + node.key.size() + node.scalar.size();
    if (cost > budget_) {
      throw ConfigError(node.place, "its aliases expand past the limit of 64 MiB");
    }
    budget_ -= cost;
  }

  Setting begin(const YAML::Mark& mark, Shape shape) {
    Setting node{.shape = shape, .place = place_of(mark)};
    if (!open_.empty()) {
      if (const std::optional<Setting>& key = open_.back().key) {
        node.key = key->scalar;
        node.place = key->place;
      }
      node.field = next_field(open_.back().node, node.key);
    }
    charge(node, open_.size());
    return node;
  }

  void copy_content(const Setting& from, Setting& to, std::size_t depth) {
    to.shape = from.shape;
    to.scalar = from.scalar;
    charge(to, depth);
    for (const Setting& child : from.children) {
      Setting copy{.key = child.key, .field = next_field(to, child.key), .place = child.place};
      copy_content(child, copy, depth + 1);
      to.children.push_back(std::move(copy));
    }
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    for (const Setting& defaults : done.merged) {
      for (const Setting& child : defaults.entries()) {
        if (done.key_lines.emplace(child.key, child.place.line).second) {
          done.node.children.push_back(child);
        }
      }
    }
    add(std::move(done.node), done.anchor);
  }

  void add(Setting node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) copy_content(node, anchors_[anchor] = {.place = node.place}, 0);
    if (open_.empty()) {
      add_document(std::move(node));
    } else if (open_.back().node.is_list()) {
      open_.back().node.children.push_back(std::move(node));
    } else {
      add_to_map(open_.back(), std::move(node));
    }
  }

  void add_document(Setting node) {
    if (node.is_null()) return;
    if (!root_.is_null()) {
      throw ConfigError(node.place, "a second YAML document starts here; keep one in a file");
    }
    root_ = std::move(node);
    root_.place.line = 1;
  }

  static void add_to_map(Open& map, Setting node) {
    if (!map.key) {
      if (!node.is_scalar()) {
        throw ConfigError(node.place, "a key must be text; quote text that starts with { or [");
      }
      map.key = std::move(node);
      return;
    }
    map.key.reset();
    if (node.key == "<<") {
      map.merged = node.is_list() ? std::move(node.children) : std::vector{node};
      return;
    }
    if (const auto [first, added] = map.key_lines.emplace(node.key, node.place.line); !added) {
      node.fail(fmt::format("this key is also on line {}; keep one of them", first->second));
    }
    map.node.children.push_back(std::move(node));
  }

  std::string name_;
  std::size_t budget_;
  Setting root_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Setting> anchors_;
  int document_start_ = -1;
};

bool has_bare_question_in_braces(std::string_view line) {
  static const RE2 bare(R"((?:^|:\s|-\s)\s*[{[](?:"[^"]*"|'[^']*'|[^"'?])*\?)");
  return matches_part(line, bare);
}

/// The parser's own words seldom point to what a paste from a page or a chat brings along.
std::string likely_cause(std::string_view text, std::size_t error_line) {
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::size_t number = std::min(error_line, lines.size()); number > 0; --number) {
    const std::string_view line = lines[number - 1];
    const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
    const std::string_view content = line.substr(indent.size());
    std::string_view cause;
    if (content.starts_with("```")) cause = "is a code fence; remove it";
    if (!content.empty() && indent.find('\t') != std::string_view::npos) {
      cause = "is indented with a tab; use spaces";
    }
    if (content.starts_with("\u00A0") || content.find(":\u00A0") != std::string_view::npos) {
      cause = "has a no-break space; type a plain one";
    }
    if (content.find("：") < content.find(':')) cause = "has a full-width colon; type ': '";
    if (number == error_line && has_bare_question_in_braces(content)) {
      cause = "has a question mark within { } or [ ]; put that text in quotes";
    }
    if (!cause.empty() && !content.starts_with('#')) {
      return fmt::format("line {} {}", number, cause);
    }
  }
  return "check the indentation, and quote text that starts with { or holds ': '";
}

Notes*& notes_on_yaml() {
  thread_local Notes* notes = nullptr;
  return notes;
}

void pack_setting(const Setting& node, Packer& packer) {
  packer(node.shape, node.scalar, node.key, node.field, node.place.line, node.children.size());
  for (const Setting& child : node.children) pack_setting(child, packer);
}

void unpack_setting(Unpacker& unpacker, const std::string& file, Setting& node) {
  std::size_t children = 0;
  unpacker(node.shape, node.scalar, node.key, node.field, node.place.line, children);
  node.place.file = file;
  node.children.resize(children);
  for (Setting& child : node.children) unpack_setting(unpacker, file, child);
}

}  // namespace

KeptYaml::KeptYaml(Notes& notes) { notes_on_yaml() = &notes; }
KeptYaml::~KeptYaml() { notes_on_yaml() = nullptr; }

Setting parse_yaml(std::string_view text, const std::string& name) {
  if (!is_valid_utf8(text)) throw ConfigError(Place{name}, "not UTF-8; save the file as UTF-8");
  SettingBuilder builder(name, text.size());
  try {
    std::istringstream stream{std::string(text)};
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    const Place place = builder.place_of(error.mark);
    throw ConfigError(
        place, fmt::format("not valid YAML: {}; {}", error.msg, likely_cause(text, place.line)));
  }
  return builder.take();
}

Setting load_yaml(const std::string& path, Notices& notices) {
  constexpr std::size_t least_bytes_to_keep = 8192;
  const std::string text = with_unix_line_ends(read_text_file(path, notices));
  Notes* notes = notes_on_yaml();
  if (!notes || text.size() < least_bytes_to_keep) return parse_yaml(text, path);
  const Digest name = note_name("yaml/1").add(text).finish();
  Setting root;
  if (const std::optional<std::string> kept = notes->recall(name)) {
    Unpacker unpacker(*kept);
    unpack_setting(unpacker, path, root);
    return root;
  }
  root = parse_yaml(text, path);
  Packer packer;
  pack_setting(root, packer);
  notes->remember(name, packer.take());
  return root;
}

std::string to_flow_yaml(const Value& value) {
  std::vector<std::string> parts;
  if (const Array* items = value.if_array()) {
    for (const Value& item : *items) parts.push_back(to_flow_yaml(item));
    return '[' + join(parts, ", ") + ']';
  }
  if (const Object* fields = value.if_object()) {
    for (const auto& [name, field] : *fields) {
      parts.push_back(yaml_scalar(name) + ": " + to_flow_yaml(field));
    }
    return '{' + join(parts, ", ") + '}';
  }
  return value.if_text() ? yaml_scalar(value.text()) : to_json(value);
}

void lay_over(Setting& base, const Setting& over) {
  if (!base.is_map() || !over.is_map()) {
    base = over;
    return;
  }
  std::vector<Setting> added;
  for (const Setting& entry : over.children) {
    const auto same = std::ranges::find(base.children, entry.key, &Setting::key);
    if (same == base.children.end()) {
      added.push_back(entry);
    } else {
      lay_over(*same, entry);
    }
  }
  base.children.insert(base.children.begin(), added.begin(), added.end());
}

std::string yaml_scalar(std::string_view text) {
  const auto is_safe = [](char c) { return is_ascii_alnum(c) || c == '-' || c == '_' || c == ' '; };
  const auto is_safe_point = [&](char32_t c) {
    return c < 0x80 ? is_safe(static_cast<char>(c)) : is_word_character(c);
  };
  const bool plain = is_letter(code_point_at(text, 0)) && trim(text) == text &&
                     std::ranges::all_of(to_code_points(text), is_safe_point) &&
                     ascii_lower(text) != "null";
  return plain ? std::string(text) : to_json(Value(text));
}

}  // namespace transcreate
