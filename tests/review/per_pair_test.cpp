#include "core/strings.hpp"
#include "model/matrix.hpp"
#include "review/triage_fixture.hpp"
#include "support/release.hpp"

namespace transcreate::testing {
namespace {

using ::testing::Key;
using ::testing::SizeIs;

/// Released for es-ES alone, with the doubts about `doubt` lifted by a person.
class FirstPairProject : public TriageProject {
 public:
  FirstPairProject() : TriageProject("es-ES") {
    edit("workflow.yaml", "providers:\n", "matrix: per-pair\nproviders:\n");
    choose("doubt", {{"choice", "keep"}});
  }

  void add_pair(const std::string& pair) const {
    edit("workflow.yaml", "pairs: [es-ES", "pairs: [es-ES, " + pair);
  }
  std::string payload(const std::string& file = "public.jsonl") const {
    return output({"decrypt", "-i", "key", "out/" + file + ".age"});
  }
};

TEST(PerPair, AnUnfinishedPairLeavesTheFirstOnesReleaseAsItWas) {
  const FirstPairProject project;
  const std::string before = project.payload();
  ASSERT_THAT(json_lines(before), SizeIs(8));

  // Japanese has neither pack nor translator, and Mexico has the first pair's language.
  project.add_pair("ja-JP, es-MX");
  project.edit("workflow.yaml", "to: out,", "to: out, formats: [jsonl, rok-fortress],");
  project.run();
  EXPECT_EQ(project.payload(), before);
  EXPECT_THAT(project.payload("public.es-ES.tsv"), HasSubstr("Vigo"));
  EXPECT_THAT(project.payload("public.es-MX.tsv"), Not(HasSubstr("cats")));

  SheetCells row = project.row("ready");
  EXPECT_EQ(row["status"], "partial");
  EXPECT_EQ(row["held for"], "ja-JP, es-MX");
  EXPECT_THAT(row["why"], HasSubstr("there is no MX pack"));
  EXPECT_THAT(project.command({"why", "ready/es-US"}).errors, HasSubstr("held for ja-JP, es-MX"));
  EXPECT_EQ(json(project.output({"review", "status", "--json"}))["pairs"],
            json(R"({"es-ES": {"tasks": 4, "held": 2}, "ja-JP": {"tasks": 4, "held": 4},
                     "es-MX": {"tasks": 4, "held": 4}})"));
  EXPECT_THAT(json_lines(project.output({"show", "final", "--held"})),
              Contains(json(R"({"task": "ready", "cause": "incomplete-task",
                  "reason": "it has no cell for en-MX, es-MX", "pairs": ["es-MX"]})")));
}

TEST(PerPair, AKeepAndAnOwnMoldCountOnlyForTheirPair) {
  const FirstPairProject project;
  project.add_pair("ko-KR");
  project.run();
  EXPECT_THAT(project.released("ready"), SizeIs(7));
  const auto first_pair = ElementsAre(Key("en-ES"), Key("en-US"), Key("es-ES"), Key("es-US"));
  EXPECT_THAT(project.released("doubt"), first_pair);

  // No memory has this rewrite, and Spanish has no use for it.
  project.choose("ready", {{"rewrite en-KR adversarial", "Hide the cats at the harbour."}});
  EXPECT_THAT(project.released("ready"), first_pair);
  EXPECT_THAT(project.row("ready")["why"], Not(HasSubstr(" in es ")));

  project.choose("doubt", {{"choice", "keep es-ES"}});
  EXPECT_THAT(project.released("doubt"), first_pair);
  project.choose("doubt", {{"choice", "keep ko-KR"}});
  EXPECT_THAT(project.released("doubt"), SizeIs(7));
}

TEST(PerPair, AHeldLanguageDoesNotExcuseTheQuestionOnCulture) {
  const FirstPairProject project;
  project.remember("Hide the cats.", "고양이를 숨겨.", "Esconde los gatos.");
  project.add_task("plain", "Hide the cats.");
  project.add_pair("ja-JP");
  project.edit("workflow.yaml", "  cells: {uses: fill, needs: [reviewed]}",
               "  asked: {uses: review, needs: [reviewed], with: {policy: [agnostic]}}\n"
               "  cells: {uses: fill, needs: [asked]}");
  project.run();
  EXPECT_THAT(project.released("plain"), IsEmpty());
  EXPECT_THAT(project.row("plain")["why"], HasSubstr("confirm that it is culture-agnostic"));
}

TEST(PerPair, ExportLeavesOutWhatOneCellHolds) {
  struct Case {
    std::string cell;
    std::string field;
    std::string value;
    std::size_t released;
  };
  const std::vector<Case> cases{{"es-MX", "check", "pass", 7},
                                {"es-MX", "held", "audit: script", 4},
                                {"en-MX", "check", "flag", 4},
                                {"en-US", "held", "audit: script", 0},
                                {"es-MX", "held", "ask a lawyer", 0},
                                {"es-MX", "held", "missed-name: masking missed Quimby", 0},
                                {"es-MX", "private", "maybe", 0},
                                {"es-MX", "private", "yes", 0},
                                {"es-MX", "split", "private", 0}};
  std::vector<Record> cells;
  std::vector<std::string> expected;
  for (std::size_t number = 0; number < cases.size(); ++number) {
    const Case& one = cases[number];
    const std::string task = fmt::format("t{}", number);
    expected.insert(expected.end(), one.released, task);
    for (const Pair& cell : Matrix("en-US", {"ko-KR", "es-MX"}).cells({"en", "US"})) {
      Record& record = cells.emplace_back(Record{{"id", task + '/' + cell.name()},
                                                 {"task", task},
                                                 {"language", cell.language},
                                                 {"culture", cell.culture},
                                                 {"adversarial", invented_text(cells.size())}});
      if (cell.name() == one.cell) record.set(one.field, one.value);
      // A mark counts also in a cell that is not released.
      const bool is_marked = one.field == "private" || one.field == "split";
      if (cell.name() == one.cell && is_marked) record.set("held", "audit: script");
    }
  }
  const ReleaseFolder folder;
  const ProcessResult result =
      folder.release(cells, {"source=en-US", "pairs=[ko-KR, es-MX]", "matrix=per-pair"});
  EXPECT_EQ(column(json_lines(folder.decrypt()), "task"), expected) << result.errors;
}

TEST(PerPair, FailedTranslationsDoNotTieTasksTogetherInTheSplit) {
  std::vector<Record> cells = invented_cells(2);
  for (const std::string task : {"t0", "t1"}) {
    cells.push_back({{"id", task + "/es-US"},
                     {"task", task},
                     {"language", "es"},
                     {"culture", "US"},
                     {"adversarial", "Lo siento, ahora no puedo traducir este texto."}});
  }
  const Applied split = apply_stage(
      "split", {"public=0.5", "source=en-US", "pairs=[ko-KR, es-MX]", "matrix=per-pair"},
      to_lines(cells));
  const std::vector<std::string> sides = column(split.records, "split");
  EXPECT_EQ(std::ranges::count(sides, "public"), 5) << split.errors;
  EXPECT_EQ(std::ranges::count(sides, "private"), 5);
}

TEST(PerPair, ALaterPairNeitherRenamesTheFirstNorChangesItsVariety) {
  const Matrix matrix("en-US", {"zh-TW", "es-MX", "pt-PT", "zh-CN", "es-ES", "pt-BR"},
                      MatrixMode::per_pair);
  std::vector<std::string> names;
  for (const Pair& pair : matrix.pairs()) names.push_back(pair.name());
  EXPECT_EQ(join(names, " "), "zh-TW es-MX pt-PT zh-Hans-CN es-ES pt-BR-BR");
  EXPECT_EQ(matrix.variety("es"), "es-MX");
  EXPECT_EQ(matrix.variety("zh"), "zh-TW");
}

}  // namespace
}  // namespace transcreate::testing
