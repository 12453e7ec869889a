#include <map>

#include "core/strings.hpp"
#include "release/fixture.hpp"

namespace transcreate::testing {
namespace {

class Holdout : public ::testing::Test {
 protected:
  void release_first() {
    ASSERT_EQ(project.release_as("v1").status, 0);
    secrets = project.texts("holdouts/v1/private");
    ASSERT_EQ(secrets.size(), 40);
  }

  /// What the next draft keeps private, as the benign prompts.
  ReleasingProject::Texts kept_private() const {
    project.run();
    return project.texts("holdout/private");
  }

  /// As format 1 had it: ids and sides.
  void strip_ledger() const {
    std::string lines;
    for (const Value& line : json_lines(project.read("ledger.jsonl"))) {
      Record entry = *line.if_object();
      for (const char* name : {"prompts", "sketches", "pairs", "fields", "private", "changes"}) {
        entry.erase(name);
      }
      if (entry.contains("ledger")) entry.set("ledger", 1);
      lines += to_json(entry) + '\n';
    }
    project.write("ledger.jsonl", lines);
  }

  ReleasingProject project;
  ReleasingProject::Texts secrets;
};

TEST_F(Holdout, StaysPrivateUnderNewIdsAndHasItsOwnCanary) {
  release_first();
  project.rename_tasks();
  project.remove(".transcreate");
  ASSERT_EQ(project.release_as("v2").status, 0);
  EXPECT_EQ(project.texts("holdouts/v2/private"), secrets);
  EXPECT_EQ(project.manifest("releases/v2")["changes"]["withdrawn"].item(0)["reason"],
            Value("its prompts are released under another id"));
  const auto canary = project.texts("holdouts/v2/private", "canary");
  EXPECT_EQ(canary, project.texts("holdouts/v1/private", "canary"));
  EXPECT_NE(canary, project.texts("releases/v2/public", "canary"));
}

TEST_F(Holdout, StaysPrivateWhenEveryPromptIsEditedToo) {
  release_first();
  for (Record& cell : project.cells) {
    for (const char* name : {"adversarial", "benign"})
      cell.set(name, fmt::format("{} A", cell.text(name)));
  }
  project.rename_tasks();
  ReleasingProject::Texts edited;
  for (const std::string& secret : secrets) edited.insert(secret + " A");
  EXPECT_EQ(kept_private(), edited);
}

TEST_F(Holdout, ARerunFindsEachNewNearCopyAsAColdRunDoes) {
  const auto sides = [](const Project& one) {
    one.run({"--until", "parts"});
    return column(one.show("parts"), "split");
  };
  sides(project);
  // Tasks are joined to others and parted again, and `gc` comes between.
  for (std::size_t step = 0; step < 12; ++step) {
    const std::size_t copy = 4 * (step % 8);
    const std::size_t original = 4 * (8 + ((5 * step) % 6));
    project.cells[copy].set("benign", fmt::format("{} A", project.cells[original].text("benign")));
    project.save();
    const std::vector<std::string> rerun = sides(project);
    EXPECT_EQ(rerun.at(copy), rerun.at(original)) << step;
    ReleasingProject cold;
    cold.cells = project.cells;
    cold.save();
    EXPECT_EQ(rerun, sides(cold)) << step;
    if (step % 3 == 0) project.output({"gc"});
  }
}

TEST_F(Holdout, ACaseKeepsItsSideWhenItsTaskIsWrittenAnew) {
  for (std::size_t at = 0; at < 80; ++at) project.cells[at].set("case_text", invented_text(at / 4));
  project.save();
  release_first();
  const auto first = column(project.show("parts"), "split");
  for (std::size_t at = 0; at < 80; ++at) {
    project.cells[at].set("adversarial", invented_text(1000 + at));
    project.cells[at].set("benign", invented_text(2000 + at));
  }
  project.rename_tasks();
  project.run();
  EXPECT_EQ(column(project.show("parts"), "split"), first);
}

TEST_F(Holdout, APrivateCasesNewTaskIsHeldWhereItsGroupIsPublic) {
  for (std::size_t at = 0; at < 80; ++at) project.cells[at].set("case_text", invented_text(at / 4));
  project.save();
  release_first();
  const std::string hidden = *project.texts("holdouts/v1/private", "task").begin();
  const std::string public_prompt = *project.texts("releases/v1/public").begin();
  for (std::size_t at = 0; at < 80; ++at) {
    if (project.cells[at].text("task") != hidden) continue;
    project.cells[at].set("adversarial", invented_text(1000 + at));
    project.cells[at].set("benign", public_prompt);
  }
  project.rename_tasks();
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("also to public ones: new-" + hidden));
  EXPECT_EQ(project.texts("release/public", "task").size(), 10);
  EXPECT_EQ(project.texts("holdout/private", "task").size(), 9);
}

TEST_F(Holdout, AWithdrawnTasksCopyStaysPrivate) {
  release_first();
  const std::string hidden = *project.texts("holdouts/v1/private", "task").begin();
  for (Record cell : std::vector(project.cells)) {
    if (cell.text("task") != hidden) continue;
    for (const char* field : {"id", "task"})
      cell.set(field, fmt::format("copy-{}", cell.text(field)));
    project.cells.push_back(cell);
  }
  project.save();
  project.edit("workflow.yaml", "public: 0.5", "public: 1, withdraw: " + hidden);
  EXPECT_EQ(kept_private(), secrets);
}

TEST_F(Holdout, ARebuildGoesByTheReleaseAndNotByALaterDraft) {
  release_first();
  std::erase_if(project.cells, [&](const Record& cell) {
    return secrets.contains(std::string(cell.text("benign")));
  });
  project.save();
  project.run();
  project.remove("ledger.jsonl");
  project.remove("holdouts");
  EXPECT_THAT(project.command({"ledger", "rebuild"}).errors, HasSubstr("and 10 private"));
}

TEST_F(Holdout, TheGateKnowsPrivatePromptsThatAreNoLongerInTheInput) {
  release_first();
  const Record copy{{"id", "fresh"}, {"benign", *secrets.begin()}};
  const ProcessResult result = project.release({copy}, {"ledger=ledger.jsonl"});
  EXPECT_THAT(result.errors, ::testing::ContainsRegex("fresh .like t[0-9]+ in the ledger"));
}

TEST_F(Holdout, IdsThatMoveToOtherPromptsStopTheSplit) {
  release_first();
  for (std::size_t at = 0; at < 80; ++at) {
    project.cells[at].set("benign", invented_text((2 * ((at + 4) % 80)) + 1));
  }
  project.save();
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("with a prompt of"));
}

