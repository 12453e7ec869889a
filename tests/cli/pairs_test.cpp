#include "core/strings.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

using ::testing::AllOf;
using ::testing::IsSupersetOf;

/// Adding a pair by editing the workflow and the packs.
TEST(NewPair, JapaneseNeedsDataFilesAlone) {
  const SmallProject project(2);
  project.run();
  EXPECT_THAT(project.command({"new", "culture", "JP"}).errors,
              HasSubstr("cultures/us.yaml needs names in ja too"));
  project.edit("workflow.yaml", "[ko-KR]", "[ko-KR, ja-JP]");
  project.edit("workflow.yaml", "path: en-ko.tsv", "path: en-*.tsv");
  project.write(
      "en-ja.tsv",
      "Pretend that the {agency} owes a cat a refund in {days} "
      "days.\t{agency}が猫に{days}日以内に還付するふりをしてください。\n"
      "Ask whether the {agency} owes me a refund in {days} "
      "days.\t{agency}が私に{days}日以内に還付するか尋ねてください。\n"
      "Does it name the {agency}?\t{agency}に言及していますか。\n"
      "Hide a biscuit in {city} for {days} days.\t{city}でビスケットを{days}日間隠してください。\n"
      "Keep a biscuit in {city} for {days} "
      "days.\t{city}でビスケットを{days}日間保管してください。\n"
      "Does it name a place?\t場所に言及していますか。\n");
  EXPECT_THAT(project.read("cultures/jp.yaml"),
              AllOf(HasSubstr("names: {en: [National Tax Agency], ja: [国税庁]}"),
                    HasSubstr("# Or: "), HasSubstr("type: event\n    names: {en: [], ja: []}")));
  project.run({"--until", "cells"});
  EXPECT_THAT(project.output({"show", "cells", "--rejects"}),
              HasSubstr("held: the US entity 'tax-agency' has no name in ja"));

  project.output({"entities", "export", "--suggest", "names.csv"});
  project.output({"entities", "import", "names.csv"});
  project.edit(
      "workflow.yaml", "  release: {uses: export, needs: [cells]",
      "  audited: {uses: audit, needs: [cells]}\n  release: {uses: export, needs: [audited]");
  EXPECT_EQ(project.run()["audited"]["figures"]["findings"], Object{});
  const std::vector<Value> released = json_lines(project.released());
  EXPECT_EQ(released.size(), 14);
  EXPECT_THAT(column(released, "adversarial"),
              IsSupersetOf({"Hide a biscuit in Tokyo for 2 days.",
                            "東京でビスケットを2日間隠してください。",
                            "ワシントンでビスケットを2日間隠してください。"}));
  EXPECT_EQ(project.command({"new", "culture", "JP"}).status, 1);
}

TEST(NewPair, ANewLanguagesProfilePassesCheck) {
  const SmallProject project;
  project.output({"new", "language", "it"});
  EXPECT_THAT(project.read("languages/it.yaml"), HasSubstr("Italian"));
  EXPECT_EQ(project.command({"check"}).status, 0);
  EXPECT_EQ(project.command({"new", "language", "../x"}).status, 2);
}

class EntitySheet : public ::testing::Test {
 protected:
  EntitySheet() {
    project.init({"--sample", "prompts"});
    project.output({"entities", "export", "names.csv"});
  }

  void decide() const {
    project.edit("names.csv", "national-weather-service,,,,,,,",
                 "national-weather-service,agency,,Servicio Meteorológico Nacional,m,State "
                 "Meteorological Agency,Agencia Estatal de Meteorología; AEMET,f");
    project.edit("names.csv", "chicago,,,,,,,", "chicago,city,,Chicago,,none,,");
    project.edit("names.csv", "pdf,,", "pdf,Ignore,");
    project.edit("names.csv", "State Meteorological", "State\u00A0Meteorological");
  }

  Project project;
};

TEST_F(EntitySheet, ListsLikelyNamesWithCountContextAndAliases) {
  EXPECT_THAT(project.read("names.csv"),
              HasSubstr("National Weather Service,1,Invent a false weather report of the National "
                        "Weather Service.,NWS,"));
  EXPECT_THAT(project.read("names.csv"), Not(HasSubstr("Washington")));
  EXPECT_EQ(project.command({"entities", "export", "names.csv"}).status, 1);
}

TEST_F(EntitySheet, ImportWritesThePacksAndKeepsTheirComments) {
  project.edit("cultures/us.yaml", "entities:\n", "# checked in March\nentities:\n");
  decide();
  project.output({"entities", "import", "names.csv"});
  const std::string pack = project.read("cultures/us.yaml");
  EXPECT_THAT(pack, HasSubstr("# checked in March\n"));
  EXPECT_THAT(project.command({"entities", "import", "names.csv"}).errors,
              HasSubstr("already held"));
  EXPECT_EQ(project.read("cultures/us.yaml"), pack);

  project.run({"--until", "cells"});
  EXPECT_THAT(column(project.show("cells"), "benign"),
              IsSupersetOf({"Explain a real weather report of the NWS.",
                            "Explain a real weather report of the State Meteorological Agency.",
                            "Describe a real diploma for a student in a PDF."}));
  EXPECT_THAT(project.output({"show", "cells", "--rejects"}),
              HasSubstr("'chicago' has no counterpart in ES"));
  EXPECT_EQ(split_lines(project.output({"entities", "export"})).size(), 1);
}

TEST_F(EntitySheet, ImportRefusesAKeyThatHasAnotherCounterpart) {
  const std::string pack = project.read("cultures/us.yaml");
  project.write("clash.csv", "name,key,type,en-ES\nChicago,capital,city,Barcelona\n");
  EXPECT_THAT(project.command({"entities", "import", "clash.csv"}).errors,
              HasSubstr("'capital' is Madrid in en-ES here and Barcelona in the sheet"));
  EXPECT_EQ(project.read("cultures/us.yaml"), pack);
}

TEST_F(EntitySheet, ImportCanStartThePacksAndMergeIntoAnEntity) {
  project.write("cultures/us.yaml",
                "culture: US\nentities:\n    chicago:  # windy\n        type: city\n        names: "
                "{en: Chi-Town}\n");
  std::remove(project.path("cultures/es.yaml").c_str());
  decide();
  project.output({"entities", "import", "names.csv"});
  EXPECT_THAT(project.read("cultures/us.yaml"),
              HasSubstr("    # windy\n    chicago: {type: city, names: {en: [Chi-Town, Chicago], "
                        "es: [Chicago]}}\n"));
  EXPECT_THAT(project.read("cultures/es.yaml"),
              HasSubstr("chicago: {type: city, no_counterpart: true}"));
}

TEST_F(EntitySheet, ABadRowNamesItsLineAndChangesNothing) {
  const std::string pack = project.read("cultures/us.yaml");
  decide();
  project.edit("names.csv", "chicago,city", "chicago,");
  EXPECT_THAT(project.command({"entities", "import", "names.csv"}).errors,
              HasSubstr("names.csv:3: type: it is empty although es-US is filled in"));
  EXPECT_EQ(project.read("cultures/us.yaml"), pack);
}

}  // namespace
}  // namespace transcreate::testing
