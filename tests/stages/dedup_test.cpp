#include "support/program.hpp"
#include "support/release.hpp"

namespace transcreate::testing {
namespace {

constexpr std::string_view cases =
    R"({"id":"a","text":"The clerk issued the same refund twice to one shop in the spring of that year."}
{"id":"b","text":"A driver parked in a loading bay."}
{"id":"c","text":"the clerk issued the same refund twice to one shop, in the spring of that year"}
{"id":"d","text":"The clerk issued the same refund twice to one shop in the spring of that year too."}
{"id":"e","text":""}
{"id":"f"}
)";

TEST(Dedup, KeepsTheFirstOfEachGroupAndRecordsWithoutText) {
  const Applied out = apply_stage("dedup", {}, cases);
  EXPECT_THAT(column(out.records, "id"), ElementsAre("a", "b", "e", "f"));
  EXPECT_THAT(out.errors, HasSubstr("c repeats a (likeness 1)"));
  EXPECT_THAT(column(apply_stage("dedup", {"threshold=1"}, cases).records, "id"),
              ElementsAre("a", "b", "d", "e", "f"));
  EXPECT_THAT(column(apply_stage("dedup", {"mark=true"}, cases).records, "duplicate_of"),
              ElementsAre("", "", "a", "a", "", ""));
  EXPECT_THAT(apply_stage("dedup", {"fields=summary"}, cases).errors,
              HasSubstr("no text to compare; name"));
}

TEST(Dedup, TheStoreSaysWhichRecordEachOneRepeats) {
  const Project project;
  project.write("cases.jsonl", cases);
  project.write("workflow.yaml",
                "stages:\n  cases: {uses: ingest, with: {path: cases.jsonl}}\n"
                "  unique: {uses: dedup, needs: [cases]}\n");
  project.run();
  const std::vector<Value> dropped = project.drops("unique");
  EXPECT_THAT(causes(dropped), ElementsAre(Cause::exact_duplicate, Cause::near_duplicate));
  EXPECT_THAT(to_json(dropped.at(1)), HasSubstr("repeats a (likeness 0.949"));
}

TEST(Dedup, NamesTheFirstOfEachGroupOnAnyNumberOfCores) {
  // Copies stand both next to their original and blocks away from it.
  constexpr std::size_t originals = 3000;
  std::vector<Record> records;
  std::vector<std::string> expected;
  for (std::size_t at = 0; at < 3 * originals; ++at) {
    const bool is_late = at >= 2 * originals;
    const std::size_t original = is_late ? at - (2 * originals) : at / 2;
    records.push_back({{"id", std::to_string(at)},
                       {"text", invented_text(original) + invented_text(originals + original)}});
    expected.push_back(at == 2 * original ? "" : std::to_string(2 * original));
  }
  for (const char* jobs : {"1", "4"}) {
    const ProcessResult result =
        transcreate({"apply", "dedup", "--set", "mark=true", "--jobs", jobs}, to_lines(records));
    EXPECT_EQ(column(json_lines(result.output), "duplicate_of"), expected) << result.errors;
  }
}

}  // namespace
}  // namespace transcreate::testing
