#include "cli/review/applying.hpp"

#include <sys/resource.h>

#include <csignal>
#include <filesystem>

#include "review/page.hpp"
#include "review/triage_fixture.hpp"
#include "store/store.hpp"
#include "support/mock_server.hpp"

namespace transcreate::testing {
namespace {

namespace fs = std::filesystem;
using review::ChangedTask;
using ::testing::ThrowsMessage;

/// A command works in its project's folder.
class Inside : public Interface {
 public:
  explicit Inside(const Project& project) { fs::current_path(project.path()); }
  ~Inside() override { fs::current_path(before_); }

 private:
  fs::path before_ = fs::current_path();
};

review::Applied click(const Project& project,
                      const std::string& program = build_path("transcreate")) {
  const Inside inside(project);
  return review::apply_decisions(builtin_stages(), program);
}

void choose_without_run(const TriageProject& project,
                        const std::map<std::string, SheetCells>& typed) {
  project.fill_in(typed);
  ASSERT_EQ(project.hand_in().status, 0);
}

std::string sheet_counts(const Project& project) {
  return project.command({"tasks", "export", "tasks.csv"}).errors;
}

/// A script that stands where the program would.
std::string stand_in(const Project& project, const std::string& commands) {
  std::string path = project.write("stand-in", "#!/bin/sh\n" + commands + '\n');
  fs::permissions(path, fs::perms::owner_all);
  return path;
}

TEST(Applying, FreesTasksUpToSplitAndReleasesNothing) {
  const TriageProject project;
  const std::string released = project.read("out/public.jsonl.age");
  choose_without_run(project, {{"doubt", {{"choice", "keep"}}}, {"gap", {{"choice", "drop"}}}});
  const review::Applied applied = click(project);
  EXPECT_THAT(applied.freed, ElementsAre(ChangedTask{"doubt", {}}));
  EXPECT_THAT(applied.newly_held, IsEmpty());
  EXPECT_EQ(applied.ready, 2);
  EXPECT_EQ(applied.held, 1);
  EXPECT_THAT(sheet_counts(project), HasSubstr("1 held, 2 ready, 1 dropped"));
  EXPECT_EQ(project.read("out/public.jsonl.age"), released);
  EXPECT_THAT(click(project).freed, IsEmpty());
  EXPECT_EQ(project.run()["parts"]["reasons"], Value(Array{}));
}

TEST(Applying, APendingChoiceOnAReadyTaskFreesNothingAndADropHoldsNothing) {
  const TriageProject project;
  project.choose("doubt", {{"choice", "keep"}});
  choose_without_run(project, {{"doubt", {{"choice", "drop"}}}, {"ready", {{"choice", "keep"}}}});
  const review::Applied applied = click(project);
  EXPECT_THAT(applied.freed, IsEmpty());
  EXPECT_THAT(applied.newly_held, IsEmpty());
  EXPECT_EQ(applied.ready, 1);
}

TEST(Applying, NamesThePairsThatChanged) {
  const TriageProject project("es-ES, ko-KR");
  project.edit("workflow.yaml", "providers:\n", "matrix: per-pair\nproviders:\n");
  project.run();
  const Page page(project);
  const Value korean = page.item("translation", "{city}에 고양이를 숨겨");
  ASSERT_EQ(page.decide(korean, "r1", "reject", {{"comment", "Stiff."}}), "");
  const review::Applied rejected = click(project);
  EXPECT_THAT(rejected.newly_held, ElementsAre(ChangedTask{"ready", {"ko-KR"}}));
  EXPECT_EQ(rejected.held, 4);
  EXPECT_THAT(sheet_counts(project), HasSubstr("3 held, 1 partial"));

  ASSERT_EQ(page.decide(korean, "r1", "approve"), "");
  EXPECT_THAT(click(project).freed, ElementsAre(ChangedTask{"ready", {"ko-KR"}}));
}

TEST(Applying, WithoutFillItCountsAsTheReviewStageDoes) {
  const ReviewProject project;
  project.edit("workflow.yaml", "  cells: {uses: fill, needs: [reviewed]}\n", "");
  project.edit("workflow.yaml", "  final: {uses: review, needs: [cells]}\n", "");
  project.vote("r1", "Hide", "approve");
  const review::Applied applied = click(project);
  EXPECT_THAT(applied.freed, ElementsAre(ChangedTask{"t1", {}}, ChangedTask{"t2", {}}));
  EXPECT_EQ(applied.ready, 2);
  EXPECT_EQ(Value(applied.held), project.run()["reviewed"]["figures"]["held_tasks"]);
}

TEST(Applying, WaitingForPeopleIsNoFailure) {
  const ReviewProject project;
  project.edit("workflow.yaml", "curators: [Cy]", "approvals: 0, wait: true");
  project.change("r1", "Hide", ReviewProject::mended);
  const review::Applied waiting = click(project);
  EXPECT_EQ(waiting.held, 3);
  EXPECT_THAT(sheet_counts(project), HasSubstr(": 3 held\n"));

  project.edit("workflow.yaml", "needs: [cells]", "needs: [cells], with: {approvals: 0}");
  project.change("r1", "Mimi", "=1+1은 미미가 <b>과자</b>와 {{부스러기}}를 세는 법이다.");
  EXPECT_THAT(click(project).freed, Contains(ChangedTask{"t1", {}}));
}

TEST(Applying, CalibrateRunsOnlyWhileNoModelNeedsAsking) {
  const MockServer server([](const Received& /*request*/) { return completion("no"); });
  const Project project;
  project.write("cells.jsonl", R"({"id": "t1/en-US", "task": "t1", "benign": "Feed the cats."})");
  project.write("workflow.yaml", fmt::format(R"(providers:
  model: {}
stages:
  cells: {{uses: ingest, with: {{path: cells.jsonl}}}}
  answers: {{uses: collect, needs: [cells], with: {{providers: [model]}}}}
  judged: {{uses: judge, needs: [answers], with: {{providers: [model]}}}}
  calibrated: {{uses: calibrate, needs: [judged]}}
)",
                                             server.openai()));
  project.run();
  const std::size_t calls = server.requests().size();
  const Page page(project);
  ASSERT_EQ(page.decide(page.item("answer", ""), "r1", "verdict",
                        {{"details", Object{{"votes", Array{true}}}}}),
            "");
  EXPECT_THAT(click(project).left_out, IsEmpty());
  EXPECT_EQ(project.run()["calibrated"]["reasons"], Value(Array{}));

