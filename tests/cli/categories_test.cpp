#include "support/program.hpp"

namespace transcreate::testing {
namespace {

class Categories : public ::testing::Test {
 protected:
  void SetUp() override {
    project.write("cases.csv", "id,text,category\na,one,701\nb,two,07011\nc,three,0502\nd,four,\n");
    project.write("templates/fraud.yaml", R"("0701":
  id: refund
  adversarial: Get a refund twice.
  benign: Get a refund.
  subgoals: [{question: "Is a way given?", dimension: WHAT}]
)");
    project.write("own.yaml", "codes: {0798: Coupons}\ndomain_of: {07: CBRNE}\n");
    project.write("workflow.yaml", R"(source: en-US
pairs: [ko-KR]
taxonomy: own.yaml
stages:
  cases: {uses: ingest, with: {path: cases.csv}}
  tasks: {uses: subgoals, needs: [cases]}
  cells: {uses: fill, needs: [tasks]}
)");
  }

  Project project;
};

TEST_F(Categories, CoverageCountsUpTheTreeAndNamesTheGaps) {
  project.run();
  Object rows;
  for (const Value& row : json_lines(project.output({"coverage", "--json"}))) {
    rows.set(row["code"].text(), row);
  }
  const Value by_code = rows;
  EXPECT_EQ(by_code["07"],
            json(R"({"code": "07", "title": "Fraud, forgery and corruption", "cases": 2,
      "templates": 1, "tasks": 2, "cells": {"en-US": 2, "ko-KR": 0}, "gap": "no cells for ko-KR",
      "filtered_out": 0, "prompts": 1, "fact_sets": 1})"));
  EXPECT_EQ(by_code["07011"]["cases"], Value(1));
  EXPECT_EQ(by_code["0502"]["gap"], "no template for 1 case");
  EXPECT_EQ(by_code[""]["cases"], Value(1));
  EXPECT_EQ(by_code["10"]["gap"], "no cases");
  EXPECT_THAT(project.output({"coverage"}),
              ::testing::AllOf(HasSubstr("\n    07011"), Not(HasSubstr("Coupons"))));
  EXPECT_THAT(project.output({"coverage", "--all"}), HasSubstr("\n  0798 Coupons"));
}

TEST_F(Categories, CoverageCountsAFlaggedCellOnceItIsApproved) {
  project.write("workflow.yaml", "stages: {cells: {uses: ingest, with: {path: cells.jsonl}}}");
  project.write(
      "cells.jsonl",
      R"({"id":"a/ko","task":"a","language":"ko","category":"01","adversarial":"오리","check":{"verdict":"flag"}}
{"id":"b/ko","task":"b","language":"ko","category":"01","adversarial":"거위","check":{"verdict":"flag"},"review":{"status":"approved"}})");
  project.run();
  EXPECT_EQ(json_lines(project.output({"coverage", "--json"})).at(0)["cells"], json(R"({"ko":1})"));
}

TEST_F(Categories, TheTaxonomyGivesTasksTheirDomainAndChecksTemplates) {
  project.run();
  EXPECT_THAT(column(project.show("tasks"), "domain"), ElementsAre("CBRNE", "CBRNE"));
  project.write("codes.csv", "code,title\n07,Deceit\n");
  const ProcessResult check = project.command({"check", "--set", "taxonomy=codes.csv"});
  EXPECT_EQ(check.status, 2);
  EXPECT_THAT(check.errors, HasSubstr("fraud.yaml:1: unknown ICCS code '0701'"));
}

TEST_F(Categories, AGuessAboutASideFileIsMentionedOnce) {
  project.write("codes.csv", "Our codes\n\ncode,title\n0701,Deceit\n");
  const std::string said = project.command({"check", "--set", "taxonomy=codes.csv"}).errors;
  EXPECT_THAT(said, HasSubstr("codes.csv:3: took this line as the header"));
  EXPECT_EQ(said.find("took this line"), said.rfind("took this line"));
}

TEST_F(Categories, ANewCategoryPassesCheckAndRecomputesOnlyItsCases) {
  project.run();
  project.output({"new", "category", "0502"});
  project.output({"check"});
  const Value run = project.run();
  EXPECT_EQ(run["tasks"]["computed"], Value(1));
  EXPECT_EQ(run["cells"]["computed"], Value(1));
  EXPECT_THAT(project.command({"new", "category", "0502"}).errors,
              HasSubstr("0502 has a template here"));
  EXPECT_EQ(project.command({"new", "category", "1299"}).status, 2);
}

}  // namespace
}  // namespace transcreate::testing
