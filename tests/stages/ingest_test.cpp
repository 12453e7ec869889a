#include "core/strings.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

Applied ingest(std::string_view input, const Arguments& settings = {}) {
  return apply_stage("ingest", settings, input);
}

TEST(Ingest, RenamesTheChosenColumnsAndKeepsTheRest) {
  const Applied out =
      ingest("Case No ,id,Summary,ICCS,year\n 12345678901234567890 ,7,<p>A &amp; B</p>,0701,2020\n",
             {"id=case_no", "text=summary", "category=iccs", "strip_html=true"});
  EXPECT_THAT(out.records, ElementsAre(json(R"({"id": "12345678901234567890", "original_id": "7",
      "text": "A & B", "category": "0701", "year": "2020"})")));
}

TEST(Ingest, EveryFormatGivesTheSameCases) {
  const std::vector<Value> expected = json_lines(R"({"id":"1","text":"é"})"
                                                 "\n"
                                                 R"({"id":"2","text":"b"})"
                                                 "\n");
  for (
      const char* input : {
          "ID; Text\r\n1; e\u0301\r\n2; b\r\n",
          "\uFEFF{\"id\":1,\"text\":\"e\\u0301\"}\r\n\r\n{\"ID\":\"2\",\"text\":\"b\"}",
          R"([{"id":1,"text":"é"},{"id":2,"text":"b"}])",
          "[{\"id\":1,\"text\":\"é\"}, // by hand\n{\"id\":2,\"text\":\"b\"},]",
          "{\n \"id\": 1,\n \"text\": \"é\"\n}\n{\n \"id\": 2,\n \"text\": \"b\"\n}\n",
          R"({"id":"set","tags":[{"a":1}],"data":{"cases":[{"id":1,"text":"é"},{"id":2,"text":"b"}]}})",
      }) {
    EXPECT_EQ(ingest(input).records, expected) << input;
    EXPECT_EQ(ingest(run_process({"gzip"}, input).output).records, expected) << input;
  }
}

TEST(Ingest, FindsNestedRecordsAndFieldsByPath) {
  const char* input =
      R"({"courts": [{"cases": [{"no": 1, "body": {"parts": ["a"]}}], "staff": [{}]},
                                     {"cases": [{"no": 2, "body": {}}]}], "other": [{"x": 1}]})";
  const Applied out = ingest(input, {"records=courts.cases", "id=no", "text=body.parts.0"});
  EXPECT_THAT(out.records, ElementsAre(json(R"({"id":"1","body":{"parts":["a"]},"text":"a"})")));
  ASSERT_EQ(out.rejects.size(), 1U);
  EXPECT_THAT(to_json(out.rejects[0]), HasSubstr("no field 'body.parts.0'"));
  EXPECT_THAT(ingest(input).errors, HasSubstr("set `records` to one of courts"));
  EXPECT_THAT(ingest(input, {"records=court"}).errors, HasSubstr("no such path"));
  EXPECT_THAT(column(ingest(R"({"a": {"text": "x"}, "b": {"text": "y"}})").records, "id"),
              ElementsAre("a", "b"));
}

TEST(Ingest, ReadsTheNumbersThatPythonWritesAndJsonLacks) {
  const std::string record = R"({"id": "1", "a": NaN, "b": [Infinity,-Infinity], "c": "NaN"})";
  for (const std::string& input : {record, '[' + record + ']', "{\"cases\": [" + record + "]}"}) {
    EXPECT_THAT(
        ingest(input).records,
        ElementsAre(json(R"({"id": "1", "a": null, "b": ["Infinity", "-Infinity"], "c": "NaN"})")))
        << input;
  }
}

TEST(Ingest, TasksPassThroughWhole) {
  const std::string task =
      R"({"id":"t","culture":null,"rubric":[{"question":"Q?","votes":[true,1.50]}],"slots":{}})";
  EXPECT_THAT(ingest(task).records, ElementsAre(json(task)));
}

TEST(Ingest, MadeIdsComeFromTheContentAlone) {
  const std::vector<std::string> ids = column(ingest("text,year\na,1\nb,2\na,1\n").records, "id");
  ASSERT_EQ(ids.size(), 3U);
  EXPECT_EQ(ids[2], ids[0] + "-2");
  EXPECT_THAT(column(ingest("Year;TEXT;note\n0;new;\n2;b;\n1;a;\n").records, "id"),
              ElementsAre(::testing::_, ids[1], ids[0]));
}

TEST(Ingest, FindsADuplicateAmongManyIdsAndAcrossFiles) {
  const Scratch scratch;
  std::string many = "id\n";
  for (int i = 0; i < 3000; ++i) many += std::to_string(i) + '\n';
  const std::string first = scratch.write("a.csv", many);
  scratch.write("b.csv", "id\n3000\n5\n");
  const Applied out = ingest("", {"path=" + scratch.path()});
  EXPECT_EQ(out.records.size(), 3001U);
  EXPECT_THAT(column(out.rejects, "reason"), ElementsAre(HasSubstr("line 7 of " + first)));
}

