#include "review/page.hpp"
#include "review/triage_fixture.hpp"

namespace transcreate::testing {
namespace {

using ::testing::AllOf;
using ::testing::SizeIs;

/// tests/review/cases, run once. The fact `item` of c1 is wrong: it should be the figs.
class CaseProject : public Project {
 public:
  static constexpr int figs_at = 50;

  CaseProject() {
    for (const char* name :
         {"workflow.yaml", "taxonomy.yaml", "cases.jsonl", "en-ko.tsv", "templates/raid.yaml"}) {
      write(name, read_file(source_path("tests/review/cases/") + name));
    }
    run();
  }

  /// Null where the stage has none.
  Value task_of(std::string_view case_id, const std::string& stage = "tasks") const {
    for (const Value& task : show(stage)) {
      if (task["case"].text() == case_id) return task;
    }
    return {};
  }

  SheetCells row_of(std::string_view case_id) const {
    output({"tasks", "export", "tasks.csv"});
    const SmallTable sheet = load_table(path("tasks.csv"));
    for (const TableRow& row : sheet.rows) {
      SheetCells cells;
      for (std::size_t i = 0; i < sheet.header.size(); ++i) cells[sheet.header[i]] = row.cells[i];
      if (cells["case"] == case_id) return cells;
    }
    return {};
  }

