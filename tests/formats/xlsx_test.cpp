#include "core/strings.hpp"
#include "formats/xlsx/number_format.hpp"
#include "formats/xlsx/sheet.hpp"
#include "support/loading.hpp"
#include "support/paths.hpp"
#include "support/records.hpp"
#include "support/workbook.hpp"

namespace transcreate::testing {
namespace {

class Xlsx : public ::testing::Test {
 protected:
  /// Every row, the first included, as `a|b/1|2`.
  std::string rows_of(const std::string& path, std::string_view sheet = {}) {
    notices = {};
    Input input(path);
    const std::unique_ptr<RowSource> source = xlsx::sheet_rows(input, sheet, notices);
    std::vector<std::string> rows;
    for (RawRow row; source->next(row);) {
      if (!row.cells.empty()) rows.push_back(join(row.cells, "|"));
    }
    return join(rows, "/");
  }
  std::string real(const std::string& name, std::string_view sheet = {}) {
    return rows_of(data_path("formats/xlsx/" + name + ".xlsx"), sheet);
  }
  std::string write(std::string_view sheet) {
    return scratch.write("in.xlsx", zip_of(workbook_parts(sheet)));
  }

  Scratch scratch;
  Notices notices;
};

TEST(NumberFormat, ShowsNumbersAsTheSheetDoes) {
  const std::vector<std::array<const char*, 3>> cases = {
      {"General", "5.0999999999999996", "5.1"},
      {"General", "1.23456789012E+17", "123456789012000000"},
      {"General", "12345678901234567890", "12345678901234567890"},
      {"General", "-7.0000000000000007E-2", "-0.07"},
      {"General", "0.0", "0"},
      {"@", "701", "701"},
      {"0000", "701", "0701"},
      {"00", "701", "701"},
      {"000\\-0000", "12345", "001-2345"},
      {"0.00", "1.0049999999999999", "1.01"},
      {"0.0#", "9.999", "10.0"},
      {"#,##0", "-1234567.5", "-1,234,568"},
      {"0.0%", "0.256", "25.6%"},
      {"#,##0\"원\"", "25000", "25,000원"},
      {"[$€-407]#,##0.00;[Red]\\(#,##0.00\\)", "-5", "(5.00)"},
      {R"(_-* #,##0_-;\-* #,##0_-;_-* "-"_-)", "1200", "1,200"},
      {"\"No. \"General", "4", "No. 4"},
      {"0.00E+00", "1500", "1500"},
      {"m/d/yy", "59", "1900-02-28"},
      {"yyyy\"년\" m\"월\" d\"일\"", "45292.75", "2024-01-01"},
      {"[$-409]d-mmm-yy h:mm AM/PM;@", "45292.999999", "2024-01-02T00:00:00"},
      {"h:mm", "0.4375", "10:30:00"},
  };
  for (const auto& [code, stored, shown] : cases) {
    EXPECT_EQ(xlsx::NumberFormat(code).show(stored, xlsx::Epoch::from_1900), shown) << code;
  }
}

TEST_F(Xlsx, ReadsWorkbooksOfRealPrograms) {
  SKIP_WITHOUT_SHARED_DATA();
  EXPECT_EQ(real("date"), "2021-01-01|15/2021-01-02|16/255:10:10|17");
  EXPECT_EQ(real("date_1904"), real("date"));
  EXPECT_THAT(real("date_iso"),
              ::testing::StartsWith("2021-01-01/2021-01-01T10:10:10/10:10:10/This"));
  EXPECT_EQ(real("has_x000D_"), "ABC\r\nDEF");
  EXPECT_EQ(real("rph"), "課きく　毛こ");
  EXPECT_THAT(real("inlineStr_with_value"), ::testing::StartsWith("NN|"));
  EXPECT_EQ(real("richtext-namespaced"),
            "inline string\nLine 2\nLine 3|||||||shared string\nLine 2\nLine 3");
  EXPECT_EQ(real("merge_cells"), "Row Merge||Not Merged/Column Merge|Chunk Merged");
  EXPECT_THAT(real("merged_range"), ::testing::StartsWith("A1|B1|C1||E1|F1|G1|H1/A3|B3"));
  EXPECT_EQ(real("errors"), "#DIV/0!/#NAME?/#VALUE!/#NULL!/#REF!/#NUM!/#N/A");
  EXPECT_THAT(notices.all(),
              Contains(HasSubstr("errors.xlsx:1: column 1 shows the error #DIV/0!")));
}

TEST_F(Xlsx, TakesTheFirstVisibleSheetAndMentionsTheOthers) {
  SKIP_WITHOUT_SHARED_DATA();
  EXPECT_THAT(real("any_sheets"), ::testing::StartsWith("1|2/3|4/5|6/This workbook"));
  EXPECT_THAT(notices.all(),
              ElementsAre(HasSubstr("'Visible'; set `sheet` for 'Hidden' (hidden)")));
  EXPECT_EQ(real("merged_range", "sheet2"), real("merged_range", "2"));
  EXPECT_NE(real("merged_range", "2"), real("merged_range"));
  EXPECT_THAT(error_of([&] { real("any_sheets", "Nope"); }), HasSubstr("one of Visible, Hidden"));
}

TEST_F(Xlsx, ASideFileHasItsTitleSkippedAndItsMergesFilled) {
  const SmallTable table = load_table(write(R"(<sheetData>
    <row r="1"><c r="B1" t="str"><v>Cases of 2024</v></c></row>
    <row r="3"><c r="B3" t="str"><v>code</v></c><c t="str"><v>day</v></c></row>
    <row r="4"><c r="B4" s="1"><f>700+1</f><v>701</v></c><c s="2"><v>45292</v></c></row>
    <row r="5"><c r="C5" t="inlineStr"><is><t>_x005F_x0041_ _xD83D__xDE00_</t></is></c></row>
    </sheetData><mergeCells><mergeCell ref="B4:B5"/></mergeCells>)"));
  EXPECT_THAT(table.header, ElementsAre("code", "day"));
  ASSERT_EQ(table.rows.size(), 2U);
  EXPECT_THAT(table.rows[0].cells, ElementsAre("0701", "2024-01-01"));
  EXPECT_THAT(table.rows[1].cells, ElementsAre("0701", "_x0041_ 😀"));
  EXPECT_EQ(table.rows[1].line, 5U);
}

TEST_F(Xlsx, AFormulaThatWasNeverComputedIsNotAnEmptyCell) {
  const std::string path =
      write(R"(<row><c t="str"><v>n</v></c></row><row><c><f>1+1</f><v/></c></row>)");
  EXPECT_THAT(error_of([&] { load_table(path); }), HasSubstr(":2: the formula in column 1"));
}

TEST_F(Xlsx, RefusesEntitiesDeepNestingAndDamage) {
  auto parts = workbook_parts("<row><c t='str'><v>&outside;</v></c></row>");
  parts["xl/one.xml"].insert(0, "<!DOCTYPE w [<!ENTITY outside SYSTEM 'file://" +
                                    scratch.write("other.txt", "x") + "'>]>");
  const auto error_reading = [&](const std::string& path) {
    return error_of([&] { rows_of(path); });
  };
  EXPECT_THAT(error_reading(scratch.write("in.xlsx", zip_of(parts))),
              HasSubstr("declares entities"));
  EXPECT_THAT(error_reading(write(replace_all(std::string(300, 'a'), "a", "<a>"))),
              HasSubstr("256 levels"));
  EXPECT_THAT(error_reading(write("<row><c r='XFE1'><v>1</v></c></row>")),
              HasSubstr("16384 columns"));
  EXPECT_THAT(error_reading(write("<row><c t='s'><v>9</v></c></row>")), HasSubstr("damaged"));
  EXPECT_THAT(error_reading(scratch.write("in.xlsx", zip_of(parts).substr(0, 200))),
              HasSubstr("damaged"));
  EXPECT_THAT(error_reading(scratch.write("in.xlsx", zip_of({{"a.csv", "a"}}))),
              HasSubstr("no XLSX workbook"));
}

TEST_F(Xlsx, AFormulaWithoutAValueIsAProblemOfItsRow) {
  Input input(write(R"(<sheetData><row><c><f>1+1</f></c></row></sheetData>)"));
  RawRow row;
  ASSERT_TRUE(xlsx::sheet_rows(input, {}, notices)->next(row));
  EXPECT_EQ(row.problem.value_or(Problem()).cause, Cause::formula_without_value);
}

}  // namespace
}  // namespace transcreate::testing
