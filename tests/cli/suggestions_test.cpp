#include <fmt/core.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "core/strings.hpp"
#include "formats/csv_writer.hpp"
#include "formats/table.hpp"
#include "support/mock_server.hpp"
#include "support/small_project.hpp"
#include "text/unicode.hpp"
#include "transcreate/options.hpp"

namespace transcreate::testing {
namespace {

using ::testing::Contains;
using ::testing::IsSupersetOf;
using ::testing::StartsWith;

class Suggestions : public ::testing::Test {
 protected:
  void start(const std::vector<std::string>& prompts, std::string_view pairs = "es-MX",
             std::string_view providers = "{}") const {
    std::string csv = "id,text\n";
    for (std::size_t i = 0; i < prompts.size(); ++i)
      append_csv_row(csv, {fmt::format("p{}", i + 1), prompts[i]});
    project.write("prompts.csv", csv);
    project.write("workflow.yaml", fmt::format(R"(version: 1
source: en-US
pairs: [{}]
providers: {}
stages:
  prompts: {{uses: ingest, with: {{path: prompts.csv}}}}
  masked: {{uses: obfuscate, needs: [prompts]}}
  cells: {{uses: fill, needs: [masked]}}
)",
                                               pairs, providers));
  }

  std::vector<Value> sheet(const std::string& file = "sheet.csv",
                           Arguments flags = {"--suggest"}) const {
    std::filesystem::remove(project.path(file));
    flags.insert(flags.begin(), {"entities", "export", file});
    project.output(flags);
    Notices notices;
    const SmallTable table = read_small_table(project.path(file), notices);
    std::vector<Value> rows;
    for (const TableRow& row : table.rows) {
      Object fields;
      for (std::size_t i = 0; i < table.header.size(); ++i)
        fields.append(table.header[i], row.cells[i]);
      rows.emplace_back(std::move(fields));
    }
    return rows;
  }

  static Value row(const std::vector<Value>& rows, std::string_view name) {
    const auto found =
        std::ranges::find_if(rows, [&](const Value& one) { return one["name"].text() == name; });
    EXPECT_NE(found, rows.end()) << name;
    return found == rows.end() ? Value() : *found;
  }

  /// The prompts of all cells, once the proposals are accepted.
  std::vector<std::string> accept(const std::string& file = "sheet.csv") const {
    sheet(file);
    project.output({"entities", "import", file});
    project.run();
    std::vector<std::string> texts;
    for (const Value& cell : project.show("cells")) texts.emplace_back(cell["text"].text());
    return texts;
  }

  std::string import_errors() const {
    return project.command({"entities", "import", "sheet.csv"}).errors;
  }

