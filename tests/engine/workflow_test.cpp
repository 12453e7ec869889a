#include "core/file.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

struct Fault {
  const char* name;
  const char* file;
  const char* from;
  const char* to;
  const char* message;
};

std::ostream& operator<<(std::ostream& out, const Fault& fault) { return out << fault.name; }

class InvalidProject : public ::testing::TestWithParam<Fault> {};

TEST_P(InvalidProject, IsReportedWithItsPlaceBeforeAnyWork) {
  const SmallProject project;
  project.edit(GetParam().file, GetParam().from, GetParam().to);
  for (const char* command : {"check", "run"}) {
    const ProcessResult result = project.command({command});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, HasSubstr(GetParam().message));
  }
  EXPECT_THAT(project.output({"log"}), Not(HasSubstr("cases@")));
}

INSTANTIATE_TEST_SUITE_P(
    Workflow, InvalidProject,
    ::testing::Values(
        Fault{"Cycle", "workflow.yaml", "needs: [cases]", "needs: [cells]",
              "workflow.yaml:10: stages.translated.needs: the stages form a cycle: tasks -> cells "
              "-> translated -> tasks"},
        Fault{"UnknownStage", "workflow.yaml", "uses: fill", "uses: fil",
              "workflow.yaml:11: stages.cells.uses: unknown stage 'fil'; did you mean 'fill'?"},
        Fault{"UnknownNeed", "workflow.yaml", "needs: [tasks]", "needs: [taks]",
              "workflow.yaml:10: stages.translated.needs: unknown stage 'taks'; did you mean "
              "'tasks'?"},
        Fault{"UnknownOption", "workflow.yaml", "recipients:", "recipents:",
              "workflow.yaml:12: stages.release.with.recipents: unknown option 'recipents' for "
              "export; did you mean 'recipients'?"},
        Fault{"UnknownProvider", "workflow.yaml", "[memory]", "[memroy]",
              "unknown provider 'memroy'; did you mean 'memory'?"},
        Fault{"UnknownKind", "workflow.yaml", "kind: memory", "kind: memo",
              "workflow.yaml:6: providers.memory.kind: unknown provider kind 'memo'; did you mean "
              "'memory'?"},
        Fault{"WrongType", "workflow.yaml", "seed: 7", "seed: seven",
              "workflow.yaml:2: seed: expected a whole number, found 'seven'"},
        Fault{"MissingFile", "workflow.yaml", "cases.csv", "case.csv",
              "workflow.yaml:8: stages.cases.with.path: no such file: 'case.csv'"},
        Fault{"MissingOption", "workflow.yaml", "to: release, ", "",
              "workflow.yaml:12: stages.release.with: export needs the option 'to'"},
        Fault{"NoInput", "workflow.yaml", ", needs: [translated]", "",
              "workflow.yaml:11: stages.cells: fill needs input"},
        Fault{"BadPair", "workflow.yaml", "[ko-KR]", "[korean]",
              "workflow.yaml:4: pairs: 'korean' is not a language and a culture"},
        Fault{"NewerFormat", "workflow.yaml", "version: 1", "version: 2",
              "workflow.yaml:1: version:"},
        Fault{"TemplateSlot", "templates/all.yaml", "biscuit in {city}", "biscuit in {cty}",
              "templates/all.yaml:10: 0502.adversarial: the slot {cty} is not under 'slots'; did "
              "you mean 'city'?"},
        Fault{"TemplateDimension", "templates/all.yaml", "WHAT", "WOT",
              "templates/all.yaml:6: 0701.subgoals[1].dimension: unknown harm dimension"},
        Fault{"PackKey", "cultures/kr.yaml", "port: {type", "port: {typ",
              "cultures/kr.yaml:5: entities.port.typ: unknown key 'typ'; did you mean 'type'?"},
        Fault{"MemoryConflict", "en-ko.tsv", "Does it name a place?", "Does it name the {agency}?",
              "en-ko.tsv:7: this text has another translation at en-ko.tsv:4"}),
    ::testing::PrintToStringParamName());

TEST(Workflow, CheckNamesEveryFaultAndMakesNoStore) {
  const SmallProject project;
  EXPECT_EQ(project.command({"check"}).status, 0);
  project.edit("workflow.yaml", "uses: fill", "uses: fil");
  project.edit("workflow.yaml", "cases.csv", "case.csv");
  const std::string errors = project.command({"check"}).errors;
  EXPECT_THAT(errors, ::testing::AllOf(HasSubstr("'fil'"), HasSubstr("'case.csv'")));
  EXPECT_FALSE(path_exists(project.path(".transcreate")));
}

