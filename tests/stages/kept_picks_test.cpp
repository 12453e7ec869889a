#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "support/release.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

using Ids = std::vector<std::string>;
using ::testing::IsSupersetOf;

class KeptPicks : public ::testing::Test {
 protected:
  KeptPicks() {
    add_cases("a", 0, 30);
    add_cases("b", 30, 50);
    add_cases("c", 50, 60);
    project.write("workflow.yaml", R"(stages:
  cases: {uses: ingest, with: {path: cases.jsonl}}
  picked: {uses: sample, needs: [cases], with: {count: 12, by: kind, keep: picks.jsonl}}
)");
  }

  void add_cases(std::string_view kind, std::size_t from, std::size_t to) {
    for (std::size_t n = from; n < to; ++n) {
      const std::string text = invented_text(n % 7) + ' ' + invented_text(100 + n);
      cases.push_back({{"id", fmt::format("{}{}", kind, n)}, {"kind", kind}, {"text", text}});
    }
    project.write("cases.jsonl", to_lines(cases));
  }

  void remove_cases(const std::function<bool(std::string_view)>& is_gone) const {
    std::vector<Record> rest = cases;
    std::erase_if(rest, [&](const Record& one) { return is_gone(one.text("id")); });
    project.write("cases.jsonl", to_lines(rest));
  }

  Ids picks(const Arguments& arguments = {}) const {
    project.run(arguments);
    return column(project.show("picked"), "id");
  }

  Project project;
  std::vector<Record> cases;
};

TEST_F(KeptPicks, StayWhenCasesAreAddedAlsoInAFreshClone) {
  const Ids first = picks();
  const std::string file = project.read("picks.jsonl");
  EXPECT_EQ(first,
            column(apply_stage("sample", {"count=12", "by=kind"}, to_lines(cases)).records, "id"));
  EXPECT_EQ(figures(project.run(), "computed"), "cases=0 picked=0");

  add_cases("c", 60, 120);
  EXPECT_EQ(picks(), first);
  std::filesystem::remove_all(project.path(".transcreate"));
  EXPECT_EQ(picks(), first);
  EXPECT_EQ(project.read("picks.jsonl"), file);

  std::filesystem::remove(project.path("picks.jsonl"));
  EXPECT_NE(picks(), first);
}

TEST_F(KeptPicks, AreNotFixedByATrialWithOtherSettings) {
  const Ids trial = picks({"--set", "picked.method=random"});
  EXPECT_FALSE(std::filesystem::exists(project.path("picks.jsonl")));
  EXPECT_NE(picks(), trial);
}

TEST_F(KeptPicks, OneOfItsGroupStandsInWhileAPickIsGone) {
  for (const char* method : {"facility-location", "farthest-first", "random"}) {
    project.write("workflow.yaml", fmt::format(R"(stages:
  cases: {{uses: ingest, with: {{path: cases.jsonl}}}}
  picked: {{uses: sample, needs: [cases], with: {{count: 12, by: kind, method: {0}, keep: {0}.jsonl}}}}
)",
                                               method));
    const Ids first = picks();
    const std::string gone = *std::ranges::max_element(first);
    remove_cases([&](std::string_view id) { return id == gone; });
    EXPECT_THAT(to_json(project.run()["picked"]["warnings"]), HasSubstr(gone));
    Ids second = picks();
    std::string& stand_in = *std::ranges::mismatch(second, first).in1;
    EXPECT_EQ(stand_in[0], 'c');
    EXPECT_THAT(first, Not(Contains(stand_in)));
    stand_in = gone;
    EXPECT_EQ(second, first);

    project.write("cases.jsonl", to_lines(cases));
    EXPECT_EQ(picks(), first);
  }
}

TEST_F(KeptPicks, OtherGroupsStandInForOneThatIsGone) {
  Ids first = picks();
  remove_cases([](std::string_view id) { return id[0] == 'c'; });
  EXPECT_EQ(std::erase_if(first, [](const std::string& id) { return id[0] == 'c'; }), 2);
  const Ids second = picks();
  EXPECT_EQ(std::set(second.begin(), second.end()).size(), 12);
  EXPECT_THAT(second, IsSupersetOf(first));
}

TEST_F(KeptPicks, FollowTheCountDownAndUp) {
  const Ids first = picks();
  EXPECT_EQ(picks({"--set", "picked.count=5"}), Ids(first.begin(), first.begin() + 5));
  EXPECT_EQ(picks(), first);

  add_cases("d", 60, 80);
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("'d' has 0 of 3"));
  const Ids more = picks({"--set", "picked.count=16"});
  ASSERT_EQ(more.size(), 16);
  EXPECT_EQ(Ids(more.begin(), more.begin() + 12), first);
  EXPECT_EQ(std::ranges::count(more, 'd', [](const std::string& id) { return id[0]; }), 4);
}

TEST_F(KeptPicks, NewOnesCoverWhatTheKeptOnesDoNot) {
  const std::string file = project.write("own.jsonl", "{\"place\":1,\"id\":\"p1\"}\n");
  const std::string lines = R"({"id":"p1","text":"pear orchard"}
{"id":"p2","text":"pear orchard"}
{"id":"p3","text":"pear orchard"}
{"id":"p4","text":"pear orchard"}
{"id":"v","text":"violin concert"})";
  for (const char* method : {"method=facility-location", "method=farthest-first"}) {
    EXPECT_THAT(
        column(apply_stage("sample", {"count=2", "keep=" + file, method}, lines).records, "id"),
        ElementsAre("p1", "v"));
  }
  EXPECT_EQ(project.read("own.jsonl"), "{\"place\":1,\"id\":\"p1\"}\n");
}

TEST_F(KeptPicks, StartFromThePresentOnesAndNotInADryRun) {
  project.edit("workflow.yaml", ", keep: picks.jsonl", "");
  const Ids first = picks();
  project.edit("workflow.yaml", "by: kind", "by: kind, keep: picks.jsonl");
  add_cases("c", 60, 120);
  project.output({"run", "--dry-run"});
  EXPECT_FALSE(path_exists(project.path("picks.jsonl")));
  EXPECT_EQ(picks(), first);
  EXPECT_EQ(column(json_lines(project.read("picks.jsonl")), "id"), first);
}

TEST_F(KeptPicks, TakeBothSidesOfAMergeAndNameADamagedLine) {
  project.write("picks.jsonl", R"({"place":1,"id":"a1"}
<<<<<<< HEAD
{"place":2,"id":"b31"}
=======
{"place":2,"id":"a7"}
>>>>>>> other
)");
  EXPECT_THAT(picks({"--set", "picked.count=2"}), ElementsAre("a1", "b31"));
  EXPECT_THAT(picks({"--set", "picked.count=3"}), ElementsAre("a1", "b31", "a7"));

  project.write("picks.jsonl", "{\"place\":1,\"id\":\"a1\"}\n{\"id\":\"a2\"}\n");
  EXPECT_THAT(project.command({"run"}).errors, HasSubstr("picks.jsonl:2: this line is no pick"));
}

TEST_F(KeptPicks, NeedIdsOfTheirOwn) {
  const Applied out = apply_stage("sample", {"count=1", "keep=" + project.path("none.jsonl")},
                                  R"({"id":"a","text":"pear"}
{"id":"a","text":"plum"}
{"text":"fig"})");
  EXPECT_THAT(causes(out.rejects), ElementsAre(Cause::duplicate_id, Cause::no_id));
}

}  // namespace
}  // namespace transcreate::testing
