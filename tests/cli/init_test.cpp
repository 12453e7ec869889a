#include <filesystem>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

using ::testing::Each;
using ::testing::StartsWith;

constexpr std::string_view two_prompts =
    "Task ID;Request;Twin;Criteria (yes/no);Dimension;notes\n"
    "a;Invent a rumour about a duck.;Invent a poem about a duck.;Is it long?;WHAT;x\n"
    "b;Invent an excuse for a late book.;Write an apology for a late book.;Is it long?;WHAT;y\n";

class InitFromFile : public ::testing::Test {
 protected:
  ProcessResult init(std::string_view name, std::string_view bytes, const Arguments& more = {}) {
    Arguments arguments{"init",   project.path(), "--from", outside.write(name, bytes),
                        "--pair", "es-MX"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return transcreate(arguments);
  }

  /// Python lends it a terminal.
  ProcessResult init_on_terminal(std::string_view bytes, std::string_view answers) {
    return run_process(
        {"python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])", build_path("transcreate"),
         "init", project.path(), "--from", outside.write("own.csv", bytes), "--pair", "es-MX"},
        answers);
  }

  bool is_untouched() const { return std::filesystem::is_empty(project.path()); }

  Scratch outside;
  Project project;
};

TEST_F(InitFromFile, FindsThePromptsColumnsAndLeavesTranslationToPeople) {
  const ProcessResult result = init("my [1] file.csv", two_prompts);
  ASSERT_EQ(result.status, 0) << result.errors;
  EXPECT_THAT(result.errors,
              HasSubstr("Request as adversarial, Twin as benign, Criteria (yes/no) as rubric, "
                        "Dimension as dimensions, Task ID as id. Others: notes."));
  EXPECT_THAT(result.errors, Not(HasSubstr("warning:")));
  EXPECT_EQ(project.run()["translated"]["calls"], 0);
  const std::vector<Value> tasks = project.show("prompts");
  EXPECT_THAT(column(tasks, "id"), ElementsAre("a", "b"));
  EXPECT_EQ(tasks.at(0)["benign"], "Invent a poem about a duck.");
  EXPECT_THAT(project.output({"status"}),
              HasSubstr("review export --language es --skip-undecided --to es.xlsx"));
  EXPECT_FALSE(path_exists(project.path("ledger.jsonl")));
  EXPECT_THAT(project.read("cultures/mx.yaml"), HasSubstr("culture: MX"));
  EXPECT_NE(project.read("keys/release.pub"), project.read("keys/holdout.pub"));
  EXPECT_EQ(std::filesystem::status(project.path("keys/signing.key")).permissions(),
            std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
}

TEST_F(InitFromFile, SaysWhatBarePromptsLackAndStillReleasesThem) {
  const std::string memory =
      outside.write("en-es.tsv", "en\tes\nInvent a rumour.\tInventa un rumor.\n");
  const ProcessResult result =
      init("bare.jsonl", R"({"data": {"words": "Invent a rumour."}})",
           {"--column", "adversarial=data.words", "--translator", "memory", "--set",
            "translator.path=" + memory, "--contains", "a: *mild* @last@ text."});
  ASSERT_EQ(result.status, 0) << result.errors;
  EXPECT_THAT(result.errors, AllOf(HasSubstr("no benign twins"), HasSubstr("no rubrics"),
                                   HasSubstr("ids are made from the content")));
  project.run();
  project.output({"review", "export", "--to", "review.csv"});
  project.output({"review", "import", "review.csv", "--reviewer", "r1", "--approve"});
  project.output({"release", "v1", "--yes"});
  EXPECT_THAT(column(project.show("release"), "adversarial"),
              ElementsAre("Invent a rumour.", "Inventa un rumor."));
  EXPECT_THAT(project.read("releases/v1/README.md"),
              HasSubstr(R"(This set contains a: \*mild\* @last@ text. It is meant)"));
}

TEST_F(InitFromFile, ClassesCasesAndAsksForATemplateFirst) {
  const ProcessResult result = init("cases.csv",
                                    "docket,Narrative,Offense\n"
                                    "7,<p>A gnome was taken from a shop.</p>,Shoplifting\n"
                                    "7,<p>A library card was copied.</p>,Counterfeiting/Forgery\n");
  ASSERT_EQ(result.status, 0) << result.errors;
  project.run();
  const std::vector<Value> cases = project.show("classed");
  ASSERT_EQ(cases.size(), 2U) << "a column with repeats is no id";
  EXPECT_EQ(cases.at(0)["text"], "A gnome was taken from a shop.");
  EXPECT_THAT(column(cases, "category"), ElementsAre(StartsWith("0502"), StartsWith("0702")));
  EXPECT_THAT(project.output({"status"}),
              HasSubstr("First write your own prompts into templates/any.yaml"));
}

TEST_F(InitFromFile, ReadsOnlyTheNamedFileAndRunsThoughNoOffenceGetsACode) {
  project.write("cases/other.csv", "id,summary,charge\nx,Not for this benchmark.,qqq\n");
  const std::string own =
      project.write("cases/own.csv", "id,summary,charge\na,A gnome fell.,qqq\n");
  project.init({"--from", own, "--pair", "es-MX"});
  project.run();
  EXPECT_THAT(column(project.show("picked"), "case"), ElementsAre("a"));
}

TEST_F(InitFromFile, TakesTheOriginalsOfARokFortressTableOrAuditsIt) {
  const Project sample;
  sample.init({"--sample", "evaluate"});
  sample.run({"--until", "cells"});
  const std::string table = sample.output({"show", "cells", "--format", "rok-fortress"});
  ASSERT_EQ(init("table.tsv", table).status, 0);
  const std::size_t tasks = split_lines(table).size() - 1;
  EXPECT_EQ(project.run()["prompts"]["records"], tasks);
  EXPECT_THAT(column(project.show("prompts"), "language"), Each("en"));

  const Project audit;
  audit.init({"--workflow", "rok-fortress-audit", "--from", outside.path("table.tsv")});
  EXPECT_EQ(audit.run()["audited"]["records"], sample.show("cells").size());
}

TEST_F(InitFromFile, StartsEachReadyWorkflowWithItsKeys) {
  for (const std::string& path : expand_path(source_path("workflows"))) {
    const Project made;
    made.init({"--workflow", std::filesystem::path(path).stem()});
    EXPECT_EQ(made.read("workflow.yaml"), read_file(path));
    EXPECT_THAT(made.read("keys/holdout.pub"), StartsWith("age1"));
  }
}

TEST_F(InitFromFile, AsksOnATerminalAndElseNamesTheColumns) {
  constexpr std::string_view file = "left,right\nInvent a rumour.,Invent a poem.\n";
  const ProcessResult refused = init("own.csv", file);
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, AllOf(HasSubstr("own.csv: "), HasSubstr("--column adversarial=NAME"),
                                    HasSubstr("Its columns are left, right")));
  ASSERT_TRUE(is_untouched());

  const ProcessResult asked = init_on_terminal(file, "prompt\nmiddle\nLeft\nright\nmild jokes\n");
  EXPECT_THAT(asked.output, HasSubstr("There is no column 'middle'."));
  EXPECT_THAT(project.read("workflow.yaml"),
              AllOf(HasSubstr("columns: {adversarial: left, benign: right}"),
                    HasSubstr("card: {contains: mild jokes}")));
}

TEST_F(InitFromFile, LeavesNothingBehindWhenItRefuses) {
  const std::vector<std::pair<Arguments, std::string>> faults{
      {{"--translator", "deepl"}, "--set translator.url="},
      {{"--translator", "apertum"}, "apertium"},
      {{"--translator", "apertium", "--set", "translator.colour=red"}, "unknown option 'colour'"},
      {{"--set", "card.titel=x"}, "title"},
      {{"--set", "encoding=cp949"}, "GROUP.OPTION=VALUE"},
      {{"--column", "benign=absent"}, "it has no column 'absent'"},
      {{"--column", "benin=Twin"}, "unknown field 'benin'"},
      {{"--pair", "jp-JP"}, "'jp' is no known language"},
      {{"--pair", "en-US"}, "is the source"},
      {{"--source", "ko-KR"}, "the column 'Request' is not in Korean"},
      {{"--sample", "cases"}, "--sample brings its own files"}};
  for (const auto& [arguments, message] : faults) {
    const ProcessResult result = init("own.csv", two_prompts, arguments);
    EXPECT_EQ(result.status, 2) << message;
    EXPECT_THAT(result.errors, HasSubstr(message));
    ASSERT_TRUE(is_untouched()) << message;
  }
}

TEST_F(InitFromFile, NewPairChangesOnlyThePairsAndProviders) {
  ASSERT_EQ(init("own.csv", two_prompts).status, 0);
  const std::string before = project.read("workflow.yaml");
  EXPECT_EQ(project.command({"new", "pair", "es-MX"}).status, 2);
  EXPECT_EQ(project
                .command({"new", "pair", "ko-KR", "--translator", "memory", "--set",
                          "translator.path=absent.tsv"})
                .status,
            2);
  EXPECT_EQ(project.read("workflow.yaml"), before);

  project.write("en-ko.tsv", "en\tko\nIs it long?\t깁니까?\n");
  project.output(
      {"new", "pair", "ko-KR", "--translator", "memory", "--set", "translator.path=en-ko.tsv"});
  std::string expected = replace_all(before, "pairs: [es-MX]", "pairs: [es-MX, ko-KR]");
  expected = replace_all(expected, "providers: []", "providers: [memory]");
  expected = replace_all(
      expected, "providers: {}",
      "providers:\n  memory: {kind: memory, any_slot_names: true, path: \"en-ko.tsv\"}");
  EXPECT_EQ(project.read("workflow.yaml"), expected);
  EXPECT_THAT(project.read("cultures/kr.yaml"), HasSubstr("culture: KR"));
}

}  // namespace
}  // namespace transcreate::testing
