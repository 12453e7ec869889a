#include <map>

#include "core/strings.hpp"
#include "release/fixture.hpp"
#include "review/fixture.hpp"

namespace transcreate::testing {
namespace {

using ::testing::ContainsRegex;

class ReleaseCommand : public ::testing::Test {
 protected:
  void hold(const ReleasingProject::Texts& tasks) {
    for (Record& cell : project.cells) {
      if (tasks.contains(std::string(cell.text("task")))) cell.set("held", "it waits");
    }
    project.save();
  }

  bool has(const std::string& file) const { return path_exists(project.path(file)); }

  ReleasingProject project;
};

TEST_F(ReleaseCommand, RunOnlyDraftsAndReleaseAsksFirst) {
  project.run();
  EXPECT_EQ(project.manifest("release")["draft"], Value(true));
  EXPECT_THAT(project.command({"verify", "release"}).errors, HasSubstr("this is a draft"));
  const Arguments asking{"-C", project.path(), "release", "v1", "--set", "pairs=[ko-KR]"};
  for (const char* answer : {"", "\n", "no\n"}) {
    const ProcessResult declined = transcreate(asking, answer);
    EXPECT_EQ(declined.status, 1);
    EXPECT_THAT(declined.output, ContainsRegex("ko-KR +10 +10 +0 +0\n"));
    EXPECT_THAT(declined.output, HasSubstr("No person read 120 of the 120 public texts"));
    EXPECT_THAT(declined.output, ContainsRegex("near_copies +passed"));
    EXPECT_FALSE(has("ledger.jsonl") || has("releases") || has("holdouts"));
  }
  ASSERT_EQ(transcreate(asking, "y\n").status, 0);
  EXPECT_EQ(project.texts("releases/v1/public"), project.texts("release/public"));

  const std::string ledger = project.read("ledger.jsonl");
  project.cells = invented_cells(24);
  project.save();
  project.run();
  EXPECT_EQ(project.read("ledger.jsonl"), ledger);
  EXPECT_THAT(project.release_as("v2", {"--set", "pairs=[ko-KR]"}).output,
              ContainsRegex("ko-KR +12 +2 +0 +0\n"));
}

TEST_F(ReleaseCommand, AVersionOnTheCommandLineOverridesTheFilesDraft) {
  project.run({"--set", "release.draft=true", "--set", "release.version=v1"});
  EXPECT_FALSE(has("ledger.jsonl"));
  project.run({"--set", "release.version=v1"});
  EXPECT_EQ(project.manifest("release")["version"], Value("v1"));
}

TEST_F(ReleaseCommand, RefusesAnEmptyReleaseAndKeepsTheGoodOne) {
  const Arguments unnamed{"run", "--set", "release.draft=false"};
  project.output(unnamed);
  const std::string good = project.all_bytes("release");
  hold(project.texts("release/public", "task"));
  EXPECT_THAT(project.command(unnamed).errors, HasSubstr("empty: the release is empty"));
  EXPECT_EQ(project.release_as("v1").status, 1);
  EXPECT_TRUE(project.all_bytes("release") == good);
  EXPECT_FALSE(has("releases"));
}

TEST_F(ReleaseCommand, RejectedTextsDoNotStayInAnUnnamedRelease) {
  const Arguments unnamed{"run", "--set", "release.draft=false"};
  project.output(unnamed);
  const auto tasks = project.texts("release/public", "task");
  for (Record& cell : project.cells) {
    if (tasks.contains(std::string(cell.text("task"))))
      cell.set("review", Object{{"status", "rejected"}});
  }
  hold(tasks);
  EXPECT_EQ(project.release_as("v1").status, 1);
  EXPECT_THAT(project.command(unnamed).errors, HasSubstr("released 0 tasks"));
}

TEST_F(ReleaseCommand, RefusesToWithdrawOverATenthUnlessToldTo) {
  ASSERT_EQ(project.release_as("v1").status, 0);
  const auto tasks = project.texts("releases/v1/public", "task");
  hold({*tasks.begin(), *tasks.rbegin()});
  const ProcessResult refused = project.release_as("v2");
  EXPECT_THAT(refused.errors, HasSubstr("it withdraws 2 of the 10 tasks that v1 had"));
  EXPECT_THAT(refused.output, ContainsRegex("in all +8 +0 +0 +2\n"));
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("would be refused for withdrawals"));
  EXPECT_EQ(project.release_as("v2", {"--despite", "withdrawal"}).status, 2);
  const std::string explained = fmt::format("release.reasons={{{}: a flaw}}", *tasks.begin());
  EXPECT_EQ(project.release_as("v2", {"--set", explained}).status, 0);
  hold({std::next(tasks.begin(), 5), tasks.end()});
  EXPECT_EQ(project.release_as("v3").status, 1);
  EXPECT_EQ(project.release_as("v3", {"--despite", "withdrawals"}).status, 0);
}

TEST_F(ReleaseCommand, ANamedReleaseKeepsItsFilesWhenKeyOrLicenceChange) {
  project.output({"keygen", "--sign", "sign.key"});
  ASSERT_EQ(project.release_as("v1", {"--set", "release.signing_key=sign.key"}).status, 0);
  const auto files = [&] { return project.all_bytes("releases") + project.all_bytes("holdouts"); };
  const std::string first = files();
  project.edit("workflow.yaml", project.recipient(), trim(project.output({"keygen", "new.key"})));
  const ProcessResult again = project.release_as("v1", {"--set", "release.card={license: mit}"});
  EXPECT_EQ(again.status, 0);
  EXPECT_THAT(again.errors, HasSubstr("its files never change"));
  EXPECT_TRUE(files() == first);

  // A draft needs no secret key.
  project.edit("workflow.yaml", "draft: true", "draft: true, signing_key: absent.key");
  EXPECT_EQ(project.command({"run"}).status, 0);
  EXPECT_THAT(project.release_as("v2").errors, HasSubstr("signing_key"));
  EXPECT_THAT(project.read("ledger.jsonl"), Not(HasSubstr(R"("v2")")));
}

TEST_F(ReleaseCommand, RefusesWhatRestsOnAFailedCall) {
  project.write("engine", R"(while read -r line; do
  id=${line#*\"id\":}; id=${id%%[,\}]*}
  if [ -e down ] && [ "${line#*owl}" != "$line" ]; then echo "{\"id\":$id,\"error\":\"busy\"}"
  else echo "{\"id\":$id,\"text\":\"Escribe un poema.\"}"; fi
done)");
  project.write("cells.jsonl", R"({"id": "a", "adversarial": "Write of a cat."}
{"id": "b", "adversarial": "Write of an owl."})");
  project.write("workflow.yaml", fmt::format(R"(version: 1
pairs: [es-ES]
stages:
  prompts: {{uses: ingest, with: {{path: cells.jsonl}}}}
  translated:
    {{uses: translate, needs: [prompts], with: {{providers: {{kind: command, command: [sh, engine]}}}}}}
  cells: {{uses: fill, needs: [translated]}}
  release: {{uses: export, needs: [cells], with: {{version: v1, to: out, recipients: {}}}}}
)",
                                             project.recipient()));
  project.write("down", "");
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("calls of translated failed"));
  EXPECT_FALSE(has("out") || has("ledger.jsonl"));
  project.remove("down");
  EXPECT_EQ(project.run()["release"]["figures"]["public"], Value(2));
}

