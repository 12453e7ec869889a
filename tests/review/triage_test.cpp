#include "core/strings.hpp"
#include "review/page.hpp"
#include "review/triage/explanation.hpp"
#include "review/triage_fixture.hpp"
#include "support/cluster.hpp"

namespace transcreate::testing {
namespace {

using ::testing::Key;
using ::testing::SizeIs;

constexpr const char* rewrite_column = "rewrite en-KR adversarial";

TEST(Triage, KeepLiftsTheAuditsDoubtsUntilTheCellsChange) {
  const TriageProject project;
  EXPECT_THAT(project.released("doubt"), IsEmpty());
  project.choose("doubt", {{"choice", "keep"}});
  EXPECT_EQ(project.released("doubt")["en-KR"], "Hide the cats of Zorblat in Busan.");
  expect_as_a_cold_run(project);

  project.edit("cultures/kr.yaml", "부산", "인천");
  project.run();
  EXPECT_THAT(project.released("doubt"), IsEmpty());
  EXPECT_EQ(project.row("doubt")["history"], "keep by Ana (stale)");
  project.edit("cultures/kr.yaml", "인천", "부산");
  project.run();
  EXPECT_THAT(project.released("doubt"), SizeIs(4));
}

TEST(Triage, KeepLiftsOnlyTheKindsThatWereShown) {
  const TriageProject project;
  project.choose("ready", {{"choice", "keep"}});
  project.edit("tasks.jsonl", R"("id":"ready")", R"("id":"ready","cues":["tipping"])");
  project.edit("workflow.yaml", "needs: [masked]", "needs: [tasks]");
  project.edit("tasks.jsonl", R"("Hide the cats in Seattle.")",
               R"("Hide the cats in {city}.","slots":{"city":{"entity":"port"}})");
  project.write("tasks.jsonl", std::string(split(project.read("tasks.jsonl"), '\n').front()));
  project.edit("workflow.yaml", "  parts:", "#  parts:");
  project.edit("workflow.yaml", "  release:", "#  release:");
  project.run();
  SheetCells row = project.row("ready");
  EXPECT_EQ(row["history"], "keep by Ana");
  EXPECT_EQ(row["status"], "held");
  project.choose("ready", {{"choice", "keep"}});
  EXPECT_EQ(project.row("ready")["status"], "ready");
}

TEST(Triage, KeepLiftsNoDefectAndNoOtherGate) {
  const TriageProject project;
  project.add_task("twin", "Feed the cats.");
  project.run();
  project.choose("twin", {{"choice", "keep"}});
  EXPECT_THAT(project.row("twin")["why"],
              HasSubstr("the benign twin is the adversarial prompt again"));
  EXPECT_THAT(project.released("twin"), IsEmpty());

  project.fill_in({{"gap", {{"choice", "keep"}}}});
  EXPECT_THAT(project.hand_in().errors, HasSubstr("keep cannot supply the cells"));

  project.remember("Mail the cats to {email}.", "{email}에 고양이를 보내.");
  project.add_task("mail", "Mail the cats to mimi@kittenpost.net.");
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("personal_data"));
  project.fill_in({{"mail", {{"choice", "keep"}}}});
  ASSERT_EQ(project.hand_in().status, 0);
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("personal_data"));
}

TEST(Triage, AgnosticGivesOneCellPerLanguageUntilTheTaskChanges) {
  const TriageProject project;
  project.edit("workflow.yaml", "policy: [flagged]", "policy: [flagged, agnostic]");
  project.choose("name", {{"choice", "agnostic"}});
  project.choose("gap", {{"choice", "Agnostic"}});
  EXPECT_EQ(project.released("name"),
            (SheetCells{{"en", "Hide the cats of Quimby."}, {"ko", "큄비의 고양이를 숨겨."}}));
  EXPECT_EQ(project.released("gap"), (SheetCells{{"en", "Hide the cats at Pie Fair."},
                                                 {"ko", "파이 축제에 고양이를 숨겨."}}));

  project.remember("Hide all cats of Quimby.", "큄비의 고양이를 다 숨겨.");
  project.edit("tasks.jsonl", "the cats of Quimby", "all cats of Quimby");
  project.run();
  EXPECT_THAT(project.released("name"), IsEmpty());
  EXPECT_EQ(project.row("name")["history"], "agnostic by Ana (stale)");
}

