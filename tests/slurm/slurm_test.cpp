#include <fmt/core.h>
#include <gmock/gmock.h>

#include <atomic>
#include <csignal>
#include <filesystem>

#include "core/strings.hpp"
#include "support/cluster.hpp"
#include "support/mock_server.hpp"
#include "support/release.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::SizeIs;

constexpr std::size_t cells = 1000;

/// `cells` prompts, of which so many differ, for a model to answer in four shards.
class AskingProject : public Project {
 public:
  explicit AskingProject(const std::string& provider, std::size_t distinct = 200) {
    std::string lines;
    for (std::size_t i = 0; i < cells; ++i) {
      lines += to_json(Object{{"id", std::to_string(i)},
                              {"benign", fmt::format("What follows {}?", i % distinct)}});
      lines += '\n';
    }
    write("cells.jsonl", lines);
    write("workflow.yaml", fmt::format(R"(version: 1
slurm: {{shards: 4}}
providers:
  model: {}
stages:
  cells: {{uses: ingest, with: {{path: cells.jsonl}}}}
  answers: {{uses: collect, needs: [cells], with: {{providers: [model]}}}}
)",
                                       provider));
  }
};

/// A model that answers nothing until it is opened, so that every shard is caught at work.
class GatedModel {
 public:
  void open() { is_open_ = true; }
  std::string provider() const { return server_.openai("concurrency: 4"); }
  bool has_caught(std::size_t calls) const {
    return eventually([&] { return server_.requests().size() >= calls; });
  }
  std::size_t calls() const { return server_.requests().size(); }

 private:
  std::atomic<bool> is_open_ = false;
  MockServer server_{[this](const Received& request) {
    eventually([&] { return is_open_.load(); });
    return completion("After " + request.user_message());
  }};
};

class OnSlurm : public ::testing::TestWithParam<Cluster::Kind> {
 protected:
  void SetUp() override {
    if (!cluster.obstacle().empty()) GTEST_SKIP() << cluster.obstacle();
  }

  /// Leaves the submitter's process id in the project's `pid`.
  Arguments command(const Project& project, const Arguments& more = {}) const {
    Arguments all{"sh", "-c", R"(echo $$ >"$0"; exec "$@")", project.path("pid")};
    all.insert(all.end(), {build_path("transcreate"), "-C", project.path(), "run", "--json"});
    all.insert(all.end(), {"--executor", "slurm"});
    all.insert(all.end(), more.begin(), more.end());
    return cluster.client(all);
  }

  Value run(const Project& project, const Arguments& more = {}) const {
    const ProcessResult result = run_process(command(project, more));
    EXPECT_EQ(result.status, 0) << result.errors;
    return stages_by_name(result.output);
  }

  static void send_signal(const Project& project, int signal) {
    ASSERT_EQ(::kill(std::stoi(project.read("pid")), signal), 0);
  }

  static std::string local_hashes(const GatedModel& model) {
    return figures(AskingProject(model.provider()).run(), "hash");
  }

  Cluster cluster{GetParam()};
};

TEST_P(OnSlurm, GivesTheHashesOfALocalRunAndSharesItsCache) {
  const SmallProject local(1500);
  const SmallProject project(1500);
  for (const Project* each : {&local, &project}) {
    each->edit("cases.csv", "for 700 days", "for ever");
  }
  const Value first = run(project, {"--until", "cells", "--set", "slurm.shards=3"});
  EXPECT_EQ(figures(first, "hash"), figures(local.run({"--until", "cells"}), "hash"));
  EXPECT_EQ(figures(first, "rejected"), "cases=0 tasks=1 translated=0 cells=0");
  EXPECT_THAT(cluster.submissions(), AllOf(SizeIs(3), Each(HasSubstr("--array=0,1,2 "))));
  EXPECT_EQ(project.output({"why", "c-9"}), local.output({"why", "c-9"}));
  EXPECT_TRUE(std::filesystem::is_empty(project.path(".transcreate-slurm")));

  for (const Project* each : {&local, &project})
    each->edit("cases.csv", "for 9 days", "for 2 days");
  const Value second = run(project, {"--until", "cells"});
  EXPECT_EQ(figures(second, "hash"), figures(local.run({"--until", "cells"}), "hash"));
  EXPECT_THAT(figures(second, "computed"), HasSubstr("tasks=1 translated=1 cells=2"));
  EXPECT_THAT(cluster.submissions().back(), HasSubstr("--array=0 "));

  for (const Project* each : {&local, &project}) each->edit("cultures/kr.yaml", "Seoul", "Suwon");
  EXPECT_EQ(figures(project.run({"--until", "cells"}), "computed"),
            figures(local.run({"--until", "cells"}), "computed"));
}