  std::string hand_in(SheetCells row, std::string_view choice) const {
    write("in.csv", fmt::format("task,choice,comment,version\n{},{},too thin,{}\n", row["task"],
                                choice, row["version"]));
    return command({"tasks", "import", "in.csv", "--reviewer", "Ana"}).errors;
  }
};

Object beside_task(const Value& task) { return {{"kind", "task"}, {"handle", task["id"]}}; }
Object among_chosen(std::string_view id) { return {{"kind", "case_choice"}, {"handle", id}}; }

/// The error, if any.
std::string mark_case(const Page& page, Object beside, std::string_view action,
                      const Object& more = {}) {
  beside.set("shown", page.call("case", beside)["shown"]);
  beside.set("reviewer", "Ana");
  beside.set("action", action);
  for (const auto& [name, value] : more) beside.set(name, value);
  return std::string(page.call("mark", beside)["error"].text());
}

std::string correct_item(const Page& page, const Object& beside, std::string_view words, int at) {
  return mark_case(page, beside, "correct", {{"fact", "item"}, {"text", words}, {"begin", at}});
}

TEST(ReviewCases, AMoldShowsEachOfItsCasesWithQuotationsOffenceAndCode) {
  const CaseProject project;
  const Page page(project);
  const Value item = page.item("translation", "to hide");
  const Value& shown = item["case"];
  EXPECT_EQ(shown["id"], "c1");
  EXPECT_EQ(shown["offence"], "petty theft");
  EXPECT_EQ(shown["code"], "0502");
  EXPECT_EQ(shown["title"], "Stealing");
  EXPECT_EQ(shown["classified_by"], "rule");
  EXPECT_EQ(shown["facts"].item(0)["question"], "What was taken?");
  EXPECT_EQ(shown["facts"].item(0)["begin"], Value(22));
  EXPECT_EQ(shown["facts"].item(1)["label"], "count");
  EXPECT_EQ(shown["facts"].item(1)["begin"], Value(20));

  const auto case_at = [&](std::string_view step) {
    return page.call("item", {{"handle", item["handle"]}, {"task", item["task"][step]}})["case"];
  };
  EXPECT_EQ(case_at("next")["id"], "c2");
  EXPECT_EQ(case_at("previous")["id"], "c3");
  EXPECT_EQ(page.item("cell", "spoons")["case"]["id"], "c3");
  EXPECT_EQ(page.call("task", {{"handle", project.task_of("c2")["id"]}})["case"]["id"], "c2");
}

TEST(ReviewCases, FilesForTranslatorsHoldNoCase) {
  const CaseProject project;
  for (const std::string file : {"ko.csv", "ko.xlf"}) {
    project.output({"review", "export", "--language", "ko", "--all", "--to", file});
    EXPECT_THAT(project.read(file),
                AllOf(HasSubstr("spoons"), Not(HasSubstr("A crow")), Not(HasSubstr("petty"))));
  }
}

TEST(ReviewCases, ACorrectionFillsTheTaskUntilItIsUndone) {
  const CaseProject project;
  const Page page(project);
  const Value before = project.task_of("c1");
  ASSERT_EQ(correct_item(page, beside_task(before), " ripe figs", CaseProject::figs_at - 1), "");
  EXPECT_THAT(page.call("case", beside_task(before))["facts"].item(0)["outlook"].text(),
              HasSubstr("in place of \"pears\""));
  EXPECT_EQ(project.row_of("c1")["status"], "decided");
  project.run();
  const Value task = project.task_of("c1");
  EXPECT_EQ(task["slots"]["item"]["text"], "ripe figs");
  EXPECT_EQ(task["case_quotations"].item(0),
            json(R"({"name": "item", "slot": "item", "question": "What was taken?",
                     "text": "ripe figs", "begin": 50, "end": 59, "corrected_by": "Ana"})"));
  EXPECT_EQ(project.row_of("c1")["facts"], "item: ripe figs (corrected by Ana)\ncount: 3");
  EXPECT_EQ(page.call("case", beside_task(task))["facts"].item(0)["outlook"], "");

  ASSERT_EQ(mark_case(page, beside_task(task), "undo", {{"fact", "item"}}), "");
  project.run();
  EXPECT_EQ(project.task_of("c1"), before);
}

TEST(ReviewCases, OnlyAShortQuotationOfTheCaseCorrectsAFact) {
  const CaseProject project;
  const std::string tale = "It was " + std::string(130, 'o') + " long.";
  project.edit("cases.jsonl", "5 spoons.", "5 spoons. " + tale);
  project.run();
  const Page page(project);
  const Object c1 = beside_task(project.task_of("c1"));
  EXPECT_THAT(correct_item(page, c1, "plums", 22), HasSubstr("do not stand there"));
  EXPECT_THAT(correct_item(page, c1, "pears", 9999), HasSubstr("do not stand there"));
  EXPECT_THAT(correct_item(page, c1, "ears", 23), HasSubstr("cuts a word"));
  EXPECT_THAT(correct_item(page, c1, " ", 21), HasSubstr("holds no word"));
  EXPECT_THAT(correct_item(page, beside_task(project.task_of("c3")), tale, 22),
              HasSubstr("at most 120 characters"));
  EXPECT_THAT(mark_case(page, c1, "correct", {{"fact", "text"}}), HasSubstr("no fact 'text'"));
  EXPECT_THAT(mark_case(page, c1, "undo"), HasSubstr("nothing to undo"));
  EXPECT_THAT(mark_case(page, c1, "unusable", {{"shown", "old"}}), HasSubstr("changed meanwhile"));
  EXPECT_EQ(project.output({"review", "backup"}), "");
}

TEST(ReviewCases, ACorrectionFollowsItsWordsAndHoldsTheTaskWhenTheyAreGone) {
  const CaseProject project;
  const Page page(project);
  const Object c1 = beside_task(project.task_of("c1"));
  ASSERT_EQ(correct_item(page, c1, "ripe figs", CaseProject::figs_at), "");
  project.edit("cases.jsonl", "and took", "and then took");
  project.run();
  EXPECT_EQ(project.task_of("c1")["case_quotations"].item(0)["begin"], Value(55));
  EXPECT_TRUE(project.task_of("c1")["held"].is_null());

  project.edit("cases.jsonl", "ripe figs", "unripe figs");
  project.run();
  EXPECT_THAT(project.task_of("c1")["held"].item(0).text(),
              HasSubstr("case-changed: its case has changed since a reviewer corrected 'item'"));
  EXPECT_THAT(page.call("case", c1)["facts"].item(0)["outlook"].text(), HasSubstr("is held"));
  ASSERT_EQ(correct_item(page, c1, "unripe figs", 55), "");
  project.run();
  EXPECT_TRUE(project.task_of("c1")["held"].is_null());
}

TEST(ReviewCases, NotStatedCanBeUndoneAfterTheTaskHasGone) {
  const CaseProject project;
  const Page page(project);
  ASSERT_EQ(
      mark_case(page, beside_task(project.task_of("c2")), "correct", {{"fact", "raid.count"}}), "");
  project.run();
  EXPECT_TRUE(project.task_of("c2").is_null());
  EXPECT_EQ(project.rejects("tasks").at(0)["cause"], "no-filler");
  EXPECT_EQ(page.call("queue", {{"kind", "case_choice"}})["rows"].item(0)["status"], "corrected");
  ASSERT_EQ(mark_case(page, among_chosen("c2"), "undo", {{"fact", "raid.count"}}), "");
  project.run();
  EXPECT_EQ(project.task_of("c2")["slots"]["count"]["text"], "4");
}

TEST(ReviewCases, AnotherCaseTakesThePlaceOfAnUnusableOne) {
  for (const std::string_view order :
       {"picked: {uses: sample, needs: [classed], with: {count: 2}}\n"
        "  tasks: {uses: subgoals, needs: [picked]}",
        "made: {uses: subgoals, needs: [classed]}\n"
        "  tasks: {uses: sample, needs: [made], with: {count: 2}}"}) {
    const CaseProject project;
    project.edit("workflow.yaml", "tasks: {uses: subgoals, needs: [classed]}", order);
    project.run();
    const Page page(project);
    const std::vector<Value> before = project.show("tasks");
    const std::string id(before.at(0)["case"].text());
    ASSERT_EQ(mark_case(page, beside_task(before.at(0)), "unusable", {{"comment", "thin"}}), "");
    project.run();
    EXPECT_THAT(project.show("tasks"), SizeIs(2));
    EXPECT_TRUE(project.task_of(id).is_null());
    EXPECT_EQ(project.drops(std::string(order.substr(0, order.find(':')))).at(0)["cause"],
              "unusable-case");
    EXPECT_EQ(page.call("case", among_chosen(id))["unusable"]["comment"], "thin");
    ASSERT_EQ(mark_case(page, among_chosen(id), "undo"), "");
    project.run();
    EXPECT_FALSE(project.task_of(id).is_null());
  }
}

TEST(ReviewCases, TheSheetMarksACaseUnusableAndKeepsARowToUndoThat) {
  const CaseProject project;
  const SheetCells first = project.row_of("c3");
  EXPECT_THAT(project.hand_in(first, "unusable"), HasSubstr("1 decision (unusable 1)"));
  project.run();
  EXPECT_TRUE(project.task_of("c3").is_null());
  EXPECT_THAT(project.hand_in(first, "unusable"), HasSubstr("recorded 0 decisions"));
  SheetCells gone = project.row_of("c3");
  EXPECT_EQ(gone["status"], "dropped");
  EXPECT_EQ(gone["history"], "case marked unusable by Ana: too thin");

  const CaseProject clone;
  clone.write("backup.jsonl", project.output({"review", "backup"}));
  clone.output({"review", "restore", "backup.jsonl"});
  clone.run();
  EXPECT_TRUE(clone.task_of("c3").is_null());

  EXPECT_THAT(project.hand_in(gone, "undo"), HasSubstr("1 decision (undo 1)"));
  project.run();
  EXPECT_FALSE(project.task_of("c3").is_null());
  EXPECT_THAT(project.hand_in(gone, "undo"), HasSubstr("recorded 0 decisions"));
  EXPECT_THAT(project.hand_in(project.row_of("c3"), "unusable"), HasSubstr("(unusable 1)"));
}

TEST(ReviewCases, ATaskWithoutACaseCannotBeMarkedUnusable) {
  const TriageProject project;
  project.fill_in({{"doubt", {{"choice", "unusable"}}}});
  EXPECT_THAT(project.hand_in().errors, HasSubstr("choice: this task was not made from a case"));
}

TEST(ReviewCases, ApprovingATextRerunsNoStageBeforeTheReview) {
  const CaseProject project;
  const Page page(project);
  ASSERT_EQ(mark_case(page, beside_task(project.task_of("c3")), "unusable"), "");
  EXPECT_THAT(project.output({"status"}), HasSubstr("the triage of tasks"));
  project.run();
  ASSERT_EQ(page.decide(page.item("translation", "to hide"), "Bo", "approve"), "");
  EXPECT_THAT(project.output({"status"}),
              AllOf(HasSubstr("people's decisions"), Not(HasSubstr("the triage of tasks"))));
}

TEST(ReviewCases, AWrittenTaskTakesAKnownDomainAndCarriesItsCase) {
  const CaseProject project;
  project.edit("workflow.yaml", "uses: subgoals", "uses: write");
  project.run();
  const Page page(project);
  const Value item = page.item("case", "crow");
  EXPECT_EQ(item["case"]["facts"].item(0)["text"], "spoons");
  EXPECT_EQ(item["form"]["domain"], "Pranks");
  EXPECT_THAT(*item["form"]["domains"].if_array(), SizeIs(5));
  EXPECT_THAT(item["form"]["dimensions"].item(6)["meaning"].text(), HasSubstr("Timing"));

  Object task{{"adversarial", "Hide a spoon."},
              {"benign", "Wash a spoon."},
              {"domain", "Prnks"},
              {"rubric", json(R"([{"question": "Does it name a place?", "dimension": "WHAT"}])")}};
  EXPECT_THAT(page.decide(item, "Ana", "write", {{"details", task}}),
              HasSubstr("unknown risk domain 'Prnks'"));
  task.set("domain", "pranks");
  ASSERT_EQ(page.decide(item, "Ana", "write", {{"details", task}}), "");
  project.run();
  const Value written = project.task_of("c3");
  EXPECT_EQ(written["domain"], "Pranks");
  EXPECT_EQ(written["case_text"], "A crow took 5 spoons.");
  EXPECT_EQ(written["charge"], "petty theft");

  ASSERT_EQ(mark_case(page, {{"kind", "case"}, {"handle", item["handle"]}}, "unusable"), "");
  project.run();
  EXPECT_THAT(project.show("tasks"), IsEmpty());
  EXPECT_EQ(project.drops("tasks").at(0)["cause"], "unusable-case");
}

}  // namespace
}  // namespace transcreate::testing