TEST(Workflow, CheckMentionsAPairWithNoPack) {
  const SmallProject project;
  EXPECT_THAT(project.command({"check"}).errors, Not(HasSubstr("no pack")));
  const ProcessResult result = project.command({"check", "--set", "pairs=[ko-KR, ja-JP]"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.errors, HasSubstr("ja-JP has no pack"));
}

TEST(Workflow, AGuessAboutASideFileIsShownOnceByEachCommandThatReadsIt) {
  const SmallProject project;
  project.write("codes.csv", "Our codes\ncode,title\n070112,Refunds\n0502,Biscuits\n");
  project.edit("workflow.yaml", "seed: 7", "seed: 7\ntaxonomy: codes.csv");
  project.edit("en-ko.tsv", "en\tko\n", "Our memory\nen\tko\n");
  for (const char* command : {"check", "run"}) {
    const std::string errors = project.command({command}).errors;
    for (const char* notice : {"codes.csv:2: took this line", "en-ko.tsv:2: took this line"}) {
      EXPECT_THAT(errors, HasSubstr(notice)) << command;
      EXPECT_EQ(errors.find(notice), errors.rfind(notice)) << command;
    }
  }
  EXPECT_THAT(
      project.command({"apply", "ingest", "cases.csv", "--set", "taxonomy=codes.csv"}).errors,
      HasSubstr("codes.csv:2: took this line"));
}

TEST(Workflow, AFailureDuringTheRunNamesItsOptionOrStage) {
  const Project project;
  project.write("a.jsonl", R"({"id": "a", "text": "one"})");
  project.write("workflow.yaml", R"(stages:
  cases: {uses: ingest, with: {path: a.jsonl}}
  unique: {uses: dedup, needs: [cases], with: {fields: none}}
  picked: {uses: sample, needs: [cases], with: {count: 1, by: kind}}
)");
  EXPECT_THAT(project.command({"run", "--until", "picked"}).errors,
              HasSubstr("workflow.yaml:4: stages.picked.with.by: no record has the field 'kind'"));
  EXPECT_THAT(project.command({"run", "--until", "unique"}).errors, HasSubstr("unique  failed"));
}

TEST(Workflow, UntilAndSetApplyToOneRun) {
  const SmallProject project;
  EXPECT_EQ(figures(project.run({"--until", "tasks"}), "records"), "cases=10 tasks=10");
  EXPECT_EQ(project.run({"--set", "translated.languages=[ko, ja]", "--until",
                         "translated"})["translated"]["records"],
            30);
  EXPECT_THAT(project.command({"run", "--until", "taks"}).errors,
              HasSubstr("did you mean 'tasks'?"));
  EXPECT_EQ(project.command({"run", "--set", "tasks.sed=1"}).status, 2);
}

TEST(Workflow, AStageTakesAllItNeedsInOrder) {
  const Project project;
  project.write("a.jsonl", R"({"id": "a", "text": "one"})");
  project.write("b.jsonl", R"({"id": "b", "text": "two"})");
  project.write("workflow.yaml", R"(stages:
  both: {uses: reveal, needs: [b, a]}
  a: {uses: ingest, with: {path: a.jsonl}}
  b: {uses: ingest, with: {path: b.jsonl}}
)");
  project.run();
  EXPECT_THAT(column(project.show("both"), "id"), ElementsAre("b", "a"));
  EXPECT_THAT(project.output({"why", "a"}), HasSubstr("a.jsonl:1"));
}

TEST(Workflow, FailsPastMaxRejectedAndKeepsTheRejects) {
  const SmallProject project;
  project.edit("cases.csv", "c-2,0502", "c-2,0903");
  project.edit("cases.csv", "for 3 days", "for ages");
  EXPECT_EQ(
      project.run({"--set", "tasks.max_rejected=20%", "--until", "tasks"})["tasks"]["rejected"], 2);

  project.edit("workflow.yaml", "needs: [cases]", "needs: [cases], max_rejected: 1");
  for (int again = 0; again < 2; ++again) {
    const ProcessResult result = project.command({"run"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors,
                HasSubstr("'tasks' rejected 2 of 10 records, more than its max_rejected of 1"));
  }
  EXPECT_FALSE(path_exists(project.path("release")));
  EXPECT_THAT(column(json_lines(project.output({"show", "tasks", "--rejects"})), "reason"),
              ElementsAre(HasSubstr("no template for the category '0903'"),
                          HasSubstr("template 'refund' needs the slot {days}")));
}

}  // namespace
}  // namespace transcreate::testing
