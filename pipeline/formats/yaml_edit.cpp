#include "formats/yaml_edit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "core/strings.hpp"
#include "formats/text_file.hpp"
#include "formats/yaml.hpp"

namespace transcreate {
namespace {

std::size_t indent_of(std::string_view line) { return line.find_first_not_of(' '); }

bool is_comment(std::string_view line) { return trim(line).starts_with('#'); }

const Setting* entry_named(const Setting& map, std::string_view key) {
  const auto found = std::ranges::find(map.entries(), key, &Setting::key);
  return found == map.entries().end() ? nullptr : &*found;
}

std::string entry_line(std::size_t indent, std::string_view key, const Value& value) {
  return fmt::format("{:{}}{}: {}", "", indent, yaml_scalar(key), to_flow_yaml(value));
}

Value with_value_at(const Value& old, std::span<const std::string> path, const Value& value) {
  if (path.empty()) return value;
  Object map = old.if_object() ? *old.if_object() : Object{};
  map.set(path.front(), with_value_at(old[path.front()], path.subspan(1), value));
  return map;
}

}  // namespace

YamlEditor::YamlEditor(const std::string& text, std::string name)
    : name_(std::move(name)), line_end_(text.find("\r\n") == std::string::npos ? "\n" : "\r\n") {
  const std::string unix_text = with_unix_line_ends(text);
  for (const std::string_view line : split_lines(unix_text)) lines_.emplace_back(line);
  reload();
  require_block(root_);
}

void YamlEditor::set(std::string_view key, const Value& value) {
  const Setting* old = entry_named(root_, key);
  replace(old ? lines_of(*old) : Lines{lines_.size(), lines_.size()}, {entry_line(0, key, value)});
  reload();
}

void YamlEditor::set_in(std::string_view group, const Object& entries) {
  if (entries.empty()) return;
  if (const Setting* map = entry_named(root_, group); !map || map->entries().empty()) {
    replace(map ? lines_of(*map) : Lines{lines_.size(), lines_.size()}, {yaml_scalar(group) + ':'});
    reload();
  }
  const Setting& map = *entry_named(root_, group);
  require_block(map);
  const std::size_t indent =
      map.children.empty() ? 2 : indent_of(lines_.at(map.children.front().place.line - 1));
  std::vector<std::string> added;
  for (const auto& [key, value] : entries) {
    if (!entry_named(map, key)) added.push_back(entry_line(indent, key, value));
  }
  // From the bottom up, so that line numbers above stay true.
  const std::size_t end = lines_of(map).end;
  replace({end, end}, std::move(added));
  for (const Setting& old : std::views::reverse(map.children)) {
    if (const Value* value = entries.find(old.key)) {
      replace(lines_of(old), {entry_line(indent, old.key, *value)});
    }
  }
  reload();
}

void YamlEditor::set_at(std::span<const std::string> path, const Value& value) {
  const Setting* map = &root_;
  const Setting* old = entry_named(root_, path.front());
  while (path.size() > 1 && old && has_own_lines(*old)) {
    map = old;
    path = path.subspan(1);
    old = entry_named(*map, path.front());
  }
  const Setting* last = map->children.empty() ? nullptr : &map->children.back();
  const std::size_t indent = last ? indent_of(lines_.at(last->place.line - 1)) : 0;
  const std::size_t end = last ? lines_of(*last).end : lines_.size();
  const Value changed = with_value_at(old ? old->to_value() : Value(), path.subspan(1), value);
  replace(old ? lines_of(*old) : Lines{end, end}, {entry_line(indent, path.front(), changed)});
  reload();
}

std::string YamlEditor::text() const { return join(lines_, line_end_) + line_end_; }

YamlEditor::Lines YamlEditor::lines_of(const Setting& entry) const {
  Lines span{entry.place.line - 1, entry.place.line};
  const std::size_t indent = indent_of(lines_.at(span.begin));
  for (std::size_t next = span.end; next < lines_.size(); ++next) {
    const std::string_view line = lines_[next];
    if (trim(line).empty() || is_comment(line)) continue;
    const bool continues =
        std::string_view("-]}").find(trim(line).front()) != std::string_view::npos;
    if (indent_of(line) < indent || (indent_of(line) == indent && !continues)) break;
    span.end = next + 1;
  }
  return span;
}

void YamlEditor::replace(Lines old, std::vector<std::string> lines) {
  std::vector<std::string> comments;
  for (std::size_t i = old.begin; i < old.end; ++i) {
    const std::size_t hash = is_comment(lines_[i]) ? lines_[i].find('#') : lines_[i].rfind(" # ");
    if (hash == std::string::npos || lines_[i].find_first_of("\"'", hash) != std::string::npos) {
      continue;
    }
    comments.push_back(
        std::string(indent_of(lines.front()), ' ').append(trim(lines_[i].substr(hash))));
  }
  lines.insert(lines.begin(), comments.begin(), comments.end());
  const auto at = [&](std::size_t line) {
    return lines_.begin() + static_cast<std::ptrdiff_t>(line);
  };
  lines_.insert(lines_.erase(at(old.begin), at(old.end)), lines.begin(), lines.end());
}

/// Not so for a map in braces, or for an alias, whose entries stand elsewhere.
bool YamlEditor::has_own_lines(const Setting& map) const {
  if (!map.is_map() || map.children.empty()) return false;
  const std::size_t first = map.children.front().place.line;
  const std::string_view head = lines_.at(map.place.line - 1);
  const bool is_in_braces =
      head.find('{') < head.find('#') || trim(lines_.at(first - 1)).starts_with('{');
  return first > map.place.line && !is_in_braces;
}

void YamlEditor::require_block(const Setting& map) const {
  for (const Setting& entry : map.entries()) {
    const std::string_view line = trim(lines_.at(entry.place.line - 1));
    const bool starts_line = line.starts_with(entry.key) || line.substr(1).starts_with(entry.key);
    const bool in_braces = map.field.empty()
                               ? line.starts_with('{')
                               : lines_.at(map.place.line - 1).find('{') != std::string::npos;
    if (!starts_line || in_braces) {
      map.fail(
          "to be changed by transcreate, it must have one entry a line and no { } around them");
    }
  }
}

void YamlEditor::reload() { root_ = parse_yaml(text(), name_); }

}  // namespace transcreate