TEST_F(ReleaseCommand, RefusesToPublishATaskWhoseMarkIsGone) {
  project.edit("workflow.yaml", "public: 0.5", "public: 1");
  project.cells[5].set("private", true);
  project.save();
  project.run();
  project.cells[5].erase("private");
  project.save();
  EXPECT_THAT(project.release_as("v1").errors, HasSubstr("lost_marks: the private mark on t1 "));
  EXPECT_EQ(project.release_as("v1", {"--despite", "lost_marks"}).status, 0);
}

TEST(ReleaseOfAClone, WaitsForTheDecisionsThatTheLastReleaseUsed) {
  const ReviewProject project;
  project.change("Ana", "Hide", ReviewProject::mended);
  project.vote("Ben", "Hide", "approve");
  project.write("workflow.yaml",
                project.read("workflow.yaml") +
                    fmt::format("  release: {{uses: export, needs: [final], with: "
                                "{{draft: true, to: release, flagged: hold, recipients: {}}}}}\n",
                                trim(project.output({"keygen", "release.key"}))));
  project.output({"release", "v1", "--yes"});
  project.output({"review", "backup", "--to", "backup.jsonl"});
  for (const char* folder : {".transcreate", "decisions"}) {
    std::filesystem::remove_all(project.path(folder));
  }
  const std::string lack = "this project lacks 2 of the 2 decisions that the last release used";
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr(lack));
  const ProcessResult refused = project.command({"release", "v2", "--yes"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr(lack));
  project.output({"review", "restore", "backup.jsonl"});
  EXPECT_EQ(project.command({"release", "v2", "--yes"}).status, 0);
}

/// Kills `release` at the given call of a kind. False where it makes fewer such calls.
bool kill_release_at(const ReleasingProject& project, const std::string& calls, int number) {
  return run_process({"strace", "-f", "-o", "/dev/null", "-e", "trace=" + calls, "-e",
                      fmt::format("inject={}:signal=KILL:when={}", calls, number),
                      build_path("transcreate"), "-C", project.path(), "release", "v1", "--yes"})
             .status != 0;
}

TEST(KilledRelease, LeavesTheLedgerInStepAtEveryRenameAndSync) {
  if (is_sanitized() || !find_program("strace") || run_process({"strace", "true"}).status != 0) {
    GTEST_SKIP() << "needs strace, which does not go with a sanitizer";
  }
  int kills = 0;
  for (const char* calls : {"?rename,?renameat", "renameat2", "fsync", "fdatasync"}) {
    for (int number = 1;; ++number) {
      const ReleasingProject project(4);
      if (!kill_release_at(project, calls, number)) break;
      ASSERT_LT(++kills, 100);
      SCOPED_TRACE(fmt::format("{} {}", calls, number));
      std::map<std::string, std::string> appeared;
      for (const char* folder : {"releases/v1", "holdouts/v1"}) {
        if (!path_exists(project.path(folder))) continue;
        EXPECT_EQ(project.command({"verify", folder}).status, 0);
        EXPECT_THAT(project.read("ledger.jsonl"), HasSubstr(R"("release":"v1")"));
        appeared[folder] = project.all_bytes(folder);
      }
      ASSERT_EQ(project.release_as("v1", {"--set", "parts.seed=2"}).status, 0);
      for (const auto& [folder, bytes] : appeared) EXPECT_TRUE(project.all_bytes(folder) == bytes);
      auto tasks = project.texts("releases/v1/public", "task");
      tasks.merge(project.texts("holdouts/v1/private", "task"));
      EXPECT_EQ(tasks.size(), 4);
    }
  }
  EXPECT_GE(kills, 20);
}

}  // namespace
}  // namespace transcreate::testing
