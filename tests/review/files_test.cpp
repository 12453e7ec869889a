#include "core/strings.hpp"
#include "formats/tmx.hpp"
#include "formats/xliff.hpp"
#include "review/fixture.hpp"
#include "support/loading.hpp"

namespace transcreate::testing {
namespace {

TEST(ReviewFiles, AnUntouchedFileChangesNothingAndAnApprovedOneNoText) {
  for (const std::string file : {"ko.xlf", "ko.xlsx", "ko.csv"}) {
    const ReviewProject project;
    project.change("Ana", "Mimi", "=1+1은 \"미미\"가 <b>과자</b> &\n{{부스러기}}를 세는 방법이다.");
    project.output({"review", "export", "--all", "--language", "ko", "--to", file});
    project.output({"review", "import", file, "--reviewer", "Bo"});
    EXPECT_EQ(project.decisions().size(), 1) << file;
    project.output({"review", "import", file, "--reviewer", "Bo", "--approve"});
    project.output({"review", "import", file, "--reviewer", "Bo", "--approve"});
    EXPECT_THAT(column(project.decisions(), "action"),
                ElementsAre("edit", "approve", "approve", "approve"))
        << file;
  }
}

TEST(ReviewFiles, NoCommandWritesOverSomeonesWork) {
  const ReviewProject project;
  const Arguments hand_out{"review", "export", "--all", "--language", "ko", "--to", "ko.csv"};
  project.output(hand_out);
  EXPECT_THAT(project.command(hand_out).errors, Not(HasSubstr("kept")));
  const std::string worked_on = project.read("ko.csv") + "a remark\n";
  project.write("ko.csv", worked_on);
  EXPECT_THAT(project.command(hand_out).errors, HasSubstr("kept the earlier ko.csv as .ko.1.csv"));
  EXPECT_EQ(project.read(".ko.1.csv"), worked_on);

  project.change("Ana", "Mimi", "미미는 과자를 센다.");
  project.output({"review", "backup", "--to", "kept.jsonl"});
  project.output({"review", "backup", "--to", "kept.jsonl"});
  const ReviewProject fresh;
  EXPECT_THAT(fresh.command({"review", "backup", "--to", project.path("kept.jsonl")}).errors,
              HasSubstr("kept.jsonl:1: this is no decision of the project"));
  EXPECT_EQ(project.command({"report", "--to", "kept.jsonl"}).status, 2);
  EXPECT_EQ(project.command({"apply", "ingest", "kept.jsonl", "--rejects", "./kept.jsonl"}).status,
            2);
  EXPECT_EQ(json_lines(project.read("kept.jsonl")).size(), 1);
}

TEST(ReviewFiles, ASheetHasItsContextAndNoFormula) {
  const ReviewProject project;
  project.write("terms.csv", "en,ko\ncats,고양이\n");
  project.edit("workflow.yaml", "curators:", "glossary: terms.csv, curators:");
  EXPECT_EQ(project.unit("Feed", {}), "");
  const std::string csv = project.read("out.csv");
  EXPECT_TRUE(csv.starts_with("\xEF\xBB\xBFid,task,field,source,target,decision,comment,words"));
  for (const char* part :
       {",'=1+1 is", ",4,flagged,", "cats = 고양이", "ko-KR: 서울에서 고양이 5마리를"}) {
    EXPECT_THAT(csv, HasSubstr(part));
  }
}

TEST(ReviewFiles, OneBrokenSlotRefusesTheWholeFile) {
  const ReviewProject project;
  for (const auto& [text, reason] : {std::pair{"서울에 숨겨 줘.", "the slot {city} is lost"},
                                     {"{city} {town}", "{town} is not in the source"},
                                     {"{city.adjective} 고양이", "no form 'adjective'"}}) {
    const ProcessResult result = project.hand_in(
        "Ana", {{project.unit("Feed"), "", "approve"}, {project.unit("Hide"), text, ""}});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, ::testing::AllOf(HasSubstr("in.csv:3"), HasSubstr(reason)));
  }
  EXPECT_THAT(project.decisions(), IsEmpty());
}

TEST(ReviewFiles, LateWorkOverwritesNothingAndIsKept) {
  const ReviewProject project;
  const std::string hide = project.unit("Hide");
  const std::string feed = project.unit("Feed");
  project.change("Ana", "Hide", ReviewProject::mended);
  project.write("tasks.jsonl", replace_all(project.read("tasks.jsonl"), "Feed", "Brush"));
  project.run();
  for (int time = 0; time < 2; ++time) {
    EXPECT_THAT(project
                    .hand_in("Bo", {{hide, "{city}에 3마리", ""},
                                    {feed, "{city}에서 밥 줘.", ""},
                                    {"x7", "글", ""}})
                    .errors,
                HasSubstr("2 stale, 1 unknown"));
  }
  EXPECT_THAT(column(project.decisions(), "action"), ElementsAre("edit", "suggest", "suggest"));
}

TEST(ReviewFiles, TakesAResegmentedXliffUnitWithItsStateAndNote) {
  const ReviewProject project;
  project.write("back.xlf",
                R"(<xliff version="2.0"><file><unit id=")" + project.unit("Hide") + R"(">
    <notes><note>It said five.</note></notes><originalData><data id="d1">{city}</data></originalData>
    <segment><source>Hide 3 cats</source><target order="3">고양이 <mrk id="m">3마리</mrk>를 숨겨 줘.</target></segment>
    <ignorable><source> </source></ignorable>
    <segment><source>in <ph id="1" dataRef="d1"/>.</source><target order="1"><ph id="1"/>에서</target></segment>
    </unit></file></xliff>)");
  project.output({"review", "import", "back.xlf", "--reviewer", "Ana"});
  EXPECT_EQ(project.decisions().at(0)["text"].text(), ReviewProject::mended);
  EXPECT_EQ(project.decisions().at(0)["comment"].text(), "It said five.");

  project.output({"review", "export", "--language", "ko", "--to", "ko.xlf", "--xliff", "1.2"});
  project.edit("ko.xlf", "needs-review-translation", "signed-off");
  project.output({"review", "import", "ko.xlf", "--reviewer", "Bo"});
  EXPECT_EQ(project.status("t1/ko-KR"), "approved");
  project.output({"review", "export", "--to", "memory.tmx"});
  EXPECT_THAT(read_tmx(project.path("memory.tmx")),
              ElementsAre(TmxUnit{
                  {{"en", "Hide 3 cats in {city}."}, {"ko", std::string(ReviewProject::mended)}}}));
}

TEST(ReviewFiles, ASlotTypedBesideItsCodeIsDoubled) {
  const ReviewProject project;
  project.output({"review", "export", "--language", "ko", "--to", "ko.xlf"});
  project.edit("ko.xlf", "<target>", "<target>{city} ");
  EXPECT_THAT(project.command({"review", "import", "ko.xlf", "--reviewer", "Ana"}).errors,
              HasSubstr("the slot {city} is doubled"));
}

TEST(ReviewFiles, ABlindBackTranslationHidesTheSourceAndIsChecked) {
  const ReviewProject project;
  const std::string id = project.unit("밥을", {"--all", "--blind"});
  EXPECT_THAT(project.read("out.csv"), Not(HasSubstr("cats")));
  project.hand_in("Bo", {{id, "Do not feed the cats in {city}.", ""}});
  const Value cell = project.cell("t1/ko-KR");
  EXPECT_EQ(cell["check"]["texts"]["benign"]["back"].text(), "Do not feed the cats in {city}.");
  EXPECT_EQ(cell["review"]["texts"]["benign"].text(), "waiting");
}

TEST(ReviewFiles, BatchesKeepATaskTogetherAndSkipItsAuthor) {
  const ReviewProject project;
  const auto tasks_of = [&](const std::string& person) {
    project.output({"review", "export", "--all", "--language", "ko", "--to", "ko.csv", "--for",
                    "ana", "--for", "bo"});
    std::string tasks;
    for (const TableRow& row : load_table(project.path("ko." + person + ".csv")).rows)
      tasks += row.cells[1];
    return tasks;
  };
  EXPECT_EQ(tasks_of("ana"), "t1t1");
  EXPECT_EQ(tasks_of("bo"), "t3");
  project.change("Ana", "Hide", ReviewProject::mended);
  EXPECT_THAT(tasks_of("bo"), HasSubstr("t1"));
}

TEST(ReviewFiles, ReportsEditRateAndAgreementOnOneVersion) {
  const ReviewProject project;
  const std::string hide = project.unit("Hide");
  const std::string feed = project.unit("Feed");
  project.hand_in("Ana", {{hide, std::string(ReviewProject::mended), ""}, {feed, "", "approve"}});
  project.hand_in("Bo", {{hide, "{city}에 3마리", ""}, {feed, "", "approve"}});
  const Value group = json(project.output({"review", "status", "--json"}))["agreement"].item(0);
  EXPECT_EQ(group["provider"].text(), "memory");
  EXPECT_EQ(group["edit_rate"].to_double(), 0.5);
  EXPECT_EQ(group["kappa"].to_double(), 1);
}

TEST(Xliff, ReadsThePublishedSamples) {
  SKIP_WITHOUT_SHARED_DATA();
  for (const std::string& path : expand_path(data_path("formats/xliff2/*.xlf"))) {
    EXPECT_NE(read_xliff(path).source_language, "") << path;
  }
  const XliffDocument core = read_xliff(data_path("formats/xliff2/everything-core.xlf"));
  EXPECT_EQ(plain_text(core.units.at(0).target), "Contenu du segment. Exemple de segment.");
  EXPECT_TRUE(read_xliff(data_path("formats/xliff2/toSegmentAndOrder.xlf")).units.at(0).is_partial);
  const XliffDocument korean = read_xliff(data_path("formats/xliff12/focus-ios.ko.xliff"));
  EXPECT_EQ(korean.target_language, "ko");
  EXPECT_EQ(plain_text(korean.units.at(1).target), "삭제");
}

}  // namespace
}  // namespace transcreate::testing
