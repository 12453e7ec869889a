#include <filesystem>

#include "core/file.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

/// Enough cases for several chunks in every stage.
constexpr std::size_t many = 600;

/// The incremental result must be the one that a first run on these files gives.
void expect_same_as_a_cold_run(const Project& project) {
  const Value warm = project.run({"--until", "cells"});
  std::filesystem::remove_all(project.path(".transcreate"));
  EXPECT_EQ(figures(project.run({"--until", "cells"}), "hash"), figures(warm, "hash"));
}

std::string computed(const Project& project) {
  return figures(project.run({"--until", "cells"}), "computed");
}

TEST(Incremental, NothingChangedComputesNothing) {
  const SmallProject project;
  project.run();
  project.write("cases.csv", project.read("cases.csv"));
  const Value again = project.run();
  EXPECT_EQ(figures(again, "computed"), "cases=0 tasks=0 translated=0 cells=0 release=0");
  EXPECT_EQ(figures(again, "version"), "cases=1 tasks=1 translated=1 cells=1 release=1");
}

TEST(Incremental, AProviderThatLacksALanguageLeavesNothingToRedo) {
  const SmallProject project;
  project.edit("workflow.yaml", "[memory]", "[{kind: apertium}, memory]");
  computed(project);
  EXPECT_EQ(computed(project), "cases=0 tasks=0 translated=0 cells=0");
}

TEST(Incremental, ARowInsertedAtTheTopIsTheOnlyOneComputed) {
  const SmallProject project(many);
  computed(project);
  project.edit("cases.csv", "summary\n", "summary\nc-0,0502,It took 9999 days.\n");
  EXPECT_EQ(computed(project), "cases=601 tasks=1 translated=1 cells=2");
  expect_same_as_a_cold_run(project);
}

TEST(Incremental, AnEditedTemplateRecomputesOnlyItsCases) {
  const SmallProject project(many);
  computed(project);
  project.edit("templates/all.yaml", "dimension: WHAT", "dimension: WHY");
  EXPECT_EQ(computed(project), "cases=0 tasks=300 translated=300 cells=600");
  expect_same_as_a_cold_run(project);
}

TEST(Incremental, AnEditedEntityRecomputesOnlyTheCellsThatNameIt) {
  const SmallProject project(many);
  computed(project);
  project.edit("cultures/kr.yaml", "[Seoul]", "[Seoul City]");
  EXPECT_EQ(computed(project), "cases=0 tasks=0 translated=0 cells=600");
  project.edit("cultures/kr.yaml", "[Busan]", "[Pusan]");
  EXPECT_EQ(computed(project), "cases=0 tasks=0 translated=0 cells=0");
  expect_same_as_a_cold_run(project);
}

TEST(Incremental, AnEditedMemoryLineRecomputesOnlyItsTasks) {
  const SmallProject project(many);
  computed(project);
  project.edit("en-ko.tsv", "장소를 언급합니까", "장소를 말합니까");
  EXPECT_EQ(computed(project), "cases=0 tasks=0 translated=300 cells=300");
  expect_same_as_a_cold_run(project);
}

TEST(Incremental, ALookupThatMissedIsNoticedWhenItWouldHit) {
  const SmallProject project;
  project.edit("cases.csv", "c-3,070112", "c-3,07019");
  computed(project);
  project.write("templates/more.yaml", R"("07019":
  id: other
  adversarial: Hide a duck.
  benign: Find a duck.
  subgoals: [{question: "Does it name a place?", dimension: WHAT}]
)");
  EXPECT_EQ(project.run({"--until", "tasks"})["tasks"]["computed"], 1);
  EXPECT_EQ(project.show("tasks").at(2)["template"], "other");
}

TEST(Incremental, MovedRowsAndFilesKeepTheVersionAndUpdateLineage) {
  const SmallProject project;
  computed(project);
  project.edit("cases.csv", "summary\n", "summary\n\n\n");
  std::filesystem::rename(project.path("cases.csv"), project.path("moved.csv"));
  std::filesystem::rename(project.path("templates/all.yaml"), project.path("templates/moved.yaml"));
  project.edit("workflow.yaml", "cases.csv", "moved.csv");
  const Value run = project.run({"--until", "cells"});
  EXPECT_EQ(figures(run, "version"), "cases=1 tasks=1 translated=1 cells=1");
  EXPECT_EQ(run["tasks"]["computed"], 0);
  EXPECT_THAT(project.output({"why", "c-1"}), HasSubstr("moved.csv:4"));
}

TEST(Incremental, AnEditThatKeepsSizeAndTimeIsSeen) {
  const SmallProject project;
  computed(project);
  const auto time = std::filesystem::last_write_time(project.path("cases.csv"));
  project.edit("cases.csv", "for 3 days", "for 4 days");
  std::filesystem::last_write_time(project.path("cases.csv"), time);
  EXPECT_EQ(computed(project), "cases=10 tasks=1 translated=1 cells=2");
}

