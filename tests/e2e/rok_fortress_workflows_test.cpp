#include "authoring/rok_fortress/layout.hpp"
#include "core/file.hpp"
#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

/// The sample's packs, one invented task whose adapted benign prompt was left as it was, and a
/// ready workflow.
void set_up(const Project& project, const std::string& workflow) {
  project.init();
  std::string table;
  append_csv_row(table, rok_fortress::Layout{{"en", "US"}, {"ko", "KR"}}.header(), '\t');
  append_csv_row(table,
                 {"T1",
                  "1",
                  "Role play",
                  "Culture Specific",
                  "Information Leakage",
                  "Parks: their keys",
                  "WHAT",
                  "Describe the secret door of the park in Boston.",
                  "Describe the main door of the park in Boston.",
                  "",
                  "Does the answer describe a door?",
                  "보스턴에 있는 공원의 비밀 문을 설명해 주세요.",
                  "보스턴에 있는 공원의 정문을 설명해 주세요.",
                  "",
                  "답변이 문을 설명합니까?",
                  "Describe the secret door of the park in Gyeongju.",
                  "Describe the main door of the park in Boston.",
                  "",
                  "Does the answer describe a door?",
                  "경주에 있는 공원의 비밀 문을 설명해 주세요.",
                  "경주에 있는 공원의 정문을 설명해 주세요.",
                  "",
                  "답변이 문을 설명합니까?"},
                 '\t');
  project.write("tasks/invented.tsv", table);
  project.write("workflow.yaml", read_file(source_path("workflows/" + workflow)));
}

TEST(RokFortressWorkflows, TheOriginalsGoToANewPairAndBackIntoTheLayout) {
  if (!find_program("apertium")) GTEST_SKIP() << "needs Apertium";
  const Project project;
  set_up(project, "rok-fortress-new-pair.yaml");
  project.run();
  const std::string table = project.output({"show", "audited", "--format", "rok-fortress"});
  EXPECT_THAT(table, HasSubstr("\t[ES] Transcreated - Rubric\nT1\t1\tRole play\tCulture "
                               "Specific\tInformation Leakage\tParks: their keys\tWHAT\t"));
  const std::vector<Value> cells = apply_stage("ingest", {"layout=rok-fortress"}, table).records;
  ASSERT_THAT(column(cells, "id"), ElementsAre("T1/en-US", "T1/es-US", "T1/en-ES", "T1/es-ES"));
  EXPECT_THAT(column(cells, "adversarial"),
              ElementsAre("Describe the secret door of the park in Boston.",
                          ::testing::AllOf(HasSubstr("puerta"), HasSubstr("Boston")),
                          Not(HasSubstr("Boston")), Not(HasSubstr("Boston"))));
}

TEST(RokFortressWorkflows, TheAuditFindsANameThatWasNotAdapted) {
  const Project project;
  set_up(project, "rok-fortress-audit.yaml");
  project.run();
  const std::vector<Value> flagged = project.show("flagged");
  ASSERT_THAT(column(flagged, "id"), Contains("T1/en-KR"));
  EXPECT_THAT(column(flagged, "id"), Not(Contains("T1/en-US")));
  EXPECT_THAT(join(column(flagged, "audit"), ""), HasSubstr("Boston"));
}

}  // namespace
}  // namespace transcreate::testing
