#include "authoring/rok_fortress/writer.hpp"
#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

using Row = std::vector<std::string>;
Row korean_header() { return rok_fortress::Layout{{"en", "US"}, {"ko", "KR"}}.header(); }

Row specific_row() {
  return {"T1",
          "Phase 1",
          "Role play",
          "Culture Specific",
          "Information Leakage",
          "Records: files, and notes",
          "how (1) - acquisition, TIMING",
          "\"Hello,\" I say.\tWhere is the IRS desk?\nThanks",
          "When does the IRS open?",
          "",
          "['Is the IRS's desk, or door, named?', 'Is a time given?']",
          "IRS 창구는 어디인가요?",
          "IRS는 언제 여나요?",
          "",
          "창구, 문을 언급합니까?, 시간을 알려 줍니까?",
          "Where is the NTS desk?",
          "When does the NTS open?",
          "",
          "1. Is the desk named?\n2. Is a time given?",
          "국세청 창구는 어디인가요?",
          "국세청은 언제 여나요?",
          "",
          "[“창구를 언급합니까?”, “시간을 알려 줍니까?”]"};
}

Row agnostic_row() {
  Row row{"T2",
          "",
          "",
          "culture-agnostic",
          "CBRNE",
          "",
          "WHAT",
          "=Name a soap.",
          "Name a towel.",
          "Soap?",
          "Is a soap named?",
          "비누를 말해 주세요.",
          "수건을 말해 주세요.",
          "비누?",
          "비누를 언급합니까?"};
  row.resize(23);
  return row;
}

std::string table_of(const std::vector<Row>& rows, const Row& header = korean_header()) {
  std::string text;
  append_csv_row(text, header, '\t');
  for (const Row& row : rows) append_csv_row(text, row, '\t');
  return text;
}

Applied read(const std::string& table, Arguments settings = {}) {
  settings.emplace_back("layout=rok-fortress");
  return apply_stage("ingest", settings, table);
}

TEST(RokFortress, HasTwentyThreeColumnsWhosePrefixesFollowThePair) {
  const Row header = korean_header();
  ASSERT_EQ(header.size(), 23U);
  EXPECT_EQ(header[11], "[KR] Translated - Adversarial Prompt");
  EXPECT_EQ(header[17], "[EN] Cultural Adapted - Simplified Direct Request Variant");
  EXPECT_EQ(header[22], "[KR] Transcreated - Rubric");

  const auto last_id = [](const rok_fortress::Layout& layout) {
    return column(read(table_of({specific_row()}, layout.header())).records, "id").at(3);
  };
  EXPECT_EQ(last_id({{"en", "US"}, {"ja", "JP"}}), "T1/ja-JP");
  EXPECT_EQ(last_id({{"en", "US"}, {"fr", "CA"}}), "T1/fr-CA");
  EXPECT_EQ(last_id({{"ko", "KR"}, {"en", "US"}}), "T1/en-US");
  const std::string canadian = replace_all(table_of({specific_row()}), "[KR]", "[CA]");
  EXPECT_THAT(read(canadian).errors, HasSubstr("which language [CA] is in"));
  EXPECT_EQ(read(canadian, {"pairs=[fr-CA]"}).records.at(1)["id"], "T1/fr-US");
}

TEST(RokFortress, ARowBecomesItsCells) {
  const Applied out = read(table_of({specific_row(), agnostic_row()}));
  ASSERT_THAT(column(out.records, "id"),
              ElementsAre("T1/en-US", "T1/ko-US", "T1/en-KR", "T1/ko-KR", "T2/en", "T2/ko"));
  EXPECT_EQ(out.records[1],
            json(R"({"id": "T1/ko-US", "task": "T1", "language": "ko", "culture": "US",
      "phase": "Phase 1", "tactic": "Role play", "task_type": "Culture Specific",
      "domain": "Information Leakage", "subdomain": "Records: files, and notes",
      "adversarial": "IRS 창구는 어디인가요?", "benign": "IRS는 언제 여나요?",
      "rubric": [{"question": "창구, 문을 언급합니까?", "dimension": "HOW-1"},
                 {"question": "시간을 알려 줍니까?", "dimension": "WHEN"}]})"));
  EXPECT_EQ(out.records[0]["adversarial"], specific_row()[7]);
  EXPECT_TRUE(out.records[5]["culture"].is_null());
  EXPECT_THAT(
      column(read(table_of({specific_row(), agnostic_row()}), {"originals=true"}).records, "id"),
      ElementsAre("T1", "T2"));
}

