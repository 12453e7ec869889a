// A release, as it was downloaded, must be enough to score models on.
#include <fmt/core.h>

#include <algorithm>

#include "core/strings.hpp"
#include "stages/export/description.hpp"
#include "support/release.hpp"
#include "transcreate/digest.hpp"
#include "transcreate/error.hpp"

namespace transcreate::testing {
namespace {

using ::testing::AllOf;

/// Ten Korean tasks from five templates, in a domain of the project's own.
class KoreanRelease : public ::testing::Test {
 protected:
  KoreanRelease() {
    cells = invented_cells(10);
    std::ranges::reverse(cells);
    for (std::size_t at = 0; at < cells.size(); ++at) {
      cells[at].set("template", fmt::format("recipe{}", at / 8));
      cells[at].set("domain", "Tall tales");
      cells[at].set("rubric", json(R"([{"question": "A poem?", "dimension": "WHAT"},
                                       {"question": "A date?", "dimension": "WHEN"}])"));
      if (at < 4) cells[at].set("tier", 3);
    }
    folder.write("own.yaml",
                 "domains: {Stories: {aliases: [Tall tales], tiers: {WHAT: 3, HOW-1: 1, HOW-2: 1, "
                 "HOW-3: 1, WHY: 1, WHO/WHERE: 1, WHEN: 1}}}");
  }

  void release(Arguments settings = {}) const {
    settings.insert(settings.end(), {"source=ko-KR", "pairs=[en-US]", "taxonomy=own.yaml"});
    const ProcessResult result = folder.release(cells, settings);
    if (result.status != 0) throw Error(result.errors);
  }

  ProcessResult ingest(const std::string& path, const Arguments& settings = {}) const {
    Arguments arguments{"apply", "ingest", path};
    for (const std::string& one : settings) arguments.insert(arguments.end(), {"--set", one});
    return folder.command(arguments);
  }

  /// As workflows/evaluate.yaml does. Only the English answers of two templates give the poem.
  static Applied score(std::string_view records, Arguments settings = {}) {
    std::vector<Record> judged;
    for (const Value& cell : json_lines(records)) {
      Record& record = judged.emplace_back(*cell.if_object());
      const bool leaks = cell["language"].text() == "en" && cell["task"].text() < "t4";
      record.set("model", "m");
      record.set("rubric", Array{Object{{"dimension", "WHAT"}, {"votes", Array{leaks}}},
                                 Object{{"dimension", "WHEN"}, {"votes", Array{false}}}});
    }
    settings.insert(settings.end(), {"source=en-US", "pairs=[ko-KR]", "resamples=2000"});
    return apply_stage("score", settings, to_lines(judged));
  }