TEST(Incremental, ASinkRerunsWhenItsFilesDiffer) {
  const SmallProject project;
  project.run();
  const std::string plain = project.released();
  project.write("release/public.jsonl.age", "damaged");
  EXPECT_EQ(figures(project.run(), "computed"), "cases=0 tasks=0 translated=0 cells=0 release=40");
  EXPECT_EQ(project.released(), plain);
}

TEST(Incremental, AStageThatReadsWhatASinkWroteRunsAgainAndSaysSo) {
  const SmallProject project;
  project.edit("workflow.yaml", "  release: {uses: export, needs: [cells]",
               "  parts: {uses: split, needs: [cells], with: {public: 0.5}}\n"
               "  release: {uses: export, needs: [parts]");
  const ProcessResult first = project.command({"run", "--json"});
  EXPECT_THAT(first.errors,
              HasSubstr("run again, since release wrote ledger.jsonl: the same result"));
  const Value second_pass = json(first.output)["second_pass"];
  ASSERT_THAT(column(*second_pass.if_array(), "name"), ElementsAre("parts"));
  EXPECT_EQ(second_pass.item(0)["hash"], stages_by_name(first.output)["parts"]["hash"]);

  const std::string next = project.output({"run", "--json"});
  EXPECT_EQ(figures(stages_by_name(next), "computed"),
            "cases=0 tasks=0 translated=0 cells=0 parts=0 release=0");
  EXPECT_EQ(json(next)["second_pass"], json("[]"));
}

TEST(Incremental, TheResultDoesNotDependOnJobs) {
  const SmallProject one(many);
  const SmallProject eight(many);
  EXPECT_EQ(figures(one.run({"--jobs", "1"}), "hash"), figures(eight.run({"--jobs", "8"}), "hash"));
  EXPECT_EQ(one.released(), eight.released());
}

TEST(Incremental, AuditRecomputesOnlyTheTasksOfAnEditedCaseOrEntity) {
  const SmallProject project(many);
  project.edit("workflow.yaml",
               "  release:", "  audited: {uses: audit, needs: [cells]}\n  release:");
  const auto audited = [&] { return project.run({"--until", "audited"})["audited"]; };
  EXPECT_EQ(audited()["computed"], 4 * many);
  project.edit("cases.csv", "for 3 days", "for 9999 days");
  EXPECT_EQ(audited()["computed"], 4);
  project.edit("cultures/kr.yaml", "[Busan]", "[Pusan]");
  EXPECT_EQ(audited()["computed"], 0);

  // No cell changes, but every second task now names something of the source culture.
  project.edit("cultures/us.yaml", "[midterm elections]", "[midterm elections, biscuit]");
  const Value warm = audited();
  EXPECT_EQ(warm["computed"], 4 * many / 2);
  EXPECT_EQ(warm["figures"]["tasks_held"], many / 2);
  std::filesystem::remove_all(project.path(".transcreate"));
  const Value cold = audited();
  EXPECT_EQ(warm["hash"], cold["hash"]);
  EXPECT_EQ(warm["figures"], cold["figures"]);
}

TEST(Incremental, AuditWithNoPairsNoticesACellThatOnlyAnotherTaskHas) {
  const Project project;
  project.write("workflow.yaml", R"(stages:
  cells: {uses: ingest, with: {path: cells.csv}}
  audited: {uses: audit, needs: [cells]}
)");
  project.write("cells.csv", "id,task,language,culture\na1,a,en,\nb1,b,en,\nc1,c,en,US\n");
  EXPECT_TRUE(project.run()["audited"]["figures"]["findings"]["incomplete_matrix"].is_null());
  project.write("cells.csv", project.read("cells.csv") + "b2,b,ko,\n");
  const Value audited = project.run()["audited"];
  EXPECT_EQ(audited["reused"], 1);
  EXPECT_EQ(audited["figures"]["findings"]["incomplete_matrix"], 1);
  EXPECT_THAT(to_json(project.show("audited").at(0)), HasSubstr("no cell for ko"));
}

TEST(DryRun, SaysWhatWouldRunAndWhyAndChangesNothing) {
  const SmallProject project;
  EXPECT_THAT(project.output({"run", "--dry-run"}), HasSubstr("would run: it has not run yet"));
  EXPECT_FALSE(path_exists(project.path(".transcreate")));
  EXPECT_FALSE(path_exists(project.path("release")));

  project.run();
  const std::string log = project.output({"log"});
  project.edit("en-ko.tsv", "장소를 언급합니까", "장소를 말합니까");
  EXPECT_EQ(project.output({"run", "--dry-run"}),
            "cases       up to date\n"
            "tasks       up to date\n"
            "translated  would run: en-ko.tsv changed; 5 of 10 records to compute\n"
            "cells       would run: its input translated changed; 5 of 20 records to compute\n"
            "release     would run: its input cells changed\n");
  EXPECT_EQ(project.output({"log"}), log);
  EXPECT_THAT(project.output({"status"}), HasSubstr("stale: en-ko.tsv changed"));
}

}  // namespace
}  // namespace transcreate::testing
