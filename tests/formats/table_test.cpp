#include "formats/table.hpp"

#include <rapidcheck.h>

#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "support/paths.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

class Table : public ::testing::Test {
 protected:
  /// The table as `a|b/1|2`.
  std::string read(std::string_view bytes, std::string_view name = "in.csv") {
    notices = {};
    const SmallTable table = read_small_table(scratch.write(name, bytes), notices, options);
    std::string shown = join(table.header, "|");
    for (const TableRow& row : table.rows) shown += '/' + join(row.cells, "|");
    return shown;
  }
  std::string error_reading(std::string_view bytes) {
    return error_of([&] { read(bytes); });
  }

  Scratch scratch;
  TableOptions options;
  Notices notices;
};

constexpr std::string_view clean = "no|facts|code/c1|a, b|0701/c2|é|0702";

TEST_F(Table, DialectsGiveTheCleanTwinInSilence) {
  for (const char* bytes : {
           "no,facts,code\nc1,\"a, b\",0701\nc2,é,0702",
           "no;facts;code\r\nc1;a, b;0701\r\nc2;e\u0301;0702\r\n",
           "no\tfacts\tcode\rc1\ta, b\t0701\rc2\té\t0702\r",
           "sep=;\nno;facts;code\nc1;a, b;0701\nc2;é;0702\n",
           "no, facts, code\nc1, \"a, b\", 0701\nc2, é, 0702\n",
           "\"no\"\t\"facts\"\t\"code\"\n\"c1\"\t\"a, b\"\t\"0701\"\n\"c2\"\t\"é\"\t\"0702\"\n",
           "\n,,,,\n,no ,,facts\u00A0,code,\n,c1,,\"a, b\",0701,\n  \n,c2,,é,0702,\n,,,,\n",
           "no,facts,code\nc1,\"a, b\",0701,\nc2,é,0702,\n",
       }) {
    EXPECT_EQ(read(bytes), clean) << bytes;
    EXPECT_THAT(notices.all(), IsEmpty()) << bytes;
  }
}

TEST_F(Table, AHeaderThatLooksLikeDataIsMentioned) {
  read("c1,a hat,0701\nc2,a coat,0702\n");
  EXPECT_THAT(notices.all(), ElementsAre(HasSubstr("it looks like data")));
  read("no,facts,2024\n1,a coat,7\n");
  EXPECT_THAT(notices.all(), IsEmpty());
}

TEST_F(Table, TitlesAndNotesAreSkippedAndMentioned) {
  const std::string table = "no,facts,code\nc1,\"a, b\",0701\nc2,é,0702\n";
  for (const char* title :
       {"Cases\n", "Cases of 2024,,\n,,\n", "Cases, by year\n\n",
        "Exported:,2024-05-01\nBy:,desk\n", "Source,registry,\nYear,2024,\n,,\n", "Case,,Class\n",
        "# one, two, three\n"}) {
    EXPECT_EQ(read(title + table), clean) << title;
    EXPECT_THAT(notices.all(), ElementsAre(HasSubstr("as a title"))) << title;
  }
  for (const char* note : {"\nCounts are provisional.\n", "Source: registry, 2024\n", "Total,,2\n",
                           "※ 잠정치,,\n출처: 경찰청,,\n", "End of report,,\n"}) {
    EXPECT_EQ(read(table + note), clean) << note;
    EXPECT_THAT(notices.all(), ElementsAre(HasSubstr("below the table"))) << note;
  }
}

TEST_F(Table, SparseDataIsNoTitleOrNote) {
  EXPECT_EQ(read("text,code\nfirst one,\nsecond one,07\nlast one,\n"),
            "text|code/first one|/second one|07/last one|");
  EXPECT_EQ(read("id,text\nc1,a\n\nc2,\n"), "id|text/c1|a/c2|");
  EXPECT_EQ(read(",text\n0,a\n1,b\n"), "column_1|text/0|a/1|b");
  EXPECT_EQ(read("en,es\nyes,sí\n\nno,no\n"), "en|es/yes|sí/no|no");
  EXPECT_EQ(read("text\none; two\nthree\nfour\n"), "text/one; two/three/four");
}