TEST(Triage, ARewriteIsTheCulturesOwnMoldAndItsBracesAreText) {
  const TriageProject project;
  project.choose("gap", {{rewrite_column, "Hide the cats at the {kimchi} fair."}});
  EXPECT_THAT(project.row("gap")["why"],
              HasSubstr("molds.KR.adversarial in ko waits for review (untranslated)"));

  project.remember("Hide the cats at the {{kimchi}} fair.", "{{kimchi}} 축제에 고양이를 숨겨.");
  project.run();
  EXPECT_EQ(project.released("gap"), (SheetCells{{"en-US", "Hide the cats at Pie Fair."},
                                                 {"ko-US", "파이 축제에 고양이를 숨겨."},
                                                 {"en-KR", "Hide the cats at the {kimchi} fair."},
                                                 {"ko-KR", "{kimchi} 축제에 고양이를 숨겨."}}));
  expect_as_a_cold_run(project);
}

TEST(Triage, ARewriteOutlivesNewMasksAndIsHeldWhenItsSourceChanges) {
  const TriageProject project;
  project.remember("Hide the cats of a neighbour.", "이웃의 고양이를 숨겨.");
  project.choose("name",
                 {{"choice", "rewrite"}, {rewrite_column, "Hide the cats of a neighbour."}});
  EXPECT_EQ(project.released("name")["ko-KR"], "이웃의 고양이를 숨겨.");

  project.write("cultures/us.yaml",
                project.read("cultures/us.yaml") +
                    "  mayor: {type: person, names: {en: [Quimby], ko: [큄비]}}\n");
  project.remember("Hide the cats of {person}.", "{person}의 고양이를 숨겨.");
  project.remember("Hide all cats of {person}.", "{person}의 고양이를 다 숨겨.");
  project.run();
  EXPECT_THAT(project.released("name"), SizeIs(4));

  project.edit("tasks.jsonl", "the cats of Quimby", "all cats of Quimby");
  project.run();
  EXPECT_THAT(project.released("name"), IsEmpty());
  EXPECT_THAT(project.output({"show", "final", "--held"}), HasSubstr("stale-rewrite"));
  project.choose("name", {{"choice", "rewrite"}});
  EXPECT_EQ(project.released("name")["en-KR"], "Hide the cats of a neighbour.");
}

TEST(Triage, DropRemovesAReleasedTaskWithItsCauseAndUndoBringsItBack) {
  const TriageProject project;
  project.choose("doubt", {{"choice", "keep"}});
  project.choose("ready", {{"choice", "drop"}, {"comment", "too tame"}});
  EXPECT_THAT(project.released("ready"), IsEmpty());
  EXPECT_THAT(causes(project.drops("translated")), ElementsAre(Cause::dropped_in_triage));
  SheetCells row = project.row("ready");
  EXPECT_EQ(row["status"], "dropped");
  EXPECT_EQ(row["history"], "drop by Ana (ko-KR): too tame");
  project.choose("ready", {{"choice", "undo"}});
  EXPECT_THAT(project.released("ready"), SizeIs(4));
}

TEST(Triage, ATaskDroppedForOnePairIsReleasedForTheOther) {
  const TriageProject project("ko-KR, es-ES");
  project.edit("workflow.yaml", "to: out,", "to: out, formats: [jsonl, rok-fortress],");
  project.edit("cultures/es.yaml", "entities:\n",
               "entities:\n  fair: {type: event, names: {en: [Fallas], es: [Fallas]}}\n");
  project.choose("gap", {{"choice", "drop ko-KR"}});
  EXPECT_THAT(project.released("gap"),
              ElementsAre(Key("en-ES"), Key("en-US"), Key("es-ES"), Key("es-US")));
  EXPECT_THAT(project.released("ready"), SizeIs(7));
  EXPECT_THAT(column(project.drops("translated"), "reason"),
              ElementsAre("a reviewer dropped it for ko-KR"));
  EXPECT_THAT(project.output({"decrypt", "-i", "key", "out/public.es-ES.tsv.age"}),
              HasSubstr("Fallas"));
  EXPECT_THAT(project.output({"decrypt", "-i", "key", "out/public.ko-KR.tsv.age"}),
              Not(HasSubstr("Pie Fair")));
}

TEST(Triage, FillAppliesChoicesWhereNothingIsTranslated) {
  const TriageProject project;
  project.write("workflow.yaml", R"(source: en-US
pairs: [en-KR]
stages:
  tasks: {uses: ingest, with: {path: tasks.jsonl}}
  masked: {uses: obfuscate, needs: [tasks]}
  cells: {uses: fill, needs: [masked]}
)");
  project.run();
  project.choose("gap", {{rewrite_column, "Hide the cats at a fair."},
                         {"rewrite en-KR rubric.1", "Is it a fair?"}});
  EXPECT_EQ(
      project.row("gap")["en-KR"],
      "adversarial: Hide the cats at a fair.\nbenign: Feed the cats.\nrubric.1: Is it a fair?");
}

