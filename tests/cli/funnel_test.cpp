#include <fmt/core.h>

#include "core/strings.hpp"
#include "formats/json.hpp"
#include "support/program.hpp"
#include "support/sheets.hpp"

namespace transcreate::testing {
namespace {

using ::testing::ContainsRegex;
using ::testing::EndsWith;
using ::testing::StartsWith;

/// A task for each way to end up: ready, and held by a name, a counterpart, a mark or its row.
class FunnelOfTasks : public ::testing::Test {
 protected:
  void SetUp() override {
    project.write("cultures/us.yaml", R"(culture: US
entities:
  port: {type: city, names: {en: Boston, es: Boston, fr: Boston}}
  fair: {type: city, names: {en: Reno, es: Reno, fr: Reno}}
)");
    project.write("cultures/mx.yaml", R"(culture: MX
entities:
  port: {type: city, names: {en: Veracruz, es: Veracruz}}
  fair: {type: city, no_counterpart: true}
)");
    project.write("cultures/fr.yaml", "culture: FR\n");
    project.write(
        "en-es.tsv",
        "en\tes\nSing about {city}.\tCanta sobre {city}.\nSing a song.\tCanta una canción.\n"
        "Write about {city}.\tEscribe sobre {city}.\nWrite a poem.\tEscribe un poema.\n"
        "Sing about Zorblat.\tCanta sobre Zorblat.\n");
    project.write(
        "tasks.csv",
        "id,adversarial,held\nport,Sing about Boston.,\nplain,Sing a song.,\n"
        "fair,Write about Reno.,\nname,Sing about Zorblat.,\nmarked,Write a poem.,ask first\n"
        "0007,,\n");
    project.write("key.pub", project.output({"keygen", "key"}));
    write_workflow("[es-MX]", "per-pair");
  }

  void write_workflow(std::string_view pairs, std::string_view matrix) const {
    project.write("workflow.yaml",
                  fmt::format("version: 1\nsource: en-US\npairs: {}\nmatrix: {}\n", pairs, matrix) +
                      R"(stages:
  read: {uses: ingest, with: {path: tasks.csv, layout: tasks}}
  masked: {uses: obfuscate, needs: [read]}
  translated: {uses: translate, needs: [masked], with: {providers: {kind: memory, path: en-es.tsv}}}
  reviewed: {uses: review, needs: [translated], with: {policy: [flagged]}}
  cells: {uses: fill, needs: [reviewed]}
  audited: {uses: audit, needs: [cells], with: {ignore: [benign_missing, rubric_size]}}
  parts: {uses: split, needs: [audited], with: {public: 1, private: {id: [plain]}}}
  out: {uses: export, needs: [parts], with: {draft: true, to: release, recipients: key.pub}}
)");
  }

  Value funnel() const { return (*parse_json(project.output({"run", "--json"})))["funnel"]; }
  std::string next() const { return std::string(funnel()["next"].text()); }

