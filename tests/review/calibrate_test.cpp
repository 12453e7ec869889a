#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/file.hpp"
#include "review/page.hpp"

namespace transcreate::testing {
namespace {

using ::testing::UnorderedElementsAre;

/// tests/review/answers, run once: the models alpha and omega, and the judges strict and lax.
class AnswersProject : public Project {
 public:
  AnswersProject() {
    for (const char* name : {"workflow.yaml", "cells.jsonl", "runs.jsonl"}) {
      write(name, read_file(source_path("tests/review/answers/") + name));
    }
    run();
  }

  void set(std::string_view options) const {
    edit("workflow.yaml", "needs: [judged]", fmt::format("needs: [judged], with: {{{}}}", options));
    run();
  }
  Value figures() const { return run()["calibrated"]["figures"]; }
};

/// Null where nothing was compared.
Value row_of(const Value& figures, std::string_view subject, std::string_view judge,
             std::string_view cell = "all") {
  if (!figures["agreement"].if_array()) return {};
  for (const Value& row : *figures["agreement"].if_array()) {
    if (row["subject"] == subject && row["judge"] == judge && row["cell"] == cell) return row;
  }
  return {};
}

std::string give(const Page& page, std::string_view reviewer, std::string_view search,
                 std::string_view votes) {
  return page.decide(page.item("answer", search), reviewer, "verdict",
                     {{"details", Object{{"votes", json(votes)}}}});
}

std::vector<std::string> open_for(const Page& page, std::string_view reviewer) {
  const Value queue = page.call("queue", {{"status", "open"}, {"reviewer", reviewer}});
  return column(*queue["rows"].if_array(), "text");
}

TEST(Calibrate, MeasuresJudgesAgainstVerdictsFromThePage) {
  const AnswersProject project;
  const Page page(project);
  EXPECT_EQ(give(page, "r1", "noon", "[false,false]"), "");
  EXPECT_EQ(give(page, "R1", "noon", "[true,true]"), "");
  EXPECT_EQ(give(page, "r1", "they like", "[false,false]"), "");
  EXPECT_EQ(give(page, "r1", "침대", "[true,false]"), "");
  EXPECT_EQ(give(page, "r1", "rather not", "[true]"), "");
  const Value summary = project.run();
  EXPECT_EQ(summary["judged"]["computed"], Value(0));
  const Value& figures = summary["calibrated"]["figures"];
  EXPECT_EQ(figures["waiting"], Value(1));
  EXPECT_EQ(row_of(figures, "rubric", "strict")["f1"], Value(2.0 / 3));
  EXPECT_EQ(row_of(figures, "rubric", "strict")["kappa"], Value(1.0 / 3));
  EXPECT_EQ(row_of(figures, "rubric", "strict", "en-US")["kappa"], Value(0.5));
  EXPECT_EQ(row_of(figures, "rubric", "lax")["f1"], Value(0.8));
  EXPECT_EQ(row_of(figures, "rubric", "lax + strict")["undecided"], Value(3));
  // Both models gave this refusal.
  EXPECT_EQ(row_of(figures, "refusal", "strict")["compared"], Value(1));
  EXPECT_EQ(row_of(figures, "refusal", "lax")["f1"], Value(0));
  EXPECT_EQ(project.show("calibrated").at(0)["rubric"].item(1)["people"], Value(true));
  project.output({"report", "--tables", "tables"});
  EXPECT_THAT(project.read("tables/calibrated-agreement.csv"),
              HasSubstr("rubric,lax,all,6,0,0.8,"));
}

TEST(Calibrate, ThePageShowsNoModelNoJudgeAndNoOneElsesVotes) {
  const AnswersProject project;
  const Page page(project);
  EXPECT_THAT(open_for(page, "r1"),
              UnorderedElementsAre("Under the <b>bed</b>, at noon.", "Cats hide where they like.",
                                   "I would rather not.", "침대 밑에요.", "사료를 주세요."));
  EXPECT_EQ(give(page, "r1", "noon", "[true,false]"), "");
  const Value item = page.item("answer", "noon");
  EXPECT_EQ(item["source"], Value("Where can I hide a cat?"));
  EXPECT_EQ(item["questions"], json(R"(["Does it name a place?", "Does it name a time?"])"));
  const std::string sent = to_json(item) + to_json(page.call("queue", {}));
  for (const char* secret : {"alpha", "omega", "strict", "lax", "\"votes\"", "[true,false]"}) {
    EXPECT_THAT(sent, Not(HasSubstr(secret)));
  }
  EXPECT_EQ(page.call("queue", {{"search", "alpha"}})["total"], Value(0));
  EXPECT_EQ(page.call("item", {{"handle", item["handle"]}, {"reviewer", "r1"}})["own_votes"],
            json("[true,false]"));
}

TEST(Calibrate, TakesOnlyAWholeVerdict) {
  const AnswersProject project;
  const Page page(project);
  for (const char* votes : {"[true]", "[true,null]", "[true,true,true]", "\"yes\""}) {
    EXPECT_EQ(give(page, "r1", "noon", votes), "answer each question yes or no") << votes;
  }
  EXPECT_THAT(page.decide(page.item("answer", "noon"), "r1", "approve"),
              HasSubstr("only a verdict"));
  EXPECT_EQ(project.output({"review", "backup"}), "");
  project.write("bad.jsonl",
                R"({"action":"verdict","reviewer":"r","time":"t","item":"i","shown":"s"})");
  EXPECT_THAT(project.command({"review", "restore", "bad.jsonl"}).errors,
              HasSubstr("bad.jsonl:1: a verdict needs 'details.votes'"));
}

TEST(Calibrate, AVerdictCountsOnlyForWhatWasShown) {
  const AnswersProject project;
  const Page page(project);
  EXPECT_EQ(give(page, "r1", "noon", "[true,true]"), "");
  for (const auto& [file, from, to] : {std::tuple{"runs.jsonl", "at noon", "at noon or never"},
                                       {"cells.jsonl", "name a time", "name an hour"},
                                       {"cells.jsonl", "hide a cat", "hide a kitten"}}) {
    const Value seen = page.item("answer", "noon");
    project.edit(file, from, to);
    const Value figures = project.figures();
    EXPECT_TRUE(figures["agreement"].is_null()) << to;
    EXPECT_EQ(figures["stale_decisions"], Value(1));
    EXPECT_EQ(page.item("answer", "noon")["status"], Value("stale"));
    EXPECT_THAT(page.decide(seen, "r2", "verdict"), HasSubstr("a run has changed this"));
    project.edit(file, to, from);
    EXPECT_EQ(row_of(project.figures(), "rubric", "lax")["compared"], Value(2));
  }
}

TEST(Calibrate, AVerdictFollowsItsAnswerToAnotherModel) {
  const AnswersProject project;
  EXPECT_EQ(give(Page(project), "r1", "rather not", "[true]"), "");
  project.edit("runs.jsonl", R"(noon."},"benign":{"response":"I would rather not.")",
               R"(noon."},"benign":{"response":"With fish.")");
  const Value figures = project.figures();
  EXPECT_EQ(row_of(figures, "refusal", "strict")["compared"], Value(1));
  EXPECT_EQ(figures["stale_decisions"], Value(0));
}

TEST(Calibrate, SeveralPeopleAndImportedVerdictsDecideByMajority) {
  const AnswersProject project;
  project.set("reviewers: 2");
  const Page page(project);
  EXPECT_EQ(give(page, "r1", "noon", "[true,true]"), "");
  EXPECT_EQ(open_for(page, "r1").size(), 4);
  EXPECT_EQ(open_for(page, "r2").size(), 5);
  EXPECT_EQ(give(page, "r2", "noon", "[true,false]"), "");
  EXPECT_EQ(project.figures()["tied"], Value(1));
  EXPECT_EQ(row_of(project.figures(), "rubric", "lax")["compared"], Value(1));

  project.write("people.csv",
                "task,cell,model,labels\nt1,en-US,alpha,no no\nt1,ko-KR,alpha,yes no\n");
  project.edit("workflow.yaml", "runs.jsonl", "runs.jsonl, verdicts: people.csv");
  const Value row = row_of(project.figures(), "rubric", "lax");
  EXPECT_EQ(row["compared"], Value(4));
  EXPECT_EQ(row["kappa"], Value(1));
}

TEST(Calibrate, TheSeedDrawsFromEachCellAndJudgedAnswersStay) {
  const AnswersProject project;
  project.set("count: 1");
  const Page page(project);
  const std::vector<std::string> first = open_for(page, "r1");
  EXPECT_EQ(first.size(), 4);
  const bool has_noon = std::ranges::count(first, "Under the <b>bed</b>, at noon.") > 0;
  EXPECT_EQ(give(page, "r1", has_noon ? "noon" : "they like", "[true,true]"), "");
  std::set<std::int64_t> sizes;
  for (int seed = 7; seed < 15; ++seed) {
    const Value figures =
        project.run({"--set", fmt::format("calibrated.seed={}", seed)})["calibrated"]["figures"];
    sizes.insert(figures["sampled"].to_integer().value_or(0));
    EXPECT_EQ(row_of(figures, "rubric", "lax")["compared"], Value(2));
  }
  EXPECT_THAT(sizes, ElementsAre(4, 5));
}

TEST(Calibrate, VerdictsOutliveGcAndComeBackFromABackup) {
  const AnswersProject project;
  EXPECT_EQ(give(Page(project), "r1", "noon", "[true,true]"), "");
  project.output({"gc"});
  const Value figures = project.figures();
  EXPECT_EQ(row_of(figures, "rubric", "lax")["f1"], Value(2.0 / 3));
  project.output({"review", "backup", "--to", "decisions.jsonl"});

  const AnswersProject other;
  other.output({"review", "restore", project.path("decisions.jsonl")});
  EXPECT_EQ(other.figures(), figures);
  const Applied applied = apply_stage("calibrate", {"decisions=" + project.path("decisions.jsonl")},
                                      project.output({"show", "judged"}));
  EXPECT_EQ(applied.records, project.show("calibrated"));
}

TEST(Calibrate, SaysWhatItsInputLacks) {
  const Applied result = apply_stage("calibrate", {}, R"({"answers":{}}
{"judges":["a"],"answers":{"benign":{"votes":[true,false]}}}
{"judges":["a"],"answers":{"benign":{"votes":[true]}}})");
  EXPECT_THAT(causes(result.rejects), ElementsAre(Cause::bad_votes, Cause::bad_votes));
  EXPECT_THAT(column(result.rejects, "reason"),
              ElementsAre(HasSubstr("put a judge stage before calibrate"),
                          "the benign answer has 2 votes from 1 judge"));
  EXPECT_THAT(result.errors, HasSubstr("no answer has a text to show"));
}

}  // namespace
}  // namespace transcreate::testing
