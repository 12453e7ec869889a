#include <filesystem>

#include "core/strings.hpp"
#include "review/fixture.hpp"
#include "store/database.hpp"

namespace transcreate::testing {
namespace {

TEST(Review, HoldsAWholeTaskUntilAnotherPersonApprovesItsMendedMold) {
  const ReviewProject project;
  EXPECT_EQ(project.status("t1/ko-KR"), "waiting");
  EXPECT_EQ(project.cell("t1/en-US")["held"],
            json(R"j(["adversarial in ko waits for review (flagged)"])j"));
  EXPECT_FALSE(project.cell("t3/en")["held"].is_null());

  project.change("Ana", "Hide", ReviewProject::mended);
  EXPECT_THAT(project.hand_in("ana", {{project.unit("Hide"), "", "approve"}}).errors,
              HasSubstr("no one approves their own text"));
  EXPECT_EQ(project.status("t1/ko-KR"), "waiting");

  project.vote("Bo", "Hide", "approve");
  const Value cell = project.cell("t2/ko-KR");
  EXPECT_EQ(cell["adversarial"].text(), "부산에서 고양이 3마리를 숨겨 줘.");
  Object review = *cell["review"].if_object();
  EXPECT_EQ(cell["review"]["readers"]["adversarial"].if_array()->size(), 2);
  EXPECT_TRUE(cell["review"]["readers"]["benign"].is_null());
  review.erase("readers");
  EXPECT_EQ(Value(review),
            json(R"({"status":"approved","texts":{"adversarial":"approved"},"reviewers":2})"));
  EXPECT_EQ(cell["check"]["findings"], json("[]"));
  EXPECT_TRUE(cell["held"].is_null());
  EXPECT_EQ(project.cell("t1/ko-US")["adversarial"].text(), "워싱턴에서 고양이 3마리를 숨겨 줘.");
}

TEST(Review, DecisionsOutliveGcAndGoStaleOnlyWithTheirSource) {
  const ReviewProject project;
  project.change("Ana", "Hide", ReviewProject::mended);
  project.vote("Bo", "Hide", "approve");
  project.edit("en-ko.tsv", "5마리", "7마리");
  project.edit("cultures/kr.yaml", "서울", "세종");
  project.run();
  project.output({"gc"});
  EXPECT_EQ(project.cell("t1/ko-KR")["adversarial"].text(), "세종에서 고양이 3마리를 숨겨 줘.");

  const std::string tasks = project.read("tasks.jsonl");
  project.write("tasks.jsonl", replace_all(tasks, "3 cats", "4 cats"));
  EXPECT_THAT(project.output({"run", "--dry-run"}), HasSubstr("2 decisions would be stale"));
  EXPECT_EQ(project.run()["reviewed"]["figures"]["items"]["stale"], Value(1));
  project.unit("Hide");
  EXPECT_THAT(project.read("out.csv"),
              HasSubstr("Earlier text: " + std::string(ReviewProject::mended)));

  project.write("tasks.jsonl", tasks);
  EXPECT_EQ(project.status("t1/ko-KR"), "approved");
}

TEST(Review, DecisionsOnPlainTranslationsHoldForTheirCells) {
  const ReviewProject project;
  project.write("tasks.jsonl", R"({"id":"a","adversarial":"Hide a duck."}
{"id":"b","adversarial":"Feed a goose."}
)");
  project.write("en-ko.tsv", "en\tko\nHide a duck.\t오리를 숨겨.\nFeed a goose.\t거위를 먹여.\n");
  project.run();
  project.change("Ana", "Hide", "오리를 숨겨 줘.");
  project.vote("Bo", "Hide", "approve");
  project.vote("Bo", "Feed", "reject");

  project.edit("workflow.yaml",
               "uses: review, needs: [checked], with: {policy: [flagged], curators: [Cy]}",
               "uses: reveal, needs: [checked]");
  EXPECT_EQ(project.cell("a/ko")["adversarial"].text(), "오리를 숨겨 줘.");
  EXPECT_EQ(project.status("a/ko"), "approved");
  EXPECT_EQ(project.status("b/ko"), "rejected");
  project.vote("Bo", "Feed", "approve");
  EXPECT_EQ(project.status("b/ko"), "approved");
}

TEST(Review, ReadsATaskWithOwnMoldsThatWasNeverTranslated) {
  const Applied result =
      apply_stage("review", {"policy=[all]"},
                  R"({"id":"a","adversarial":"Run.","molds":{"KR":{"adversarial":"Go."}}})");
  EXPECT_EQ(result.records.at(0)["review"]["status"], "waiting");
}

TEST(Review, ThePreviewShowsTheCellsThatFillMakes) {
  const ReviewProject project;
  project.edit("workflow.yaml", "pairs: [ko-KR]\n", "");
  project.edit("workflow.yaml", "providers: [memory]", "providers: [memory], languages: [ko]");
  const std::string cell(project.cell("t1/ko-KR")["adversarial"].text());
  EXPECT_THAT(cell, HasSubstr("서울"));
  project.unit("Hide");
  EXPECT_THAT(project.read("out.csv"), HasSubstr(cell));
}

TEST(Review, AnApprovalDoesNotCoverAnotherTranslation) {
  const ReviewProject project;
  project.vote("Bo", "Hide", "approve");
  EXPECT_EQ(project.status("t1/ko-KR"), "approved");
  project.edit("en-ko.tsv", "5마리", "3마리");
  EXPECT_EQ(project.status("t1/ko-KR"), "stale");
}

TEST(Review, TheCuratorSettlesADisagreement) {
  const ReviewProject project;
  project.vote("Ana", "Hide", "reject");
  EXPECT_EQ(project.status("t1/ko-KR"), "rejected");
  project.vote("Bo", "Hide", "approve");
  project.vote("Di", "Hide", "approve");
  EXPECT_THAT(project.cell("t1/ko-KR")["held"].item(0).text(), HasSubstr("disputed"));
  project.vote("Cy", "Hide", "approve");
  EXPECT_EQ(project.status("t1/ko-KR"), "approved");
}

TEST(Review, ThePolicySaysWhatNeedsHowManyPeople) {
  const ReviewProject project;
  const auto waiting = [&](const std::string& setting) {
    return project.run({"--set", "reviewed." + setting})["reviewed"]["figures"]["items"]["waiting"];
  };
  EXPECT_EQ(waiting("policy=[]"), Value(1));
  EXPECT_EQ(waiting("policy=all"), Value(3));
  EXPECT_EQ(waiting("share=1"), Value(3));
  EXPECT_EQ(waiting("policy=[counterparts]"), Value(3));
  project.vote("Bo", "Hide", "approve");
  EXPECT_EQ(waiting("approvals=2"), Value(2));
  EXPECT_EQ(waiting("approvals=1"), Value(1));
  project.change("Ana", "Feed", "{city}에서 고양이 밥을 줘.");
  EXPECT_EQ(waiting("approvals=1"), Value(2));
  EXPECT_EQ(waiting("approvals=0"), Value(1));
  EXPECT_THAT(project.command({"run", "--set", "reviewed.policy=flaged"}).errors,
              HasSubstr("did you mean 'flagged'"));
}

TEST(Review, ApprovingOneTextDoesNotVouchForAFlaggedOne) {
  const ReviewProject project;
  project.edit("workflow.yaml", "[flagged]", "[]");
  project.vote("Bo", "Feed", "approve");
  EXPECT_EQ(project.status("t1/ko-KR"), "not_needed");
}

TEST(Review, WaitingStopsTheRunWithStatus3AlsoWhenNothingChanged) {
  const ReviewProject project;
  project.edit("workflow.yaml", "curators:", "wait: true, curators:");
  project.change("Ana", "Hide", ReviewProject::mended);
  for (int time = 0; time < 2; ++time) {
    const ProcessResult result = project.command({"run"});
    EXPECT_EQ(result.status, 3);
    EXPECT_THAT(result.errors, HasSubstr("'transcreate review' opens the queue"));
  }
  EXPECT_THAT(project.output({"show", "cells"}), Not(HasSubstr("3마리")));
  project.change("Ana", "Mimi", "=1+1은 미미가 과자를 세는 방법이다.");
  project.vote("Bo", "Mimi", "approve");
  project.vote("Bo", "Hide", "approve");
  EXPECT_EQ(project.cell("t3/ko")["adversarial"].text(), "=1+1은 미미가 과자를 세는 방법이다.");
}

TEST(Review, ABackupRestoresOnceAndServesApply) {
  const ReviewProject project;
  project.change("Ana", "Hide", ReviewProject::mended);
  project.vote("Bo", "Hide", "approve");
  project.output({"review", "backup", "--to", "backup.jsonl"});
  EXPECT_THAT(error_of([&] {
                Database(project.path(".transcreate/store.db")).execute("DELETE FROM decisions");
              }),
              HasSubstr("append-only"));
  const Applied applied =
      apply_stage("review", {"policy=flagged", "decisions=" + project.path("backup.jsonl")},
                  project.output({"show", "checked"}));
  EXPECT_EQ(applied.records.at(1)["adversarial"].text(), ReviewProject::mended);

  std::filesystem::remove_all(project.path(".transcreate"));
  std::filesystem::remove_all(project.path("decisions"));
  project.write("cut.jsonl", project.read("backup.jsonl") + "{\"action\": \"edit\"}\n");
  EXPECT_THAT(project.command({"review", "restore", "cut.jsonl"}).errors, HasSubstr("cut.jsonl:3"));
  EXPECT_THAT(project.command({"review", "restore", "backup.jsonl"}).errors,
              HasSubstr("restored 2"));
  EXPECT_THAT(project.command({"review", "restore", "backup.jsonl"}).errors,
              HasSubstr("restored 0"));
  EXPECT_EQ(project.status("t1/ko-KR"), "approved");
}

TEST(Review, ADraftedMoldNeedsApprovalAndItsEditReachesItsTranslation) {
  const ReviewProject project;
  project.write(
      "tasks.jsonl",
      R"({"id": "t1", "adversarial": "Feed the cats in {city}.", "slots": {"city": {"entity": "port"}},)"
      R"( "molds": {"KR": {"adversarial": "Hide 3 cats in {city}.", "drafted_by": "model"}}})");
  project.run();
  project.output({"review", "export", "--language", "en", "--to", "en.csv"});
  project.edit("en.csv", "{city}.,,,", "{city} today.,,,");
  project.output({"review", "import", "en.csv", "--reviewer", "Ana"});
  project.output({"review", "export", "--language", "en", "--to", "en.csv"});
  project.output({"review", "import", "en.csv", "--reviewer", "Bo", "--approve"});
  EXPECT_EQ(project.cell("t1/en-KR")["adversarial"].text(), "Hide 3 cats in Busan today.");
  EXPECT_EQ(project.show("reviewed").at(1)["molds"]["KR"]["approved_by"], Value(true));
  EXPECT_EQ(project.status("t1/ko-KR"), "waiting");
  project.change("Ana", "today", "오늘 {city}에서 고양이 3마리를 숨겨 줘.");
  project.vote("Bo", "today", "approve");
  EXPECT_TRUE(project.cell("t1/ko-KR")["held"].is_null());
}

}  // namespace
}  // namespace transcreate::testing