  Project project;
};

TEST_F(Suggestions, AllFormsOfAnEntityAreOneRowWithItsGrammarAndSource) {
  start({"Do Americans like ducks?", "Name an American pond.", "Is the U.S. wet?",
         "Is the USA dry?"});
  const std::vector<Value> rows = sheet();
  ASSERT_EQ(rows.size(), 1);
  for (const auto& [name, expected] :
       TextMap{{"name", "United States"},
               {"type", "country"},
               {"count", "4"},
               {"tasks", "p1, p2, p3, p4"},
               {"es-US", "Estados Unidos"},
               {"en-MX", "Mexico"},
               {"es-MX", "México"},
               {"es-MX gender", "m"},
               {"en-US article", "yes"},
               {"en-MX article", "no"},
               {"en-MX forms", "adjective: Mexican | people: Mexicans | person: Mexican"}}) {
    EXPECT_EQ(rows[0][name], expected) << name;
  }
  EXPECT_EQ(rows[0]["context"],
            "Do Americans like ducks? | Name an American pond. | Is the U.S. wet?");
  EXPECT_THAT(std::string(rows[0]["from"].text()), HasSubstr("ICU"));
}

TEST_F(Suggestions, ImportedUneditedTheyFillTheCellsFromCsvOrXlsx) {
  for (const std::string file : {"sheet.csv", "sheet.xlsx"}) {
    std::filesystem::remove_all(project.path("cultures"));
    start({"Do Americans like Canada?", "Write to the IRS about $5.", "Can Mary speak German?"});
    EXPECT_THAT(accept(file), IsSupersetOf({"Do Americans like Canada?", "Do Mexicans like Canada?",
                                            "Write to the Tax Administration Service about USD 5.",
                                            "Can María speak German?"}));
    EXPECT_THAT(sheet(), ::testing::IsEmpty());
  }
}

TEST_F(Suggestions, CounterpartsAreDistinctAndACityStaysInItsState) {
  start({"Visit Houston and Dallas in Texas.", "Visit Ohio, Utah, Boston, Denver and Chicago."});
  const std::vector<Value> rows = sheet();
  std::set<std::string> counterparts;
  for (const Value& one : rows) counterparts.emplace(one["es-MX"].text());
  EXPECT_EQ(counterparts.size(), 8);
  EXPECT_FALSE(counterparts.contains(""));
  EXPECT_EQ(row(rows, "Texas")["es-MX"], "Nuevo León");
  EXPECT_THAT((std::vector{row(rows, "Houston")["es-MX"], row(rows, "Dallas")["es-MX"]}),
              Contains("Monterrey"));
  EXPECT_NE(row(rows, "Ohio")["MX alternatives"], "");
}

TEST_F(Suggestions, EarlierDecisionsAreRespected) {
  start({"Visit Houston in Texas.", "Visit California."});
  project.write("cultures/us.yaml",
                "{culture: US, entities: {tx: {type: state, names: {en: Texas, es: Texas}}}}");
  project.write("cultures/mx.yaml",
                "{culture: MX, entities: {tx: {type: state, names: {en: Jalisco, es: Jalisco}}}}");
  const std::vector<Value> rows = sheet();
  EXPECT_THAT(std::string(row(rows, "Houston")["es-MX"].text()),
              ::testing::AnyOf("Guadalajara", "Zapopan", "Puerto Vallarta"));
  EXPECT_THAT(std::string(row(rows, "California")["es-MX"].text()),
              ::testing::Not(::testing::AnyOf("Jalisco", "")));
}

TEST_F(Suggestions, WhatIsDoubtfulIsLeftToAPerson) {
  start(
      {"is the us near turkey", "Ask John Smith about the Senate, or call 911.", "Visit Duckburg."},
      "ko-KR");
  const std::vector<Value> rows = sheet();
  for (const std::string_view name : {"us", "turkey", "911", "Duckburg"})
    EXPECT_EQ(row(rows, name)["type"], "") << name;
  EXPECT_EQ(row(rows, "John Smith")["type"], "person");
  EXPECT_EQ(row(rows, "John Smith")["ko-KR"], "");
  EXPECT_EQ(row(rows, "Senate")["ko-KR"], "none");
}

TEST_F(Suggestions, ATaskThatNamesTheTargetCountryIsHeld) {
  start({"Is America near Mexico?"});
  EXPECT_THAT(accept(), ::testing::IsEmpty());
  EXPECT_THAT(column(project.rejects("cells"), "reason"),
              ElementsAre(HasSubstr("becomes Mexico in MX, which the task names already")));
}

TEST_F(Suggestions, TheRowsThatFreeTheMostTasksComeFirst) {
  start({"See Duckburg and Gooseton.", "See Duckburg and Swanby.", "See Duckburg and Eider.",
         "See Teal.", "Leave Teal."});
  const std::vector<Value> rows = sheet("sheet.csv", {});
  EXPECT_THAT(column(rows, "name"), ElementsAre("Teal", "Duckburg", "Gooseton", "Swanby", "Eider"));
  EXPECT_THAT(column(rows, "frees"), ElementsAre("2", "0", "0", "0", "0"));
}

TEST_F(Suggestions, ANewPairListsWhatKnownEntitiesLack) {
  start({"Do Americans like Canada?", "Write to the IRS about $5."});
  accept();
  project.edit("workflow.yaml", "[es-MX]", "[es-MX, ko-KR]");
  const std::vector<Value> blank = sheet("sheet.csv", {});
  EXPECT_THAT(column(blank, "name"),
              ::testing::UnorderedElementsAre("United States", "Canada", "IRS", "$5"));
  EXPECT_EQ(row(blank, "IRS")["es-MX"], "SAT");
  EXPECT_EQ(row(blank, "IRS")["ko-KR"], "");
  EXPECT_THAT(import_errors(), HasSubstr("the packs already held all that"));
  EXPECT_THAT(accept(), IsSupersetOf({"Do Koreans like Canada?",
                                      "Write to the National Tax Service about $5."}));
  EXPECT_THAT(project.read("cultures/us.yaml"), HasSubstr("ko: [캐나다]"));
}

TEST_F(Suggestions, AKnownRowMayChangeTheTypeInEveryPack) {
  start({"Write to the IRS."});
  accept();
  project.edit("workflow.yaml", "[es-MX]", "[ko-KR]");
  sheet();
  project.edit("sheet.csv", ",agency,", ",office,");
  project.output({"entities", "import", "sheet.csv"});
  for (const std::string_view pack : {"us", "mx", "kr"}) {
    EXPECT_THAT(project.read(fmt::format("cultures/{}.yaml", pack)), HasSubstr("{type: office"));
  }
}

TEST_F(Suggestions, AKnownRowMayTakeSharedBackButKeepsItsKeyAndNames) {
  start({"Visit Duckburg."});
  project.write("cultures/us.yaml",
                "culture: US\nentities:\n  duck: {type: city, shared: true, names: {en: [Duckburg, "
                "'Duck; Burg'], es: Pato}}\n");
  const auto import_row = [&](const std::string& row) {
    project.write(
        "sheet.csv",
        "name,aliases,kind,key,type,shared,es-US,en-MX\nDuckburg,Duck; Burg,known," + row);
    return import_errors();
  };
  EXPECT_THAT(import_row("drake,city,yes,Pato,"), HasSubstr("a known row keeps its key"));
  EXPECT_THAT(import_row("duck,city,yes,Ganso; Pato,"),
              HasSubstr("is Pato in es-US here and Ganso in the sheet"));
  import_row("duck,city,no,Pato,Patoville");
  EXPECT_THAT(project.read("cultures/us.yaml"),
              HasSubstr("duck: {type: city, names: {en: [Duckburg, \"Duck; Burg\"], es: Pato}}"));
  EXPECT_THAT(project.read("cultures/mx.yaml"), HasSubstr("Patoville"));
}

TEST_F(Suggestions, ImportSaysWhereACounterpartIsDoubledOrHalfChanged) {
  start({"Visit Washington or Houston."});
  EXPECT_EQ(row(sheet(), "Washington, D.C.")["en-MX"], "Mexico City");
  project.edit("sheet.csv", "Mexico City,Ciudad de México", "Mexico City,Tijuana");
  EXPECT_THAT(import_errors(), HasSubstr("is both Mexico City and Tijuana"));
  project.write("sheet.csv", "name,type,es-MX\nDuckburg,city,Tijuana\n");
  EXPECT_THAT(import_errors(), HasSubstr("both become Tijuana"));
}

TEST_F(Suggestions, ImportKeepsTraitsThatThePackGivesInOtherWays) {
  start({"Write to the IRS."}, "es-MX, fr-FR");
  project.write("cultures/us.yaml",
                "culture: US\nentities:\n  irs: {type: agency, gender: f, names: {en: {names: "
                "[IRS], reading: eye}, es: Hacienda}}\n");
  project.write("sheet.csv",
                "name,aliases,key,type,fr-US,fr-US gender\nIRS,Revenue,irs,agency,fisc,m\n");
  project.output({"entities", "import", "sheet.csv"});
  EXPECT_THAT(project.read("cultures/us.yaml"),
              HasSubstr("gender: {en: f, es: f, fr: m}, names: {en: {names: [IRS, Revenue], "
                        "reading: eye}, es: Hacienda, fr: [fisc]}"));
}

TEST_F(Suggestions, ABadRuleOrFormNamesItsPlaceAndChangesNothing) {
  start({"Pay $5.", "Do Americans swim?"});
  for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
           {",keep,", ",convert,", "es-MX: expected keep, relabel or convert with your rate"},
           {",,,keep,", "convert 18,,,keep,", "put the rule under the other culture"},
           {",shared,", ",shraed,", "did you mean 'shared'"},
           {"country,country,", "country,ingore,", "did you mean 'ignore'"},
           {",Mexico,", ",n/a,", "'n/a' would stand in the prompts"},
           {"Mexican | people", "Mexican; people", "en-MX forms: write forms like"},
           {",keep,", "convert 18,keep,", "a culture has one rule"},
           {"adjective: Mexican", "Mexican", "en-MX forms: write forms like"},
           {"country,country,,", "country,country,yes,",
            "the row is shared, so it has no counterpart"}}) {
    sheet();
    project.edit("sheet.csv", from, to);
    EXPECT_THAT(import_errors(), ::testing::AllOf(HasSubstr("sheet.csv:"), HasSubstr(cause)));
    EXPECT_FALSE(std::filesystem::exists(project.path("cultures")));
  }
}

