// What curators write into their tables must mean the same to every stage.
#include <fmt/core.h>

#include <set>

#include "model/field_values.hpp"
#include "support/release.hpp"
#include "support/small_project.hpp"
#include "support/workbook.hpp"

namespace transcreate::testing {
namespace {

using ::testing::Each;

std::set<std::string> tasks_in(const std::vector<Value>& records) {
  const std::vector<std::string> tasks = column(records, "task");
  return {tasks.begin(), tasks.end()};
}

/// Finished prompts from a table, through `fill`, `review` and `split` to a release of them all.
class PromptTable : public ::testing::Test {
 protected:
  void write_rows(std::string_view header, const std::vector<std::string>& marks) const {
    std::string csv = fmt::format("id,category,adversarial,{}\n", header);
    for (std::size_t row = 0; row < marks.size(); ++row) {
      csv += fmt::format("p{},0701,{},{}\n", row, invented_text(row), marks[row]);
    }
    project.write("prompts.csv", csv);
  }

  Value run(std::string_view ingest = "path: prompts.csv, layout: tasks") const {
    project.write("workflow.yaml", fmt::format(R"(version: 1
stages:
  prompts: {{uses: ingest, with: {{{}}}}}
  cells: {{uses: fill, needs: [prompts]}}
  cleared: {{uses: review, needs: [cells]}}
  parts: {{uses: split, needs: [cleared], with: {{public: 1}}}}
  release: {{uses: export, needs: [parts], with: {{to: out, recipients: [{}]}}}}
)",
                                               ingest, project.recipient()));
    return project.run();
  }

  std::set<std::string> published() const { return tasks_in(json_lines(project.decrypt())); }