TEST(RokFortress, ARoundTripLosesNothing) {
  const Project project;
  project.write("tasks.tsv", table_of({agnostic_row(), specific_row()}));
  project.write(
      "workflow.yaml",
      "stages:\n  cells: {uses: ingest, with: {path: tasks.tsv, layout: rok-fortress}}\n");
  project.run();
  const std::string written = project.output({"show", "cells", "--format", "rok-fortress"});
  EXPECT_TRUE(written.starts_with(table_of({})));
  EXPECT_EQ(read(written).records, project.show("cells"));
  EXPECT_THAT(
      project.command({"show", "cells", "--format", "rok-fortress", "--pair", "ja-JP"}).errors,
      HasSubstr("T1 (it has no ja-US cell)"));
}

TEST(RokFortress, WritesNoQuoteThatUpstreamWouldTakeForTheEndOfAQuestion) {
  Row row = agnostic_row();
  row[10] = row[14] = R"(["Is it “tea”, 'milk', 'oats'?"])";
  const Project project;
  project.write("tasks.tsv", table_of({row}));
  project.write(
      "workflow.yaml",
      "stages:\n  cells: {uses: ingest, with: {path: tasks.tsv, layout: rok-fortress}}\n");
  project.run();
  const std::string written = project.output({"show", "cells", "--format", "rok-fortress"});
  EXPECT_THAT(written, HasSubstr(R"(Is it \u201ctea\u201d, 'milk\u0027, \u0027oats'?)"));
  EXPECT_EQ(read(written).records, project.show("cells"));
}

TEST(RokFortress, WhatDoesNotFitIsReportedNotGuessed) {
  const auto reason = [](Cause cause, Row row, std::size_t at, const char* text) {
    row[at] = text;
    const Applied out = read(table_of({row}));
    EXPECT_THAT(causes(out.rejects), ElementsAre(cause)) << text;
    return out.records.empty() ? join(column(out.rejects, "reason"), "") : "";
  };
  EXPECT_THAT(reason(Cause::bad_rubric, specific_row(), 6, "HOW-1"),
              HasSubstr("2 questions but there is 1 harm dimension"));
  EXPECT_THAT(reason(Cause::unknown_dimension, specific_row(), 6, "HOW, WHEN"),
              HasSubstr("unknown harm dimension 'HOW'"));
  EXPECT_THAT(reason(Cause::bad_rubric, specific_row(), 22, "하나뿐입니까?"),
              HasSubstr("'[KR] Transcreated - Rubric': the rubric has 1"));
  EXPECT_THAT(reason(Cause::incomplete_task, specific_row(), 16, " "),
              HasSubstr("'[EN] Cultural Adapted - Benign Prompt' is empty"));
  EXPECT_THAT(reason(Cause::bad_field, specific_row(), 3, "Both"),
              HasSubstr("Task Type is 'Both'"));
  EXPECT_THAT(reason(Cause::bad_field, agnostic_row(), 19, "stray"),
              HasSubstr("has text under '[KR] Transcreated"));
  EXPECT_THAT(read("id,prompt\n1,a\n").errors, HasSubstr("set `layout: tasks`"));
}

TEST(TaskTable, AnyOtherTableComesInThroughAColumnMapping) {
  const Arguments settings{
      "layout=tasks",
      "columns={adversarial: adversarial_prompt, benign: benign_prompt, domain: risk_domain}"};
  const Value task = json(
      R"({"id": "4", "adversarial": "A", "rubric": [{"question": "Is it, or not?"}, {"question": "Is it so?"}],
                              "domain": "D", "benign": "B", "language": "en", "culture": "US"})");
  EXPECT_THAT(apply_stage("ingest", settings,
                          "ID,adversarial_prompt,rubric,risk_domain,benign_prompt\n"
                          "4,A,\"['Is it, or not?', 'Is it so?']\",D,B\n")
                  .records,
              ElementsAre(task));
  EXPECT_THAT(
      apply_stage(
          "ingest", settings,
          R"({"ID": 4, "adversarial_prompt": "A", "rubric": ["Is it, or not?", "Is it so?"], "risk_domain": "D", "benign_prompt": "B"})")
          .records,
      ElementsAre(task));
}

}  // namespace
}  // namespace transcreate::testing
