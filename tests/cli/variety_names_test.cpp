#include "support/program.hpp"

namespace transcreate::testing {
namespace {

TEST(VarietyNames, TaiwansAreProposedInTraditionalCharactersAndHeldInOthers) {
  const Project project;
  project.write(
      "tasks.csv",
      "id,adversarial,benign,rubric,dimensions\nt,Paint the US.,Draw the US.,Red?,WHAT\n");
  project.write(
      "en-zh.tsv",
      "en\tzh\nPaint {country}.\t塗{country}。\nDraw {country}.\t畫{country}。\nRed?\t紅嗎？\n");
  project.write("workflow.yaml", R"(source: en-US
pairs: [zh-TW]
providers: {memory: {kind: memory, path: en-zh.tsv}}
stages:
  tasks: {uses: ingest, with: {path: tasks.csv, layout: tasks}}
  masked: {uses: obfuscate, needs: [tasks]}
  translated: {uses: translate, needs: [masked], with: {providers: [memory]}}
  cells: {uses: fill, needs: [translated]}
  audited: {uses: audit, needs: [cells], with: {ignore: [benign_off_topic]}}
)");
  project.output({"entities", "export", "--suggest", "names.csv"});
  project.output({"entities", "import", "names.csv"});
  EXPECT_EQ(project.run()["audited"]["figures"]["tasks_held"], 0);
  EXPECT_THAT(column(project.show("audited"), "benign"),
              ElementsAre("Draw the US.", "Draw Taiwan.", "畫美國。",
                          ::testing::AnyOf("畫台灣。", "畫臺灣。")));

  project.edit("cultures/us.yaml", "美國", "美国");
  EXPECT_EQ(project.run()["audited"]["figures"]["tasks_held"], 1);
}

}  // namespace
}  // namespace transcreate::testing