TEST(Ingest, RefusesAFileThatUnpacksFarPastItsSize) {
  const std::string block = run_process({"gzip"}, std::string(4 << 20, ' ')).output;
  std::string bomb = run_process({"gzip"}, "[{\"id\": 1},").output;
  for (int i = 0; i < 500; ++i) bomb += block;
  EXPECT_THAT(ingest(bomb).errors, HasSubstr("unpacks past the limit of 128 MiB plus 200 times"));
}

TEST(Ingest, KeepsOddSpacesAndSaysSo) {
  const char* input = "id,text\n1, a\u00A0b \n2,\n";
  const Applied kept = ingest(input);
  EXPECT_EQ(kept.records.at(0)["text"], " a\u00A0b ");
  EXPECT_THAT(kept.errors, HasSubstr(":2: kept spaces around the text"));
  EXPECT_THAT(kept.errors, HasSubstr(":3: `text` is empty"));
  EXPECT_EQ(ingest(input, {"trim=true"}).records.at(0)["text"], "a b");
}

TEST(Ingest, BadRowsAreRejectsThatNameTheirLines) {
  const Applied out = ingest("id,text\na,\"x\ny\"\nb,too,long\na,again\n,none\nc,fine\n");
  EXPECT_THAT(column(out.records, "id"), ElementsAre("a", "c"));
  EXPECT_THAT(column(out.rejects, "place"),
              ElementsAre("standard input:4", "standard input:5", "standard input:6"));
  EXPECT_THAT(column(out.rejects, "reason"),
              ElementsAre(HasSubstr("3 cells"), HasSubstr("duplicate id 'a', first used on line 2"),
                          HasSubstr("id is empty")));
  EXPECT_THAT(column(out.rejects, "cause"), ElementsAre("row-misfit", "duplicate-id", "no-id"));
  EXPECT_THAT(column(ingest("id,text\na,x\na,y\n", {"make_ids=true"}).records, "original_id"),
              ElementsAre("a", "a"));

  const Applied lines = ingest("{\"text\": \"a\"\n{\"text\": \"b\"}\n[1]\n");
  EXPECT_THAT(column(lines.records, "text"), ElementsAre("b"));
  EXPECT_THAT(column(lines.rejects, "place"), ElementsAre("standard input:1", "standard input:3"));
  EXPECT_THAT(column(lines.rejects, "cause"), ElementsAre("not-a-record", "not-a-record"));
  EXPECT_THAT(column(ingest(" \n", {"format=text"}).rejects, "cause"), ElementsAre("no-text"));
  EXPECT_THAT(column(ingest("{\"a\": 1}\n{\"b\": 2}\n", {"text=a"}).rejects, "cause"),
              ElementsAre("bad-field"));
}

TEST(Ingest, AsksForTheEncodingWhereTheDetectorNamesOneThatCannotBeRead) {
  EXPECT_THAT(ingest("a\xB9,b").errors, HasSubstr("its encoding cannot be told"));
}

TEST(Ingest, WhateverIsSkippedIsACountedDrop) {
  const Project project;
  const char* table =
      "Lost things,,\nid,text,days\na,hat,2\nid,text,days\nb,coat,3\nSum,,5\nSource: desk\n";
  project.write("in/a.csv", table);
  project.write("in/b.jsonl", "{\"id\": \"c\"}\n# {\"id\": \"d\"}\n");
  project.write("workflow.yaml", "stages:\n  cases: {uses: ingest, with: {path: in}}\n");
  project.run();
  EXPECT_THAT(column(project.show("cases"), "id"), ElementsAre("a", "b", "c"));
  const std::vector<Value> dropped = json_lines(project.output({"show", "cases", "--dropped"}));
  EXPECT_THAT(column(dropped, "place"),
              ElementsAre("in/a.csv:1", "in/a.csv:4", "in/a.csv:6", "in/a.csv:7", "in/b.jsonl:2"));
  EXPECT_THAT(column(dropped, "cause"),
              ElementsAre("outside-table", "repeated-header", "outside-table", "outside-table",
                          "not-a-record"));
  EXPECT_EQ(dropped.at(2)["detail"], "Sum | 5");

  EXPECT_THAT(ingest(table).errors, HasSubstr("2 dropped: a note below the table"));
  EXPECT_THAT(ingest(table, {"header_line=2"}).errors, HasSubstr("1 dropped: a title above"));
}

