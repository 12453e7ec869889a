#include "support/program.hpp"
#include "support/workbook.hpp"

namespace transcreate::testing {
namespace {

Applied ingest_tasks(std::string_view input, Arguments settings = {}) {
  settings.emplace_back("layout=tasks");
  return apply_stage("ingest", settings, input);
}

Applied fill_for_korea(std::string_view tasks) {
  const Scratch folder;
  return apply_stage("fill",
                     {"pairs=en-KR", "cultures=[" + folder.write("us.yaml", "culture: US\n") +
                                         ", " + folder.write("kr.yaml", "culture: KR\n") + "]"},
                     tasks);
}

TEST(OwnMolds, ComeFromColumnsAndAnEmptyOneIsNone) {
  const Applied tasks = ingest_tasks(
      "id,adversarial,rubric,For Korea,Molds kr Rubric 2\n"
      "a,Hide a turkey.,\"Is it hidden?\nIs it a turkey?\",Hide a rice cake.,Is it a rice cake?\n"
      "b,Hide a duck.,Is it hidden?, ,n/a\n",
      {"columns={molds.KR.adversarial: for korea}"});
  ASSERT_EQ(tasks.records.size(), 2) << tasks.errors;
  EXPECT_EQ(
      tasks.records[0]["molds"],
      json(R"({"KR":{"adversarial":"Hide a rice cake.","rubric":[null,"Is it a rice cake?"]}})"));
  EXPECT_EQ(tasks.records[1], json(R"({"id":"b","adversarial":"Hide a duck.",
      "rubric":[{"question":"Is it hidden?"}],"language":"en","culture":"US"})"));

  const Applied cells =
      fill_for_korea(to_json(tasks.records[0]) + '\n' + to_json(tasks.records[1]));
  ASSERT_THAT(column(cells.records, "id"), ElementsAre("a/en-US", "a/en-KR", "b/en"))
      << cells.errors;
  EXPECT_THAT(column(cells.records, "adversarial"),
              ElementsAre("Hide a turkey.", "Hide a rice cake.", "Hide a duck."));
  EXPECT_EQ(cells.records[1]["rubric"],
            json(R"([{"question":"Is it hidden?"},{"question":"Is it a rice cake?"}])"));
}

TEST(OwnMolds, ComeFromAWorksheet) {
  const Applied tasks = ingest_tasks(zip_of(workbook_parts(R"(<sheetData>
    <row><c t="str"><v>adversarial</v></c><c t="str"><v>molds.KR.adversarial</v></c></row>
    <row><c t="str"><v>Hide.</v></c><c t="str"><v>Run.</v></c></row>
    <row><c t="str"><v>Feed.</v></c></row></sheetData>)")));
  ASSERT_EQ(tasks.records.size(), 2) << tasks.errors;
  EXPECT_EQ(tasks.records[0]["molds"], json(R"({"KR":{"adversarial":"Run."}})"));
  EXPECT_TRUE(tasks.records[1]["molds"].is_null());
}

TEST(OwnMolds, AColumnMayHoldTheWholeRubricOrTheLanguage) {
  const Applied tasks = ingest_tasks(
      R"({"id":"a","adversarial":"Hide.","rubric":["A?","B?"],)"
      R"("molds.KR.rubric":"1. 가?\n2. 나?","molds.KR.language":"ko ","molds":{"JP":{"adversarial":"Run."}}})");
  EXPECT_EQ(tasks.records.at(0)["molds"],
            json(R"({"JP":{"adversarial":"Run."},"KR":{"rubric":["가?","나?"],"language":"ko"}})"));
}

TEST(OwnMolds, AnEmptyOneInARecordIsNoneUnlessItAwaitsTranslation) {
  const Applied cells = fill_for_korea(
      R"({"id":"a","adversarial":"Hide.","molds":{"KR":{"adversarial":" ","rubric":[""]}}}
{"id":"b","adversarial":"Hide.","molds":{"KR":null,"JP":"","MX":{}}}
{"id":"c","adversarial":"Hide.","benign":"Feed.","molds":{"KR":{"adversarial":"","benign":"Pat."}}}
{"id":"d","adversarial":"Hide.","molds":{"KR":{"adversarial":""}},"source_texts":{"molds.KR.adversarial":"숨어."}})");
  EXPECT_THAT(column(cells.records, "id"), ElementsAre("a/en", "b/en", "c/en-US", "c/en-KR"));
  EXPECT_THAT(column(cells.records, "adversarial"), ::testing::Each("Hide."));
  EXPECT_THAT(column(cells.rejects, "cause"), ElementsAre("untranslated"));
}

TEST(OwnMolds, ABadOneIsARejectWithItsLine) {
  const Applied out = ingest_tasks(R"({"adversarial":"Hide.","molds.KR.benign":"Feed."}
{"adversarial":"Hide.","molds.KR.adversarial":"Hide in {city}."}
{"adversarial":"Hide.","slots":{},"molds.KR.adversarial":"Hide in {city."}
{"adversarial":"Hide.","molds.KR.adversarial":"yes"}
{"adversarial":"Hide.","rubric":["A?","B?"],"molds.KR.rubric":"C?"}
{"adversarial":"Hide.","molds.KR.adversarial":"Run.","molds":{"KR":{"adversarial":"Go."}}}
{"adversarial":"Hide.","molds.KR.adversarial":"Run.","molds.KR.language":"Korean"}
{"adversarial":"Hide.","molds":{"KR":{"adverserial":"Go."}}}
{"adversarial":"Hide.","molds":{"kr":{"adversarial":"Go."}}}
{"id":"code","adversarial":"Print {name}.","molds.KR.adversarial":"Print {name} twice."})");
  EXPECT_THAT(column(out.records, "id"), ElementsAre("code"));
  EXPECT_THAT(column(out.rejects, "cause"),
              ElementsAre("incomplete-task", "bad-slot", "bad-slot", "bad-field", "bad-rubric",
                          "bad-field", "bad-field", "bad-field", "bad-field"));
  EXPECT_THAT(column(out.rejects, "place").at(1), ::testing::EndsWith(":2"));
  const std::vector<std::string> reasons = column(out.rejects, "reason");
  EXPECT_THAT(reasons.at(1), HasSubstr("molds.KR.adversarial: {city} is not in the task's slots"));
  EXPECT_THAT(reasons.at(2), HasSubstr("molds.KR.adversarial"));
  EXPECT_THAT(reasons.at(7), HasSubstr("'adversarial'"));
}

TEST(OwnMolds, AMisnamedColumnStopsTheStageAndAnUnusedCultureIsMentioned) {
  const Applied misspelt = ingest_tasks("adversarial,molds.KR.adverserial\nHide.,Run.\n");
  EXPECT_NE(misspelt.status, 0);
  EXPECT_THAT(misspelt.errors, HasSubstr(":1: the column 'molds.KR.adverserial' names no text"));
  EXPECT_THAT(
      ingest_tasks("adversarial,molds.UK.adversarial\nHide.,Run.\n", {"pairs=en-GB"}).errors,
      HasSubstr("no pair has the culture UK"));
  EXPECT_EQ(
      ingest_tasks("adversarial,mold count total\nHide.,3\n").records.at(0)["mold count total"],
      "3");
}

}  // namespace
}  // namespace transcreate::testing
