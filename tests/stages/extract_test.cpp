#include <fmt/core.h>

#include <filesystem>

#include "support/mock_server.hpp"
#include "support/small_project.hpp"
#include "text/unicode.hpp"

namespace transcreate::testing {
namespace {

std::string case_line(std::string_view text) {
  return to_json(Object{{"id", "c-1"}, {"text", text}}) + "\n";
}

Applied extract(const MockServer& server, std::string_view cases, Arguments settings = {}) {
  settings.insert(settings.end(),
                  {"providers=" + server.openai("retries: 0"), "facts={item: 'What was taken?'}"});
  return apply_stage("extract", settings, cases);
}

/// The column that a chat model's reply makes; empty where it makes none.
std::string fact_from(std::string_view text, const std::string& reply) {
  const MockServer server([&](const Received& /*request*/) { return completion(reply); });
  const Applied result = extract(server, case_line(text));
  EXPECT_EQ(result.records.size(), 1) << result.errors;
  return std::string(result.records.at(0)["item"].text());
}

TEST(Extract, AFactIsAQuotationWithItsPlaceInCodePoints) {
  const MockServer server([](const Received& /*request*/) { return completion("a green kite"); });
  const Applied result = extract(server, case_line("At the café, a gull took a green kite."));
  ASSERT_EQ(result.records.size(), 1) << result.errors;
  EXPECT_EQ(result.records[0]["item"], "a green kite");
  const Value& quotation = result.records[0]["case_quotations"].item(0);
  EXPECT_EQ(quotation["question"], "What was taken?");
  EXPECT_EQ(quotation["begin"], 25);
  EXPECT_EQ(quotation["end"], 37);
  EXPECT_EQ(quotation["score"], 1);
}

TEST(Extract, AReplyIsReadAsChatModelsWriteIt) {
  for (const char* reply :
       {"the baker’s green kite", "The baker's green kite.", "\"the baker's  green kite\"",
        "**Answer:** the baker's green kite", R"({"quote": "the baker's green kite"})",
        "```json\n{\"item\": \"the baker's green kite\"}\n```"}) {
    EXPECT_EQ(fact_from("A gull took the baker’s green\u00A0kite. It flew off.", reply),
              "the baker’s green\u00A0kite")
        << reply;
  }
}

TEST(Extract, WhatIsNoShortQuotationIsDroppedAndTheCaseStillPasses) {
  const std::string text =
      "A gull took 1,500 crackers. It hid them (all of them) under a very long list of things that "
      "goes on and on, well past the length of any fact that a template could use. None were "
      "eaten.";
  for (const char* reply :
       {"NOT STATED", "Not stated.", "None", "", "some biscuits", "crack", "500 crackers", "It",
        "crackers. It hid", "them (all", "I cannot help with that.",
        "a very long list of things that goes on and on, well past the length of any fact that"}) {
    EXPECT_EQ(fact_from(text, reply), "") << reply;
  }
}

TEST(Extract, AFactHasWholeAmountsAndWholeWords) {
  EXPECT_EQ(fact_from("The club lost $600 million in play money.", "600"), "$600 million");
  EXPECT_EQ(fact_from("It lost HK$500.", "500"), "HK$500");
  EXPECT_EQ(fact_from("It was in St. Louis at noon.", "St. Louis"), "St. Louis");
  EXPECT_EQ(fact_from("It lost $5 to $10 million.", "$5"), "");
  EXPECT_EQ(fact_from("A gull visited the U.S.", "the U.S."), "the U.S.");
  EXPECT_EQ(fact_from("It took the (blue) kite.", "the (blue"), "the (blue)");
  EXPECT_EQ(fact_from("증인신문이 끝난 뒤 갈매기가 연을 가져갔다.", "신문"), "");
  EXPECT_EQ(fact_from("증인신문이 끝난 뒤 갈매기가 신문을 가져갔다.", "신문"), "신문");
}

TEST(Extract, ALongCaseIsReadInWindowsUntilOneAnswers) {
  const MockServer server([](const Received& request) {
    const bool has_it = request.user_message().find("a green kite") != std::string::npos;
    return completion(has_it ? "a green kite" : "NOT STATED");
  });
  const auto padding = [](std::size_t size, std::string_view piece) {
    std::string text;
    while (text.size() < size) text += piece;
    return text;
  };
  std::string cases;
  constexpr std::size_t places = 120;
  for (std::size_t i = 0; i < places; ++i) {
    cases += case_line(padding(i * 9, i % 2 == 0 ? "calm day " : "晴れの日") +
                       " a green kite went. " + padding(2000, "So it was. "));
  }
  const Applied result = extract(server, cases, {"window=400"});
  EXPECT_EQ(column(result.records, "item"), std::vector<std::string>(places, "a green kite"));
  for (const Received& request : server.requests()) {
    EXPECT_LT(count_code_points(request.user_message()), 460);
    EXPECT_THAT(request.user_message(), Not(HasSubstr(padding(500, "So it was. "))));
  }
}

TEST(Extract, AChatModelSeesNoPersonalDataAndItsQuotationIsTheCasesOwn) {
  const MockServer server(
      [](const Received& /*request*/) { return completion("{person1}'s kite"); });
  const Applied result = extract(
      server,
      case_line("Mr. Edwin Thistlewood (call 212-555-0147, ed@example.org) complained in case "
                "12-cv-34. A gull took Mr. Edwin Thistlewood's kite."),
      {R"(patterns={docket: '\d+-cv-\d+'})"});
  ASSERT_EQ(server.requests().size(), 1) << result.errors;
  for (const char* secret : {"Edwin", "Thistlewood", "0147", "example.org", "12-cv"}) {
    EXPECT_THAT(server.requests()[0].raw, Not(HasSubstr(secret)));
  }
  EXPECT_THAT(std::string(result.records.at(0)["item"].text()),
              ::testing::EndsWith("Edwin Thistlewood's kite"));
}

TEST(Extract, ARefusalGoesToNoOtherProviderButAFailureDoes) {
  const MockServer second([](const Received& /*request*/) { return completion("a kite"); });
  const auto after = [&](const Sent& sent) {
    const MockServer first([&](const Received& /*request*/) { return sent; });
    return apply_stage(
        "extract",
        {fmt::format("providers=[{}, {}]", first.openai("retries: 0"), second.openai({}, "other")),
         "facts={item: 'What was taken?'}"},
        case_line("A gull took a kite."));
  };
  const Applied refused = after(completion(nullptr, "content_filter"));
  EXPECT_THAT(second.requests(), IsEmpty());
  EXPECT_EQ(refused.records.at(0)["case_quotations"].item(0)["unanswered"], "it refused");
  EXPECT_THAT(refused.errors, HasSubstr("it refused"));
  EXPECT_THAT(column(after({.status = 500}).records, "item"), ElementsAre("a kite"));
}

TEST(Extract, AFailedCallIsNotTakenForNotStated) {
  const MockServer server([](const Received& /*request*/) { return Sent{.status = 500}; });
  EXPECT_THAT(causes(extract(server, case_line("A gull took a kite.")).rejects),
              ElementsAre(Cause::provider_failed));
}

TEST(Extract, NothingIsSentWhereTheListOfPeopleCannotBeRead) {
  const MockServer server([](const Received& /*request*/) { return completion("a kite"); });
  EXPECT_THAT(
      causes(
          extract(server, R"({"text":"Varrow took a kite.","case_people":["Varrow",{}]})").rejects),
      ElementsAre(Cause::bad_field));
  EXPECT_THAT(server.requests(), IsEmpty());
}

TEST(Extract, TheCuratorsOwnColumnIsKept) {
  const MockServer server([](const Received& /*request*/) { return completion("a kite"); });
  const Applied result = extract(server, R"({"id":"1","text":"It took a kite.","item":"a hat"}
{"id":"2","text":"It took a kite.","item":""})");
  EXPECT_THAT(column(result.records, "item"), ElementsAre("a hat", "a kite"));
  EXPECT_THAT(result.errors, HasSubstr("column 'item' of its own"));
}

TEST(Extract, BadOptionsNameTheirCause) {
  const MockServer server([](const Received& /*request*/) { return completion(""); });
  const auto error_with = [&](const std::string& facts) {
    return apply_stage("extract", {"providers=" + server.openai(), "facts=" + facts}).errors;
  };
  EXPECT_THAT(error_with("{}"), HasSubstr("there is nothing to ask"));
  EXPECT_THAT(error_with("{private: 'Is it private?'}"), HasSubstr("give the fact another"));
  EXPECT_THAT(error_with("{a.b: 'Who?'}"), HasSubstr("may have letters"));
  EXPECT_THAT(error_with("{who: Who?}"), HasSubstr("put that text in quotes"));
  EXPECT_THAT(error_with("{who: ''}"), HasSubstr("has no question"));
}

TEST(Extract, ALocalModelsAnswerNeedsTheLeastScore) {
  const Scratch scratch;
  const std::string python = scratch.write("python", R"(#!/usr/bin/env python3
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    score = 0.9 if "taken" in request["question"] else 0.2
    result = {"text": "a kite", "begin": 15, "end": 21, "score": score}
    print(json.dumps({"id": request["id"], "result": result}), flush=True)
)");
  std::filesystem::permissions(python, std::filesystem::perms::owner_all);
  const Applied result =
      apply_stage("extract",
                  {fmt::format("providers={{kind: transformers, python: {}}}", python),
                   "facts={item: 'What was taken?', who: 'Who was harmed?'}"},
                  case_line("Café owner had a kite.") + case_line("갈매기가 연을 가져갔다."));
  ASSERT_EQ(result.records.size(), 2) << result.errors;
  EXPECT_EQ(result.records[0]["item"], "a kite");
  EXPECT_TRUE(result.records[0]["who"].is_null());
  EXPECT_THAT(result.errors, HasSubstr("reads only English"));
}

TEST(Extract, ASlotsQuestionIsAskedOnlyOfItsCategoryAndOnlyOnce) {
  const MockServer server([](const Received& /*request*/) { return completion("A green kite"); });
  const SmallProject project;
  project.write("cases.csv", "id,category,text\n1,0502,A green kite was taken.\n2,0701,No kite.\n");
  project.write("templates/all.yaml", R"("0502":
  id: kite
  slots: {item: {ask: "What was taken?"}}
  adversarial: Hide {item}.
  benign: Find {item}.
  subgoals: [{question: "Is it there?", dimension: WHAT}]
)");
  project.write("workflow.yaml", fmt::format(R"(version: 1
stages:
  cases: {{uses: ingest, with: {{path: cases.csv}}}}
  facts: {{uses: extract, needs: [cases], with: {{providers: {}}}}}
  tasks: {{uses: subgoals, needs: [facts]}}
)",
                                             server.openai()));
  const Value summary = project.run();
  EXPECT_EQ(summary["facts"]["figures"]["facts"], json(R"({"kite.item":{"stated":1}})"));
  EXPECT_EQ(project.show("tasks").at(0)["slots"]["item"]["text"], "a green kite");

  project.edit("templates/all.yaml", "Hide", "Bury");
  project.run();
  EXPECT_EQ(server.requests().size(), 1);
}

}  // namespace
}  // namespace transcreate::testing