  project.edit("cells.jsonl", "cats", "dogs");
  EXPECT_THAT([&] { click(project); }, ThrowsMessage<Error>(HasSubstr("calls to models")));
  project.edit("workflow.yaml", "  answers: {uses: collect, needs: [cells]",
               "  seen: {uses: review, needs: [cells]}\n  answers: {uses: collect, needs: [seen]");
  EXPECT_THAT(click(project).left_out, ElementsAre("calibrated"));
  EXPECT_EQ(server.requests().size(), calls);
}

TEST(Applying, AFailureHasTheRunsOwnMessage) {
  const ReviewProject project;
  const auto apply = [&] { click(project); };
  {
    const Descriptor lock = lock_store("run", project.path(".transcreate"));
    EXPECT_THAT(apply, ThrowsMessage<Error>(
                           ::testing::StartsWith("the store is held by 'transcreate run'")));
  }
  EXPECT_THAT([&] { click(project, stand_in(project, "kill -9 $$")); },
              ThrowsMessage<Error>(HasSubstr("stopped (status 137)")));
  fs::remove(project.path("tasks.jsonl"));
  EXPECT_THAT(apply, ThrowsMessage<Error>(HasSubstr("tasks.jsonl")));
}

TEST(Applying, OnlyTheRunHasALowPriority) {
  const ReviewProject project;
  const int before = ::getpriority(PRIO_PROCESS, 0);
  click(project, stand_in(project, R"sh(echo "$(nice) $*" >> started)sh"));
  EXPECT_EQ(project.read("started"), "19 run --end-with-parent --until=final\n");
  EXPECT_EQ(::getpriority(PRIO_PROCESS, 0), before);
}

TEST(Applying, ARunEndsWithItsParent) {
  const Project project;
  project.write("tasks.jsonl", R"({"id": "t1"})");
  // The stage ends the run's parent, and lasts until the run has gone too.
  project.write("stage", R"sh(kill -9 "$(cat parent)"
for _ in $(seq 200); do flock -n .transcreate/lock true && break; sleep 0.1; done; cat)sh");
  project.write("workflow.yaml", R"(stages:
  tasks: {uses: ingest, with: {path: tasks.jsonl}}
  slow: {uses: command, needs: [tasks], with: {run: [sh, stage]}}
)");
  const ProcessResult parent =
      run_process({"sh", "-c", R"(cd "$1"; echo $$ > parent; "$0" run --end-with-parent; true)",
                   build_path("transcreate"), project.path()});
  ASSERT_EQ(parent.status, 128 + SIGKILL) << parent.errors;
  EXPECT_THAT(project.command({"show", "slow"}).status, ::testing::Ne(0));
}

}  // namespace
}  // namespace transcreate::testing
