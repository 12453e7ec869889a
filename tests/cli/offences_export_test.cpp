#include <gmock/gmock.h>

#include <atomic>

#include "model/reply_schema.hpp"
#include "support/mock_server.hpp"
#include "support/offence_project.hpp"

namespace transcreate::testing {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

TEST(OffencesExport, OrdersRowsByTheCasesThatTheyNewlyClass) {
  const OffenceProject project;
  project.write("own.csv", "offence,code\nTheft,0502\n");
  project.set_up({"Littering; Loitering", "Littering; Loitering", "littering", "Jaywalking",
                  "Theft; Busking", "Theft; Busking", "Theft; Busking", "Theft; Busking"},
                 "crosswalk: own.csv");
  const OffenceRows rows = project.exported();
  EXPECT_THAT(column_of(rows, "offence"),
              ElementsAre("Littering", "Jaywalking", "Loitering", "Busking"));
  EXPECT_THAT(column_of(rows, "cases"), ElementsAre("3", "1", "2", "4"));
  EXPECT_THAT(column_of(rows, "new cases"), ElementsAre("3", "1", "0", "0"));
  EXPECT_THAT(column_of(rows, "classed"), ElementsAre("87.5%", "100.0%", "100.0%", "100.0%"));
  EXPECT_THAT(column_of(rows, "code"), Each(""));
  EXPECT_THAT(column_of(rows, "choice"), Each(""));
  EXPECT_EQ(project.exported({"--rows", "2"}).size(), 2);
}

TEST(OffencesExport, CountsTheCasesThatAnActClassesThroughBrackets) {
  const OffenceProject project;
  project.set_up({"Parks Act", "Parks Act (kites)", "Parks Act (kites)", "Parks Act (picnics)"});
  const OffenceRows rows = project.exported();
  EXPECT_EQ(rows.at(0).at("offence"), "Parks Act");
  EXPECT_THAT(column_of(rows, "new cases"), ElementsAre("4", "0", "0"));
  project.write("sheet.csv", "offence,code\nParks Act,0801\n");
  EXPECT_THAT(project.said({"offences", "import", "sheet.csv"}), HasSubstr("4 more cases"));
}

TEST(OffencesExport, WarnsWhereAnActsCodeWouldReplaceThoseOfItsDetails) {
  const OffenceProject project;
  project.write("own.csv", "offence,code\nTheft,0502\nParks Act (kites),0801\n");
  project.set_up({"Parks Act", "Parks Act (theft)", "Parks Act (kites)", "Parks Act (picnics)"},
                 "crosswalk: own.csv");
  EXPECT_THAT(column_of(project.exported(), "warning"),
              ElementsAre(HasSubstr("replaces that of up to 1 case "), ""));
  project.write("sheet.csv", "offence,code\nParks Act,0809\n");
  EXPECT_THAT(project.said({"offences", "import", "sheet.csv"}),
              HasSubstr("2 more cases: 4 of 4 (100.0%), and replaces a code of 1 case"));
}

TEST(OffencesExport, SuggestsFromLikeNamesAndLikeTexts) {
  const OffenceProject project;
  project.write("own.csv", "offence,code\n횡령,07032\n절도,0502\n");
  project.set_up({"절도|자전거 바구니의 사과", "횡령|동호회 회비 장부", "업무상횡령", "업무상횡령",
                  "점유이탈|자전거 바구니의 사과"},
                 "crosswalk: own.csv");
  const OffenceRows rows = project.exported();
  EXPECT_THAT(rows.at(0).at("suggestion 1"), StartsWith("07032 "));
  EXPECT_EQ(rows.at(0).at("from 1"), "like '횡령'");
  EXPECT_EQ(rows.at(1).at("suggestion 1"), "0502 Stealing");
  EXPECT_EQ(rows.at(1).at("from 1"), "cases with like text");
  EXPECT_EQ(rows.at(1).at("suggestion 2"), "");
}

TEST(OffencesExport, MarksASuggestionThatRestsOnLittle) {
  const OffenceProject project;
  project.write("own.csv", "offence,code\nKiting beside windmills dykes canals barges,0801\n");
  project.set_up({"Whistling yodelling humming drumming strumming beside"}, "crosswalk: own.csv");
  EXPECT_THAT(project.exported().at(0).at("from 1"), ::testing::EndsWith("barges' (weak)"));
}

TEST(OffencesExport, ShowsShortExamplesWithoutPersonalData) {
  const OffenceProject project;
  project.set_up({"Busking; Littering|" + std::string(150, 'x'),
                  "Busking|Write to ann@example.org about 12-cv-34."},
                 "", R"(patterns: {docket: '\d+-cv-\d+'})");
  EXPECT_EQ(project.exported().at(0).at("examples"),
            "[c2] Write to {email} about {docket}.\n[c1] " + std::string(100, 'x') + "…");
}

TEST(OffencesExport, SaysWhatToDoFirst) {
  const OffenceProject project;
  const auto errors = [&](const std::string& file = "sheet.csv") {
    const ProcessResult result = project.command({"offences", "export", file});
    EXPECT_NE(result.status, 0);
    return result.errors;
  };
  project.set_up({"Busking"});
  EXPECT_THAT(errors(), HasSubstr("has not run yet; first: transcreate run --until classed"));
  project.run();
  EXPECT_THAT(errors("cases.csv"), HasSubstr("the stage 'cases' reads this file"));
  EXPECT_THAT(errors("sheet.ods"), HasSubstr("use .xlsx, .csv or .tsv"));
  project.set_up({"Busking"}, "offence: charge");
  project.run();
  EXPECT_THAT(errors(), HasSubstr("no case lists an offence; give the stage 'classed' the option"));
  project.edit("cases.csv", "Busking", "Littering");
  EXPECT_THAT(errors(), HasSubstr("is out of date (cases.csv changed)"));
  project.edit("workflow.yaml",
               "  classed:", "  other: {uses: classify, needs: [cases]}\n  classed:");
  EXPECT_THAT(errors(), HasSubstr("with --stage: other, classed"));
  project.write("workflow.yaml", "stages: {cases: {uses: ingest, with: {path: cases.csv}}}");
  EXPECT_THAT(errors(), HasSubstr("no stage uses classify; add one"));
}

TEST(OffencesExport, KeepsASheetThatItWritesOver) {
  const OffenceProject project;
  project.set_up({"Busking"});
  project.write("sheet.csv", "offence,code\nBusking,0801\n");
  project.exported();
  EXPECT_EQ(project.read(".sheet.1.csv"), "offence,code\nBusking,0801\n");
}

TEST(OffencesExport, AsksAChatModelAboutNamesOnceAndChecksItsCodes) {
  const MockServer model([](const Received&) {
    return completion(R"({"codes":["0799","shoplifting",504,"0701","0504"]})");
  });
  const OffenceProject project;
  project.set_up({"Scribbling for ann@example.org|A secret story."}, "",
                 "providers: {helper: " + model.openai() + "}");
  const OffenceRows rows = project.exported({"--provider", "helper"});
  EXPECT_EQ(rows.at(0).at("suggestion 1"), "0504 Vandalism");
  EXPECT_EQ(rows.at(0).at("from 1"), "the model 'helper'");
  EXPECT_EQ(rows.at(0).at("suggestion 2"), "0701 Gain by deceit");
  EXPECT_EQ(rows.at(0).at("code"), "");
  EXPECT_THAT(project.said({"offences", "export", "sheet.csv", "--provider", "helper"}),
              HasSubstr("used 1 stored answer. Left open: 2 not in the taxonomy."));

  ASSERT_EQ(model.requests().size(), 1);
  const Received request = model.requests().front();
  EXPECT_EQ(request.user_message(), R"({"offence":"Scribbling for {email}"})");
  EXPECT_THAT(request.system_message(), HasSubstr("\n0504 Vandalism\n"));
  EXPECT_TRUE(reply_schema_in(request.system_message()));
  EXPECT_THAT(request.raw, Not(HasSubstr("A secret story")));
}

TEST(OffencesExport, SaysWhatAModelRefusedOrFailedAndRepeatsOnlyTheFailure) {
  std::atomic<bool> is_down = true;
  const MockServer model([&](const Received& request) {
    const std::string name(json(request.user_message())["offence"].text());
    if (name == "Busking") return completion(nullptr, "content_filter");
    if (name == "Loitering") return completion("Perhaps 0801.");
    if (name == "Littering" && is_down) return Sent{.status = 500};
    return completion(R"({"codes":["0504"]})");
  });
  const OffenceProject project;
  project.set_up({"Busking", "Littering", "Loitering", "Scribbling"}, "",
                 "providers: {helper: " + model.openai("retries: 0, concurrency: 1") + "}");
  project.run();
  const Arguments command{"offences", "export", "sheet.csv", "--provider", "helper"};
  EXPECT_THAT(project.said(command),
              HasSubstr("Left open: 1 failed, 1 refused, 1 unreadable. The next export repeats"));
  is_down = false;
  EXPECT_THAT(project.said(command), HasSubstr("in 1 call, and used 3 stored answers"));
  EXPECT_THAT(column_of(project.read_rows("sheet.csv"), "suggestion 1"),
              ElementsAre("", "0504 Vandalism", "", "0504 Vandalism"));
}

TEST(OffencesExport, ComparesEmbeddingsWithTitlesAndClassedNames) {
  const MockServer model([](const Received& request) {
    Array data;
    for (const Value& item : *request.body["input"].if_array()) {
      const bool is_damage = item.text() == "낙서" || item.text() == "Vandalism";
      const bool is_theft = item.text() == "서리" || item.text() == "Pilfering";
      const Array vector{is_damage ? 2 : 0, is_theft ? 3 : 0, is_damage || is_theft ? 0 : 1};
      data.emplace_back(Object{{"index", data.size()}, {"embedding", vector}});
    }
    return Sent{.body = to_json(Object{{"data", data}})};
  });
  const OffenceProject project;
  project.write("own.csv", "offence,code\nPilfering,0502\n");
  project.set_up({"낙서|A secret story.", "서리"}, "crosswalk: own.csv",
                 "providers: {near: " + model.openai() + "}");
  const OffenceRows rows = project.exported({"--provider", "near", "--embed"});
  EXPECT_THAT(column_of(rows, "suggestion 1"), ElementsAre("0504 Vandalism", "0502 Stealing"));
  EXPECT_THAT(column_of(rows, "from 1"),
              ElementsAre("like the title, by the embeddings of 'near'",
                          "like 'Pilfering', by the embeddings of 'near'"));
  for (const Received& request : model.requests())
    EXPECT_THAT(request.raw, Not(HasSubstr("A secret story")));
}

}  // namespace
}  // namespace transcreate::testing