TEST_P(OnSlurm, AWorkerKnowsWhatTheWholeInputTaught) {
  const Project project;
  project.write("workflow.yaml",
                "version: 1\nstages:\n  in: {uses: ingest, with: {path: in.csv}}\n"
                "  masked: {uses: obfuscate, needs: [in]}\n");
  project.write("in.csv", "id,text\n1,Puddle sells boots.\n2,We shop at Puddle.\n");
  run(project);
  EXPECT_THAT(cluster.submissions(), SizeIs(1));
  EXPECT_EQ(project.show("masked").at(0)["undecided"], json(R"(["Puddle"])"));
}

TEST_P(OnSlurm, KeepsTheCausesThatAWorkerGave) {
  const SmallProject project;
  project.edit("workflow.yaml", "uses: subgoals,", "uses: filter, with: {under: ['07']},");
  run(project, {"--until", "tasks"});
  EXPECT_THAT(causes(project.drops("tasks")), AllOf(SizeIs(5), Each(Cause::filtered_out)));
}

TEST_P(OnSlurm, PerTaskStagesGoOutAndGiveTheHashesOfALocalRun) {
  const SmallProject local(300);
  const SmallProject project(300);
  for (const Project* each : {&local, &project}) {
    each->edit("workflow.yaml", "  release:",
               "  audited: {uses: audit, needs: [cells]}\n"
               "  reviewed: {uses: review, needs: [audited]}\n  release:");
    each->run({"--until", "cells"});
  }
  EXPECT_EQ(figures(run(project, {"--until", "reviewed"}), "hash"),
            figures(local.run({"--until", "reviewed"}), "hash"));
  EXPECT_THAT(cluster.submissions(), ElementsAre(HasSubstr("audited"), HasSubstr("reviewed")));
}

TEST_P(OnSlurm, PassesOnPartitionTimeAndMemory) {
  const SmallProject project;
  project.edit("workflow.yaml", "stages:", "slurm: {time: '1:30:00', memory: 500M}\nstages:");
  project.edit("workflow.yaml", "uses: translate,", "uses: translate, slurm: {partition: night},");
  run(project);
  EXPECT_THAT(cluster.submissions(),
              ElementsAre(HasSubstr("=1 --time=1:30:00 --mem=500M"),
                          HasSubstr("--partition=night --time=1:30:00 --mem=500M"),
                          HasSubstr("=1 --time=1:30:00 --mem=500M")));
  EXPECT_THAT(json_lines(project.released()), SizeIs(40));
}

TEST_P(OnSlurm, SaysWhySbatchRefused) {
  const ProcessResult result =
      run_process(command(SmallProject(), {"--set", "slurm.partition=nowhere"}));
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.errors, HasSubstr("invalid partition specified: nowhere"));
}

TEST_P(OnSlurm, AsksEachQuestionOnceWithinTheProvidersLimits) {
  const MockServer server([](const Received&) { return completion("A number."); });
  const AskingProject project(server.openai("concurrency: 4, requests_per_minute: 2400"), 120);
  const Value summary = run(project);
  const std::vector<Received> requests = server.requests();
  ASSERT_THAT(requests, SizeIs(120));
  EXPECT_EQ(summary["answers"]["calls"], Value(120));
  EXPECT_LE(server.most_at_once(), 4U);
  // Three seconds at 40 a second; under one if each shard took the whole rate.
  EXPECT_GT(requests.back().time - requests.front().time, std::chrono::milliseconds(1800));

  project.edit("cells.jsonl", R"("id":"5")", R"("id":"five")");
  EXPECT_EQ(run(project)["answers"]["computed"], Value(1));
  EXPECT_THAT(server.requests(), SizeIs(120));
}

TEST_P(OnSlurm, ShardsSpendAllOfMaxCallsAndNoMore) {
  const MockServer server([](const Received&) { return completion("A number."); });
  const AskingProject project(server.openai("concurrency: 4, max_calls: 150"), cells);
  const ProcessResult spent = run_process(command(project));
  EXPECT_EQ(spent.status, 1);
  EXPECT_THAT(spent.errors, HasSubstr("150 calls that its max_calls allows"));
  EXPECT_LE(server.requests().size(), 150U);

  // The shards differ in size, so equal parts of this budget would leave one of them short.
  const std::size_t before = server.requests().size();
  run(AskingProject(server.openai("concurrency: 4, max_calls: 1000"), cells));
  EXPECT_EQ(server.requests().size(), before + cells);
}

