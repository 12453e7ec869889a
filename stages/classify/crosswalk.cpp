#include "stages/classify/crosswalk.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "formats/csv_writer.hpp"
#include "stages/classify/crosswalk_table.hpp"
#include "stages/classify/matcher.hpp"
#include "text/regex.hpp"

namespace transcreate::classify {
namespace {

void add_code(const std::string& code, Source source, Classing& classing) {
  if (std::ranges::count(classing.codes, code) > 0) return;
  if (classing.codes.empty()) classing.used_rule = source == Source::rule;
  classing.codes.push_back(code);
  classing.sources.push_back(source);
}

}  // namespace

Crosswalk::Crosswalk(const std::vector<std::string>& tables, const Setting& rules,
                     const Taxonomy& taxonomy, Notices& notices, std::string_view starter) {
  for (const Setting& rule : rules.entries()) {
    const Result<std::string> code = taxonomy.read_code(rule.text(), Zeros::as_written);
    if (!code) rule.fail(code.reason());
    add_rule(rule.key, {*code, rule.place});
  }
  for (const std::string& path : tables) add_table(path, taxonomy, notices);
  if (!starter.empty()) starter_.emplace(starter, taxonomy, notices);
}

void Crosswalk::add_table(const std::string& path, const Taxonomy& taxonomy, Notices& notices) {
  const SmallTable table = read_crosswalk_table(path, notices);
  const CrosswalkColumns columns(table);
  if (!columns.code || (!columns.name && !columns.pattern)) {
    throw ConfigError({path, table.header_line},
                      "a crosswalk needs the columns `code`, and `offence` or `pattern`");
  }
  for (const TableRow& row : table.rows) {
    const std::string name = columns.name ? unguard_formula(row.cells[*columns.name]) : "";
    const std::string key = offence_key(name);
    if (trim_cell(row.cells[*columns.code]).empty()) {
      // Without the note, the curator has not decided yet.
      if (columns.has_codeless_note(row)) codeless_.insert(key);
      continue;
    }
    const Place place{path, row.line};
    const Result<std::string> code = taxonomy.read_code(row.cells[*columns.code]);
    if (!code) throw ConfigError(place, code.reason());
    const std::string pattern(columns.pattern ? trim_cell(row.cells[*columns.pattern]) : "");
    if (key.empty() && pattern.empty()) {
      throw ConfigError(place, "this code has neither an offence nor a pattern");
    }
    if (!pattern.empty()) add_rule(pattern, {*code, place});
    if (!key.empty()) add_name(name, {*code, place});
  }
}

void Crosswalk::add_name(std::string_view name, const Entry& entry) {
  const auto [known, is_new] = names_.try_emplace(offence_key(name), entry);
  if (is_new) written_.emplace_back(trim_cell(name), entry.code);
  const Entry& first = known->second;
  if (first.code != entry.code) {
    throw ConfigError(
        entry.place, fmt::format("this offence has the code {} at {}; keep one of them", first.code,
                                 to_string(first.place)));
  }
}

void Crosswalk::add_rule(const std::string& pattern, const Entry& entry) {
  RE2::Options options(RE2::Quiet);
  options.set_case_sensitive(false);
  auto compiled = std::make_shared<const RE2>(pattern, options);
  if (!compiled->ok()) throw ConfigError(entry.place, "not an RE2 pattern: " + compiled->error());
  rules_.push_back({std::move(compiled), entry.code});
}

const std::string* Crosswalk::code_by_name(std::string_view name) const {
  const Entry* entry = find_in(names_, offence_key(name));
  if (!entry) entry = find_in(names_, offence_key(without_closing(name)));
  return entry ? &entry->code : nullptr;
}

const std::string* Crosswalk::code_by_rule(std::string_view name) const {
  const auto rule = std::ranges::find_if(
      rules_, [name](const Rule& each) { return matches_part(name, *each.pattern); });
  return rule == rules_.end() ? nullptr : &rule->code;
}

bool Crosswalk::is_meant_to_have_no_code(std::string_view name) const {
  return codeless_.contains(offence_key(name));
}

void Crosswalk::add_offences(std::string_view list, Classing& classing) const {
  Matches matches = match_offences(*this, list);
  std::ranges::stable_sort(matches.codes, {}, &Match::rank);
  for (const Match& match : matches.codes) {
    add_code(match.code, match.source, classing);
    if (match.rank == matches.codes.front().rank) classing.leading = classing.codes.size();
  }
  for (std::string& name : matches.unmatched) {
    if (std::ranges::count(classing.unmatched, name) == 0) {
      classing.unmatched.push_back(std::move(name));
    }
  }
}

void Crosswalk::add_text(std::string_view text, Classing& classing) const {
  for (const Rule& rule : rules_) {
    if (matches_part(text, *rule.pattern)) add_code(rule.code, Source::rule, classing);
  }
  classing.leading = classing.codes.size();
}

std::vector<std::pair<std::string, std::string>> Crosswalk::named_offences() const {
  std::vector<std::pair<std::string, std::string>> named = written_;
  if (!starter_) return named;
  for (const std::string& name : starter_->names()) {
    if (names_.contains(offence_key(name))) continue;
    // The curator's rules and names may overrule the starter's code.
    const Matches matches = match_offences(*this, name);
    if (!matches.codes.empty()) named.emplace_back(name, matches.codes.front().code);
  }
  return named;
}

}  // namespace transcreate::classify
