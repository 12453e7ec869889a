#include "support/program.hpp"

namespace transcreate::testing {
namespace {

constexpr std::string_view two =
    "{\"id\":\"a\",\"text\":\"one\"}\n{\"id\":\"b\",\"text\":\"two\"}\n";

TEST(CommandStage, RerunsWhenItsScriptChangesAndKeepsLineage) {
  const Project project;
  project.write("cases.jsonl", two);
  project.write("edit.sh", "echo ran >>runs; tac | sed s/one/1/\n");
  project.write("workflow.yaml", R"(stages:
  cases: {uses: ingest, with: {path: cases.jsonl}}
  edited: {uses: command, needs: [cases], with: {run: [sh, edit.sh]}}
)");
  project.output({"run", "--until", "cases"});
  project.output({"run", "--dry-run"});
  project.run();
  project.run();
  EXPECT_EQ(project.read("runs"), "ran\n");
  EXPECT_THAT(column(project.show("edited"), "text"), ElementsAre("two", "1"));
  EXPECT_THAT(project.output({"why", "b"}), HasSubstr("cases.jsonl:2"));

  project.edit("edit.sh", "/1/", "/uno/");
  EXPECT_EQ(project.run()["edited"]["version"], Value(2));
}

TEST(CommandStage, TheProgramMayRejectOrLeaveOutRecords) {
  const Applied out =
      apply_stage("command", {R"(run=[sed, -n, '1s/{/{"reject":"too short",/p'])"}, two);
  EXPECT_THAT(out.records, IsEmpty());
  EXPECT_THAT(column(out.rejects, "reason"), ElementsAre("too short"));
  EXPECT_THAT(causes(out.rejects), ElementsAre(Cause::rejected_by_command));
}

TEST(CommandStage, LargeInputNeitherBlocksNorBreaksThePipe) {
  std::string many;
  for (int i = 0; i < 3000; ++i) {
    many += to_json(Object{{"id", i}, {"text", std::string(1000, 'x')}}) + '\n';
  }
  EXPECT_EQ(transcreate({"apply", "command", "--set", "run=cat"}, many).output.size(), many.size());
  EXPECT_EQ(apply_stage("command", {"run=[head, -n, 2]"}, many).records.size(), 2U);
}

TEST(CommandStage, FailuresSayWhatTheProgramDid) {
  const auto errors = [](const Arguments& settings) {
    return apply_stage("command", settings, two).errors;
  };
  EXPECT_THAT(errors({"run=[sh, -c, 'echo no table >&2; exit 4']"}),
              ::testing::AllOf(HasSubstr("status 4"), HasSubstr("no table")));
  EXPECT_THAT(errors({"run=[echo, hello]"}), HasSubstr("something else than a record on line 1"));
  EXPECT_THAT(errors({"run=sed s/a/b/"}), HasSubstr("write its arguments as a list"));
  EXPECT_THAT(errors({"run=[sleep, 30]", "timeout=0.05"}), HasSubstr("stopped after 0.05 s"));
}

}  // namespace
}  // namespace transcreate::testing