TEST_P(OnSlurm, ALaterStageHasOnlyWhatIsLeftOfMaxCalls) {
  const MockServer server([](const Received&) { return completion("A number."); });
  const AskingProject project(server.openai("concurrency: 4, max_calls: 210"));
  project.write("more.jsonl", to_lines(invented_cells(5)));
  project.write("workflow.yaml",
                project.read("workflow.yaml") +
                    "  more: {uses: ingest, with: {path: more.jsonl}}\n"
                    "  again: {uses: collect, needs: [more], with: {providers: [model]}}\n");
  const ProcessResult result = run_process(command(project));
  EXPECT_THAT(result.errors, HasSubstr("max_calls"));
  EXPECT_LE(server.requests().size(), 210U);
}

TEST_P(OnSlurm, RedoesACancelledShardAlone) {
  GatedModel model;
  const AskingProject project(model.provider(), cells);
  ChildProcess submitter(command(project));
  ASSERT_TRUE(model.has_caught(4));
  const std::string victim = cluster.running().at(1);
  run_process(cluster.client({"scancel", victim}));
  ASSERT_TRUE(model.has_caught(5));
  model.open();
  ASSERT_EQ(submitter.wait(), 0) << submitter.errors();

  const std::string shard = victim.substr(victim.find('_') + 1);
  EXPECT_THAT(submitter.errors(), HasSubstr("shard " + shard + " was CANCELLED"));
  EXPECT_THAT(cluster.submissions(),
              ElementsAre(HasSubstr("--array=0,1,2,3 "), HasSubstr("--array=" + shard + " ")));
  EXPECT_EQ(model.calls(), cells + 1);
  EXPECT_EQ(figures(stages_by_name(submitter.output()), "hash"),
            figures(AskingProject(model.provider(), cells).run(), "hash"));
}

TEST_P(OnSlurm, GivesUpOnAShardThatKeepsFailing) {
  GatedModel model;
  const AskingProject project(model.provider());
  ChildProcess submitter(command(project, {"--set", "slurm.attempts=1"}));
  ASSERT_TRUE(model.has_caught(4));
  run_process(cluster.client({"scancel", cluster.running().at(0)}));
  EXPECT_EQ(submitter.wait(), 1);
  EXPECT_THAT(submitter.errors(),
              ContainsRegex("stage 'answers', shard .: no result after 1 attempt, the last CANC"));
  EXPECT_TRUE(eventually([&] { return cluster.running().empty(); }));

  model.open();
  EXPECT_EQ(figures(run(project), "hash"), local_hashes(model));
}

TEST_P(OnSlurm, AKilledSubmitterPicksUpItsJobsWhichNeedNoStore) {
  GatedModel model;
  const AskingProject project(model.provider());
  ChildProcess killed(command(project));
  ASSERT_TRUE(model.has_caught(4));
  send_signal(project, SIGKILL);
  killed.wait();

  ChildProcess again(command(project));
  ASSERT_TRUE(eventually([&] {
    again.pump(std::chrono::milliseconds(10));
    return again.errors().find("picking up 4 shards") != std::string::npos;
  }));
  send_signal(project, SIGKILL);
  again.wait();

  std::filesystem::rename(project.path(".transcreate"), project.path("aside"));
  model.open();
  ASSERT_TRUE(eventually([&] { return cluster.running().empty(); }));
  ASSERT_FALSE(std::filesystem::exists(project.path(".transcreate")));
  std::filesystem::rename(project.path("aside"), project.path(".transcreate"));

  const Value summary = run(project);
  EXPECT_THAT(cluster.submissions(), SizeIs(1));
  EXPECT_EQ(model.calls(), 200U);
  EXPECT_EQ(figures(summary, "hash"), local_hashes(model));
}

TEST_P(OnSlurm, CtrlCCancelsOnlyItsOwnJobs) {
  GatedModel model;
  GatedModel other_model;
  const AskingProject project(model.provider());
  const AskingProject other_project(other_model.provider());
  ChildProcess other(command(other_project, {"--set", "slurm.shards=1"}));
  ASSERT_TRUE(other_model.has_caught(1));
  const std::vector<std::string> others = cluster.running();
  ChildProcess submitter(command(project, {"--set", "slurm.shards=3"}));
  ASSERT_TRUE(eventually([&] { return cluster.running().size() == 4; }));

  send_signal(project, SIGINT);
  EXPECT_EQ(submitter.wait(), 128 + SIGINT);
  EXPECT_TRUE(eventually([&] { return cluster.running() == others; }));

  model.open();
  other_model.open();
  EXPECT_EQ(other.wait(), 0) << other.errors();
  EXPECT_THAT(cluster.submissions(), SizeIs(2));
  EXPECT_EQ(figures(run(project), "hash"), local_hashes(model));
}

