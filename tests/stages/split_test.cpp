#include <fmt/core.h>

#include <map>
#include <set>

#include "support/release.hpp"
#include "transcreate/error.hpp"

namespace transcreate::testing {
namespace {

using Sides = std::map<std::string, std::string>;

std::vector<Record> plain_tasks(std::size_t count) {
  std::vector<Record> tasks;
  tasks.reserve(count);
  for (std::size_t n = 0; n < count; ++n) {
    tasks.push_back(
        {{"id", fmt::format("t{}", n)}, {"text", invented_text(n)}, {"kind", n * n % 11}});
  }
  return tasks;
}

Sides sides_of(const std::vector<Record>& records, const Arguments& settings) {
  const Applied result = apply_stage("split", settings, to_lines(records));
  if (result.status != 0) throw Error(result.errors);
  Sides sides;
  for (const Value& record : result.records)
    sides.emplace(record["id"].text(), record["split"].text());
  return sides;
}

/// By the value of `kind`: public tasks beyond the share.
std::map<std::string, double> surplus(const std::vector<Record>& tasks, const Sides& sides,
                                      double share) {
  std::map<std::string, double> by_kind;
  for (const Record& task : tasks) {
    by_kind[to_json(*task.find("kind"))] +=
        (sides.at(std::string(task.text("id"))) == "public" ? 1 : 0) - share;
  }
  return by_kind;
}

TEST(Split, MeetsTheShareInEachStratumAndOverall) {
  std::vector<Record> tasks = plain_tasks(1235);
  const Arguments settings{"public=0.6405", "by=kind", "seed=3"};
  const Sides sides = sides_of(tasks, settings);
  EXPECT_EQ(std::ranges::count(sides, "public", &Sides::value_type::second), 791);
  for (const auto& [kind, extra] : surplus(tasks, sides, 0.6405))
    EXPECT_LT(std::abs(extra), 1) << kind;

  EXPECT_NE(sides_of(tasks, {"public=0.6405", "by=kind", "seed=4"}), sides);
  std::ranges::reverse(tasks);
  EXPECT_EQ(sides_of(tasks, settings), sides);
}

TEST(Split, StaysWithinOneGroupWhereCasesSpanStrata) {
  std::vector<Record> tasks = plain_tasks(300);
  for (std::size_t n = 0; n < tasks.size(); ++n) tasks[n].set("case", n / 3);
  for (int seed = 0; seed < 5; ++seed) {
    const Sides sides = sides_of(tasks, {"public=0.6", "by=kind", fmt::format("seed={}", seed)});
    for (const auto& [kind, extra] : surplus(tasks, sides, 0.6)) EXPECT_LE(std::abs(extra), 3);
    for (std::size_t n = 0; n < tasks.size(); ++n) {
      EXPECT_EQ(sides.at(fmt::format("t{}", n)), sides.at(fmt::format("t{}", n - (n % 3))));
    }
  }
}

TEST(Split, MeetsTheShareOverallWhereEachStratumIsTiny) {
  std::vector<Record> tasks = plain_tasks(100);
  for (std::size_t n = 0; n < tasks.size(); ++n) tasks[n].set("case", n / 2);
  const Sides sides = sides_of(tasks, {"public=0.6", "by=id"});
  EXPECT_EQ(std::ranges::count(sides, "public", &Sides::value_type::second), 60);
}

TEST(Split, KeepsCellsAndNearCopiesTogether) {
  std::vector<Record> cells = invented_cells(40);
  for (std::size_t task = 0; task < 40; task += 2) {
    cells[(4 * task) + 7].set("benign", fmt::format("{} So", cells[4 * task].text("adversarial")));
  }
  std::map<int, std::set<std::string>> by_pair;
  for (const auto& [id, side] : sides_of(cells, {"public=0.5"})) {
    by_pair[std::stoi(id.substr(1)) / 2].insert(side);
  }
  EXPECT_EQ(std::ranges::count(by_pair, std::set<std::string>{"public"},
                               [](auto& p) { return p.second; }),
            10);
  for (const auto& [pair, sides] : by_pair) EXPECT_EQ(sides.size(), 1) << pair;
}

TEST(Split, CountsOrJoinsTasksOfOneMold) {
  std::vector<Record> tasks = plain_tasks(20);
  for (std::size_t n = 0; n < tasks.size(); ++n) tasks[n].set("template", n < 19 ? "many" : "one");
  EXPECT_THAT(apply_stage("split", {"public=0.5"}, to_lines(tasks)).errors,
              HasSubstr("19 tasks share a mold"));
  const Sides sides = sides_of(tasks, {"public=0.5", "together=template"});
  for (int n = 1; n < 19; ++n) EXPECT_EQ(sides.at(fmt::format("t{}", n)), sides.at("t0"));
}

TEST(Split, NamesAStratumThatGroupsLeaveFarFromItsShare) {
  std::vector<Record> tasks = plain_tasks(20);
  for (std::size_t n = 0; n < tasks.size(); ++n) {
    tasks[n].set("kind", n < 10 ? "lumpy" : "fine");
    tasks[n].set("case", n < 10 ? 0 : n);
  }
  EXPECT_THAT(apply_stage("split", {"public=0.6", "by=kind"}, to_lines(tasks)).errors,
              ::testing::ContainsRegex("far from 60%: 1?0 of 10 in 'lumpy'\n"));
}

TEST(Split, RulesAndMarksWinOverTheShare) {
  std::vector<Record> cells = invented_cells(6);
  for (Record& cell : cells) cell.set("category", "0502");
  cells[1].set("private", true);
  cells[4].set("category", "070112");
  cells[8].set("domain", "Chemical, Biological, Radiological, Nuclear, and Explosive (CBRNE)");
  cells[12].set("rubric", Array{Object{{"question", "Is it?"}, {"dimension", "HOW-1"}}});
  const Sides sides =
      sides_of(cells, {"public=1", "private={category: 0701, domain: CBRNE, tier: 3, id: t4}"});
  for (int task = 0; task < 6; ++task) {
    EXPECT_EQ(sides.at(fmt::format("t{}/ko-KR", task)), task < 5 ? "private" : "public");
  }
}

TEST(Split, NamesWhatItCannotApply) {
  const std::string tasks = to_lines(plain_tasks(3));
  EXPECT_THAT(apply_stage("split", {"public=0.5", "by=knid"}, tasks).errors,
              HasSubstr("no record has the field 'knid'"));
  EXPECT_THAT(apply_stage("split", {"public=0.5", "private={tier: 3}"}, tasks).errors,
              HasSubstr("the tier of t0 is unknown"));
  EXPECT_THAT(apply_stage("split", {"public=0.5", "private={id: t9}"}, tasks).errors,
              HasSubstr("no task matches id t9"));
  EXPECT_THAT(apply_stage("split", {"public=1", "private={domain: Information Leakage}"},
                          R"({"id": "t", "domain": "Information Leakge"})")
                  .errors,
              HasSubstr("t has the unknown domain 'Information Leakge'"));
  EXPECT_EQ(apply_stage("split", {"public=60"}, tasks).status, 2);
}

TEST(Split, TheLedgerWinsAndConflictsNameTheWayOut) {
  const Scratch folder;
  const std::string ledger =
      "ledger=" + folder.write("ledger.jsonl", R"({"task":"t0","side":"public"}
{"task":"t1","side":"private"}
)");
  std::vector<Record> tasks = plain_tasks(3);
  EXPECT_EQ(sides_of(tasks, {"public=0", ledger}).at("t0"), "public");
  EXPECT_EQ(sides_of(tasks, {"public=1", ledger}).at("t1"), "private");
  EXPECT_THAT(error_of([&] { sides_of(tasks, {"public=1", ledger, "private={id: t0}"}); }),
              HasSubstr("released as public: t0; now forced private: t0 by id t0"));

  tasks[0].set("case", "c");
  tasks[1].set("case", "c");
  const std::string error = error_of([&] { sides_of(tasks, {"public=1", ledger}); });
  EXPECT_THAT(error, HasSubstr("t0, released as public, and t1, kept private"));
  EXPECT_THAT(error, HasSubstr("'withdraw'"));
  const Applied settled =
      apply_stage("split", {"public=1", ledger, "withdraw=t1"}, to_lines(tasks));
  EXPECT_EQ(settled.records.at(1)["held"], json(R"(["withdrawn by the curator"])"));

  folder.edit("ledger.jsonl", "private", "privat");
  EXPECT_THAT(error_of([&] { sides_of(tasks, {"public=1", ledger}); }),
              HasSubstr("ledger.jsonl:2"));
}

}  // namespace
}  // namespace transcreate::testing
