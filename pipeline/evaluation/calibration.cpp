#include "evaluation/calibration.hpp"

#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <map>
#include <tuple>

#include "core/strings.hpp"

namespace transcreate::evaluation {
namespace {

constexpr std::string_view label_start = "agreement\t";
constexpr std::string_view all_cells = "all";

double ratio(double part, double whole) { return whole == 0 ? NAN : part / whole; }

std::string label_of(const Comparison& comparison, const std::string& judge, Vote vote) {
  const auto letter = [](Vote of) {
    return std::string_view("-ny").at(static_cast<std::size_t>(of));
  };
  return fmt::format("{}{}\t{}\t{}\t{}{}", label_start, comparison.subject,
                     replace_all(judge, "\t", " "), replace_all(comparison.cell, "\t", " "),
                     letter(vote), letter(comparison.people));
}

std::size_t& entry_for(std::string_view judge_and_people, Confusion& confusion) {
  if (judge_and_people == "yy") return confusion.both_yes;
  if (judge_and_people == "yn") return confusion.only_judge;
  if (judge_and_people == "ny") return confusion.only_people;
  return judge_and_people == "nn" ? confusion.both_no : confusion.undecided;
}

std::string shown(double figure) {
  return std::isnan(figure) ? "undefined" : fmt::format("{:.2f}", figure);
}

}  // namespace

double Confusion::f1() const {
  return ratio(static_cast<double>(2 * both_yes),
               static_cast<double>((2 * both_yes) + only_judge + only_people));
}

double Confusion::kappa() const {
  const auto a = static_cast<double>(both_yes);
  const auto b = static_cast<double>(only_judge);
  const auto c = static_cast<double>(only_people);
  const auto d = static_cast<double>(both_no);
  return ratio(2 * ((a * d) - (b * c)), ((a + b) * (b + d)) + ((a + c) * (c + d)));
}

std::vector<std::string> labels_of(const Comparison& comparison) {
  std::vector<std::string> labels;
  if (comparison.people == Vote::none) return labels;
  const std::size_t size = comparison.judges.size();
  for (std::size_t i = 0; i < size; ++i) {
    labels.push_back(label_of(comparison, comparison.judges[i], comparison.votes[i]));
  }
  if (size > 1) {
    labels.push_back(
        label_of(comparison, join(comparison.judges, " + "), majority(comparison.votes)));
  }

  constexpr std::size_t most_judges_to_choose_from = 8;
  if (size <= 3 || size > most_judges_to_choose_from) return labels;
  for (unsigned members = 0; members < 1U << size; ++members) {
    if (std::popcount(members) != 3) continue;
    std::vector<std::string> names;
    std::vector<Vote> votes;
    for (std::size_t i = 0; i < size; ++i) {
      if ((members >> i & 1U) == 0) continue;
      names.push_back(comparison.judges[i]);
      votes.push_back(comparison.votes[i]);
    }
    labels.push_back(label_of(comparison, join(names, " + "), majority(votes)));
  }
  return labels;
}

void report_agreement(std::span<const Tally> tallies, Report& report) {
  std::map<std::tuple<std::string_view, std::string_view, std::string_view>, Confusion> tables;
  for (const Tally& total : tallies) {
    if (!total.label.starts_with(label_start)) continue;
    const std::vector<std::string_view> parts = split(total.label, '\t');
    for (const std::string_view cell : {all_cells, parts.at(3)}) {
      entry_for(parts.at(4), tables[{parts[1], parts[2], cell}]) += total.count;
    }
  }
  Array rows;
  for (const auto& [key, confusion] : tables) {
    const auto& [subject, judge, cell] = key;
    rows.emplace_back(Object{{"subject", subject},
                             {"judge", judge},
                             {"cell", cell},
                             {"compared", confusion.compared()},
                             {"undecided", confusion.undecided},
                             {"f1", confusion.f1()},
                             {"kappa", confusion.kappa()}});
    if (cell != all_cells) continue;
    report.notes.push_back(
        fmt::format("{} against people on {}: F1 {}, kappa {}", judge,
                    counted(confusion.compared(), fmt::format("{} verdict", subject)),
                    shown(confusion.f1()), shown(confusion.kappa())));
  }
  if (!rows.empty()) report.figures.set("agreement", std::move(rows));
}

}  // namespace transcreate::evaluation
