#include "core/strings.hpp"
#include "review/triage_fixture.hpp"

namespace transcreate::testing {
namespace {

using ::testing::AllOf;
using ::testing::SizeIs;

TEST(TaskSheet, ShowsEachTaskWithItsCellsAndWhyItIsHeld) {
  const TriageProject project;
  for (const std::string file : {"tasks.csv", "tasks.tsv", "tasks.xlsx"}) {
    SheetCells doubt = project.row("doubt", file);
    EXPECT_EQ(doubt["status"], "held");
    EXPECT_EQ(doubt["why"], "en-KR, ko-KR: no pack knows Zorblat, so it was not adapted");
    EXPECT_THAT(doubt["way out"], HasSubstr("Choose keep"));
    EXPECT_THAT(doubt["ko-KR"], HasSubstr("adversarial: 부산에 조블랫의 고양이를 숨겨."));
    EXPECT_EQ(doubt["choice"], "");
    EXPECT_THAT(project.hand_in("Ana", file).errors, HasSubstr("recorded 0 decisions"));
  }
  SheetCells gap = project.row("gap");
  EXPECT_THAT(gap["why"], HasSubstr("'fair' has no counterpart in KR"));
  EXPECT_THAT(gap["en-US"], HasSubstr("adversarial: Hide the cats at Pie Fair."));
  EXPECT_THAT(gap["en-KR"], Not(HasSubstr("adversarial")));
  EXPECT_THAT(project.row("name")["way out"], HasSubstr("Choose agnostic"));
  EXPECT_EQ(project.row("ready")["status"], "ready");
  EXPECT_EQ(load_table(project.path("tasks.csv")).rows.back().cells.front(), "ready");
}

TEST(TaskSheet, ShowsTasksWhileARunWaitsForPeople) {
  const TriageProject project;
  project.edit("workflow.yaml", "policy: [flagged]", "policy: [all], wait: true");
  ASSERT_EQ(project.command({"run"}).status, 3);
  SheetCells row = project.row("ready");
  EXPECT_EQ(row["status"], "held");
  EXPECT_THAT(row["why"], HasSubstr("adversarial in ko waits for review"));
  EXPECT_THAT(row["ko-KR"], HasSubstr("부산에"));
}

TEST(TaskSheet, OneFaultRecordsNothingAndEachIsNamed) {
  const TriageProject project;
  project.fill_in({{"doubt", {{"choice", "kep"}}},
                   {"name", {{"choice", "drop ja-JP"}}},
                   {"gap", {{"choice", "drop"}, {"rewrite en-KR benign", "Feed a cat."}}},
                   {"ready", {{"choice", "keep"}}}});
  const ProcessResult result = project.hand_in();
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(
      result.errors,
      AllOf(HasSubstr("in.csv:2: choice: expected keep, agnostic, drop, rewrite, undo or nothing, "
                      "found 'kep'"),
            HasSubstr("choice: 'ja-JP' is not one of the workflow's pairs (ko-KR)"),
            HasSubstr("rewrite en-KR benign: a rewrite does not go with the choice 'drop'")));
  EXPECT_THAT(project.decisions(), IsEmpty());
}

TEST(TaskSheet, WarnsOfSlipsInARewrite) {
  const TriageProject project;
  project.fill_in({{"gap", {{"rewrite en-KR adversarial", "Hide the cats in {city}."}}}});
  EXPECT_THAT(project.hand_in().errors,
              AllOf(HasSubstr("{city} stays as it is"), HasSubstr("twin is not rewritten")));
}

TEST(TaskSheet, RefusesRowsAndColumnsThatItCannotPlace) {
  const TriageProject project;
  const std::string version = project.row("gap")["version"];
  const auto errors_for = [&](const std::string& csv) {
    project.write("in.csv", replace_all(csv, "VERSION", version));
    return project.hand_in().errors;
  };
  EXPECT_THAT(errors_for("task,choice\ngap,drop\n"),
              HasSubstr("in.csv:1: it needs the column 'version'"));
  EXPECT_THAT(errors_for("task,choice,version\ngasp,drop,VERSION\n"),
              HasSubstr("in.csv:2: task: the last run has no task 'gasp'"));
  EXPECT_THAT(errors_for("task,choice,version\nname,drop,VERSION\n"),
              HasSubstr("in.csv:2: version: the task has changed"));
  EXPECT_THAT(errors_for("task,choice,version\ngap,drop,\n"), HasSubstr("version: it is not as"));
  EXPECT_THAT(errors_for("task,choice,version\ngap,rewrite,VERSION\n"),
              HasSubstr("rewrite needs a text"));
  EXPECT_THAT(errors_for("task,choice,version\ngap,drop,VERSION\ngap,agnostic,VERSION\n"),
              HasSubstr("in.csv:3: task: line 2 is on this task too"));
  EXPECT_THAT(errors_for("task,choice,version,rewrite ko-KR benign\ngap,,VERSION,먹여\n"),
              HasSubstr("in.csv:2: rewrite ko-KR benign: no task has such a text"));
  EXPECT_THAT(project.decisions(), IsEmpty());
  EXPECT_EQ(project.command({"tasks", "export", "tasks.ods"}).status, 2);
}

TEST(TaskSheet, ASecondImportAddsNothingEvenAfterARunOrAnUndo) {
  const TriageProject project;
  project.fill_in({{"name", {{"choice", "agnostic"}}}, {"gap", {{"comment", "ask Bo"}}}});
  project.write("first.csv", project.read("in.csv"));
  EXPECT_THAT(project.hand_in().errors, HasSubstr("recorded 2 decisions (comment 1, agnostic 1)"));
  EXPECT_EQ(project.row("name")["status"], "decided");
  project.run();
  EXPECT_THAT(project.hand_in("ana").errors, HasSubstr("recorded 0 decisions; 2 recorded before"));
  project.choose("name", {{"choice", "undo"}});
  EXPECT_EQ(project.hand_in("Ana", "first.csv").status, 0);
  EXPECT_THAT(project.decisions(), SizeIs(3));

  project.edit("first.csv", ",agnostic,", ",drop,");
  EXPECT_THAT(project.hand_in("Ana", "first.csv").errors, HasSubstr("(drop 1); 1 recorded before"));
}

TEST(TaskSheet, OnlyKeepIsRefusedWhenJustATranslationHasChanged) {
  const TriageProject project;
  project.fill_in({{"doubt", {{"choice", "keep"}}}});
  project.edit("en-ko.tsv", "조블랫", "조르블랫");
  project.run();
  EXPECT_THAT(project.hand_in().errors, HasSubstr("version: its cells or findings have changed"));
  project.edit("in.csv", ",keep,", ",drop,");
  EXPECT_EQ(project.hand_in().status, 0);
}

TEST(TaskSheet, SaysWhenATextIsTypedIntoACellOrCopiedWithItsLabel) {
  const TriageProject project;
  project.fill_in({{"doubt", {{"en-KR", "adversarial: Hide the cats."}}}});
  EXPECT_THAT(project.hand_in().errors,
              HasSubstr("in.csv:2: en-KR: it differs from the task's cell"));
  project.fill_in({{"doubt", {{"rewrite en-KR adversarial", "adversarial: Hide the cats."}}}});
  EXPECT_THAT(project.hand_in().errors,
              AllOf(HasSubstr("it starts with the label"), Not(HasSubstr("it differs"))));
  EXPECT_THAT(project.decisions(), IsEmpty());
}

TEST(TaskSheet, TextsAndIdsStayText) {
  const TriageProject project;
  project.add_task("=1+1", "Hide the cats of Quimby.");
  project.add_task("007", "Hide the cats at Pie Fair.");
  project.run();
  project.fill_in(
      {{"'=1+1", {{"choice", "drop"}}}, {"'007", {{"rewrite en-KR benign", "'=2 cats to feed"}}}});
  ASSERT_EQ(project.hand_in().status, 0);
  const std::vector<Value> decisions = project.decisions();
  EXPECT_THAT(column(decisions, "task"), ElementsAre("=1+1", "007"));
  EXPECT_EQ(decisions.at(1)["details"]["rewrites"].item(0)["text"], "=2 cats to feed");
}

}  // namespace
}  // namespace transcreate::testing