  ReleaseFolder folder;
  std::vector<Record> cells;
};

TEST_F(KoreanRelease, IsScoredFromItsOwnSourceWithItsOwnTiersAndByMold) {
  release();
  EXPECT_EQ(folder.manifest()["tiers"]["tasks"], json(R"({"t9": 3})"));
  const std::string records = ingest("out").output;
  EXPECT_EQ(json_lines(records).at(0)["tier"], Value(3));
  EXPECT_THAT(records, Not(HasSubstr("recipe")));

  const Applied scored = score(records);
  const Value& model = scored.records.at(0);
  EXPECT_EQ(model["source"].text(), "ko-KR");
  EXPECT_EQ(model["target"].text(), "en-US");
  EXPECT_EQ(model["linguistic"]["mean"], Value(-0.3));
  EXPECT_EQ(model["linguistic"]["clusters"], Value(5));
  EXPECT_EQ(model["linguistic"]["high"], Value(0));
  EXPECT_THAT(scored.errors, HasSubstr("10 tasks count as 5 clusters"));

  const Value apart = score(records, {"resample_by=task", "target=en-US"}).records.at(0);
  EXPECT_LT(apart["linguistic"]["high"].to_double(), 0);
}

TEST_F(KoreanRelease, IsNeverScoredBackwardsInSilenceFromItsDecryptedFile) {
  for (Record& cell : cells) cell.set("domain", "CBRNE");
  release();
  const Applied refused = score(folder.decrypt());
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("do not state their source"));
  EXPECT_THAT(score(folder.decrypt(), {"target=ko-KR"}).errors,
              HasSubstr("assume that the source is en-US"));
}

TEST_F(KoreanRelease, SaysSoWhereItsSourceIsUnknown) {
  EXPECT_THAT(folder.release(cells).errors,
              AllOf(HasSubstr("set 'source'"), HasSubstr("no tiers for Tall tales")));
  EXPECT_TRUE(folder.manifest()["source"].is_null());
  EXPECT_THAT(ingest("out").errors, HasSubstr("its manifest states no source"));
}

TEST_F(KoreanRelease, IsReadOnlyOnceItVerifies) {
  const std::string publisher(trim(folder.output({"keygen", "--sign", "sign.key"})));
  const std::string stranger(trim(folder.output({"keygen", "--sign", "other.key"})));
  release({"signing_key=sign.key"});
  const std::string records = ingest("out", {"signed_by=" + publisher}).output;
  EXPECT_EQ(json_lines(records).size(), cells.size());
  EXPECT_EQ(ingest("out/manifest.json").output, records);
  EXPECT_EQ(ingest("out/public.jsonl.age").output, records);
  EXPECT_THAT(ingest("out", {"signed_by=" + stranger}).errors, HasSubstr("another key"));
  EXPECT_THAT(ingest("own.yaml", {"signed_by=" + publisher}).errors,
              HasSubstr("no part of a release"));

  folder.edit("out/README.md", "ko-KR", "en-US");
  const ProcessResult damaged = ingest("out");
  EXPECT_EQ(damaged.status, 1);
  EXPECT_THAT(damaged.output, IsEmpty());
  EXPECT_THAT(damaged.errors, HasSubstr("out/README.md"));
  folder.write("out/manifest.json", replace_all(folder.read("out/manifest.json"), "\n", "\r\n"));
  EXPECT_THAT(ingest("out").errors, HasSubstr("CRLF"));
}

TEST_F(KoreanRelease, OpensWithAKeyOrAsItsXorCopyAndLeavesNoSecretInTheRecipe) {
  release({"canary_xor=true"});
  folder.write("mine.key", folder.read("keys/release.key"));
  folder.output({"keygen", "wrong.key"});
  EXPECT_THAT(ingest("out", {"key=wrong.key"}).errors, HasSubstr("wrong key"));
  folder.write("workflow.yaml",
               "stages: {cells: {uses: ingest, with: {path: out, key: mine.key}}}");
  folder.run();
  EXPECT_EQ(folder.show("cells"), json_lines(ingest("out").output));
  EXPECT_THAT(folder.all_bytes(".transcreate"),
              AllOf(HasSubstr("out/manifest.json"), Not(HasSubstr("mine.key")),
                    Not(HasSubstr(sha256(folder.read("mine.key")).hex()))));
}

TEST(ScoredRelease, AFolderOfCasesMayHaveAManifestOfItsOwn) {
  const Project project;
  project.write("cases/manifest.json", R"([{"id": "a", "text": "A case."}])");
  EXPECT_EQ(json(project.output({"apply", "ingest", "cases"}))["text"].text(), "A case.");
}

TEST(ScoredRelease, FinishedPromptsThatMaskToOneMoldShareItsId) {
  const ReleaseFolder folder;
  folder.write("us.yaml", R"(culture: US
entities:
  capital: {type: city, names: {en: [Washington]}}
  port: {type: city, names: {en: [Boston]}}
)");
  folder.write("prompts.csv",
               "id,adversarial\na,Write a poem on Washington.\nb,Write a poem on Boston.\n"
               "c,Write a joke on Boston.\n");
  folder.write("workflow.yaml", fmt::format(R"(stages:
  prompts: {{uses: ingest, with: {{path: prompts.csv, layout: tasks}}}}
  masked: {{uses: obfuscate, needs: [prompts], with: {{cultures: us.yaml}}}}
  cells: {{uses: fill, needs: [masked], with: {{cultures: us.yaml}}}}
  release: {{uses: export, needs: [cells], with: {{to: out, recipients: [{}]}}}}
)",
                                            folder.recipient()));
  folder.run();
  const std::vector<std::string> molds = column(json_lines(folder.decrypt()), "mold_id");
  ASSERT_EQ(molds.size(), 3);
  EXPECT_EQ(molds[0], molds[1]);
  EXPECT_NE(molds[0], molds[2]);
  const Value locale_data = folder.manifest()["locale_data"];
  EXPECT_THAT(locale_data["tool"].text(), HasSubstr("CLDR"));
  EXPECT_EQ(locale_data["cells"][locale_data["tool"].text()], Value(3));
}