TEST(Ingest, FaultsOfTheWholeFileStopIt) {
  const Applied missing = ingest("id,summary\n1,a\n", {"text=sumary"});
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(
      missing.errors,
      HasSubstr(":1: there is no column 'sumary' to take `text` from; did you mean 'summary'"));
  EXPECT_THAT(ingest("[\n{\"a\": 1}\n{\"a\": 2}]").errors, HasSubstr(":3: not JSON: expected ','"));
  EXPECT_THAT(ingest("[{\"a\": 1},\n{\"a\": \"cu").errors,
              HasSubstr(":2: not JSON: what starts here"));
  EXPECT_THAT(ingest(std::string(100'000, '[')).errors, HasSubstr("128 levels"));
  EXPECT_EQ(ingest("a\n", {"encoding=klingon"}).status, 2);
}

TEST(Ingest, ReadsFoldersOfDocuments) {
  const Scratch scratch;
  scratch.write("in/a.txt", "A refund,\r\nlate.\r\n");
  scratch.write("in/b.MD", "---\nid: m-1\ncategory: 0701\n---\n# Title\n\nBody\n");
  scratch.write("in/c/d.html",
                "<meta charset=iso-8859-2><title>T</title><p>\xA3\xF3"
                "d\xBC</p>");
  scratch.write("in/e.txt", "id\ttext\ne-1\tsaved by a spreadsheet\n");
  const Applied out = ingest("", {"path=" + scratch.path("in")});
  EXPECT_THAT(column(out.records, "text"),
              ElementsAre("A refund,\nlate.", "# Title\n\nBody", "Łódź", "saved by a spreadsheet"));
  EXPECT_THAT(column(out.records, "category"), ElementsAre("", "0701", "", ""));
  EXPECT_THAT(
      column(ingest("one, two\n\nthree\n", {"format=lines", "defaults={language: en}"}).records,
             "language"),
      ElementsAre("en", "en"));
}

TEST(Ingest, MentionsAGuessOnceForManyFiles) {
  const Scratch scratch;
  for (const char* name : {"1.csv", "2.csv", "3.csv"}) {
    scratch.write(name,
                  "text\nThe owner of the caf\xE9 said that he had found the hat in the hall.\n");
  }
  const Applied out = ingest("", {"path=" + scratch.path("*.csv")});
  EXPECT_EQ(out.records.size(), 3U);
  EXPECT_THAT(out.errors, HasSubstr("reads it (and in 2 other files)"));
}

TEST(Ingest, SaysThatParquetNeedsDuckDb) {
  const Scratch scratch;
  scratch.write("a.parquet", "PAR1\x15");
  const ProcessResult result =
      run_process({"env", "PATH=" + scratch.path(), build_path("transcreate"), "apply", "ingest",
                   scratch.path("a.parquet")});
  EXPECT_THAT(result.errors, HasSubstr("needs the `duckdb` program"));
}

TEST(Ingest, ReadsParquetThroughDuckDb) {
  const Scratch scratch;
  const std::string path = scratch.path("it's [1].parquet");
  if (!find_program("duckdb"))
    GTEST_SKIP() << "needs the duckdb program, which scripts/test installs";
  run_process({"duckdb", "-c",
               "COPY (SELECT 7 AS id, '똠' AS text, ['a'] AS tags, 'nan'::DOUBLE AS score, "
               "['nan'::FLOAT, '-inf'::FLOAT] AS more) TO '" +
                   replace_all(path, "'", "''") + "'"});
  EXPECT_EQ(transcreate({"apply", "ingest", path}).output,
            R"({"id":"7","text":"똠","tags":["a"],"score":null,"more":[null,"-Infinity"]})"
            "\n");
}

TEST(Ingest, ReadsTheRealCaseFiles) {
  SKIP_WITHOUT_SHARED_DATA();
  const Applied korean = ingest(
      "", {"path=" + data_path("cases/kr_criminal.cp949.csv"), "id=사건번호", "text=판시사항"});
  ASSERT_EQ(korean.records.size(), 3165U);
  EXPECT_EQ(korean.records[1]["id"], "2000노473");
  EXPECT_EQ(korean.records[1]["법원"], "대전고법");

  const std::string us = "path=" + data_path("cases/us_supreme_court.csv");
  const Applied cases = ingest("", {us, "text=facts", "strip_html=true"});
  ASSERT_EQ(cases.records.size(), 1425U);
  EXPECT_EQ(cases.records[0]["id"], "50613");
  EXPECT_THAT(column(cases.records, "text"), ::testing::Each(Not(HasSubstr("<p"))));
  const Applied by_docket = ingest("", {us, "id=docket"});
  EXPECT_EQ(by_docket.records.size() + by_docket.rejects.size(), 1425U);
  EXPECT_THAT(column(by_docket.rejects, "reason"), Contains(HasSubstr("duplicate id")));

  const Applied police = ingest("", {"path=" + data_path("formats/seoul_police_2023.cp949.csv")});
  ASSERT_THAT(police.records, Not(IsEmpty()));
  EXPECT_EQ(police.records[0]["장소"], "단독주택");
  EXPECT_THAT(police.rejects, IsEmpty());
}

}  // namespace
}  // namespace transcreate::testing