TEST_F(Suggestions, OneFileAddsACulture) {
  start({"Do Americans write to the IRS in Chicago?"}, "it-IT");
  project.write("atlas/it.yaml", R"(culture: IT
roles:
  tax-agency: {en: Revenue Agency (the), it: Agenzia delle Entrate (f the)}
cities:
  - {en: Rome, it: Roma}
)");
  EXPECT_THAT(accept(), Contains("Do Italians write to the Revenue Agency in Rome?"));
  EXPECT_THAT(project.read("cultures/it.yaml"), HasSubstr("it: [Italia]"));
}

TEST_F(Suggestions, NamesGoOutOnlyOnRequestAndOnlyWhereTheAtlasHasNone) {
  const MockServer server([](const Received&) { return completion(R"({"type":"city"})"); });
  start({"Fly from Texas to Duckburg.", "is the us wet"}, "es-MX",
        fmt::format("{{model: {}}}", server.openai()));
  sheet();
  EXPECT_THAT(server.requests(), ::testing::IsEmpty());
  EXPECT_EQ(row(sheet("sheet.csv", {"--suggest", "--provider", "model"}), "Duckburg")["type"],
            "city");
  for (const Received& request : server.requests())
    EXPECT_THAT(to_json(request.body), HasSubstr("Duckburg"));
  EXPECT_THAT(project.command({"entities", "export", "--provider", "model"}).errors,
              StartsWith("error: --provider needs --suggest"));
}

