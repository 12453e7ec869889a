#include <gmock/gmock.h>

#include "formats/xlsx/writer.hpp"
#include "support/offence_project.hpp"

namespace transcreate::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

std::string import_sheet(const OffenceProject& project, const std::string& sheet) {
  project.write("sheet.csv", sheet);
  return project.command({"offences", "import", "sheet.csv"}).errors;
}

TEST(OffencesImport, AddsAcceptedTypedAndCodelessRowsOnce) {
  const OffenceProject project;
  project.write("own.csv", "code,offence\n0502,Theft\n");
  project.set_up({"Theft", "Petty theft", "Petty theft", "Busking", "Retrial", "Whistling"},
                 "crosswalk: own.csv");
  project.exported();
  project.edit("sheet.csv", "50.0%,,,", "50.0%,,1,");
  project.edit("sheet.csv", "66.6%,,,", "66.6%,,,801");
  project.edit("sheet.csv", "83.3%,,,", "83.3%,,None,");
  const std::string said = project.said({"offences", "import", "sheet.csv"});
  EXPECT_THAT(said, HasSubstr("3 rows decided, 1 left open; added 3 lines to own.csv"));
  EXPECT_THAT(said, HasSubstr("3 more cases: 4 of 6 (66.6%)"));
  const std::string crosswalk =
      "code,offence,note\n0502,Theft,\n0502,Petty theft,suggested: like 'Theft'\n0801,Busking,\n"
      ",Retrial,no code\n";
  EXPECT_EQ(project.read("own.csv"), crosswalk);

  EXPECT_THAT(project.said({"offences", "import", "sheet.csv"}), HasSubstr("already held all"));
  EXPECT_EQ(project.read("own.csv"), crosswalk);
  EXPECT_THAT(column_of(project.exported(), "offence"), ElementsAre("Whistling"));
  EXPECT_EQ(project.show("classed").at(3)["category"].text(), "0801");
}

TEST(OffencesImport, MakesACrosswalkAndNamesItInTheWorkflow) {
  const OffenceProject project;
  project.set_up({"Scribbling"});
  const std::string workflow =
      "stages:\n  classed:\n    uses: classify  # by name\n    needs: [cases]\n    with:\n"
      "      rules:\n        'forg': \"0702\"\n";
  const std::string rest = "\n  # the source\n  cases: {uses: ingest, with: {path: cases.csv}}\n";
  project.write("workflow.yaml", workflow + rest);
  project.write("crosswalk.csv", "another stage's");
  EXPECT_THAT(import_sheet(project, "offence,code\nScribbling,0504\n"),
              HasSubstr("to crosswalk-2.csv, and named it in workflow.yaml"));
  EXPECT_EQ(project.read("crosswalk-2.csv"),
            "\xEF\xBB\xBFoffence,code,title,note\nScribbling,0504,Vandalism,\n");
  EXPECT_EQ(project.read("workflow.yaml"),
            workflow + "      crosswalk: \"crosswalk-2.csv\"\n" + rest);
  EXPECT_THAT(project.exported(), IsEmpty());
}

TEST(OffencesImport, LeavesAWorkbookAloneAndAddsAFileBesideIt) {
  const OffenceProject project;
  write_workbook(project.path("own.xlsx"), {{"A", {{"offence"}, {"code"}}, {{"Theft", "0502"}}}});
  const std::string workbook = project.read("own.xlsx");
  project.set_up({"Theft", "Scribbling"}, "crosswalk: own.xlsx, suggest: 2");
  import_sheet(project, "offence,code\nScribbling,0504\ntheft,502\n");
  EXPECT_EQ(project.read("own.xlsx"), workbook);
  EXPECT_THAT(column_of(project.read_rows("crosswalk.csv"), "offence"), ElementsAre("Scribbling"));
  EXPECT_THAT(project.exported(), IsEmpty());
}

TEST(OffencesImport, KeepsTheLayoutOfTheCrosswalk) {
  const OffenceProject project;
  project.write("own.csv",
                "Our crosswalk\r\n\r\npattern;ICCS;by\r\nforg;702;\"Ann;\r\nBo\"\r\n\r\n"
                "Source: the office\r\n");
  project.set_up({"Scribbling"}, "crosswalk: own.csv");
  import_sheet(project, "offence,code\n\"Scribbling; on walls\",0504\n");
  EXPECT_EQ(project.read("own.csv"),
            "Our crosswalk\r\n\r\npattern;ICCS;by;offence\r\nforg;702;\"Ann;\r\nBo\";\r\n"
            ";0504;;\"Scribbling; on walls\"\r\n\r\nSource: the office\r\n");
}