TEST_F(Table, ANarrowTableIsToldFromTheDetailsAboveIt) {
  EXPECT_EQ(read("Date,2024-01-05\nSource,Registry\n\nno,term\n5,2010\n"), "no|term/5|2010");
  EXPECT_EQ(read("Report\nBy the desk\n\nno;term\n5;2010\n\n* draft\nAsk the desk\n"),
            "no|term/5|2010");
  EXPECT_EQ(read("内容,备注\n店员两次办理了同一笔退款,已核\n司机把车停在了 A 区的装卸位,\n"),
            "内容|备注/店员两次办理了同一笔退款|已核/司机把车停在了 A 区的装卸位|");
  EXPECT_EQ(read("text,code\nfirst one,\n\nmay be a note,\n"),
            "text|code/first one|/may be a note|");
  EXPECT_THAT(notices.all(), ElementsAre(HasSubstr(":4: read the rows from here on as records")));
}

TEST_F(Table, ScatteredNotesAboveARowThatFillsEveryColumnAreTitles) {
  const std::string notes = "Kept by,,,\nthe desk,,for,now\nask,,,first\n";
  EXPECT_EQ(read(notes + "item,place,days,owner\nhat,hall,3,Ann\ncoat,yard,4,Bo\n"),
            "item|place|days|owner/hat|hall|3|Ann/coat|yard|4|Bo");
  EXPECT_THAT(notices.all(), ElementsAre(HasSubstr(":4: took this line as the header")));
  EXPECT_EQ(read(notes + "item,place,state,owner\nhat,hall,old,Ann\n"),
            "item|place|state|owner/hat|hall|old|Ann");
}

TEST_F(Table, AHeaderMayLeaveAColumnUnnamed) {
  EXPECT_EQ(read("no,,facts\n1,x,a hat\n2,y,a coat\n"), "no|column_2|facts/1|x|a hat/2|y|a coat");
  EXPECT_EQ(read(",2023,2024\nNorth,1,2\nSouth,3,4\n"), "column_1|2023|2024/North|1|2/South|3|4");
  EXPECT_EQ(read("Lost things,\n,text\n0,a hat\n1,a coat\n"), "column_1|text/0|a hat/1|a coat");
  EXPECT_EQ(read("By,desk,\n\n,text,code\n0,a hat,07\n"), "column_1|text|code/0|a hat|07");
  EXPECT_EQ(read("en,es,\nyes,sí,\nhat,gorro,check\nno,no,\n"),
            "en|es|column_3/yes|sí|/hat|gorro|check/no|no|");
}

TEST_F(Table, AsksWhereTwoRowsCouldBeTheHeader) {
  const char* unnamed_or_title = "item,,owner\nhat,hall,Ann\ncoat,yard,Bo\n";
  EXPECT_THAT(error_reading(unnamed_or_title),
              HasSubstr(":1: the header could be this line ('item') or line 2 ('hat'); set "
                        "`header_line`"));
  EXPECT_THAT(error_reading("Source,Registry\nDate,2024-01-05\n\nno,term\n5,2010\n"),
              HasSubstr(":1: the header could be this line ('Source') or line 4 ('no')"));
  EXPECT_THAT(error_reading("Exported,2024-01-05\nBy,desk\n\nen,es\nyes,sí\n"),
              HasSubstr(":1: the header could be this line ('Exported') or line 4 ('en')"));
  EXPECT_THAT(error_reading("Source,Registry\nDate,2024-01-05\n\nen,es\nyes,sí\n"),
              HasSubstr("or line 4 ('en')"));
  options.expected = {"item"};
  EXPECT_EQ(read(unnamed_or_title), "item|column_2|owner/hat|hall|Ann/coat|yard|Bo");
  options = {.header_line = 2};
  EXPECT_EQ(read(unnamed_or_title), "hat|hall|Ann/coat|yard|Bo");
}

TEST_F(Table, ALastRowThatMayBeARecordIsKeptAndMentioned) {
  for (const std::string last : {"Sum,5", "c 3,", "Total,"}) {
    EXPECT_EQ(read("no,days\nc1,2\nc2,3\n" + last),
              "no|days/c1|2/c2|3/" + replace_all(last, ",", "|"));
    EXPECT_THAT(notices.all(), ElementsAre(HasSubstr(":4: read the rows from here on as records")));
  }
  EXPECT_EQ(read("text,code\nName a hat.,\nFinish this:,\n"),
            "text|code/Name a hat.|/Finish this:|");
}

TEST_F(Table, ALastRowWithEmptyMarksIsNoCauseForDoubt) {
  read("id,prompt,private,held\np1,Name a hat.,yes,\np2,Name a coat.,,\n");
  EXPECT_THAT(notices.all(), IsEmpty());
}

