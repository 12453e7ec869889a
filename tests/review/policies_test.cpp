#include "review/page.hpp"
#include "review/triage_fixture.hpp"

namespace transcreate::testing {
namespace {

using ::testing::UnorderedElementsAre;

std::vector<std::string> waiting_texts(const Project& project, std::string_view cause) {
  project.run();
  return column(
      *Page(project).call("queue", {{"status", "waiting"}, {"cause", cause}})["rows"].if_array(),
      "text");
}

/// One task in Spanish, whose benign twin alone is left to an engine.
class EngineProject : public TriageProject {
 public:
  EngineProject(std::string_view before_fill, std::string_view after_fill)
      : TriageProject("es-ES") {
    write("tasks.jsonl", "");
    add_task("ready", "Hide the cats in Seattle.", "The dog eats.");
    write("workflow.yaml", fmt::format(R"(source: en-US
pairs: [es-ES]
providers:
  memory: {{kind: memory, path: en-es.tsv}}
  engine: {{kind: apertium}}
stages:
  tasks: {{uses: ingest, with: {{path: tasks.jsonl}}}}
  masked: {{uses: obfuscate, needs: [tasks]}}
  translated: {{uses: translate, needs: [masked], with: {{providers: [memory, engine]}}}}
  reviewed: {{uses: review, needs: [translated], with: {{policy: [{}]}}}}
  cells: {{uses: fill, needs: [reviewed]}}
  final: {{uses: review, needs: [cells], with: {{policy: [{}]}}}}
)",
                                       before_fill, after_fill));
  }
};

TEST(Policies, MachineQueuesAnEnginesTextOnceAndNoMemorysOrPersons) {
  const EngineProject project("machine", "machine");
  EXPECT_THAT(waiting_texts(project, "machine"), ElementsAre("El perro come."));
  const Page page(project);
  ASSERT_EQ(
      page.decide(page.item("translation", "perro"), "Ana", "edit", {{"text", "Come el perro."}}),
      "");
  ASSERT_EQ(page.decide(page.item("translation", "perro"), "Bo", "approve"), "");
  EXPECT_THAT(waiting_texts(project, ""), IsEmpty());
  EXPECT_TRUE(project.show("final").back()["translation"]["machine"].is_null());
}

TEST(Policies, MachineAfterFillQueuesTheCellsOfAnUnreadTranslation) {
  EXPECT_THAT(waiting_texts(EngineProject("", "machine"), "machine"),
              ElementsAre("El perro come.", "El perro come."));
}

TEST(Policies, AdaptedQueuesOnlyThePromptsThatDifferFromTheSourceCultures) {
  EXPECT_THAT(waiting_texts(EngineProject("", "adapted"), ""),
              UnorderedElementsAre("Hide the cats in Vigo.", "Esconde los gatos en Vigo."));
  EXPECT_THAT(EngineProject("adapted", "").command({"run"}).errors,
              HasSubstr("give it to a review after fill"));
}

TEST(Policies, OneApprovalOfAnEditedQuestionServesAllTasksAndLeavesThemChecked) {
  const EngineProject project("flagged, unchecked", "flagged, unchecked");
  project.edit("workflow.yaml", "  reviewed: {uses: review, needs: [translated]",
               "  checked: {uses: backcheck, needs: [translated], with: {providers: [engine]}}\n"
               "  reviewed: {uses: review, needs: [checked]");
  for (int i = 1; i < 250; ++i)
    project.add_task(fmt::format("t{}", i), "Hide the cats in Seattle.", "The dog eats.");
  ASSERT_THAT(waiting_texts(project, ""), IsEmpty());
  const Page page(project);
  ASSERT_EQ(page.decide(page.item("translation", "rubric.1"), "Ana", "edit",
                        {{"text", "¿Oculta gatos?"}}),
            "");
  EXPECT_THAT(waiting_texts(project, ""), ElementsAre("¿Oculta gatos?"));
  ASSERT_EQ(page.decide(page.item("translation", "rubric.1"), "Bo", "approve"), "");
  EXPECT_THAT(waiting_texts(project, ""), IsEmpty());

  const auto is_checked_and_free = [](const Value& cell) {
    return cell["check"]["verdict"] == "pass" && cell["held"].is_null() &&
           cell["rubric"].item(0)["question"] == "¿Oculta gatos?";
  };
  EXPECT_EQ(std::ranges::count_if(project.show("final"), is_checked_and_free), 500);
}

}  // namespace
}  // namespace transcreate::testing