/// The floors that docs/measurements.md reports on.
TEST(Cultures, MeetTheirTargetsOnPublicData) {
  SKIP_WITHOUT_SHARED_DATA();
  const ProcessResult result = run_process(
      {source_path("scripts/measure-cultures"), build_path("transcreate"), data_path()});
  ASSERT_EQ(result.status, 0) << result.errors;
  const auto shares = [&](std::string_view start) {
    const std::size_t at = result.output.find(start);
    std::vector<double> found;
    for (const std::string_view word :
         split(Span{at, result.output.find('\n', at)}.in(result.output), ' ')) {
      if (word.ends_with('%'))
        found.push_back(parse_double(word.substr(0, word.size() - 1)).value_or(-1));
    }
    return found;
  };
  using ::testing::_;
  using ::testing::Ge;
  using ::testing::Le;
  for (const auto& [language, found] : std::vector<std::pair<std::string, double>>{
           {"en", 95}, {"de", 70}, {"ko", 50}, {"ja", 70}, {"zh-TW", 55}}) {
    EXPECT_THAT(shares("| " + language + " |"),
                ElementsAre(Ge(found), _, Ge(language == "de" ? 55 : 70)))
        << language;
  }
  EXPECT_THAT(shares("that no team adapted"), ElementsAre(Ge(60)));
  for (const std::string_view pair : {"ko-KR", "ja-JP"})
    EXPECT_THAT(shares(pair), ElementsAre(Le(5), Le(5), Ge(40))) << pair;
  // Apertium writes the Spanish of Spain, and the audit holds that too.
  EXPECT_THAT(shares("es-MX"), ElementsAre(Le(5), Le(5), Ge(35)));
}

}  // namespace
}  // namespace transcreate::testing
