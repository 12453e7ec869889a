#include <fmt/core.h>

#include <cstdint>
#include <set>

#include "core/file.hpp"
#include "support/hosted_project.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

/// A title, a record and two rejects, of which one names no cause.
class TitledSource final : public SourceStage {
 public:
  struct Options {
    void declare(OptionSet& /*options*/) {}
  };
  explicit TitledSource(const Options& /*options*/) {}

  void read(SourceRun& run) const override {
    run.drop({"pets.csv", 1}, Cause::outside_table, "above the header", "Pets of the year");
    run.emit({{"id", "cat"}}, {"pets.csv", 3});
    run.reject({{"id", "duck"}}, {"pets.csv", 4}, Cause::no_text, "it is empty");
    run.reject({{"id", "owl"}}, {"pets.csv", 5}, "it is asleep");
  }
};

class Causes : public ::testing::Test {
 protected:
  StageSummary run_with_limit(std::string_view most) const {
    project.write("workflow.yaml",
                  fmt::format("stages: {{pets: {{uses: titled, max_rejected: {}}}}}", most));
    return project.run_here();
  }

  HostedProject project{stage_type<TitledSource>("titled", 1, "")};
};

TEST_F(Causes, ASourcesDropsAreCountedAndListedButAreNoDataRows) {
  EXPECT_EQ(run_with_limit("2").version.dropped_total(), 1);
  EXPECT_THAT(project.drops("pets"),
              ElementsAre(json(R"({"reason": "above the header", "cause": "outside-table",
                  "detail": "Pets of the year", "place": "pets.csv:1", "record": {"id": null}})")));
  EXPECT_THAT(causes(project.rejects("pets")), ElementsAre(Cause::no_text, Cause::other));
  EXPECT_THAT(project.output({"why", "cat"}), HasSubstr("pets.csv:3 (data row 1)"));
  EXPECT_EQ(json(project.output({"why", "duck", "--json"}))["cause"], "no-text");
}

TEST_F(Causes, ASourcesDropsDoNotChangeItsShareOfRejects) {
  EXPECT_EQ(run_with_limit("70%").version.rejected, 2);
  EXPECT_THAT(error_of([&] { run_with_limit("60%"); }), HasSubstr("rejected 2 of 3 records"));
}

TEST_F(Causes, ALineThatIsNoRecordHasItsCauseUnderApply) {
  EXPECT_THAT(causes(apply_stage("filter", {"under=07"}, "{broken\n").rejects),
              ElementsAre(Cause::not_a_record));
  EXPECT_THAT(causes(apply_stage("sample", {"count=1"}, "[]\n{\"id\": 1}\n").rejects),
              ElementsAre(Cause::not_a_record, Cause::no_text));
}

// The fixture is a project that version 0.1.0 ran. Its model and its command log each use.
TEST_F(Causes, AStoreWithoutThemGainsThemForFreeAndKeepsItsVersions) {
  const std::string fixture = source_path("tests/fixtures/store-without-causes.tar.gz");
  ASSERT_EQ(run_process({"tar", "-xf", fixture, "-C", project.path()}).status, 0);
  const std::string spent = project.read("spent.log");
  const std::string log = project.output({"log"});
  EXPECT_THAT(column(project.drops("kept"), "reason"), ElementsAre("filtered out by 'year'"));
  EXPECT_THAT(causes(project.drops("kept")), ElementsAre(Cause::other));
  EXPECT_THAT(project.output({"status"}), HasSubstr("stored without causes"));

  const Value run = project.run();
  EXPECT_EQ(run["kept"]["computed"], 1);
  EXPECT_THAT(causes(project.drops("kept")), ElementsAre(Cause::filtered_out));
  EXPECT_THAT(causes(project.rejects("picked")), ElementsAre(Cause::no_text));
  EXPECT_EQ(project.read("spent.log"), spent);
  EXPECT_EQ(project.output({"log"}), log);
  EXPECT_EQ(figures(project.run(), "computed"), "cells=0 kept=0 answers=0 picked=0 own=0");
}

TEST_F(Causes, EachHasACodeOfItsOwnAndARowInTheManual) {
  const std::string manual = read_file(source_path("docs/options.md"));
  std::string table = "| cause | meaning |\n|---|---|\n";
  std::set<std::string_view> codes;
  for (unsigned number = 0; number <= UINT8_MAX; ++number) {
    const auto cause = static_cast<Cause>(number);
    if (cause_from_code(code_of(cause)) != cause) continue;
    EXPECT_EQ(number, codes.size()) << "a cause before " << cause << " has no code";
    codes.insert(code_of(cause));
    table += fmt::format("| `{}` | {} |\n", code_of(cause), label_of(cause));
  }
  EXPECT_THAT(manual + "\n", HasSubstr(table + "\n"));
}

}  // namespace
}  // namespace transcreate::testing
