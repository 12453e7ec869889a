#include "stages/classify/offence_name.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <memory>
#include <optional>

#include "core/resources.hpp"
#include "formats/rows.hpp"
#include "formats/yaml.hpp"
#include "text/regex.hpp"
#include "text/unicode.hpp"

namespace transcreate::classify {
namespace {

bool is_one_of(std::u32string_view marks, char32_t c) {
  return marks.find(c) != std::u32string_view::npos;
}
bool opens(char32_t c) { return is_one_of(U"(（[［〔「{｛【", c); }
bool closes(char32_t c) { return is_one_of(U")）]］〕」}｝】", c); }
bool joins(char32_t c) { return is_one_of(U"·ㆍ・･‧∙•,，、;；\n", c); }

struct CourtWords {
  struct RolePattern {
    std::unique_ptr<const RE2> pattern;
    Role role;
  };

  std::vector<std::string> closings;
  std::unique_ptr<const RE2> label;
  std::vector<RolePattern> roles;
};

CourtWords load_court_words() {
  const Resource& file = *find_resource("schemas/court-words.yaml");
  const Setting root = parse_yaml(file.bytes, std::string(file.path));
  CourtWords words{.closings = root.at("closings").texts(),
                   .label = std::make_unique<const RE2>(root.at("label").text())};
  for (const Setting& entry : root.at("roles").entries()) {
    const std::size_t role =
        entry.one_of({"charged", "amended", "found", "added", "alternative", "withdrawn"});
    words.roles.push_back({std::make_unique<const RE2>(entry.key), static_cast<Role>(role)});
  }
  return words;
}

const CourtWords& court_words() {
  static const CourtWords words = load_court_words();
  return words;
}

/// Takes a label off the front of an item, if it has one.
std::optional<Role> take_label(std::string_view& item) {
  const CourtWords& words = court_words();
  re2::StringPiece rest(item.data(), item.size());
  if (!RE2::Consume(&rest, *words.label)) return std::nullopt;
  const std::string label = offence_key(item.substr(0, item.size() - rest.size()));
  item.remove_prefix(item.size() - rest.size());
  for (const auto& [pattern, role] : words.roles) {
    if (matches_part(label, *pattern)) return role;
  }
  return Role::alternative;
}

/// Adds the labelled lists of a bracket group, and returns what stands before the first label.
std::string_view take_labelled(std::string_view group, std::vector<LabelledList>& labelled) {
  std::string_view unlabelled;
  std::string_view* current = &unlabelled;
  for (std::string_view item : split_offences(group)) {
    if (const std::optional<Role> role = take_label(item)) {
      labelled.push_back({*role, {}});
      current = &labelled.back().list;
    }
    *current = current->empty() ? item : spanning(*current, item);
  }
  return unlabelled;
}

}  // namespace

std::vector<std::string_view> split_offences(std::string_view list) {
  std::vector<std::string_view> names;
  std::size_t depth = 0;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < list.size();) {
    const std::size_t start = at;
    const char32_t c = next_code_point(list, at);
    if (opens(c)) ++depth;
    if (closes(c) && depth > 0) --depth;
    if (depth > 0 || !joins(c)) continue;
    names.push_back(trim_cell(Span{begin, start}.in(list)));
    begin = at;
  }
  names.push_back(trim_cell(list.substr(begin)));
  std::erase(names, "");
  return names;
}

std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.begin(), last.end()};
}

std::string offence_key(std::string_view name) {
  std::string key;
  for (const char32_t c : to_code_points(column_key(name))) {
    if (opens(c) || closes(c)) {
      key += opens(c) ? '(' : ')';
    } else {
      append_utf8(key, joins(c) ? U',' : c);
    }
  }
  return key;
}

std::string_view without_closing(std::string_view name) {
  for (const std::string& closing : court_words().closings) {
    if (name.size() > closing.size() && name.ends_with(closing)) {
      name = trim_cell(name.substr(0, name.size() - closing.size()));
    }
  }
  return name;
}

Bracketed split_brackets(std::string_view name) {
  Bracketed parts{.head = name};
  std::size_t depth = 0;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t start = at;
    const char32_t c = next_code_point(name, at);
    if (opens(c)) {
      if (begin == 0) parts.head = name.substr(0, start);
      if (depth == 0) begin = at;
      ++depth;
    } else if (closes(c) && depth > 0) {
      --depth;
      if (depth == 0) parts.groups.push_back(Span{begin, start}.in(name));
    }
  }
  // A cell that was cut short lacks its last bracket.
  if (depth > 0) parts.groups.push_back(name.substr(begin));
  return parts;
}

Charge read_charge(std::string_view name) {
  Charge charge;
  std::size_t copied = 0;
  for (const std::string_view group : split_brackets(name).groups) {
    const std::size_t lists_before = charge.labelled.size();
    const std::string_view unlabelled = take_labelled(group, charge.labelled);
    if (charge.labelled.size() == lists_before) continue;
    auto begin = static_cast<std::size_t>(group.data() - name.data());
    std::size_t end = begin + group.size();
    if (unlabelled.empty()) {
      previous_code_point(name, begin);
      if (end < name.size()) next_code_point(name, end);
    }
    charge.name.append(Span{copied, begin}.in(name)).append(unlabelled);
    copied = end;
  }
  charge.name.append(name.substr(copied));
  charge.name = std::string(trim_cell(charge.name));
  return charge;
}

}  // namespace transcreate::classify
