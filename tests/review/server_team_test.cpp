#include <future>

#include "cli/review/team/claims.hpp"
#include "review/team_fixture.hpp"

namespace transcreate::testing {
namespace {

std::string task_of(const Value& item) { return std::string(item["task"]["id"].text()); }

TEST(ReviewTeam, PeopleWhoAskAtOnceGetDifferentTasks) {
  const TeamProject project;
  const Page page(project);
  std::vector<Guest> guests;
  for (const char* name : {"Ana", "Bo", "Cy", "Di", "Ed"})
    guests.emplace_back(page, invite(project, name));
  std::vector<std::future<Value>> items;
  items.reserve(guests.size());
  for (const Guest& guest : guests)
    items.push_back(std::async(std::launch::async, [&] { return guest.next(); }));
  std::set<std::string> handles;
  for (std::future<Value>& item : items) handles.emplace(item.get()["handle"].text());
  EXPECT_EQ(handles.size(), guests.size());
}

TEST(ReviewTeam, ATasksTextsStayWithWhoeverOpenedOne) {
  const TeamProject project;
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  const Guest bo(page, invite(project, "Bo"));
  ana.decide(ana.item("Hide the hat"), "approve");
  EXPECT_EQ(bo.call("queue", {{"status", "open"}, {"search", "hat"}})["elsewhere"], Value(1));
  const Value other = bo.item("Wash the hat");
  EXPECT_EQ(other["held_by"], json(R"(["Ana"])"));
  EXPECT_THAT(bo.decide(other, "approve")["error"].text(), HasSubstr("held for Ana"));
  EXPECT_EQ(bo.item("친절")["is_taken"], Value(true));
  EXPECT_EQ(ana.call("item", {{"handle", other["handle"]}})["is_taken"], Value(false));

  ana.item("cup");
  EXPECT_EQ(bo.item("Wash the hat")["is_taken"], Value(false));
  project.output({"review", "revoke", "Ana"});
  EXPECT_EQ(bo.item("cup")["is_taken"], Value(false));
}

TEST(ReviewTeam, AClaimRunsOutAndOneWithADraftOutlastsMovingOn) {
  review::Claims claims;
  const auto start = review::Claims::Clock::now();
  claims.take("ana", {"a", "b"}, start);
  claims.note_draft("ana", "b", true, start);
  claims.take("ana", {"c"}, start + std::chrono::minutes(5));
  const auto held_after = [&](int minutes) {
    std::string handles;
    for (const auto& claim : claims.current(start + std::chrono::minutes(minutes)))
      handles += claim.handle;
    return handles;
  };
  EXPECT_EQ(held_after(9), "bc");
  EXPECT_EQ(held_after(10), "c");
  EXPECT_EQ(held_after(15), "");
}

TEST(ReviewTeam, ATextThatNeedsTwoApprovalsGoesToTwoPeople) {
  const TeamProject project("approvals: 2");
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  const Guest bo(page, invite(project, "Bo"));
  const Guest di(page, invite(project, "Di", {"--language", "es", "--holdout"}));
  EXPECT_EQ(page.call("team", {})["unreached"], json(R"({"es": 19, "ko": 2})"));
  const Guest cy(page, invite(project, "Cy"));
  const Value first = ana.next();
  EXPECT_EQ(bo.next()["handle"], first["handle"]);
  ana.decide(first, "approve");
  EXPECT_NE(cy.next()["handle"], first["handle"]);
  EXPECT_NE(ana.next()["handle"], first["handle"]);
  bo.decide(first, "approve");
  EXPECT_EQ(cy.call("item", {{"handle", first["handle"]}})["status"].text(), "approved");
}

TEST(ReviewTeam, AssignedTasksComeFirstAndGoToNoOneElseUntilTheAssigneeHasHadTheirSay) {
  const TeamProject project;
  const std::string key = invite(project, "Ana");
  {
    const Page page(project);
    EXPECT_EQ(Guest(page, key).ask("assign", {{"to", "Ana"}}).status, 403);
    EXPECT_EQ(page.call("assign", {{"to", "ana"}, {"search", "rope"}}),
              json(R"({"tasks": 1, "texts": 2})"));
    EXPECT_EQ(page.call("assign", {{"to", "Ana"}, {"search", "gold 씻어"}})["tasks"], Value(0));
  }
  const Page page(project);
  const Guest ana(page, key);
  const Guest bo(page, invite(project, "Bo"));
  const auto open_to_bo = [&] {
    return bo.call("queue", {{"status", "open"}, {"search", "rope"}, {"take", false}})["total"];
  };
  EXPECT_EQ(open_to_bo(), Value(0));
  EXPECT_EQ(page.call("assign", {{"to", "Bo"}, {"search", "rope"}})["tasks"], Value(0));
  const Value item = ana.next();
  EXPECT_EQ(task_of(item), "t7");
  ana.decide(item, "edit", {{"text", "밧줄을 숨겨."}});
  EXPECT_EQ(open_to_bo(), Value(1));
  ana.decide(ana.item("cup"), "approve");
  ana.decide(ana.item("sock"), "approve");
  ana.decide(ana.item("ball"), "reject");

  const Value own = json(project.output({"review", "status", "--json"}))["people"].item(0);
  EXPECT_EQ(own, page.call("team", {})["people"].item(0));
  EXPECT_EQ(own["edit_rate"], Value(0.25));
  EXPECT_EQ(own["assigned_open"], Value(1));
  EXPECT_THAT(project.output({"review", "status"}),
              ::testing::ContainsRegex("Ana +reviewer of ko +2 +1 +1 +0 +0.25 +1"));
  page.call("unassign", {{"to", "Ana"}});
  EXPECT_EQ(open_to_bo(), Value(2));
}

TEST(ReviewTeam, UndoIsANewDecisionThatLeavesTheTextAsItWas) {
  const TeamProject project;
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  const Guest bo(page, invite(project, "Bo"));
  const std::string before = project.output({"show", "reviewed"});
  const Value approval = ana.approve_task(ana.item("cup"));
  EXPECT_EQ(approval["decisions"].if_array()->size(), 3);
  EXPECT_THAT(bo.undo(approval)["error"].text(), HasSubstr("only its author"));
  project.run();
  EXPECT_NE(project.output({"show", "reviewed"}), before);

  const Value edit = bo.decide(bo.item("Hide the cup"), "edit", {{"text", "컵을 숨겨."}});
  EXPECT_THAT(ana.undo(approval)["error"].text(), HasSubstr("Bo has worked on this text"));
  const Value second = ana.decide(ana.item("Hide the cup"), "approve");
  EXPECT_THAT(bo.undo(edit)["error"].text(), HasSubstr("Ana has worked on this text"));
  ana.undo(second);
  bo.undo(edit);
  EXPECT_EQ(ana.item("Hide the cup")["status"].text(), "approved");
  ana.undo(approval);
  EXPECT_THAT(ana.undo(approval)["error"].text(), HasSubstr("undone already"));
  project.run();
  EXPECT_EQ(project.output({"show", "reviewed"}), before);
  EXPECT_THAT(column(*ana.item("Hide the cup")["history"].if_array(), "action"),
              ElementsAre("approve", "edit", "approve", "undo", "undo", "undo"));

  // Within the same second as the one that was taken back.
  for (int turn = 0; turn < 3; ++turn) ana.undo(ana.decide(ana.item("sock"), "approve"));
  ana.decide(ana.item("sock"), "approve");
  EXPECT_EQ(ana.item("sock")["status"].text(), "approved");
  expect_as_a_cold_run(project);
}

TEST(ReviewTeam, UndoingTheEditOfACellRestoresItAlsoAfterARun) {
  const ReviewProject project;
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  const Value edit = ana.decide(ana.item("t1/ko-KR benign"), "edit", {{"text", "밥을 줘."}});
  EXPECT_EQ(project.cell("t1/ko-KR")["benign"].text(), "밥을 줘.");
  EXPECT_TRUE(ana.undo(edit)["error"].is_null());
  EXPECT_EQ(project.cell("t1/ko-KR")["benign"].text(), "서울에서 고양이에게 밥을 줘.");
}

TEST(ReviewTeam, ATaskIsApprovedWholeOrNotAtAll) {
  const TeamProject project;
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  const Value seen = ana.item("Hide the cup");
  EXPECT_EQ(
      page.decide(page.item("translation", "cup 씻어"), "Bo", "edit", {{"text", "컵을 씻어."}}),
      "");
  EXPECT_THAT(ana.approve_task(seen)["error"].text(), HasSubstr("someone else changed"));
  EXPECT_EQ(ana.item("Hide the cup")["status"].text(), "waiting");
}

TEST(ReviewTeam, AnInvitedCuratorSettlesADisagreement) {
  const TeamProject project;
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  const Guest bo(page, invite(project, "Bo"));
  const Guest cy(page, invite(project, "Cy", {"--curator"}));
  ana.decide(ana.item("cup 씻어"), "approve");
  bo.decide(bo.item("cup 씻어"), "reject");
  const Guest di(page, invite(project, "Di"));
  EXPECT_EQ(di.call("queue", {{"status", "open"}, {"cause", "disputed"}})["total"], Value(0));
  const Value disputed = cy.next();
  EXPECT_EQ(task_of(disputed), "t1");
  EXPECT_EQ(cy.item("cup 씻어")["cause"].text(), "disputed");
  cy.decide(cy.item("cup 씻어"), "approve");
  EXPECT_EQ(ana.item("cup 씻어")["status"].text(), "approved");
}

TEST(ReviewTeam, CommentsAreFoundAnsweredAndResolved) {
  const TeamProject project;
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  const Guest bo(page, invite(project, "Bo"));
  const auto threads = [&](std::string_view status, std::string_view search = "") {
    return *bo.call("queue", {{"kind", "comment"}, {"status", status}, {"search", search}})["rows"]
                .if_array();
  };
  ana.decide(ana.item("Hide the cup"), "comment", {{"comment", "Formal or plain?"}});
  ana.decide(ana.item("Hide the sock"), "reject", {{"comment", "Too literal"}});
  const Value thread = threads("open", "FORMAL").at(0)["thread"];
  bo.decide(bo.item("Hide the cup"), "comment",
            {{"comment", "Plain, as in the guide"}, {"thread", thread}});
  EXPECT_EQ(threads("open", "guide").at(0)["replies"], Value(1));
  ana.decide(ana.item("Hide the cup"), "resolve", {{"thread", thread}});
  EXPECT_THAT(column(threads("open"), "text"), ElementsAre("Too literal"));
  EXPECT_THAT(column(threads("resolved"), "text"), ElementsAre("Formal or plain?"));
  EXPECT_THAT(ana.decide(ana.item("hat"), "resolve", {{"thread", thread}})["error"].text(),
              HasSubstr("no such comment"));

  // It stays with its place when the source changes, and an answer opens it again.
  project.edit("tasks.jsonl", "Hide the cup", "Bury the cup");
  project.edit("memory.tsv", "Hide the cup", "Bury the cup");
  project.run();
  bo.decide(bo.item("Bury the cup"), "comment", {{"comment", "Still?"}, {"thread", thread}});
  EXPECT_EQ(threads("open", "formal").at(0)["replies"], Value(2));
}

TEST(ReviewTeam, ADraftOutlivesTheServerAndIsItsAuthorsAlone) {
  const TeamProject project;
  const std::string key = invite(project, "Ana");
  {
    const Page page(project);
    const Guest ana(page, key);
    ana.call("save", {{"handle", ana.item("cup")["handle"]}, {"text", "컵을"}});
  }
  const Page page(project);
  const Guest ana(page, key);
  EXPECT_EQ(ana.item("cup")["draft"].text(), "컵을");
  EXPECT_TRUE(Guest(page, invite(project, "Bo")).item("cup")["draft"].is_null());
  project.edit("tasks.jsonl", "Hide the cup", "Bury the cup");
  project.run();
  EXPECT_EQ(ana.item("cup")["draft"].text(), "컵을");
  ana.decide(ana.item("cup"), "edit", {{"text", "컵을 숨겨 줘."}});
  EXPECT_TRUE(ana.item("컵을 숨겨 줘")["draft"].is_null());
  ana.decide(ana.item("sock 숨겨"), "edit", {{"text", "양말을 숨겨 줘."}});
  EXPECT_EQ(ana.call("queue", {{"search", "sock 숨겨"}})["total"], Value(0));
}

TEST(ReviewTeam, TwoWritersGetDifferentCases) {
  const TeamProject project;
  project.write("cases.csv", "id,text\nc1,A dog took a sausage.\nc2,A cat took a nap.\n");
  project.edit("workflow.yaml", "stages:",
               "stages:\n  cases: {uses: ingest, with: {path: cases.csv}}\n  written: {uses: "
               "write, needs: [cases]}");
  project.run();
  const Page page(project);
  const Guest ana(page, invite(project, "Ana", {"--language", "en", "--holdout"}));
  const Guest bo(page, invite(project, "Bo", {"--language", "en", "--holdout"}));
  const Object cases{{"status", "open"}, {"kind", "case"}};
  EXPECT_EQ(ana.call("queue", cases)["total"], Value(2));
  EXPECT_THAT(column(*bo.call("queue", cases)["rows"].if_array(), "source"),
              ElementsAre("A cat took a nap."));
  EXPECT_THAT(bo.decide(bo.item("sausage"), "write")["error"].text(), HasSubstr("held for Ana"));
  EXPECT_TRUE(ana.next().is_null());
}

TEST(ReviewTeam, ASlotsNameIsNoGlossaryTerm) {
  const ReviewProject project;
  project.write("terms.csv", "en,ko\ncity,도시\ncats,고양이\n");
  project.edit("workflow.yaml", "curators: [Cy]", "glossary: terms.csv");
  EXPECT_EQ(Page(project).item("translation", "Feed")["glossary"], json(R"([["cats", "고양이"]])"));
}

TEST(ReviewTeam, HelpsAreApprovedTextsAndTheGuidelines) {
  const TeamProject project;
  project.write("guidelines.md", "Be **plain**.");
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  ana.decide(ana.item("Hide the cup"), "approve");
  const Value helps = ana.call("helps", {{"handle", ana.item("Hide the hat")["handle"]}});
  EXPECT_THAT(column(*helps["matches"].if_array(), "text"), ElementsAre("개에게서 cup 숨겨."));
  EXPECT_THAT(helps["guidelines"].text(), HasSubstr("<strong>plain</strong>"));
}

TEST(ReviewTeam, ACuratorAppliesDecisionsWhileOthersWork) {
  const TeamProject project;
  const Page page(project);
  const Guest ana(page, invite(project, "Ana", {"--language", "ko,es", "--holdout"}));
  const Guest cy(page, invite(project, "Cy", {"--curator"}));
  for (const char* text : {"cup 씻어", "Lava cup", "gold 씻어", "Lava gold"})
    ana.approve_task(ana.item(text));
  EXPECT_EQ(ana.ask("apply", {{"start", true}}).status, 403);
  Value state = cy.call("apply", {{"start", true}});
  for (; state["state"].text() == "running"; state = cy.call("apply"))
    EXPECT_FALSE(ana.next().is_null());
  EXPECT_EQ(state["freed_count"], Value(2));
  EXPECT_THAT(column(*state["freed"].if_array(), "task"), ElementsAre("t1"));
  EXPECT_EQ(state["held"], Value(7));

  project.edit("workflow.yaml", "tasks.jsonl", "gold.jsonl");
  for (state = cy.call("apply", {{"start", true}}); state["state"].text() == "running";)
    state = cy.call("apply");
  EXPECT_EQ(state["state"].text(), "failed");
  EXPECT_THAT(state["error"].text(), Not(HasSubstr("gold")));
  EXPECT_THAT(page.call("apply", {})["error"].text(), HasSubstr("gold.jsonl"));
}

}  // namespace
}  // namespace transcreate::testing
