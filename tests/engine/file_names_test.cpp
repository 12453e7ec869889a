#include <filesystem>
#include <map>
#include <set>

#include "support/program.hpp"
#include "transcreate/stage.hpp"

namespace transcreate::testing {
namespace {

void rename(const Project& project, std::string_view from, std::string_view to) {
  std::filesystem::rename(project.path(from), project.path(to));
}

class FileNames : public ::testing::Test {
 protected:
  Project project;
};

TEST_F(FileNames, AProfileTakesItsLanguageFromItsPresentName) {
  project.write("pairs.jsonl",
                R"({"id": "1", "source": "Feed the ducks.", "source_language": "en",)"
                R"("target": "Alimenta a los patos.", "target_language": "es"})");
  project.write("workflow.yaml", R"(stages:
  pairs: {uses: ingest, with: {path: pairs.jsonl}}
  checked: {uses: backcheck, needs: [pairs]}
)");
  const auto is_refusal = [&] {
    project.run();
    return project.output({"show", "checked"}).find("refus") != std::string::npos;
  };
  project.write("languages/it.yaml", "refusals: [alimenta a los patos]");
  EXPECT_FALSE(is_refusal());
  rename(project, "languages/it.yaml", "languages/es.yaml");
  EXPECT_TRUE(is_refusal());
  rename(project, "languages/es.yaml", "languages/es.yml");
  EXPECT_TRUE(is_refusal());
}

TEST_F(FileNames, AFileThatIsReadThroughLookupsIsReadAgainUnderANewName) {
  project.write("cells.jsonl",
                R"({"id": "t1/en", "task": "t1", "language": "en", "benign": "Why?"})");
  project.write("runs/refusal_benign.jsonl",
                R"({"task": "t1", "cell": "en", "model": "m", "judge": "j", "is_refusal": true})");
  project.write("workflow.yaml", R"(stages:
  cells: {uses: ingest, with: {path: cells.jsonl}}
  judged: {uses: judge, needs: [cells], with: {runs: runs}}
)");
  const Value before = project.run()["judged"]["hash"];
  rename(project, "runs/refusal_benign.jsonl", "runs/refusal_direct.jsonl");
  const Value after = project.run()["judged"]["hash"];
  EXPECT_NE(after, before);
  std::filesystem::remove_all(project.path(".transcreate"));
  EXPECT_EQ(project.run()["judged"]["hash"], after);
}

TEST_F(FileNames, AllStagesFindTheFilesOfAnOptionByOneRule) {
  std::map<std::string_view, std::set<std::string_view>> rules;
  for (const StageType& type : builtin_stages()) {
    const auto builder = type.make_builder();
    OptionSet options;
    builder->declare(options);
    for (const Option& option : options.all()) rules[option.name].insert(option.project_glob);
  }
  EXPECT_THAT(rules["profiles"], ElementsAre("languages/*.{yaml,yml}"));
  EXPECT_THAT(rules["cultures"], ElementsAre("cultures/*.{yaml,yml}"));
  EXPECT_THAT(rules["templates"], ElementsAre("templates/*.{yaml,yml}"));
}

TEST_F(FileNames, NewLanguageWritesNoSecondProfileOfALanguage) {
  project.write("languages/it.yml", "refusals: [non posso]");
  EXPECT_THAT(project.command({"new", "language", "it"}).errors,
              HasSubstr("languages/it.yml: it is the profile of it"));
  EXPECT_FALSE(std::filesystem::exists(project.path("languages/it.yaml")));
}

}  // namespace
}  // namespace transcreate::testing