TEST_P(OnSlurm, AWrongKeyStopsTheRunWithNoSecondAttempt) {
  const MockServer server([](const Received&) { return Sent{401, "{}"}; });
  const ProcessResult result = run_process(command(AskingProject(server.openai())));
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.errors, HasSubstr("401"));
  EXPECT_THAT(cluster.submissions(), SizeIs(1));
}

INSTANTIATE_TEST_SUITE_P(StandIn, OnSlurm, ::testing::Values(Cluster::Kind::stand_in));
INSTANTIATE_TEST_SUITE_P(Live, OnSlurm, ::testing::Values(Cluster::Kind::real));

/// What one private Slurm cannot be made to do.
class OnAStandIn : public OnSlurm {};

TEST_P(OnAStandIn, WatchesAndCancelsJobsOnTheClusterThatTookThem) {
  GatedModel model;
  const AskingProject project(model.provider());
  ChildProcess submitter(command(project, {"--set", "slurm.arguments=[--clusters=north]"}));
  ASSERT_TRUE(model.has_caught(4));
  const auto states = [&] {
    const Arguments squeue{"squeue", "--clusters=north", "--states=all", "--format=%T"};
    return run_process(cluster.client(squeue)).output;
  };
  run_process(cluster.client({"scancel", "--clusters=north", "101_2"}));
  ASSERT_TRUE(model.has_caught(5));
  EXPECT_THAT(cluster.submissions(),
              ElementsAre(HasSubstr("--array=0,1,2,3 "), HasSubstr("--array=2 ")));

  send_signal(project, SIGINT);
  EXPECT_EQ(submitter.wait(), 128 + SIGINT);
  EXPECT_EQ(states().find("RUNNING"), std::string::npos);
  model.open();
}

TEST_P(OnAStandIn, ATimedOutSbatchIsRepeatedOnlyIfItsJobIsNotQueued) {
  for (const auto& [fate, submissions] : {std::pair("lost", 2U), {"queued", 1U}}) {
    const Cluster own(Cluster::Kind::stand_in);
    const SmallProject project;
    const ProcessResult result = run_process(
        own.client({"env", fmt::format("STAND_IN_TIMEOUT={}", fate), build_path("transcreate"),
                    "-C", project.path(), "run", "--executor", "slurm", "--until", "tasks"}));
    EXPECT_EQ(result.status, 0) << result.errors;
    EXPECT_THAT(result.errors, HasSubstr("Socket timed out"));
    EXPECT_THAT(own.submissions(), SizeIs(submissions)) << fate;
  }
}

INSTANTIATE_TEST_SUITE_P(StandIn, OnAStandIn, ::testing::Values(Cluster::Kind::stand_in));

class WithPreemption : public OnSlurm {};

TEST_P(WithPreemption, RedoesThePreemptedShardAlone) {
  GatedModel model;
  const AskingProject project(model.provider());
  ChildProcess submitter(command(project));
  ASSERT_TRUE(model.has_caught(4));
  run_process(cluster.client({"sbatch", "--partition=urgent", "--output=/dev/null", "--wrap=:"}));
  ASSERT_TRUE(model.has_caught(5));
  model.open();
  ASSERT_EQ(submitter.wait(), 0) << submitter.errors();
  EXPECT_THAT(submitter.errors(), HasSubstr("was PREEMPTED"));
  EXPECT_THAT(cluster.submissions(), ElementsAre(HasSubstr("--array=0,1,2,3 "), HasSubstr("urgent"),
                                                 ContainsRegex("--array=. ")));
  EXPECT_EQ(figures(stages_by_name(submitter.output()), "hash"), local_hashes(model));
}

INSTANTIATE_TEST_SUITE_P(Live, WithPreemption, ::testing::Values(Cluster::Kind::real));

TEST(SlurmOptions, AFaultIsNamedWithItsLine) {
  const SmallProject project;
  project.edit("workflow.yaml", "stages:", "slurm: {memory: lots}\nstages:");
  const ProcessResult result = project.command({"check"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, AllOf(HasSubstr("workflow.yaml:7"), HasSubstr("500M or 4G")));
}

TEST(SlurmOptions, AHostWithoutSlurmIsToldSo) {
  const SmallProject project;
  const ProcessResult result =
      run_process({"env", "PATH=" + project.path(), build_path("transcreate"), "-C", project.path(),
                   "run", "--executor", "slurm"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("needs 'sbatch'"));
}

}  // namespace
}  // namespace transcreate::testing
