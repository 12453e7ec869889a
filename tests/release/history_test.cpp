#include <fmt/core.h>

#include <filesystem>

#include "core/strings.hpp"
#include "support/release.hpp"
#include "transcreate/digest.hpp"

namespace transcreate::testing {
namespace {

class Releases : public ::testing::Test {
 protected:
  Releases() {
    folder.write("workflow.yaml", fmt::format(R"(version: 1
stages:
  cells: {{uses: ingest, with: {{path: cells.jsonl}}}}
  parts: {{uses: split, needs: [cells], with: {{public: 0.6, by: category}}}}
  release: {{uses: export, needs: [parts], with: {{to: "out/{{version}}", recipients: {}}}}}
)",
                                              folder.recipient()));
  }

  Value release(const std::string& version) const {
    folder.write("cells.jsonl", to_lines(cells));
    return folder.run({"--set", "release.version=" + version});
  }

  std::string plain(const std::string& version) const {
    return folder.decrypt(fmt::format("out/{}/public.jsonl.age", version));
  }

  /// The four cells of a task that `invented_cells` made.
  std::span<Record> cells_of(const std::string& task) {
    return std::span(cells).subspan(4 * std::stoul(task.substr(1)), 4);
  }

  ReleaseFolder folder;
  std::vector<Record> cells = invented_cells(100);
};

TEST_F(Releases, CorrectingThirtyTasksChangesNoOtherByte) {
  release("v1");
  const std::string first = plain("v1");
  const std::vector<std::string> tasks = column(json_lines(first), "task");
  ASSERT_EQ(tasks.size(), 240);
  for (std::size_t line = 0; line < 120; line += 4) {
    cells_of(tasks[line]).front().set("benign", invented_text(9000 + line));
  }
  release("v2");

  const std::string second = plain("v2");
  const std::vector<std::string_view> before = split_lines(first);
  const std::vector<std::string_view> after = split_lines(second);
  ASSERT_EQ(after.size(), 240);
  for (std::size_t line = 0; line < 240; ++line) {
    EXPECT_EQ(before[line] != after[line], line < 120 && line % 4 == 0) << line;
  }
  const Value changes = folder.manifest("out/v2")["changes"];
  EXPECT_EQ(changes["since"], Value("v1"));
  EXPECT_EQ(changes["revised"].if_array()->size(), 30);
  EXPECT_EQ(changes["revised"].item(0)["reason"], Value("changed benign"));
  EXPECT_EQ(changes["added"], Value(Array{}));
  EXPECT_THAT(folder.read("ledger.jsonl"), Not(HasSubstr("Describe")));
  EXPECT_EQ(plain("v1"), first);
}

TEST_F(Releases, ListsAddedAndWithdrawnTasksAndKeepsEverySide) {
  release("v1");
  const std::vector<std::string> sides = column(folder.show("parts"), "split");
  const std::vector<std::string> tasks = column(json_lines(plain("v1")), "task");
  cells = invented_cells(110);
  cells_of(tasks[0]).front().set("held", Array{"it names a cat"});
  folder.edit("workflow.yaml", "public: 0.6",
              fmt::format("seed: 5, withdraw: {}, public: 0.6", tasks[4]));
  folder.edit("workflow.yaml",
              "recipients:", fmt::format("reasons: {{{}: a flaw}}, recipients:", tasks[4]));
  release("v2");

  std::vector<std::string> later = column(folder.show("parts"), "split");
  later.resize(sides.size());
  EXPECT_EQ(later, sides);
  const Value changes = folder.manifest("out/v2")["changes"];
  EXPECT_THAT(column(*changes["withdrawn"].if_array(), "reason"),
              ::testing::UnorderedElementsAre("held back for review", "a flaw"));
  EXPECT_EQ(changes["added"].if_array()->size(), 7);
  EXPECT_EQ(folder.manifest("out/v2")["canary"], folder.manifest("out/v1")["canary"]);
}

TEST_F(Releases, ANamedReleaseIsTaggedNeverOverwrittenAndCanBeRebuilt) {
  release("v1");
  const std::string first = plain("v1");
  const std::string ledger = folder.read("ledger.jsonl");
  for (Record& cell : cells) cell.set("tactic", "plain");
  EXPECT_THAT(error_of([&] { release("v1"); }), HasSubstr("v1 exists with other content"));
  EXPECT_THAT(folder.command({"run", "--set", "release.to=out/v1"}).errors,
              HasSubstr("it holds the release v1"));
  EXPECT_EQ(folder.read("ledger.jsonl"), ledger);
  folder.output({"tag", "v2"});
  EXPECT_THAT(*release("v2")["release"]["warnings"].if_array(),
              Contains(Value("the tag v2 is in use; tagged as v2.release")));
  folder.output({"tag", "--delete", "v2"});
  folder.output({"gc"});
  EXPECT_EQ(folder.output({"show", "release@v1"}), first);
  std::filesystem::remove_all(folder.path("out/v1"));
  folder.write("v1.jsonl", folder.output({"show", "parts@v1"}));
  folder.output({"apply", "export", "v1.jsonl", "--set", "to=out/v1", "--set", "version=v1",
                 "--set", "ledger=ledger.jsonl", "--set", "recipients=" + folder.recipient()});
  EXPECT_EQ(plain("v1"), first);
}

TEST_F(Releases, ASecondRunComputesNothingAndALostStoreChangesNothing) {
  for (std::size_t at = 0; at < cells.size(); at += 28) cells[at].set("held", Array{"it waits"});
  for (std::size_t at = 0; at < cells.size(); ++at) cells[at].set("case", at * at / 4000);
  const Value first = release("v1");
  const Value second = release("v1");
  std::filesystem::remove_all(folder.path(".transcreate"));
  const Value again = release("v1");
  for (const char* stage : {"cells", "parts", "release"}) {
    EXPECT_EQ(second[stage]["computed"], Value(0)) << stage;
    EXPECT_EQ(again[stage]["hash"], first[stage]["hash"]) << stage;
  }
  EXPECT_THAT(folder.output({"tag"}), HasSubstr("release@1"));
  folder.write("out/v1/README.md", "changed");
  EXPECT_THAT(release("v1")["release"]["warnings"].item(0).text(),
              HasSubstr("restore out/v1 from version control"));
  EXPECT_EQ(folder.read("out/v1/README.md"), "changed");
}

TEST_F(Releases, ExportAloneKeepsAPrivateTaskFromGoingPublic) {
  release("v1");
  EXPECT_THAT(folder.release(cells, {"to=other", "ledger=ledger.jsonl"}).errors,
              HasSubstr("(was private)"));
}

TEST_F(Releases, APassphraseReachesNeitherStoreNorLog) {
  folder.write("cells.jsonl", to_lines(invented_cells(2)));
  folder.write("secret", "slow green turtle\n");
  const ProcessResult run = folder.command(
      {"run", "--set", "release.recipients=[]", "--set", "release.passphrase_file=secret"});
  ASSERT_EQ(run.status, 0) << run.errors;
  const std::string kept =
      run.errors + folder.read(".transcreate/store.db") + folder.all_bytes("out");
  EXPECT_EQ(kept.find("turtle"), std::string::npos);
  EXPECT_EQ(kept.find(sha256("slow green turtle\n").hex()), std::string::npos);
  EXPECT_EQ(folder.output({"decrypt", "--passphrase-file", "secret", "out/draft/public.jsonl.age"}),
            folder.output({"show", "release"}));
}

TEST(ReleaseWorkflow, WritesASignedReleaseAndAHoldout) {
  const ReleaseFolder folder;
  folder.write("workflow.yaml", read_file(source_path("workflows/release.yaml")));
  folder.write("cells.jsonl", to_lines(invented_cells(25)));
  folder.write("keys/release.pub", folder.recipient());
  folder.write("keys/holdout.pub", folder.output({"keygen", "keys/holdout.key"}));
  folder.write("signing.pub", folder.output({"keygen", "--sign", "keys/signing.key"}));
  EXPECT_EQ(folder.run({"--set", "pairs=[ko-KR]"})["release"]["figures"],
            json(R"({"public": 16, "private": 9, "held": 0, "draft": true})"));
  folder.output({"release", "v1", "--yes", "--set", "pairs=[ko-KR]"});
  for (const char* part : {"releases/v1", "holdouts/v1"}) {
    EXPECT_THAT(folder.output({"verify", part, "--key", "signing.pub"}),
                HasSubstr("signature: checked"));
  }
}

}  // namespace
}  // namespace transcreate::testing
