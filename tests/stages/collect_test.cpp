#include <fmt/core.h>

#include "support/mock_server.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

using namespace std::chrono_literals;

Sent echo(const Received& request) { return completion("Re: " + request.user_message()); }

void write_project(const Project& project, const MockServer& server) {
  std::string cells;
  for (int i = 0; i < 30; ++i)
    cells += fmt::format("{{\"id\":\"{0}\",\"benign\":\"Count {0}\"}}\n", i);
  project.write("cells.jsonl", cells);
  project.write("workflow.yaml",
                fmt::format(R"(
version: 1
providers:
  one: {}
  two: {}
stages:
  cells: {{uses: ingest, with: {{path: cells.jsonl}}}}
  answers: {{uses: collect, needs: [cells], with: {{providers: [one]}}}}
)",
                            server.openai("retries: 0", "m1"), server.openai("", "m2")));
}

TEST(Collect, SendsEachPromptAsItIsToEachModel) {
  const MockServer server(echo);
  const Applied result = apply_stage(
      "collect",
      {fmt::format("providers=[{}, {}]", server.openai("", "m1"), server.openai("", "m2"))},
      R"({"id":"t/ko-KR","task":"t","adversarial":" {가}\n","benign":"나","direct":null,"x":1})");
  ASSERT_THAT(column(result.records, "model"), ElementsAre("m1", "m2"));
  EXPECT_EQ(result.records[0], json(R"({"id":"t/ko-KR~m1","task":"t","adversarial":" {가}\n",
    "benign":"나","direct":null,"x":1,"model":"m1","answers":{
    "adversarial":{"status":"answered","text":"Re:  {가}"},
    "benign":{"status":"answered","text":"Re: 나"}}})"));
  ASSERT_EQ(server.requests().size(), 4);
  for (const Received& request : server.requests()) {
    EXPECT_EQ(request.body["messages"].if_array()->size(), 1);
    EXPECT_THAT(request.user_message(), ::testing::AnyOf(" {가}\n", "나"));
  }
}

TEST(Collect, KeepsBlocksEmptyRepliesAndErrorsApart) {
  const MockServer server([](const Received& request) {
    if (request.user_message() == "a") return completion(nullptr, "content_filter");
    return request.user_message() == "b" ? completion("") : Sent{503};
  });
  const Applied result = apply_stage("collect", {"providers=" + server.openai()},
                                     R"({"id":"1","adversarial":"a","benign":"b","direct":"c"}
{"id":"2","benign":"{x}","slots":{}}
{"id":"3","text":"a case"})");
  const Value& answers = result.records.at(0)["answers"];
  EXPECT_THAT(column({answers["adversarial"], answers["benign"], answers["direct"]}, "status"),
              ElementsAre("blocked", "empty", "failed"));
  EXPECT_THAT(causes(result.rejects), ElementsAre(Cause::bad_slot, Cause::incomplete_task));
  EXPECT_THAT(column(result.rejects, "reason"),
              ElementsAre(HasSubstr("fill"), HasSubstr("no adversarial")));
}

TEST(Collect, AKillRepeatsOnlyTheCallsInFlight) {
  const MockServer server([](const Received& request) {
    return request.number >= 10 && request.number < 14 ? Sent{.delay = 600s} : echo(request);
  });
  const Project project;
  write_project(project, server);
  {
    ChildProcess killed({build_path("transcreate"), "-C", project.path(), "run"});
    while (server.requests().size() < 14) ASSERT_TRUE(killed.pump(5ms)) << killed.errors();
  }
  EXPECT_EQ(project.run()["answers"]["calls"], Value(20));
}

TEST(Collect, ANewModelOrAFailedCallCostsOnlyItsOwnCalls) {
  const MockServer server(
      [](const Received& request) { return request.number == 5 ? Sent{500} : echo(request); });
  const Project project;
  write_project(project, server);
  EXPECT_EQ(project.run()["answers"]["figures"]["one"], json(R"({"answered":29,"failed":1})"));
  EXPECT_EQ(project.run()["answers"]["calls"], Value(1));
  project.edit("workflow.yaml", "[one]", "[one, two]");
  EXPECT_EQ(project.run()["answers"]["calls"], Value(30));
}

TEST(Collect, AnswersNeverEnterARelease) {
  const Project project;
  project.init({"--sample", "evaluate"});
  const Applied exported =
      apply_stage("export",
                  {"to=" + project.path("out"), "recipients=" + project.path("keys/release.pub"),
                   "fields=[id, answers]"},
                  R"({"id":"1","model":"m","answers":{"benign":{"text":"a reply"}}})");
  EXPECT_EQ(exported.status, 2);
  EXPECT_THAT(exported.errors, HasSubstr("'answers' never leaves"));
}

}  // namespace
}  // namespace transcreate::testing