TEST(OffencesImport, KeepsTheEncodingOfTheCrosswalk) {
  const auto utf16 = [](std::string_view ascii) {
    std::string bytes = "\xFF\xFE";
    for (const char c : ascii) bytes += {c, '\0'};
    return bytes;
  };
  const OffenceProject project;
  project.write("own.tsv", utf16("offence\tcode\nTheft\t0502"));
  project.set_up({"Busking"}, "crosswalk: own.tsv");
  import_sheet(project, "offence,code\nBusking,0801\n");
  EXPECT_EQ(project.read("own.tsv"), utf16("offence\tcode\nTheft\t0502\nBusking\t0801\n"));

  const std::string fraud = "\xBB\xE7\xB1\xE2";  // 사기 in CP949
  std::string korean = "offence,code\n";
  for (int number = 0; number < 40; ++number) korean += fraud + std::to_string(number) + ",0701\n";
  project.write("own.csv", korean);
  project.set_up({"사기"}, "crosswalk: own.csv");
  EXPECT_THAT(import_sheet(project, "offence,code\nการฉ้อโกง,0701\n"),
              HasSubstr("lacks a character of the new rows; save it as UTF-8"));
  import_sheet(project, "offence,code\n사기,0701\n");
  EXPECT_EQ(project.read("own.csv"), korean + fraud + ",0701\n");
}

TEST(OffencesImport, NamesEveryBadRowAndWritesNothing) {
  const OffenceProject project;
  const std::string crosswalk = "offence,code,note\nTheft,0502,\nRetrial,,no code\n";
  project.write("own.csv", crosswalk);
  project.write("codes.csv", "code,title\n0502,A\n0504,B\n01,C\n01031,D\n1031,E\n");
  project.set_up({"Busking"}, "crosswalk: own.csv, taxonomy: codes.csv");
  const std::string errors = import_sheet(project, R"(offence,choice,code,suggestion 1
Busking,,504.0,
a,,1031,
b,,0799,
c,2,,0502 A
d,1,0504,0502 A
e,,1,0502 A
f,yes,,0502 A
,,0502,
THEFT,,0504,
busking,,0502,
Retrial,,0502,
g,1,,2 thefts
)");
  for (const std::string_view fault :
       {"sheet.csv:3: the code 1031 may be", "sheet.csv:4: unknown ICCS code '0799'",
        "sheet.csv:5: this row has no suggestion 2",
        "sheet.csv:6: 'choice' gives 0502 and 'code' gives 0504",
        "sheet.csv:7: the code 1 may be suggestion 1",
        "sheet.csv:8: 'choice' takes 1, 2, 3 or none", "sheet.csv:9: this row names no offence",
        "sheet.csv:10: 'THEFT' has the code 0504 here and the code 0502 at own.csv:2",
        "sheet.csv:11: 'busking' has the code 0502 here and the code 0504 at sheet.csv:2",
        "sheet.csv:12: 'Retrial' has the code 0502 here and no code at own.csv:3",
        "sheet.csv:13: suggestion 1 no longer starts with a code",
        "nothing was imported; mend or clear 11 rows"}) {
    EXPECT_THAT(errors, HasSubstr(fault));
  }
  EXPECT_EQ(project.read("own.csv"), crosswalk);
}

TEST(OffencesImport, NamesLikeFormulasAndNumbersComeBackUnchanged) {
  const std::vector<std::string> names{"+1 fare", "007", "=SUM(A1)", "@home"};
  for (const std::string sheet : {"sheet.csv", "sheet.tsv", "sheet.xlsx"}) {
    const OffenceProject project;
    project.set_up(names);
    project.run();
    project.said({"offences", "export", sheet});
    EXPECT_EQ(column_of(project.read_rows(sheet), "offence"), names);
  }
  const OffenceProject project;
  project.set_up(names);
  project.exported();
  EXPECT_THAT(project.read("sheet.csv"), HasSubstr("\n'=SUM(A1),"));
  for (const std::string share : {"25.0%", "50.0%", "75.0%", "100.0%"}) {
    project.edit("sheet.csv", share + ",,,", share + ",,,0801");
  }
  project.said({"offences", "import", "sheet.csv"});
  EXPECT_EQ(column_of(project.read_rows("crosswalk.csv"), "offence"), names);
  EXPECT_THAT(project.read("crosswalk.csv"), HasSubstr("\n'=SUM(A1),"));
  EXPECT_THAT(project.exported(), IsEmpty());
}

TEST(OffencesImport, SaysWhenALineOverrulesACode) {
  const OffenceProject project;
  project.set_up({"Petty theft", "Grand theft"}, "rules: {theft: '0502'}");
  project.run();
  EXPECT_THAT(import_sheet(project, "offence,code\nPetty theft,05029\n"),
              HasSubstr("0 more cases: 2 of 2 (100.0%), and replaces a code of 1 case"));
}

}  // namespace
}  // namespace transcreate::testing