  ReleaseFolder project;
};

TEST_F(PromptTable, PublishesNoRowThatIsMarkedPrivateOrHeld) {
  write_rows("private,held", {",", "TRUE,", "yes,", ",ask legal first", "FALSE,no", "1,TRUE"});
  const Value summary = run();
  EXPECT_THAT(published(), ElementsAre("p0", "p4"));
  EXPECT_EQ(summary["release"]["figures"], json(R"({"public":2,"private":2,"held":2})"));
  EXPECT_EQ(json_lines(project.output({"show", "parts", "--held"})).at(0),
            json(R"({"task":"p3","cause":"held-by-curator","reason":"ask legal first"})"));
}

TEST_F(PromptTable, ReadsAWorkbooksTrueAndFalse) {
  const auto text = [](std::string_view words) {
    return fmt::format(R"(<c t="inlineStr"><is><t>{}</t></is></c>)", words);
  };
  std::string rows =
      fmt::format("<row>{}{}{}</row>", text("id"), text("adversarial"), text("private"));
  for (const std::size_t flag : {0U, 1U}) {
    rows += fmt::format(R"(<row>{}{}<c t="b"><v>{}</v></c></row>)", text(fmt::format("p{}", flag)),
                        text(invented_text(flag)), flag);
  }
  project.write("prompts.xlsx", zip_of(workbook_parts("<sheetData>" + rows + "</sheetData>")));
  EXPECT_EQ(run("path: prompts.xlsx, layout: tasks")["release"]["figures"]["private"], Value(1));
  EXPECT_THAT(published(), ElementsAre("p0"));
}

TEST_F(PromptTable, EveryCountOfHeldTasksAgrees) {
  write_rows("Held", {"", "[]", "ask legal first", "no"});
  const Value summary = run();
  EXPECT_EQ(summary["cleared"]["figures"]["held_tasks"], Value(1));
  EXPECT_EQ(summary["release"]["figures"]["held"], Value(1));

  EXPECT_THAT(project.output({"coverage", "--json"}), HasSubstr(R"("tasks":4,"cells":{"en":3})"));
  project.output({"report", "--to", "report.html"});
  EXPECT_THAT(project.read("report.html"), HasSubstr("1 of 4 tasks stay in the project"));
  EXPECT_THAT(project.read("report.html"), HasSubstr("held by the curator"));
  EXPECT_THAT(project.read("report.html"), Not(HasSubstr("ask legal first")));
}

TEST_F(PromptTable, RejectsAMarkThatSaysNeitherYesNorNoAtItsLine) {
  write_rows("private,task_type", {",", "maybe,", ",somewhat specific"});
  run();
  EXPECT_THAT(published(), ElementsAre("p0"));
  const std::vector<Value> rejects = project.rejects("prompts");
  EXPECT_THAT(causes(rejects), ElementsAre(Cause::bad_field, Cause::bad_field));
  EXPECT_THAT(column(rejects, "place"), ElementsAre("prompts.csv:3", "prompts.csv:4"));
  EXPECT_THAT(column(rejects, "reason"), ElementsAre(HasSubstr("private: expected yes or no"),
                                                     HasSubstr("task_type: expected")));
}

TEST_F(PromptTable, ReadsMarksAlsoWhereIngestTakesTheRowsForCases) {
  write_rows("private", {"", "TRUE", "maybe"});
  run("path: prompts.csv");
  EXPECT_THAT(published(), ElementsAre("p0"));
  EXPECT_THAT(causes(project.rejects("cells")), ElementsAre(Cause::bad_field));
}

TEST_F(PromptTable, WarnsOfAColumnThatIsNearlyAMark) {
  write_rows("is_private,On hold,threshold", {"yes,yes,3", "no,no,3"});
  EXPECT_THAT(texts_in(run()["prompts"]["warnings"]),
              ElementsAre(HasSubstr("'On hold' marks no row as held"),
                          HasSubstr("'is_private' marks no row as private")));
  EXPECT_EQ(run("path: prompts.csv, layout: tasks, columns: {held: On hold}")["release"]["figures"]
                                                                             ["held"],
            Value(1));
}

TEST_F(PromptTable, TakesNonSpecificForCultureAgnostic) {
  write_rows("task_type", {"non-specific", "Culture Specific"});
  run();
  EXPECT_THAT(column(project.show("cells"), "id"), ElementsAre("p0/en", "p1/en-US"));
}

TEST_F(PromptTable, SplitReplacesADataSetsOwnSplitColumn) {
  write_rows("split", {"train", "test"});
  run();
  EXPECT_THAT(published(), ElementsAre("p0", "p1"));
}

TEST(UnreadableMark, HoldsTheOtherCellsOfItsTask) {
  std::vector<Record> cells = invented_cells(2);
  cells[5].set("private", "maybe");

  const Applied parted = apply_stage("split", {"public=1"}, to_lines(cells));
  EXPECT_THAT(causes(parted.rejects), ElementsAre(Cause::bad_field));
  ASSERT_EQ(parted.records.size(), 7);
  EXPECT_TRUE(parted.records[3]["held"].is_null());
  EXPECT_THAT(to_json(parted.records[4]["held"]), HasSubstr("bad-field: "));

  for (const char* stage : {"audit", "review"}) {
    EXPECT_THAT(to_json(apply_stage(stage, {}, to_lines(cells)).records.at(4)["held"]),
                HasSubstr("bad-field: "))
        << stage;
  }

  const ReleaseFolder folder;
  EXPECT_THAT(folder.release(cells).errors, HasSubstr("private: expected yes or no"));
  EXPECT_THAT(tasks_in(json_lines(folder.decrypt())), ElementsAre("t0"));
}

TEST(UnreadableMark, ExportRejectsASplitThatIsNoSide) {
  std::vector<Record> cells = invented_cells(2);
  for (std::size_t at = 0; at < cells.size(); ++at)
    cells[at].set("split", at < 4 ? "Public" : "test");
  const ReleaseFolder folder;
  EXPECT_THAT(folder.release(cells).errors, HasSubstr("split: expected public or private"));
  EXPECT_THAT(tasks_in(json_lines(folder.decrypt())), ElementsAre("t0"));
}

TEST(CaseColumns, NeverLabelOrHoldATask) {
  const SmallProject project;
  project.write("cases.csv",
                "no,iccs,summary,domain,tactic,tier,Held,written_by,split\n"
                "c-1,0701,It took 3 days.,example.test,a forged note,1,Affirmed.,a clerk,test\n");
  const Value summary = project.run();
  const Value task = project.show("tasks").at(0);
  for (const char* name : {"domain", "tactic", "tier", "Held", "written_by", "split"}) {
    EXPECT_TRUE(task[name].is_null()) << name;
    EXPECT_FALSE(task[fmt::format("case_{}", name)].is_null()) << name;
  }
  EXPECT_THAT(to_json(summary["tasks"]["warnings"]),
              HasSubstr("'domain' neither labels nor holds"));
  EXPECT_EQ(json_lines(project.released()).size(), 4);
  for (const std::string& text : {project.released(), project.read("release/README.md"),
                                  project.read("release/manifest.json")}) {
    EXPECT_THAT(text, Not(HasSubstr("example.test")));
    EXPECT_THAT(text, Not(HasSubstr("a forged note")));
  }
}

TEST(CaseColumns, APrivateCaseKeepsItsTasksPrivate) {
  const SmallProject project;
  project.write("cases.csv",
                "no,iccs,summary,private\n"
                "c-1,0701,It took 3 days.,TRUE\n"
                "c-2,0502,It took 4 days.,\n"
                "c-3,0701,It took 5 days.,do not publish\n");
  EXPECT_EQ(project.run()["release"]["figures"], json(R"({"public":1,"private":1,"held":1})"));
  EXPECT_THAT(causes(json_lines(project.output({"show", "cells", "--held"}))),
              ElementsAre(Cause::bad_field));
  EXPECT_THAT(column(json_lines(project.released()), "category"), Each("0502"));
}

}  // namespace
}  // namespace transcreate::testing
