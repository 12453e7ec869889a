#include "language/grammar/inflections.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "text/regex.hpp"

namespace transcreate {
namespace {

constexpr std::string_view name_table = "name";
constexpr std::string_view not_by_rule = "?";

}  // namespace

std::string InflectedForm::str() const {
  return fmt::format("{}{}{}", form, form.empty() || inflection.empty() ? "" : "-", inflection);
}

Inflections::Inflections(const Setting* tables, const Sounds& starts) {
  if (!tables) return;
  for (const Setting& entry : tables->entries()) {
    entry.allow_only({"columns", "rules"});
    Table table{entry.key == name_table ? "" : entry.key, entry.at("columns").texts()};
    for (const Setting& item : entry.at("rules").items()) {
      table.rules.push_back(read_rule(item, table, starts));
    }
    tables_.push_back(std::move(table));
  }
}

Inflections::Rule Inflections::read_rule(const Setting& item, const Table& table,
                                         const Sounds& starts) {
  item.allow_only({"if", "match", "to"});
  Rule rule{.match = std::make_shared<const RE2>(item.at("match").text(), RE2::Quiet),
            .rewrites = item.at("to").texts()};
  if (const Setting* traits = item.find("if")) rule.needs = starts.parse(traits->text(), *traits);
  if (!rule.match->ok()) item.at("match").fail("not an RE2 pattern: " + rule.match->error());
  if (rule.rewrites.size() != table.columns.size()) {
    item.at("to").fail(fmt::format("give one for each of the {} columns", table.columns.size()));
  }
  for (const std::string& rewrite : rule.rewrites) {
    std::string cause;
    if (!rule.match->CheckRewriteString(rewrite, &cause)) item.at("to").fail(cause);
  }
  return rule;
}

InflectedForm Inflections::take_apart(std::string_view written) const {
  if (std::ranges::count(of(""), written) > 0) return {"", written};
  const std::size_t dash = written.rfind('-');
  if (dash == std::string_view::npos) return {written};
  const InflectedForm parts{written.substr(0, dash), written.substr(dash + 1)};
  return std::ranges::count(of(parts.form), parts.inflection) > 0 ? parts : InflectedForm{written};
}

std::span<const std::string> Inflections::of(std::string_view form) const {
  const auto table = std::ranges::find(tables_, form, &Table::form);
  return table == tables_.end() ? std::span<const std::string>() : table->columns;
}

std::optional<std::string> Inflections::inflect(InflectedForm wanted, std::string word,
                                                Traits traits) const {
  const auto table = std::ranges::find(tables_, wanted.form, &Table::form);
  if (table == tables_.end()) return std::nullopt;
  const auto column = std::ranges::find(table->columns, wanted.inflection);
  const auto rule = std::ranges::find_if(table->rules, [&](const Rule& one) {
    return (one.needs & ~traits) == 0 && matches_part(word, *one.match);
  });
  if (column == table->columns.end() || rule == table->rules.end()) return std::nullopt;
  const std::string& rewrite =
      rule->rewrites[static_cast<std::size_t>(column - table->columns.begin())];
  if (rewrite == not_by_rule) return std::nullopt;
  RE2::Replace(&word, *rule->match, rewrite);
  return word;
}

}  // namespace transcreate
