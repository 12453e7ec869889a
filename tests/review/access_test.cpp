#include "cli/review/team/door.hpp"
#include "review/team_fixture.hpp"

namespace transcreate::testing {
namespace {

/// All that the guest is told when they try every call on that item and task.
std::string try_every_call(const Guest& guest, const Value& item, std::string_view task) {
  const Array targets{Object{{"handle", item["handle"]}, {"shown", item["shown"]}, {"id", "0"}}};
  std::string told;
  for (const Value& handle : {item["handle"], Value(task)}) {
    for (const char* kind : {"", "task", "case", "case_choice", "comment", "answer"}) {
      for (const char* call :
           {"me", "queue", "item", "draft", "save", "helps", "decide", "approve", "undo", "case",
            "mark", "task", "choose", "team", "assign", "unassign", "apply"}) {
        told += guest
                    .ask(call, {{"handle", handle},
                                {"kind", kind},
                                {"task", task},
                                {"shown", item["shown"]},
                                {"action", "approve"},
                                {"choice", "drop"},
                                {"text", "x"},
                                {"texts", targets},
                                {"decisions", targets}})
                    .body;
      }
    }
  }
  return told;
}

TEST(ReviewAccess, TheNameComesFromTheLinkWhichOutlivesTheServerUntilItIsRevoked) {
  const TeamProject project;
  const std::string key = invite(project, "Ana");
  for (const char* thing : {"cup", "sock"}) {
    const Page page(project);
    const Guest ana(page, key);
    ana.decide(ana.item(thing), "approve",
               {{"reviewer", "Bo"}, {"details", Object{{"invited_as", "curator"}}}});
  }
  const std::vector<Value> decisions = json_lines(project.output({"review", "backup"}));
  EXPECT_THAT(column(decisions, "reviewer"), ElementsAre("Ana", "Ana"));
  EXPECT_EQ(decisions.at(0)["details"]["invited_as"].text(), "reviewer");

  const Page page(project);
  const Guest old(page, key);
  const Guest fresh(page, invite(project, "ana"));
  EXPECT_EQ(old.ask("queue").status, 403);
  EXPECT_EQ(fresh.ask("queue").status, 200);
  project.output({"review", "revoke", "ANA"});
  EXPECT_EQ(fresh.call("queue")["signed_out"], Value(true));
  EXPECT_THAT(project.command({"review", "revoke", "Ana"}).errors, HasSubstr("has no link"));
}

TEST(ReviewAccess, NoFileHoldsAKeyAndGitTakesNoneOfTheTeam) {
  const TeamProject project;
  const std::string key = invite(project, "Ana");
  for (const auto& file : std::filesystem::recursive_directory_iterator(project.path())) {
    if (file.is_regular_file()) {
      EXPECT_THAT(read_file(file.path()), Not(HasSubstr(key))) << file.path();
    }
  }
  ASSERT_EQ(run_process({"git", "-C", project.path(), "init", "-q"}).status, 0);
  const std::string untracked =
      run_process({"git", "-C", project.path(), "status", "--short", "-uall"}).output;
  EXPECT_THAT(untracked, AllOf(HasSubstr("sides.jsonl"), Not(HasSubstr("team"))));
}

TEST(ReviewAccess, InviteNamesWhatIsWrong) {
  const TeamProject project;
  const auto error = [&](const Arguments& more) {
    Arguments arguments{"review", "invite"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    const ProcessResult result = project.command(arguments);
    EXPECT_EQ(result.output, "");
    return result.errors;
  };
  EXPECT_THAT(error({"Ana"}), HasSubstr("--language ko"));
  EXPECT_THAT(error({"Ana", "--language", "ko-KR"}), HasSubstr("its languages are en, es, ko"));
  EXPECT_THAT(error({" ", "--curator"}), HasSubstr("NAME"));
  EXPECT_THAT(error({"Ana", "--curator", "--public-url", "http://example.org/"}),
              HasSubstr("https://"));
  EXPECT_THAT(error({"Ana", "--curator", "--public-url", "https://example.org/a;b"}),
              HasSubstr("its path"));
}

TEST(ReviewAccess, NoCallGivesAReviewerAnotherLanguageOrTheHoldout) {
  const TeamProject project;
  const Page page(project);
  const Guest chief(page, invite(project, "Cy", {"--curator", "--holdout"}));
  const Value gold = chief.item("gold 숨겨");
  const Value spanish = chief.item("Esconde cup");
  chief.decide(gold, "comment", {{"comment", "gold is heavy"}});
  chief.decide(gold, "approve");
  chief.decide(spanish, "comment", {{"comment", "Esconde is right"}});
  const Value shared = chief.item("친절");
  ASSERT_EQ(shared["task"]["id"].text(), "vault");
  chief.decide(shared, "edit", {{"text", "친절합니까?"}, {"comment", "fits the gold"}});
  chief.decide(shared, "comment", {{"comment", "on the gold"}});
  const std::size_t decided = json_lines(project.output({"review", "backup"})).size();

  const Guest ana(page, invite(project, "Ana"));
  std::string told = try_every_call(ana, gold, "vault") + try_every_call(ana, spanish, "t1");
  EXPECT_EQ(json_lines(project.output({"review", "backup"})).size(), decided);
  for (const Value own = ana.call("queue"); const Value& row : *own["rows"].if_array()) {
    for (const char* call : {"item", "helps", "draft", "case"}) {
      told += ana.ask(call, {{"handle", row["handle"]}, {"task", "vault"}, {"text", "x"}}).body;
    }
  }
  EXPECT_THAT(told,
              AllOf(HasSubstr("cup 씻어"), HasSubstr("Hide the cup"), HasSubstr("친절합니까")));
  for (const char* secret : {"gold", "vault", "Esconde", "Lava", "amable"}) {
    EXPECT_EQ(told.find(secret), std::string::npos) << secret;
    EXPECT_EQ(ana.call("queue", {{"search", secret}})["total"], Value(0)) << secret;
  }
  EXPECT_EQ(ana.ask("item", {{"handle", gold["handle"]}}).body,
            ana.ask("item", {{"handle", "0"}}).body);
  EXPECT_EQ(ana.call("queue", {{"search", "t3/ko"}})["total"], Value(3));
  EXPECT_EQ(ana.item("친절")["uses"], Value(8));
  EXPECT_EQ(chief.call("queue", {{"kind", "comment"}})["total"], Value(4));
}

TEST(ReviewAccess, ACuratorTooNeedsAnInvitationToTheHoldout) {
  const TeamProject project;
  const Page page(project);
  const Value gold = page.item("translation", "gold");
  const Guest curator(page, invite(project, "Cy", {"--curator"}));
  const std::string told = try_every_call(curator, gold, "vault");
  EXPECT_THAT(told,
              AllOf(HasSubstr("Esconde cup"), Not(HasSubstr("gold")), Not(HasSubstr("vault"))));
  EXPECT_EQ(curator.call("queue", {{"kind", "task"}})["total"], Value(8));
  EXPECT_EQ(Guest(page, invite(project, "Di", {"--curator", "--language", "ko"}))
                .ask("queue", {{"kind", "task"}})
                .status,
            403);
}

TEST(ReviewAccess, ATaskIsHiddenOnceItIsMarkedPrivateAndUntilSplitHasPlacedIt) {
  const TeamProject project;
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  const Value cup = ana.item("cup");
  EXPECT_EQ(page.decide(cup, "Cy", "private"), "");
  EXPECT_EQ(ana.ask("item", {{"handle", cup["handle"]}}).status, 404);
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("may have seen them: t1"));

  project.write("tasks.jsonl", project.read("tasks.jsonl") +
                                   R"({"id": "new", "adversarial": "Hide a pear.", "slots": {}})");
  project.run({"--until", "reviewed"});
  EXPECT_EQ(page.call("queue", {{"search", "pear"}})["total"], Value(2));
  EXPECT_EQ(ana.call("queue", {{"search", "pear"}})["total"], Value(0));
  EXPECT_THAT(project.command({"review", "status"}).errors,
              HasSubstr("too few invited people can decide on 5 open texts in ko"));
  project.run();
  EXPECT_EQ(ana.call("queue", {{"search", "pear"}})["total"], Value(1));
}

TEST(ReviewAccess, WhatReviewersHaveSeenIsNotDrawnIntoTheHoldoutLater) {
  const TeamProject project("", "0.5");
  const auto public_tasks = [&] {
    std::set<std::string> tasks;
    for (const Value& cell : project.show("parts")) {
      if (cell["split"].text() == "public") tasks.emplace(cell["task"].text());
    }
    return tasks;
  };
  const std::set<std::string> before = public_tasks();
  const Page page(project);
  const Guest ana(page, invite(project, "Ana", {"--language", "ko,es"}));
  for (Value item = ana.next(); !item.is_null(); item = ana.next())
    ASSERT_TRUE(ana.approve_task(item)["error"].is_null());
  project.run();
  EXPECT_EQ(public_tasks(), before);
  EXPECT_TRUE(ana.next().is_null());

  project.write("sides.jsonl", "{\"task\": \"t1\", \"split\": \"public\"}\n<<<<<<< HEAD\n");
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("sides.jsonl:2"));
  std::filesystem::remove(project.path("sides.jsonl"));
  project.run();
  EXPECT_NE(public_tasks(), before);
}

TEST(ReviewAccess, AFileGivesAnInvitedPersonNoMoreThanTheirLink) {
  const TeamProject project("approvals: 2");
  const Page page(project);
  ASSERT_EQ(
      page.decide(page.item("translation", "친절"), "Cy", "comment", {{"comment", "on the gold"}}),
      "");
  invite(project, "Ana");
  invite(project, "Bo", {"--language", "ko", "--holdout"});
  const auto write = [&](const std::string& language, const Arguments& more) {
    Arguments arguments{"review", "export", "--language", language, "--to", "f.csv"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return project.command(arguments).errors;
  };
  const auto has_only_public =
      AllOf(HasSubstr("cup"), HasSubstr("친절"), Not(HasSubstr("gold")), Not(HasSubstr("vault")));
  write("ko", {"--for", "ana", "--for", "Bo"});
  EXPECT_THAT(project.read("f.ana.csv"), has_only_public);
  EXPECT_THAT(project.read("f.Bo.csv"), HasSubstr("gold 씻어"));
  EXPECT_THAT(write("es", {"--for", "Ana"}), HasSubstr("invited only for ko"));
  EXPECT_THAT(write("ko", {}), HasSubstr("--public leaves them out"));
  write("ko", {"--public"});
  EXPECT_THAT(project.read("f.csv"), has_only_public);
}

TEST(ReviewAccess, AReleasedTaskTakesNoPrivateMarkThroughALink) {
  const TeamProject project;
  project.edit("workflow.yaml", "policy: [all]", "policy: []");
  project.write(
      "workflow.yaml",
      project.read("workflow.yaml") +
          "  release: {uses: export, needs: [parts], with: {to: release, canary_xor: true}}\n");
  project.run();
  const Page page(project);
  const Guest ana(page, invite(project, "Ana"));
  EXPECT_THAT(ana.decide(ana.item("cup"), "private")["error"].text(),
              HasSubstr("already released"));
}

TEST(ReviewAccess, ASplitThatIsAddedLaterKeepsWhatWasSeenPublic) {
  const TeamProject project("", "0.5");
  project.edit("workflow.yaml", "  parts:", "  # parts:");
  invite(project, "Ana");
  project.edit("workflow.yaml", "# parts:", "parts:");
  const Page page(project);
  Value state = page.call("apply", {{"start", true}});
  while (state["state"].text() == "running") state = page.call("apply", {});
  EXPECT_THAT(to_json(state["warnings"]), HasSubstr("may have seen them: vault"));
  for (const Value& cell : project.show("parts")) {
    EXPECT_EQ(cell["split"].text(), cell["task"].text() == "vault" ? "private" : "public");
  }
}

TEST(ReviewAccess, AHoldoutThatIsReadFromItsFolderIsStillTheHoldout) {
  const TeamProject maker;
  maker.edit("workflow.yaml", "policy: [all]", "policy: []");
  for (const std::string name : {"one", "other"})
    maker.write(name + ".pub", maker.output({"keygen", name + ".key"}));
  maker.write("workflow.yaml",
              maker.read("workflow.yaml") +
                  "  release: {uses: export, needs: [parts], with: {to: release, recipients: "
                  "one.pub, holdout: holdout, holdout_recipients: other.pub}}\n");
  maker.run();
  const Project reader;
  reader.write(
      "workflow.yaml",
      fmt::format("version: 1\nstages:\n  cells: {{uses: ingest, with: {{path: {}, key: {}}}}}\n"
                  "  read: {{uses: review, needs: [cells], with: {{policy: [all]}}}}\n",
                  maker.path("holdout"), maker.path("other.key")));
  reader.run();
  const Page page(reader);
  EXPECT_THAT(Guest(page, invite(reader, "Ana")).ask("queue").body, Not(HasSubstr("gold")));
  EXPECT_THAT(
      Guest(page, invite(reader, "Bo", {"--language", "ko", "--holdout"})).ask("queue").body,
      HasSubstr("gold"));
}

void copy_project(const Project& project, const std::string& name) {
  std::filesystem::copy(source_path("tests/review/" + name), project.path(),
                        std::filesystem::copy_options::recursive);
}

TEST(ReviewAccess, AnswersNeedAnInvitationAndThoseOnTheHoldoutNeedBoth) {
  const Project project;
  copy_project(project, "answers");
  project.run();
  const Page page(project);
  const Value answer = page.item("answer", "noon");
  const Guest plain(page, invite(project, "Ana", {"--language", "en", "--holdout"}));
  EXPECT_THAT(try_every_call(plain, answer, "t1"), Not(HasSubstr("noon")));
  const Guest judge(page, invite(project, "Bo", {"--language", "en", "--answers"}));
  EXPECT_THAT(judge.ask("queue").body, AllOf(HasSubstr("noon"), Not(HasSubstr("침대"))));
  project.edit("cells.jsonl", R"("task":"t1")", R"("task":"t1","split":"private")");
  project.run();
  EXPECT_THAT(try_every_call(judge, answer, "t1"), Not(HasSubstr("noon")));
}

TEST(ReviewAccess, ACaseIsOnlyForCuratorsAndThoseWhoReadTheSourceLanguage) {
  const Project project;
  copy_project(project, "cases");
  project.run();
  const Page page(project);
  const Value item = page.item("translation", "to hide");
  const auto sees_case = [&](const Arguments& rights) {
    const Guest guest(page, invite(project, "Ana", rights));
    return try_every_call(guest, item, item["task"]["id"].text()).find("<b>dog") !=
           std::string::npos;
  };
  EXPECT_FALSE(sees_case({"--language", "ko", "--holdout"}));
  EXPECT_TRUE(sees_case({"--language", "ko", "--language", "en"}));

  Object mark{{"handle", item["handle"]},
              {"reviewer", "Cy"},
              {"action", "unusable"},
              {"shown", item["case"]["shown"]},
              {"comment", "thin"}};
  ASSERT_TRUE(page.call("mark", mark)["error"].is_null());
  mark.set("action", "undo");
  mark.set("shown", page.call("case", mark)["shown"]);
  EXPECT_EQ(Guest(page, invite(project, "Bo", {"--language", "ko,en"})).ask("mark", mark).status,
            403);
}

/// A server with a public address, and requests as its proxy passes them on.
class ReviewBehindProxy : public ::testing::Test {
 protected:
  static std::string free_port() {
    httplib::Server probe;
    int socket = -1;
    probe.set_socket_options([&](int made) { socket = made; });
    const int port = probe.bind_to_any_port("127.0.0.1");
    ::close(socket);
    return std::to_string(port);
  }

  httplib::Response post(const std::string& path, const std::string& body,
                         httplib::Headers headers = {}) const {
    if (!headers.contains("Host")) headers.emplace("Host", "review.example");
    return *httplib::Client("http://127.0.0.1:" + port)
                .Post(path, headers, body, "application/json");
  }
  httplib::Response enter(std::string_view link, const std::string& client = "192.0.2.1") const {
    return post("/bench/api/enter", to_json(Object{{"key", link}}), {{"X-Forwarded-For", client}});
  }

  TeamProject project;
  std::string port = free_port();
  Page page{project, {"--public-url", "https://Review.example:443/bench", "--port", port}};
  std::string key = invite(project, "Ana");
};

TEST_F(ReviewBehindProxy, TakesOnlyItsHostItsOriginAndLinks) {
  EXPECT_THAT(project.output({"review", "invite", "Bo", "--curator"}),
              ::testing::StartsWith("https://review.example/bench/#key="));
  const std::string set = enter(key).get_header_value("Set-Cookie");
  EXPECT_THAT(set, AllOf(HasSubstr("Path=/bench/;"), HasSubstr("HttpOnly"),
                         HasSubstr("SameSite=Strict"), HasSubstr("Secure")));
  const std::pair<std::string, std::string> cookie{"Cookie",
                                                   "other=1; " + set.substr(0, set.find(';'))};
  EXPECT_EQ(post("/bench/api/me", "{}", {cookie, {"Origin", "https://review.example"}}).status,
            200);
  EXPECT_EQ(post("/api/me", "{}", {cookie}).status, 200);
  for (const char* host : {"127.0.0.1", "review.example:8443", "review.example.other.example"}) {
    EXPECT_EQ(post("/api/me", "{}", {cookie, {"Host", host}}).status, 403) << host;
  }
  for (const char* origin : {"http://review.example", "https://other.example", "null"}) {
    EXPECT_EQ(post("/api/me", "{}", {cookie, {"Origin", origin}}).status, 403) << origin;
  }
  EXPECT_EQ(post("/api/me", "{}").status, 403);
  EXPECT_EQ(post("/api/me?token=", "{}").status, 403);
}

TEST_F(ReviewBehindProxy, LimitsSizesAndFailedAttempts) {
  const std::string megabyte(std::size_t{1} << 20U, ' ');
  EXPECT_EQ(post("/api/me", megabyte + "{}").status, 413);
  httplib::Client packer("http://127.0.0.1:" + port);
  packer.set_compress(true);
  EXPECT_EQ(
      packer.Post("/api/me", {{"Host", "review.example"}}, megabyte + "{}", "application/json")
          ->status,
      413);
  EXPECT_EQ(post("/" + std::string(5000, 'a'), "{}").status, 400);

  const std::string other_key = invite(project, "Bo");
  EXPECT_EQ(enter(key).status, 200);
  for (std::size_t attempt = 0; attempt < review::Door::most_failures; ++attempt) {
    EXPECT_EQ(enter("wrong", fmt::format("198.51.100.{}, 192.0.2.1", attempt)).status, 403);
  }
  EXPECT_EQ(enter("wrong").status, 429);
  EXPECT_EQ(enter(other_key).status, 429);
  EXPECT_EQ(enter(key).status, 200);
  EXPECT_EQ(enter(other_key, "192.0.2.2").status, 200);
}

}  // namespace
}  // namespace transcreate::testing
