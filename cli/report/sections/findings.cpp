#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "cli/report/charts.hpp"
#include "cli/report/sections.hpp"
#include "core/strings.hpp"
#include "model/fields.hpp"
#include "model/finding.hpp"
#include "translation/checks/finding.hpp"

namespace transcreate::report {
namespace {

/// A stage that writes `{verdict, findings: [{kind, message}]}` on records.
struct Checker {
  std::string_view uses;
  std::optional<Inspection> (*result_in)(const Record&);
  std::string_view heading;
  std::string_view unit;
  std::string_view explanation;
  bool can_skip = false;  ///< Whether `unchecked` is one of its verdicts.
};

constexpr std::array checkers{
    Checker{"backcheck", check_of, "Translations", "Tasks",
            "Each translated task against its source, before any edit in review. Unchecked means "
            "that a text had no translation or no back-translation.",
            true},
    Checker{"audit", audit_of, "Audit", "Cells",
            "Whether each task's cells make a complete and fair comparison."}};

struct LanguageTally {
  std::size_t passed = 0;
  std::size_t unchecked = 0;
  std::size_t flagged = 0;
  std::map<std::string, std::size_t> kinds;
  std::map<std::string, std::vector<std::vector<Html>>> examples;  ///< Table rows, by kind.

  std::size_t total() const { return passed + unchecked + flagged; }
};
using Tallies = std::map<std::string, LanguageTally>;

/// `backcheck` leaves a record in the source language as it came, with any `check` of its own.
std::string kind_of(const Finding& finding, const Checker& checker) {
  const std::string_view kind = finding.kind;
  const bool is_ours = checker.uses == "audit" || std::ranges::count(finding_kind_names, kind) > 0;
  return is_ours ? replace_all(kind, "_", " ") : "other";
}

void count_record(const Record& record, const Checker& checker, bool with_text, Tallies& tallies) {
  constexpr std::size_t examples_per_kind = 3;
  const std::optional<Inspection> result = checker.result_in(record);
  if (!result) return;
  const std::string language = language_label(
      record.text(record.contains(field::language) ? field::language : "target_language"));
  LanguageTally& tally = tallies[language];
  std::size_t& unless_flagged = result->verdict == Verdict::pass ? tally.passed : tally.unchecked;
  ++(result->verdict == Verdict::flag ? tally.flagged : unless_flagged);
  for (const Finding& finding : result->findings) {
    const std::string kind = kind_of(finding, checker);
    if (++tally.kinds[kind] > examples_per_kind || !with_text) continue;
    tally.examples[kind].push_back(
        {language, kind, element("bdi", {}, id_of(record)), element("bdi", {}, finding.message)});
  }
}

Html describe_verdicts(const Tallies& tallies, const Checker& checker) {
  BarChart chart{.description = fmt::format("{}: verdicts per language", checker.heading),
                 .series = {{"passed", Tone::good}, {"flagged", Tone::caution}},
                 .shows_shares = true};
  Table table{{{"Language", false},
               {std::string(checker.unit)},
               {"Passed"},
               {"Flagged"},
               {"Share flagged"}}};
  if (checker.can_skip) {
    chart.series.push_back({"unchecked", Tone::quiet});
    table.columns.push_back({"Unchecked"});
  }
  for (const auto& [language, tally] : tallies) {
    chart.bars.push_back(
        {language, amounts({tally.passed, tally.flagged, checker.can_skip ? tally.unchecked : 0}),
         fmt::format("{} of {} flagged", grouped(tally.flagged), grouped(tally.total()))});
    table.rows.push_back({language, grouped(tally.total()), count_cell(tally.passed),
                          count_cell(tally.flagged), percent(tally.flagged, tally.total())});
    if (checker.can_skip) table.rows.back().push_back(count_cell(tally.unchecked));
  }
  return to_html(chart) + to_html(table);
}

Html describe_kinds(const Tallies& tallies) {
  std::map<std::string, std::size_t> totals;
  Table table{{{"Kind of finding", false}}};
  for (const auto& [language, tally] : tallies) {
    table.columns.push_back({language});
    for (const auto& [kind, count] : tally.kinds) totals[kind] += count;
  }
  if (totals.empty()) return {};
  table.columns.push_back({"All"});
  std::vector<std::pair<std::string, std::size_t>> ranking(totals.begin(), totals.end());
  std::ranges::stable_sort(ranking, std::greater{}, [](const auto& pair) { return pair.second; });
  BarChart chart{"Findings by kind", {{"findings", Tone::caution}}};
  for (const auto& [kind, total] : ranking) {
    chart.bars.push_back({kind, amounts({total}), grouped(total)});
    std::vector<Html>& row = table.rows.emplace_back(1, kind);
    for (const auto& [language, tally] : tallies) {
      const std::size_t* count = find_in(tally.kinds, kind);
      row.push_back(count_cell(count ? *count : 0));
    }
    row.emplace_back(grouped(total));
  }
  return remark("What was found. One record can have several findings.") + to_html(chart) +
         to_html(table);
}

Html list_examples(const Tallies& tallies) {
  Table table{{{"Language", false},
               {"Kind", false},
               {"Record", false},
               {"The first findings of each kind", false}}};
  for (const auto& [language, tally] : tallies) {
    for (const auto& [kind, rows] : tally.examples)
      table.rows.insert(table.rows.end(), rows.begin(), rows.end());
  }
  return table.rows.empty() ? Html() : to_html(table);
}

}  // namespace

void add_findings(const Project& project, Page& page) {
  Html content;
  for (const Checker& checker : checkers) {
    for (const Version* version : project.versions_of(checker.uses)) {
      Tallies tallies;
      project.each_record(*version, [&](const Record& record) {
        count_record(record, checker, project.with_text, tallies);
      });
      if (tallies.empty()) continue;
      content += subheading(checker.heading, version->stage) + remark(checker.explanation) +
                 describe_verdicts(tallies, checker) + describe_kinds(tallies) +
                 list_examples(tallies);
    }
  }
  if (!content.markup().empty()) page.add_section("Findings", content);
}

}  // namespace transcreate::report