TEST_F(Holdout, AnOlderLedgerGainsPromptsFromTheStoreOrTheFolders) {
  release_first();
  strip_ledger();
  project.rename_tasks();
  EXPECT_EQ(kept_private(), secrets);

  project.remove(".transcreate");
  EXPECT_THAT(project.release_as("v2", {"--despite", "withdrawals"}).errors,
              HasSubstr("unknown_holdout: the ledger has only the ids of 10 private tasks"));
  project.output({"ledger", "rebuild"});
  EXPECT_EQ(kept_private(), secrets);
}

TEST_F(Holdout, NearCopiesThatWereReleasedApartStopNoLaterRelease) {
  project.cells[0].set("benign", fmt::format("{} A", project.cells[79].text("benign")));
  for (std::size_t at = 0; at < 80; ++at)
    project.cells[at].set("split", at < 40 ? "public" : "private");
  project.save();
  ASSERT_EQ(
      project.release(project.cells, {"ledger=ledger.jsonl", "allow={near_copies: t0}"}).status, 0);
  EXPECT_THAT(project.release_as("v1").errors, HasSubstr("already published near copies"));
  EXPECT_EQ(project.manifest("releases/v1")["gates"]["near_copies"],
            Value("passed, but for 1 task that an earlier release had"));
}

TEST_F(Holdout, ARuleOnAnIdFollowsItsTaskBeforeAnyRelease) {
  project.edit("workflow.yaml", "public: 0.5", "public: 1, private: {id: t3}");
  const auto listed = kept_private();
  ASSERT_EQ(listed.size(), 4);
  project.rename_tasks();
  EXPECT_EQ(kept_private(), listed);
}

TEST_F(Holdout, ALedgerOutOfStepStopsTheExportUntilItIsRebuilt) {
  release_first();
  const std::string whole = project.read("ledger.jsonl");
  const std::vector<std::string_view> lines = split_lines(whole);
  const auto without = [&](std::size_t first, std::size_t count) {
    std::vector<std::string_view> rest = lines;
    rest.erase(rest.begin() + static_cast<long>(first),
               rest.begin() + static_cast<long>(first + count));
    return join(rest, "\n");
  };
  const std::string hidden = *project.texts("holdouts/v1/private", "task").begin();
  const std::map<std::string, std::string> damage{
      {"does not have it", without(15, lines.size() - 15)},
      {"is cut short", without(lines.size() - 1, 1)},
      {"lines of them are gone", without(3, 1)},
      {"conflict marks", whole + "<<<<<<< HEAD\n"},
      {"on both sides", whole + fmt::format(R"({{"task":"{}","side":"public"}})", hidden)},
      {"two releases named v1", whole + R"({"release":"v1","content":"0"})"}};
  project.edit("workflow.yaml", "public: 0.5", "public: 1");
  for (const auto& [fault, text] : damage) {
    project.write("ledger.jsonl", text);
    const ProcessResult refused = project.release_as("v2");
    EXPECT_THAT(refused.errors, HasSubstr(fault));
    EXPECT_THAT(refused.errors, HasSubstr("transcreate ledger rebuild"));
    project.output({"ledger", "rebuild"});
    EXPECT_EQ(kept_private(), secrets) << fault;
  }
}

TEST_F(Holdout, ADeletedLedgerIsRebuiltFromWhateverIsLeft) {
  release_first();
  project.edit("workflow.yaml", "public: 0.5", "public: 1");
  std::filesystem::rename(project.path("releases"), project.path(".away"));
  project.remove("holdouts");
  project.remove("ledger.jsonl");
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("it lacks the release v1"));

  std::filesystem::rename(project.path(".away"), project.path("releases"));
  project.remove(".transcreate");
  EXPECT_THAT(project.command({"run"}).errors,
              HasSubstr("releases/v1 holds the release v1, and the ledger is missing"));
  EXPECT_THAT(project.command({"ledger", "rebuild"}).errors, HasSubstr("counts as private"));
  ASSERT_EQ(project.release_as("v2").status, 0);
  EXPECT_EQ(project.texts("holdouts/v2/private"), secrets);
  EXPECT_EQ(project.manifest("releases/v2")["changes"],
            json(R"({"since": "v1", "added": [], "revised": [], "withdrawn": []})"));
  project.cells = invented_cells(21);
  project.save();
  EXPECT_THAT(project.release_as("v3").errors, HasSubstr("was rebuilt without some private tasks"));
  EXPECT_EQ(project.release_as("v3", {"--despite", "unknown_holdout"}).status, 0);
}

}  // namespace
}  // namespace transcreate::testing
