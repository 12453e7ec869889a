#include "stages/classify/crosswalk.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <span>

#include "formats/table.hpp"
#include "text/unicode.hpp"

namespace transcreate::classify {
namespace {

constexpr std::size_t none = std::u32string_view::npos;

bool opens(char32_t c) { return std::u32string_view(U"(（[［〔「").find(c) != none; }
bool closes(char32_t c) { return std::u32string_view(U")）]］〕」").find(c) != none; }
bool joins(char32_t c) { return std::u32string_view(U"·ㆍ・･‧∙•,，、;；\n").find(c) != none; }

/// What all spellings of a name have in common.
std::string key_of(std::string_view name) {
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

/// Korean courts add "case against the accused" and "and others" to the last offence.
std::string_view without_court_suffix(std::string_view name) {
  for (const std::string_view suffix : {"피고사건", "등"}) {
    if (name.size() > suffix.size() && name.ends_with(suffix)) {
      name = trim_cell(name.substr(0, name.size() - suffix.size()));
    }
  }
  return name;
}

void add_once(std::vector<std::string>& items, std::string_view item) {
  if (std::ranges::find(items, item) == items.end()) items.emplace_back(item);
}

std::optional<std::size_t> first_column(const SmallTable& table,
                                        std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (const auto found = table.column(name)) return found;
  }
  return std::nullopt;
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

Crosswalk::Crosswalk(const std::vector<std::string>& tables, const Setting& rules,
                     const Taxonomy& taxonomy, Notices& notices) {
  for (const Setting& rule : rules.entries()) {
    const Result<std::string> code = taxonomy.read_code(rule.text(), Zeros::as_written);
    if (!code) rule.fail(code.reason());
    add_rule(rule.key, {*code, rule.place});
  }
  for (const std::string& path : tables) add_table(path, taxonomy, notices);
}

void Crosswalk::add_table(const std::string& path, const Taxonomy& taxonomy, Notices& notices) {
  const SmallTable table =
      read_small_table(path, notices, {.expected = {"code", "offence", "offense", "pattern"}});
  const auto code_column = first_column(table, {"code", "iccs", "category"});
  const auto name_column = first_column(table, {"offence", "offense", "name"});
  const auto pattern_column = table.column("pattern");
  if (!code_column || (!name_column && !pattern_column)) {
    throw ConfigError({path, table.header_line},
                      "a crosswalk needs the columns `code`, and `offence` or `pattern`");
  }
  for (const TableRow& row : table.rows) {
    // A row without a code is one that the curator has not decided yet.
    if (trim_cell(row.cells[*code_column]).empty()) continue;
    const Place place{path, row.line};
    const Result<std::string> code = taxonomy.read_code(row.cells[*code_column]);
    if (!code) throw ConfigError(place, code.reason());
    const std::string key = name_column ? key_of(row.cells[*name_column]) : "";
    const std::string pattern(pattern_column ? trim_cell(row.cells[*pattern_column]) : "");
    if (key.empty() && pattern.empty()) {
      throw ConfigError(place, "this code has neither an offence nor a pattern");
    }
    if (!pattern.empty()) add_rule(pattern, {*code, place});
    if (key.empty()) continue;
    const Entry& first = names_.try_emplace(key, Entry{*code, place}).first->second;
    if (first.code != *code) {
      throw ConfigError(place, fmt::format("this offence has the code {} at {}; keep one of them",
                                           first.code, to_string(first.place)));
    }
  }
}

void Crosswalk::add_rule(const std::string& pattern, const Entry& entry) {
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(false);
  auto compiled = std::make_shared<const RE2>(pattern, options);
  if (!compiled->ok()) throw ConfigError(entry.place, "not an RE2 pattern: " + compiled->error());
  rules_.push_back({std::move(compiled), entry.code});
}

bool Crosswalk::add_by_name(std::string_view name, Classing& classing) const {
  const Entry* entry = find_in(names_, key_of(name));
  if (!entry) entry = find_in(names_, key_of(without_court_suffix(name)));
  if (entry) add_once(classing.codes, entry->code);
  return entry != nullptr;
}

bool Crosswalk::add_by_rule(std::string_view name, Classing& classing) const {
  const auto rule = std::ranges::find_if(
      rules_, [name](const Rule& each) { return RE2::PartialMatch(name, *each.pattern); });
  if (rule == rules_.end()) return false;
  classing.used_rule = classing.used_rule || classing.codes.empty();
  add_once(classing.codes, rule->code);
  return true;
}

bool Crosswalk::add_offence(std::string_view name, Classing& classing) const {
  if (add_by_name(name, classing) || add_by_rule(name, classing)) return true;
  // In `Act on Aggravated Punishment (fraud, bribery)`, either part may be the offence.
  const std::string key = key_of(name);
  const std::size_t open = key.find('(');
  if (open == std::string::npos) return false;
  if (add_by_name(key.substr(0, open), classing)) return true;
  const std::string inside = key.substr(open + 1, key.rfind(')') - open - 1);
  bool found = false;
  for (const std::string_view inner : split_offences(inside)) {
    found = add_by_name(inner, classing) || found;
  }
  return found;
}

void Crosswalk::add_offences(std::string_view list, Classing& classing) const {
  constexpr std::size_t most_parts = 6;
  const std::vector<std::string_view> parts = split_offences(list);
  for (std::size_t at = 0; at < parts.size();) {
    // A name may itself hold a comma or a dot, so the longest run of parts that is one wins.
    std::size_t count = std::min(most_parts, parts.size() - at);
    while (count > 1 && !add_by_name(join(std::span(parts).subspan(at, count), ","), classing)) {
      --count;
    }
    if (count == 1 && !add_offence(parts[at], classing)) {
      add_once(classing.unmatched, without_court_suffix(parts[at]));
    }
    at += count;
  }
}

void Crosswalk::add_text(std::string_view text, Classing& classing) const {
  for (const Rule& rule : rules_) {
    if (!RE2::PartialMatch(text, *rule.pattern)) continue;
    add_once(classing.codes, rule.code);
    classing.used_rule = true;
  }
}

}  // namespace transcreate::classify