TEST_F(Table, OptionsSettleTheHeader) {
  options.expected = {"id", "text"};
  EXPECT_EQ(read("desk,north\nID,Text\na,b\n"), "ID|Text/a|b");
  EXPECT_EQ(read("text\none; two\nthree; four\n"), "text/one; two/three; four");
  EXPECT_EQ(read("text\none, two\n\"three, four\"\n"), "text/one, two/three, four");
  options.header_line = 2;
  EXPECT_EQ(read("a,b\nc,d\ne,f\n"), "c|d/e|f");
}

TEST_F(Table, TellsQuotesInSentencesFromQuoting) {
  EXPECT_EQ(read("en\tes\n\"Go,\" I said.\t\"Ve\", dije.\n\"No.\"\t\"No.\"\n", "in.tsv"),
            "en|es/\"Go,\" I said.|\"Ve\", dije./\"No.\"|\"No.\"");
  EXPECT_EQ(read("en\tes\n\"It opens\tAbre\nand ends.\"\ty acaba.\n", "in.tsv"),
            "en|es/\"It opens|Abre/and ends.\"|y acaba.");
  EXPECT_EQ(read("en\tes\n\"\"\"Go,\"\" I said.\"\t\"two\nlines\"\n", "in.tsv"),
            "en|es/\"Go,\" I said.|two\nlines");
  EXPECT_EQ(read("en\tes\n\"a, b\"\tc\n", "in.tsv"), "en|es/a, b|c");
}

TEST_F(Table, FaultsNameTheirLine) {
  EXPECT_THAT(error_reading("a,b\n\"1\n1\",2\n3,4,5\n6,7\n"),
              HasSubstr(":4: this row has 3 cells"));
  EXPECT_THAT(error_reading("a,b,c\n1,2,3\n4,5,6\n7\n"), HasSubstr(":4: this row has 1 cell"));
  EXPECT_THAT(error_reading("a,b,c\n1,2,\n4,x, y,\n7,8,\n"), HasSubstr(":3: this row has 4"));
  EXPECT_THAT(error_reading("a,b\n1,2\n3,\"open\n5,\"six\"\n"), HasSubstr(":3: unclosed quote"));
  EXPECT_THAT(error_reading("a,b\n1,\"say \"hi\" now\"\n"),
              HasSubstr(":2: text follows a closing"));
  EXPECT_THAT(error_reading("a,b,a\n1,2,3\n"), HasSubstr(":1: duplicate header: columns 1 and 3"));
  EXPECT_THAT(error_reading("a,b\n1," + std::string(17 << 20, 'x')),
              HasSubstr(":2: a field is past"));
}

TEST_F(Table, ReadsCsvSpectrum) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::vector<std::string> files = expand_path(data_path("formats/csv-spectrum/csvs"));
  ASSERT_THAT(files, Not(IsEmpty()));
  for (const std::string& path : files) {
    const SmallTable table = read_small_table(path, notices);
    Array records;
    for (const TableRow& row : table.rows) {
      Object record;
      for (std::size_t i = 0; i < row.cells.size(); ++i) record.set(table.header[i], row.cells[i]);
      records.emplace_back(std::move(record));
    }
    const std::string twin = replace_all(replace_all(path, "/csvs/", "/json/"), ".csv", ".json");
    EXPECT_EQ(Value(records), json(read_file(twin))) << path;
  }
}

TEST_F(Table, ReadsBackWhatTheWriterWrote) {
  const auto text =
      rc::gen::container<std::string>(rc::gen::elementOf(std::string("a ,;\t\"\n\r'=-")));
  EXPECT_TRUE(rc::check([&] {
    const std::string cell = *text;
    const char separator = *rc::gen::element(',', ';', '\t');
    std::string bytes;
    append_csv_row(bytes, {"id", "text"}, separator);
    append_csv_row(bytes, {"1", guard_formula(cell)}, separator);
    // A quoted tab beside a line break can also be read as two rows of bare quotes.
    options.quotes = cell.find('\t') == std::string::npos ? Quotes::automatic : Quotes::csv;
    const SmallTable table = read_small_table(scratch.write("in.csv", bytes), notices, options);
    RC_ASSERT(unguard_formula(table.rows.at(0).cells.at(1)) == cell);
  }));
  EXPECT_EQ(guard_formula("=1+1"), "'=1+1");
  EXPECT_EQ(guard_formula("'tis"), "'tis");
}

}  // namespace
}  // namespace transcreate::testing
