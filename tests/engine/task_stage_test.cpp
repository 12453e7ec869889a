#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "support/hosted_project.hpp"
#include "support/mock_server.hpp"

namespace transcreate::testing {
namespace {

/// Gives each record the texts of its whole task, and whether the task has the longest text of all.
class Siblings final : public TaskStage {
 public:
  struct Options {
    Providers providers;
    void declare(OptionSet& options) { options.add("providers", providers, "Asked for each task"); }
  };
  explicit Siblings(const Options& options) : providers_(options.providers) {}

  Value survey(const Record& record, Reads& /*reads*/) const override {
    return record.text("text").size();
  }

  Overview::Entries combine(const Surveys& surveys) const override {
    std::int64_t longest = 0;
    surveys([&](std::string_view /*task*/, const Value& length) {
      longest = std::max(longest, length.to_integer().value_or(0));
    });
    return {{"longest", longest}};
  }

  void process(std::span<TaskRecord> task, const Overview& overview) const override {
    std::string texts;
    for (const TaskRecord& one : task) texts += one.record.text("text");
    if (!providers_.empty()) {
      const Answer* answer =
          task.back().run.ask(providers_.front(), {.ability = Ability::chat, .text = texts});
      if (!answer) return;
      texts = answer->text;
    }
    task.front().run.count("tasks");
    for (auto& [record, run] : task) {
      if (record.text("text") == "bad") {
        run.reject(Cause::no_text, "it is bad");
      } else if (record.text("text") != "lost") {
        record.set("texts", texts);
        if (record.text("text") == "long?") record.set("longest", overview.find("longest", run));
        run.emit(record);
      }
    }
  }

  void summarize(std::span<const Tally> tallies, Report& report) const override {
    for (const Tally& tally : tallies) report.figures.append(tally.label, tally.count);
  }

 private:
  Providers providers_;
};

std::string line(std::size_t task, std::string_view part) {
  return fmt::format(R"({{"id":"{0}/{1}","task":"{0}","text":"{1}"}})", task, part) + '\n';
}

/// Enough for several chunks.
constexpr std::size_t tasks = 500;

/// Each task has the records a, b and c: next to each other, or far apart and in two inputs.
class PerTask : public ::testing::TestWithParam<bool> {
 protected:
  void SetUp() override {
    std::array<std::string, 3> runs;
    for (std::size_t task = 0; task < tasks; ++task) {
      std::string& together = runs.at(task < tasks / 2 ? 0 : 2);
      (is_scattered() ? runs[0] : together) += line(task, "a");
      (is_scattered() ? runs[1] : together) += line(tasks_b(task), "b");
      (is_scattered() ? runs[2] : together) += line(task, "c");
    }
    project.write("one.jsonl", runs[0] + runs[1]);
    project.write("two.jsonl", runs[2]);
    project.write("workflow.yaml",
                  fmt::format(R"(stages:
  one: {{uses: ingest, with: {{path: {}}}}}
  two: {{uses: ingest, with: {{path: {}}}}}
  both: {{uses: siblings, needs: [one, two]}}
)",
                              project.path("one.jsonl"), project.path("two.jsonl")));
  }

  static bool is_scattered() { return GetParam(); }
  static std::size_t tasks_b(std::size_t task) { return is_scattered() ? tasks - 1 - task : task; }

  void set_text(std::size_t task, std::string_view text) const {
    project.edit("one.jsonl", fmt::format(R"("task":"{}","text":"b")", task),
                 fmt::format(R"("task":"{}","text":"{}")", task, text));
  }

  void expect_as_a_cold_run(const StageSummary& warm) const {
    std::filesystem::remove_all(project.path(".transcreate"));
    const Version cold = project.run_here().version;
    EXPECT_EQ(cold.hash, warm.version.hash);
    EXPECT_EQ(cold.report.figures, warm.version.report.figures);
  }

  HostedProject project{stage_type<Siblings>("siblings", 1, "")};
};

TEST_P(PerTask, SeesWholeTasksAndKeepsTheOrderOfItsInput) {
  const StageSummary summary = project.run_here({.jobs = 4});
  EXPECT_EQ(summary.computed, 3 * tasks);
  EXPECT_EQ(summary.version.report.figures, (Object{{"tasks", tasks}}));
  const std::vector<Value> records = project.show("both");
  EXPECT_EQ(column(records, "id"),
            column(json_lines(project.read("one.jsonl") + project.read("two.jsonl")), "id"));
  EXPECT_THAT(column(records, "texts"), ::testing::Each("abc"));
  EXPECT_THAT(project.output({"why", "499/c"}),
              HasSubstr(is_scattered() ? "two.jsonl:500" : "two.jsonl:750"));
}

TEST_P(PerTask, RecomputesOnlyAnEditedTaskAlsoAfterGc) {
  project.run_here();
  set_text(7, "x");
  EXPECT_EQ(project.run_here({.dry_run = true}).computed, 3);
  EXPECT_EQ(project.run_here().computed, 3);

  project.output({"gc"});
  project.write("one.jsonl", line(tasks, "n") + line(0, "z") + project.read("one.jsonl"));
  const StageSummary summary = project.run_here();
  EXPECT_EQ(summary.computed, 1 + 4);
  EXPECT_EQ(summary.reused, 3 * (tasks - 1));
  EXPECT_EQ(project.show("both").at(1)["texts"], "zabc");
  expect_as_a_cold_run(summary);
}

TEST_P(PerTask, RecomputesTheTasksThatReadWhatAnotherHasChanged) {
  set_text(7, "long?");
  project.run_here();
  set_text(200, "longer than that");
  const StageSummary summary = project.run_here();
  EXPECT_EQ(summary.computed, 6);
  EXPECT_THAT(column(project.show("both"), "longest"), Contains("16"));
  expect_as_a_cold_run(summary);
}

TEST_P(PerTask, RejectsSingleRecordsAndLosesNone) {
  set_text(7, "bad");
  set_text(7 + 1, "lost");
  EXPECT_EQ(project.run_here().version.records, (3 * tasks) - 2);
  EXPECT_THAT(causes(project.rejects("both")),
              ::testing::UnorderedElementsAre(Cause::no_text, Cause::no_result));
  EXPECT_THAT(project.output({"why", "7/b"}), HasSubstr("rejected: it is bad"));
}

TEST_P(PerTask, TriesAWholeTaskAgainWhenItsAnswerIsIn) {
  const MockServer server(
      [](const Received& request) { return completion("<" + request.user_message() + ">"); });
  project.edit("workflow.yaml", "siblings,",
               fmt::format("siblings, with: {{providers: [{}]}},", server.openai()));
  set_text(7, "x");
  EXPECT_EQ(project.run_here().calls, 2);
  EXPECT_THAT(
      column(project.show("both"), "texts"),
      ::testing::AllOf(Contains("<axc>").Times(3), Contains("<abc>").Times(3 * (tasks - 1))));
}

INSTANTIATE_TEST_SUITE_P(Layouts, PerTask, ::testing::Bool(), [](const auto& layout) {
  return layout.param ? "scattered" : "adjacent";
});

}  // namespace
}  // namespace transcreate::testing