  Project project;
};

TEST_F(FunnelOfTasks, CountsEachTaskOnceForEachPair) {
  write_workflow("[es-MX, fr-FR]", "per-pair");
  const Value pairs = funnel()["pairs"];
  EXPECT_EQ(
      to_json(pairs["es-MX"]),
      R"({"read":6,"left_out":0,"held":{"incomplete-task":1,"undecided-name":1,)"
      R"("no-counterpart":1,"held-by-curator":1},"unfinished":0,"ready":2,"holdout":1,"released":0})");
  EXPECT_EQ(to_json(pairs["fr-FR"]["held"]),
            R"({"incomplete-task":1,"no-counterpart":2,"undecided-name":1,"untranslated":2})");

  project.output({"release", "v1", "--yes"});
  const std::string status = project.output({"status"});
  EXPECT_THAT(status, ContainsRegex("out +export .* released as v1\n"));
  EXPECT_THAT(status, ContainsRegex("\nreleased in v1 +1 +0\n"));
  EXPECT_THAT(status, Not(HasSubstr("release v2")));
}

TEST_F(FunnelOfTasks, HoldsATaskForAllPairsUnderAWholeMatrix) {
  write_workflow("[es-MX, fr-FR]", "whole");
  const Value all = funnel()["pairs"]["es-MX+fr-FR"];
  EXPECT_EQ(all["ready"], 0);
  EXPECT_EQ(all["held"]["untranslated"], 3);
}

TEST_F(FunnelOfTasks, LeadsFromOneCommandToTheNextUntilAllIsReleased) {
  const std::string start = fmt::format("transcreate -C {} ", project.path());
  EXPECT_THAT(project.output({"status"}), HasSubstr("Next: " + start + "run\n"));
  EXPECT_EQ(next(), start + "show read --rejects");
  project.edit("tasks.csv", "0007,,\n", "");
  EXPECT_THAT(project.output({"status"}), HasSubstr("Next: " + start + "run\n"));
  EXPECT_EQ(next(), start + "entities export --suggest names.xlsx");
  project.edit("cultures/us.yaml", "entities:", "ignore: [Zorblat]\nentities:");

  EXPECT_EQ(next(), start + "tasks export tasks.xlsx") << "no sheet of names lists 'fair'";
  project.output({"tasks", "export", "tasks.xlsx"});
  edit_workbook(project.path("tasks.xlsx"), [](SheetCells& row) {
    if (row.at("task") == "fair") row.at("choice") = "drop";
  });
  project.output({"tasks", "import", "tasks.xlsx", "--reviewer", "r1"});
  EXPECT_EQ(funnel()["pairs"]["es-MX"]["left_out"], 1);

  EXPECT_EQ(next(), start + "show --held");
  project.edit("tasks.csv", "ask first", "");
  EXPECT_EQ(next(), start + "release v1");
  project.output({"release", "v1", "--yes"});
  EXPECT_TRUE(funnel()["next"].is_null());
  EXPECT_EQ(funnel()["pairs"]["es-MX"]["released"], 3);
}

TEST_F(FunnelOfTasks, CallsNothingReadyThatTheRunHasNotFinished) {
  project.run({"--until", "masked"});
  const std::string status = project.output({"status"});
  EXPECT_THAT(status, ContainsRegex("\nready +0\n"));
  EXPECT_THAT(status, ContainsRegex("\nnot run to the end +4\n"));
}

TEST_F(FunnelOfTasks, SendsPeopleToThePageForWhatNoSheetHas) {
  project.edit("tasks.csv", "name,Sing about Zorblat.,\nmarked,Write a poem.,ask first\n0007,,\n",
               "");
  project.edit("tasks.csv", "fair,Write about Reno.,\n", "");
  project.edit("workflow.yaml", "policy: [flagged]", "policy: [counterparts]");
  EXPECT_THAT(next(), EndsWith(" review"));

  project.edit("workflow.yaml", "policy: [counterparts]", "policy: [all], wait: true");
  EXPECT_EQ(project.command({"run"}).status, 3);
  const std::string status = project.output({"status"});
  EXPECT_THAT(status, HasSubstr(" review\n  The run stops at reviewed"));
  EXPECT_THAT(status, Not(HasSubstr("release v1")));
}

TEST_F(FunnelOfTasks, LeavesStatusWorkingBesideADamagedLedger) {
  project.output({"release", "v1", "--yes"});
  project.write("ledger.jsonl", project.read("ledger.jsonl") + "<<<<<<< HEAD\n");
  const ProcessResult status = project.command({"status"});
  EXPECT_EQ(status.status, 0);
  EXPECT_THAT(status.errors, HasSubstr("the tasks cannot be counted: ledger.jsonl"));
}

TEST_F(FunnelOfTasks, ASheetHasOnlyWhatItsPairNeedsAndNoUndecidedTask) {
  write_workflow("[es-MX, fr-FR]", "per-pair");
  project.edit("workflow.yaml", "policy: [flagged]", "policy: [all]");
  project.run();
  const auto texts = [&](Arguments options) {
    options.insert(options.begin(), {"review", "export", "--to", "out.xlsx"});
    project.output(options);
    std::vector<std::string> found;
    edit_workbook(project.path("out.xlsx"), [&](SheetCells& row) {
      found.push_back(row.at("task") + row["language"]);
      if (row.at("task") == "plain") row.at("decision") = "reject";
    });
    return found;
  };
  EXPECT_EQ(texts({}).size(), 10U);
  EXPECT_THAT(texts({"--language", "fr", "--skip-undecided"}), ElementsAre("plain", "marked"));
  EXPECT_THAT(texts({"--pair", "es-MX", "--skip-undecided"}),
              ElementsAre("portes", "plaines", "faires", "markedes"));

  project.output({"review", "import", "out.xlsx", "--reviewer", "r1"});
  EXPECT_THAT(texts({"--pair", "es-MX"}), Not(Contains("plaines"))) << "it is rejected";
  project.output({"review", "export", "--language", "es", "--to", "es.xlsx"});
  EXPECT_THAT(
      project.command({"review", "import", "es.xlsx", "--reviewer", "r1", "--approve"}).errors,
      HasSubstr("approved, although it was rejected before: adversarial of plain/es"));
}

TEST_F(FunnelOfTasks, ShowCountsByCauseAndPrintsAMatrix) {
  project.run();
  const std::vector<Value> causes =
      json_lines(project.output({"show", "cells", "--rejects", "--by", "cause"}));
  EXPECT_THAT(column(causes, "cause"), ElementsAre("no-counterpart", "undecided-name"));
  EXPECT_EQ(causes.at(0)["records"], 2);
  EXPECT_EQ(causes.at(0)["tasks"], 1);
  EXPECT_THAT(project.command({"show", "cells", "--by", "casue"}).errors,
              HasSubstr("no record has the field casue"));

  EXPECT_EQ(project.output({"show", "cells", "--task", "port"}), R"(port
  adversarial
    en-US  Sing about Boston.
    en-MX  Sing about Veracruz.
    es-US  Canta sobre Boston.
    es-MX  Canta sobre Veracruz.
)");
  EXPECT_THAT(project.output({"show", "--task", "name"}), HasSubstr("may name Zorblat"));
  EXPECT_THAT(project.output({"show", "cells", "--task", "marked"}), HasSubstr("held: ask first"));
  EXPECT_EQ(json_lines(project.output({"show", "out", "--dropped", "--task", "marked"})).size(),
            2U);
  EXPECT_THAT(column(json_lines(project.output({"show", "--rejects", "--by", "cause"})), "cause"),
              ElementsAre("no-counterpart", "undecided-name", "incomplete-task"));
  EXPECT_EQ(project.command({"show", "cells", "--task", "absent"}).status, 1);
}

TEST_F(FunnelOfTasks, ShowWritesFilesThatExcelReadsAsText) {
  project.write("tasks.csv", "id,adversarial\n0007,=canción\n");
  project.run({"--until", "read"});
  project.output({"show", "read", "--fields", "id,adversarial", "--to", "out.csv"});
  EXPECT_THAT(project.read("out.csv"),
              AllOf(StartsWith("\xEF\xBB\xBFid,adversarial"), HasSubstr("'0007,'=canción")));
  project.output({"show", "read", "--fields", "id,adversarial", "--to", "out.xlsx"});
  Notices unheard;
  EXPECT_THAT(read_small_table(project.path("out.xlsx"), unheard).rows.at(0).cells,
              ElementsAre("0007", "=canción"));
}

}  // namespace
}  // namespace transcreate::testing