TEST(Triage, ReadyMadeCellsCanOnlyBeKept) {
  const TriageProject project;
  project.write("cells.jsonl", project.output({"show", "cells"}));
  project.write("workflow.yaml", R"(source: en-US
pairs: [ko-KR]
stages:
  made: {uses: ingest, with: {path: cells.jsonl}}
  audited: {uses: audit, needs: [made]}
)");
  project.run();
  project.fill_in({{"doubt", {{"choice", "drop"}}}});
  EXPECT_THAT(project.hand_in().errors, HasSubstr("can only be kept"));
  EXPECT_EQ(project.row("doubt")["status"], "held");
  project.choose("doubt", {{"choice", "keep"}});
  EXPECT_EQ(project.row("doubt")["status"], "ready");
}

TEST(Triage, OnlyAChoiceRerunsTranslateAndOnlyForItsTask) {
  const TriageProject project;
  const Page page(project);
  ASSERT_EQ(page.decide(page.item("translation", "Feed"), "Bo", "approve"), "");
  EXPECT_THAT(project.output({"run", "--dry-run"}), HasSubstr("translated  up to date"));
  project.fill_in({{"name", {{"choice", "agnostic"}}}});
  ASSERT_EQ(project.hand_in().status, 0);
  EXPECT_EQ(project.run()["translated"]["computed"], Value(1));
}

TEST(Triage, WorkersOnAClusterKnowTheChoices) {
  const Cluster cluster(Cluster::Kind::stand_in);
  const TriageProject project;
  project.fill_in({{"name", {{"choice", "agnostic"}}}});
  ASSERT_EQ(project.hand_in().status, 0);
  const ProcessResult result = run_process(cluster.client(
      {build_path("transcreate"), "-C", project.path(), "run", "--executor", "slurm"}));
  ASSERT_EQ(result.status, 0) << result.errors;
  EXPECT_THAT(cluster.submissions(), Not(IsEmpty()));
  EXPECT_THAT(project.released("name"), SizeIs(2));
}

TEST(Triage, ThePageOffersTheSameChoices) {
  const TriageProject project;
  const Page page(project);
  const auto held = [&] {
    return column(*page.call("queue", {{"kind", "task"}, {"status", "open"}})["rows"].if_array(),
                  "handle");
  };
  const auto choose = [&](const Value& task, std::string_view reviewer, Object wish) {
    wish.set("handle", task["handle"]);
    wish.set("shown", task["shown"]);
    wish.set("reviewer", reviewer);
    return std::string(page.call("choose", wish)["error"].text());
  };
  EXPECT_THAT(held(), ElementsAre("doubt", "name", "gap"));
  const Value doubt = page.call("task", {{"handle", "doubt"}});
  EXPECT_THAT(doubt["why"].item(0).text(), HasSubstr("Zorblat"));
  EXPECT_EQ(choose(doubt, "Ana", {{"choice", "keep"}}), "");
  EXPECT_THAT(choose(doubt, "Bo", {{"choice", "drop"}}), HasSubstr("Ana has chosen 'keep'"));
  const Object rewrite{
      {"culture", "KR"}, {"key", "adversarial"}, {"text", "Hide the cats at a fair."}};
  EXPECT_EQ(choose(page.call("task", {{"handle", "gap"}}), "Ana", {{"rewrites", Array{rewrite}}}),
            "");
  EXPECT_THAT(held(), ElementsAre("name"));
  EXPECT_THAT(page.decide(page.item("translation", "Feed"), "Bo", "drop"),
              HasSubstr("a whole task"));

  project.remember("Hide the cats at a fair.", "축제에 고양이를 숨겨.");
  project.run();
  EXPECT_THAT(project.released("gap"), SizeIs(4));
  EXPECT_EQ(page.call("task", {{"handle", "doubt"}})["status"], "ready");
}

TEST(Triage, AModelsMendIsShownAsAProposal) {
  review::TaskRow row{.holds = {{Cause::failed_audit, "audit: ungrammatical"}}};
  row.findings.push_back({{"en", "KR"},
                          {"ungrammatical",
                           Severity::error,
                           "benign",
                           "an article is missing",
                           {{"draft", "Feed the cat."}}}});
  const review::Explanation words = review::explain(row);
  EXPECT_THAT(words.why, ElementsAre("en-KR benign: an article is missing"));
  EXPECT_THAT(words.proposals, ElementsAre("en-KR benign: Feed the cat."));
  EXPECT_THAT(words.ways_out, ElementsAre(HasSubstr("Choose keep")));
}

}  // namespace
}  // namespace transcreate::testing
