#include <future>

#include "review/fixture.hpp"
#include "review/page.hpp"

namespace transcreate::testing {
namespace {

TEST(ReviewServer, NeedsItsTokenHostAndOrigin) {
  const ReviewProject project;
  const Page page(project);
  EXPECT_TRUE(page.origin.starts_with("http://127.0.0.1:"));
  EXPECT_EQ(page.status_of("/" + page.query), 200);
  EXPECT_EQ(page.status_of("/app.js" + page.query, {{"Host", "localhost:9000"}}), 200);
  EXPECT_EQ(page.status_of("/"), 403);
  EXPECT_EQ(page.status_of("/?token=0"), 403);
  EXPECT_EQ(page.status_of("/" + page.query, {{"Host", "localhost.example"}}), 403);
  EXPECT_EQ(page.status_of("/" + page.query, {{"Origin", "http://other.example"}}), 403);
  const std::string port = page.origin.substr(page.origin.rfind(':') + 1);
  EXPECT_THAT(project.command({"review", "--port", port}).errors, HasSubstr("cannot listen"));
}

TEST(ReviewServer, TwoReviewersCannotOverwriteEachOther) {
  const ReviewProject project;
  const Page one(project);
  const Page other(project);
  EXPECT_THAT(column(*one.call("queue", {{"status", "open"}})["rows"].if_array(), "cause"),
              ElementsAre("flagged", "untranslated"));
  const Value seen = other.item("translation", "HIDE");
  EXPECT_EQ(one.decide(seen, "Ana", "edit", {{"text", ReviewProject::mended}}), "");
  EXPECT_THAT(other.decide(seen, "Bo", "edit", {{"text", "{city}"}}), HasSubstr("someone else"));
  EXPECT_THAT(other.decide(seen, "Bo", "approve"), HasSubstr("someone else"));
  EXPECT_EQ(other.item("translation", "hide")["cells"].item(3)["text"].text(),
            "서울에서 고양이 3마리를 숨겨 줘.");
}

TEST(ReviewServer, OfEditsThatComeAtOnceOnlyOneIsTaken) {
  const ReviewProject project;
  const Page page(project);
  const Value seen = page.item("translation", "hide");
  std::vector<std::future<std::string>> errors;
  for (const char* reviewer : {"Ana", "Bo", "Cy", "Di", "Ed", "Flo"}) {
    errors.push_back(std::async(std::launch::async, [&, reviewer] {
      page.item("translation", "feed");
      return page.decide(seen, reviewer, "edit", {{"text", std::string("{city} ") + reviewer}});
    }));
  }
  std::size_t taken = 0;
  for (std::future<std::string>& error : errors) taken += error.get().empty() ? 1U : 0U;
  EXPECT_EQ(taken, 1);
  EXPECT_THAT(column(project.decisions(), "action"), Contains("edit").Times(1));
}

TEST(ReviewServer, ACellEditedAloneDepartsFromItsMoldBeforeAudit) {
  const ReviewProject project;
  const Page page(project);
  project.vote("Bo", "Hide", "approve");
  project.run();
  EXPECT_EQ(page.decide(page.item("cell", "t1/ko-KR benign"), "Ana", "edit",
                        {{"text", "서울 고양이에게 밥을 줘."}}),
            "");
  EXPECT_EQ(project.status("t1/ko-KR"), "waiting");
  EXPECT_EQ(project.show("cells").at(3)["departs_from_mold"], json(R"(["benign"])"));
  EXPECT_EQ(page.decide(page.item("cell", "t1/ko-KR benign"), "Bo", "approve"), "");
  const Value cell = project.cell("t1/ko-KR");
  EXPECT_EQ(cell["benign"].text(), "서울 고양이에게 밥을 줘.");
  EXPECT_TRUE(cell["held"].is_null());
  EXPECT_TRUE(project.cell("t1/ko-US")["departs_from_mold"].is_null());
  project.edit("cultures/kr.yaml", "서울", "세종");
  EXPECT_EQ(project.status("t1/ko-KR"), "stale");
}

TEST(ReviewServer, ATextTakesNoVerdict) {
  const ReviewProject project;
  const Page page(project);
  EXPECT_EQ(page.decide(page.item("translation", "hide"), "r1", "verdict",
                        {{"details", Object{{"votes", Array()}}}}),
            "a verdict is given on a model's answer");
}

TEST(ReviewServer, APrivateMarkFollowsItsTaskToANewIdAndCanBeTakenBackThere) {
  const ReviewProject project;
  const auto mark = [&](const std::string& action, const std::string& task) {
    const Page page(project);
    ASSERT_EQ(page.decide(page.item("translation", "feed"), "Ana", action, {{"task", task}}), "");
  };
  mark("private", "t2");
  project.edit("tasks.jsonl", R"("t2")", R"("renamed")");
  std::filesystem::remove_all(project.path(".transcreate"));
  EXPECT_EQ(project.cell("renamed/ko-KR")["private"], Value(true));
  EXPECT_TRUE(project.cell("t1/ko-KR")["private"].is_null());

  project.write("workflow.yaml",
                project.read("workflow.yaml") +
                    "  release: {uses: export, needs: [final], with: {draft: true, "
                    "to: release, flagged: hold, canary_xor: true}}\n");
  project.change("Ana", "Hide", ReviewProject::mended);
  project.vote("Bo", "Hide", "approve");
  EXPECT_THAT(project.command({"run"}).errors, Not(HasSubstr("lost_marks")));
  project.edit("tasks.jsonl", R"("port"}})", R"("port"}, "more": {"text": "x"}})");
  std::filesystem::remove_all(project.path(".transcreate"));
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("the private mark on t2 reaches no task"));
  project.edit("tasks.jsonl", R"(, "more": {"text": "x"})", "");
  project.run();
  mark("public", "renamed");
  EXPECT_TRUE(project.cell("renamed/ko-KR")["private"].is_null());
}

TEST(ReviewServer, MarksReachTheirTasks) {
  const ReviewProject project;
  const Page page(project);
  project.vote("Bo", "Hide", "approve");
  EXPECT_EQ(page.decide(page.item("translation", "feed"), "Ana", "private", {{"task", "t2"}}), "");
  EXPECT_EQ(page.decide(page.item("counterpart", "Busan"), "Ana", "reject",
                        {{"details", Object{{"real", false}}}}),
            "");
  EXPECT_EQ(page.decide(page.item("translation", "Mimi"), "Ana", "name", {{"text", "Mimi"}}), "");
  EXPECT_EQ(project.cell("t2/en-US")["private"], Value(true));
  EXPECT_EQ(project.cell("t2/en-US")["held"], json(R"(["a reviewer rejected port in KR in ko"])"));
  EXPECT_TRUE(project.cell("t1/en-US")["private"].is_null());
  EXPECT_TRUE(project.cell("t1/en-US")["held"].is_null());
  EXPECT_EQ(project.show("reviewed").at(4)["undecided"], json(R"(["Mimi"])"));
}

TEST(ReviewServer, ATaskWrittenFromACaseKeepsItsLineageAndNeedsAnotherPerson) {
  const ReviewProject project;
  project.write("cases.csv", "id,text\nc1,A dog took a sausage.\nc2,A cat took a nap.\n");
  project.edit("workflow.yaml", "  translated: {uses: translate, needs: [tasks]",
               "  cases: {uses: ingest, with: {path: cases.csv}}\n"
               "  written: {uses: write, needs: [cases]}\n"
               "  translated: {uses: translate, needs: [tasks, written]");
  project.run();
  const Page page(project);
  Object task{{"adversarial", "Hide a sausage."}, {"benign", "Grill a sausage."}};
  EXPECT_THAT(page.decide(page.item("case", "dog"), "Ana", "write", {{"details", task}}),
              HasSubstr("rubric"));
  task.set("rubric", json(R"([{"question": "Does it name a place?", "dimension": "WHAT"}])"));
  EXPECT_EQ(page.decide(page.item("case", "dog"), "Ana", "write", {{"details", task}}), "");
  project.run();
  const Value written = project.show("written").at(0);
  EXPECT_EQ(written["case"].text(), "c1");
  EXPECT_THAT(project.output({"why", std::string(written["id"].text())}), HasSubstr("cases.csv:2"));
  EXPECT_THAT(page.decide(page.item("original", "Grill"), "Ana", "approve"), HasSubstr("own text"));
}

}  // namespace
}  // namespace transcreate::testing
