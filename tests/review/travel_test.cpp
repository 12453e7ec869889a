#include <filesystem>

#include "review/page.hpp"
#include "review/triage_fixture.hpp"
#include "store/database.hpp"
#include "support/git.hpp"

namespace transcreate::testing {
namespace {

namespace fs = std::filesystem;

void start_repository(const Project& project) {
  project.write(".gitignore", ".transcreate/\n*.csv\n");
  project.write("decisions/.gitkeep", "");
  git(project, {"init", "--initial-branch=main"});
  commit_all(project);
}

void copy_project(const Project& from, const Project& to) {
  fs::remove_all(to.path());
  fs::copy(from.path(), to.path(), fs::copy_options::recursive);
}

void pull(const Project& into, const Project& from) {
  git(into, {"pull", "--no-rebase", "--no-edit", from.path(), "main"});
}

std::vector<std::string> decision_files(const Project& project) {
  return expand_path(project.path("decisions"));
}

/// An edit and its approval, as a store from before `decisions/` has them.
void decide_in_old_store(const ReviewProject& project) {
  project.change("Ana", "Hide", ReviewProject::mended);
  project.vote("Bo", "Hide", "approve");
  fs::remove_all(project.path("decisions"));
  Database(project.path(".transcreate/store.db")).execute("DELETE FROM file_stamps");
}

void damage_stored_edit(const Project& project) {
  Database(project.path(".transcreate/store.db"))
      .execute(
          "REPLACE INTO decisions SELECT number, hash, replace(line, '3', '8') FROM decisions "
          "WHERE number = 1");
}

TEST(Travel, BranchesOfOneReviewerMergeAndAllGetTheSameResult) {
  const ReviewProject one;
  start_repository(one);
  const ReviewProject other;
  copy_project(one, other);
  one.change("Ana", "Hide", ReviewProject::mended);
  other.change("Ana", "Hide", "{city}에서 고양이 3마리를 감춰 줘.");
  other.change("Ana", "Mimi", "미미는 과자를 센다.");
  commit_all(one);
  commit_all(other);
  pull(one, other);
  pull(other, one);
  const Project clone;
  git(clone, {"clone", one.path(), "."});
  ASSERT_THAT(read_file(decision_files(clone).at(0)), HasSubstr("\r\n"));

  const std::string backup = clone.output({"review", "backup"});
  EXPECT_EQ(json_lines(backup).size(), 3);
  const std::string hashes = figures(clone.run(), "hash");
  for (const Project* project : {&one, &other}) {
    EXPECT_EQ(project->output({"review", "backup"}), backup);
    EXPECT_EQ(figures(project->run(), "hash"), hashes);
  }
}

TEST(Travel, OnlyTheFilesOfTheBranchCountAlsoForARunningPage) {
  const ReviewProject project;
  start_repository(project);
  const Page page(project);
  git(project, {"switch", "--create", "approved"});
  project.vote("Bo", "Hide", "approve");
  commit_all(project);
  EXPECT_EQ(project.status("t1/ko-KR"), "approved");
  EXPECT_EQ(page.item("translation", "hide")["status"], "approved");

  // As many decisions as before, but others.
  git(project, {"switch", "main"});
  EXPECT_THAT(project.command({"status"}).errors, HasSubstr("left out: 1 decision"));
  EXPECT_EQ(page.decide(page.item("translation", "hide"), "Cy", "reject"), "");
  EXPECT_EQ(project.status("t1/ko-KR"), "rejected");
  EXPECT_EQ(project.decisions().size(), 1);

  commit_all(project);
  git(project, {"merge", "--no-edit", "approved"});
  EXPECT_EQ(page.item("translation", "hide")["history"].if_array()->size(), 2);
}

TEST(Travel, ADecisionOutranksThoseItSawWhateverTheClocksSay) {
  const ReviewProject project;
  const Page page(project);
  ASSERT_EQ(page.decide(page.item("translation", "feed"), "Ana", "public", {{"task", "t1"}}), "");
  Value early = project.decisions().at(0);
  early.if_object()->set("time", "2999-01-01T00:00:00Z");
  project.write("ahead.jsonl", to_json(early));
  project.output({"review", "restore", "ahead.jsonl"});
  ASSERT_EQ(page.decide(page.item("translation", "hide"), "Bo", "private", {{"task", "t1"}}), "");
  EXPECT_EQ(project.cell("t1/ko-KR")["private"], Value(true));
}

TEST(Travel, CopiesOfAnOldStoreWriteTheSameFileOnce) {
  const ReviewProject one;
  decide_in_old_store(one);
  start_repository(one);
  const ReviewProject other;
  copy_project(one, other);
  const std::string backup = one.output({"review", "backup"});
  one.output({"run", "--dry-run"});
  EXPECT_THAT(decision_files(one), IsEmpty());

  for (const Project* project : {&one, &other}) {
    EXPECT_THAT(project->command({"run"}).errors, HasSubstr("wrote 2 decisions"));
    project->write("note", "");
    commit_all(*project);
  }
  pull(one, other);
  fs::remove_all(one.path(".transcreate"));
  EXPECT_EQ(one.output({"review", "backup"}), backup);
  EXPECT_EQ(decision_files(one).size(), 1);
  EXPECT_EQ(one.status("t1/ko-KR"), "approved");
}

TEST(Travel, DamageToAFileIsNamedAndTheStoreBringsItBack) {
  const ReviewProject project;
  project.change("Ana", "Hide", ReviewProject::mended);
  const std::string file = decision_files(project).at(0);
  const std::string whole = read_file(file);
  for (const auto& [text, message] :
       {std::pair(replace_all(whole, "Ana", "Anna"), ":1: a decision is damaged"),
        std::pair(replace_all(whole, R"("order":1)", R"("order":2)"), ":1: a decision is damaged"),
        std::pair(whole + whole.substr(0, 99), ":2: a decision is damaged: the line is cut short"),
        std::pair("<<<<<<< HEAD\n" + whole, ":1: this is a conflict marker"),
        std::pair(std::string(), ": a decision is damaged: the file is empty")}) {
    write_file(file, text);
    const ProcessResult result = project.command({"run"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr(fs::path(file).filename().string() + message));
  }
  fs::remove(file);
  EXPECT_THAT(project.command({"review", "restore"}).errors, HasSubstr("restored 1 decision"));
  EXPECT_EQ(read_file(file), whole);

  project.write("decisions/copy.jsonl", "\xEF\xBB\xBF" + whole.substr(0, whole.size() - 1));
  project.write("decisions/court.jsonl", R"({"id": "c1"})");
  fs::remove(file);
  EXPECT_EQ(project.decisions().size(), 1);
  fs::remove_all(project.path("decisions"));
  project.run();
  EXPECT_EQ(read_file(file), whole);
}

TEST(Travel, DamageToTheStoresCopyIsMendedOrElseNamed) {
  const ReviewProject project;
  decide_in_old_store(project);
  const ReviewProject only_copy;
  copy_project(project, only_copy);

  project.run();
  damage_stored_edit(project);
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("is mended from decisions/"));
  fs::remove_all(project.path("decisions"));
  EXPECT_EQ(project.decisions().at(0)["text"].text(), ReviewProject::mended);

  damage_stored_edit(only_copy);
  EXPECT_THAT(only_copy.command({"review", "backup"}).errors, HasSubstr("decision 1 is damaged"));
  EXPECT_THAT(only_copy.command({"run"}).errors, HasSubstr(".jsonl:1: a decision is damaged"));
}

TEST(Travel, AChoiceThatCameWithAMergeWaitsForARun) {
  const TriageProject project;
  project.choose("name", {{"choice", "agnostic"}});
  const std::string theirs = decision_files(project).at(0);
  fs::rename(theirs, project.path("theirs"));
  project.choose("gap", {{"choice", "drop"}});
  fs::rename(project.path("theirs"), theirs);
  EXPECT_EQ(project.row("name")["status"], "decided");
  EXPECT_EQ(project.row("gap")["status"], "dropped");
}

}  // namespace
}  // namespace transcreate::testing