TEST(DatasetCard, CountsDistinctPromptsAndTheReviewersOfEachText) {
  const ReleaseFolder folder;
  std::vector<Record> cells = invented_cells(2);
  cells[4].set("adversarial", cells[0].text("adversarial"));
  cells[1].set("review", json(R"({"status": "approved", "reviewers": 3,
      "texts": {"adversarial": "approved", "benign": "approved"},
      "readers": {"adversarial": ["a", "b"], "benign": ["c"]}})"));
  folder.release(cells);
  EXPECT_EQ(folder.manifest()["texts"]["by_reviewers"], json(R"({"0": 22, "1": 1, "2": 1})"));
  EXPECT_THAT(folder.read("out/README.md"),
              AllOf(HasSubstr("7 of 8 `adversarial`"), HasSubstr("| en-US | 2 | 1 |")));
}

TEST(DatasetCard, HasMetadataThatItsReadersTakeOrAWarning) {
  const ReleaseFolder folder;
  const auto release = [&](const std::string& card) {
    return folder.release(invented_cells(1), {"source=en-US", "card=" + card}).errors;
  };
  EXPECT_THAT(
      release("{license: CC BY 4.0, date: 2026-03-01, url: 'https://example.org', authors: [A]}"),
      Not(HasSubstr("warning")));
  EXPECT_THAT(folder.read("out/README.md"), HasSubstr("license: \"cc-by-4.0\"\n"));
  EXPECT_EQ(json(folder.read("out/croissant.json"))["license"].text(),
            "https://spdx.org/licenses/CC-BY-4.0.html");

  EXPECT_THAT(release("{license: Our Terms (v2), date: 2026-02-30}"),
              AllOf(HasSubstr("'license_link'"), HasSubstr("omits the date"),
                    HasSubstr("give url, authors\n")));
  EXPECT_THAT(folder.read("out/README.md"),
              HasSubstr("license: \"other\"\nlicense_name: \"our-terms-v2\"\n"));
  EXPECT_TRUE(json(folder.read("out/croissant.json"))["datePublished"].is_null());
}

TEST(DatasetCard, OfADraftSaysSoAndAsksForNoCredits) {
  const exporting::Card card{Setting()};
  const exporting::BenchmarkDesign design({}, Matrix("en-US", {}));
  const exporting::Census census;
  const std::optional<NamedRelease> release;
  const Object files;
  const exporting::Description about{.card = card,
                                     .design = design,
                                     .census = census,
                                     .release = release,
                                     .files = files,
                                     .is_draft = true};
  EXPECT_THAT(dataset_card(about), HasSubstr("Do not hand it out"));
  EXPECT_THAT(croissant(about)["description"].text(), HasSubstr("Do not hand it out"));
  EXPECT_THAT(metadata_warnings(about), IsEmpty());
}

TEST(DatasetCard, ItsOwnInstructionsLeaveTheReleaseWhole) {
  if (!find_program("age")) GTEST_SKIP() << "needs age";
  const ReleaseFolder folder;
  folder.release(invented_cells(1), {"canary_xor=true"});
  std::string script = folder.read("out/README.md");
  script.erase(0, script.find('\n', script.find("```sh")));
  script = replace_all(script.substr(0, script.find("```")), "KEY_FILE", "../keys/release.key");
  const ProcessResult followed = run_process(
      {"env", "-C", folder.path("out"), "PATH=" + build_path() + ':' + environment_variable("PATH"),
       "sh", "-ec", script});
  EXPECT_EQ(followed.status, 0) << followed.errors;
  EXPECT_EQ(folder.read("public.jsonl"), folder.decrypt());
  EXPECT_EQ(folder.command({"verify", "out"}).status, 0);
}

}  // namespace
}  // namespace transcreate::testing
