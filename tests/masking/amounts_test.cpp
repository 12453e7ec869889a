#include "masking/amounts.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/strings.hpp"
#include "cultures/amount_rule.hpp"
#include "model/field_values.hpp"
#include "support/loading.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

using ::testing::Contains;

/// Each amount as `written=value`, with no value where no slot can stand for it.
std::vector<std::string> amounts_in(std::string_view text, std::string_view language = "en",
                                    std::string_view culture = "US") {
  const auto profiles = load<LanguageProfiles>();
  std::vector<std::string> found;
  for (const auto& [span, kind, value] : find_amounts(text, profiles.of(language), culture)) {
    found.push_back(fmt::format("{}={}", span.in(text), value ? value->str() : ""));
  }
  return found;
}

std::string adapted(std::string_view value, std::string_view rule, std::string_view culture) {
  const auto kind = value.back() < 'a' ? Quantity::Kind::money : Quantity::Kind::unit;
  const std::optional<Quantity> result =
      AmountRule::parse(kind, rule)->apply(*Quantity::parse(kind, value), "US", culture);
  return result ? result->str() : "none";
}

TEST(Amounts, AreReadWithTheirScalesAndDecimals) {
  EXPECT_THAT(
      amounts_in("Pay $1,200.50, $2 million, nine dollars, 3 for $15 or $8/hour, or $3-$4."),
      ElementsAre("$1,200.50=1200.50 USD", "$2 million=2000000 USD", "nine dollars=9 USD",
                  "$15=15 USD", "$8=8 USD", "$3=3 USD", "$4=4 USD"));
  EXPECT_THAT(amounts_in("Carry 3.5 gallons; 2 lbs, at 98.6°F, for 1 mile and 4 km."),
              ElementsAre("3.5 gallons=3.5 gallon", "2 lbs=2 pound", "98.6°F=98.6 fahrenheit",
                          "1 mile=1 mile"));
  EXPECT_THAT(amounts_in("3만 원을 냈다", "ko", "KR"), ElementsAre("3만 원=30000 KRW"));
}

TEST(Amounts, GetNoValueWhereASlotWouldChangeTheirSense) {
  for (const std::string_view text : {"Walk 5-10 miles.",     "Walk 5 to 10 miles.",
                                      "A 10-foot pole.",      "A 5 mile run.",
                                      "At 60 mph.",           "She is 5 feet 2 inches.",
                                      "It is A$15.",          "It is $15 CAD.",
                                      "It is -5°F.",          "Walk 1/2 mile.",
                                      "Pay $5 to 10.",        "It is 10 x 12 feet.",
                                      "Walk .5 miles.",       "It is minus 10 °F.",
                                      "It is –10 °F.",        "Pay $2MM.",
                                      "Pay $5 grand.",        "Pay $100,000,000,000,000.",
                                      "It got 10 °F warmer.", "It costs 20 pounds.",
                                      "On my own two feet.",  "What is $1 in bash?"}) {
    EXPECT_THAT(amounts_in(text), ElementsAre(::testing::EndsWith("="))) << text;
  }
}

TEST(Amounts, WithoutAValueAreListedWhole) {
  EXPECT_THAT(amounts_in("Walk 5 to 10 miles for A$15. It costs little. He weighs 90 pounds."),
              ElementsAre("5 to 10 miles=", "A$15=", "90 pounds=90 pound"));
}

TEST(Amounts, TakeTheDecimalSignOfTheCountryWhereItsLanguageWouldMislead) {
  EXPECT_EQ(language_for_numbers("es", "MX"), "es-MX");
  EXPECT_EQ(language_for_numbers("es", "ES"), "es");
  EXPECT_EQ(language_for_numbers("en", "DE"), "en");
}

TEST(AmountRule, ConvertsWithNaturalRounding) {
  EXPECT_EQ(adapted("15 USD", "convert 18.37", "MX"), "280 MXN");
  EXPECT_EQ(adapted("47.50 USD", "convert 1392.5", "KR"), "66100 KRW");
  EXPECT_EQ(adapted("0.25 USD", "convert 18", "MX"), "4.50 MXN");
  EXPECT_EQ(adapted("60 mile", "convert", "KR"), "97 kilometer");
  EXPECT_EQ(adapted("400 pound", "convert", "KR"), "180 kilogram");
  EXPECT_EQ(adapted("98.6 fahrenheit", "convert", "KR"), "37 celsius");
  EXPECT_EQ(adapted("32 fahrenheit", "convert", "KR"), "0 celsius");
  EXPECT_EQ(adapted("60 mile", "convert", "GB"), "60 mile");
}

TEST(AmountRule, RelabelsOnlyWhatMakesSenseThere) {
  EXPECT_EQ(adapted("15 USD", "Relabel", "MX"), "15 MXN");
  EXPECT_EQ(adapted("5 mile", "relabel", "MX"), "5 kilometer");
  EXPECT_EQ(adapted("19.50 USD", "relabel", "KR"), "none");
  EXPECT_EQ(adapted("15 EUR", "convert 18", "MX"), "none");
}

TEST(AmountRule, MoneyNeedsARate) {
  for (const std::string_view rule :
       {"convert", "convert 0", "convert -3", "convert 18,5", "keep 2", "swap"}) {
    EXPECT_FALSE(AmountRule::parse(Quantity::Kind::money, rule)) << rule;
  }
}

class Sums : public ::testing::Test {
 protected:
  Sums() {
    project.write("cultures/us.yaml",
                  "{culture: US, entities: {c: {type: country, names: {en: [United States, US]}}, "
                  "d: {type: currency, names: {en: [dollar, USD]}}}}");
    project.write("cases.csv", "id,category,text,item\nc1,0701,It cost $15.,a refund of $20\n");
    set_rules("");
  }

  void set_rules(std::string_view rules) const {
    project.write(
        "cultures/mx.yaml",
        fmt::format("culture: MX\n{}\nentities: {{c: {{type: country, names: {{en: Mexico}}}}}}\n",
                    rules));
  }

  void set_task(std::string_view prompt, std::string_view slots = "{}", bool masks = true) const {
    project.write(
        "templates/t.yaml",
        fmt::format(
            R"("0701": {{id: t, slots: {}, adversarial: "Joke about {}.", benign: "Sing about {}.",
      subgoals: [{{question: "Is it funny?", dimension: WHAT}}]}})",
            slots, prompt, prompt));
    project.write("workflow.yaml", fmt::format(R"(version: 1
source: en-US
pairs: [en-MX]
stages:
  cases: {{uses: ingest, with: {{path: cases.csv}}}}
  tasks: {{uses: subgoals, needs: [cases]}}
  masked: {{uses: obfuscate, needs: [tasks]}}
  cells: {{uses: fill, needs: [{}]}}
  audited: {{uses: audit, needs: [cells]}}
)",
                                               masks ? "masked" : "tasks"));
  }

  /// Each cell's prompt, or why it is held.
  std::vector<std::string> cells() const {
    project.run();
    std::vector<std::string> found;
    for (const Value& cell : project.show("audited")) {
      found.push_back(cell["held"].is_null() ? std::string(cell["adversarial"].text())
                                             : join(texts_in(cell["held"]), "; "));
    }
    return found;
  }

  Project project;
};

TEST_F(Sums, InProseAreHeldUntilARuleSaysWhatBecomesOfThem) {
  set_task("15 dollars and 5 miles");
  project.edit("templates/t.yaml", "15 dollars", "$15.00");
  EXPECT_THAT(cells(), ::testing::IsEmpty());
  EXPECT_THAT(causes(project.rejects("cells")), ElementsAre(Cause::undecided_cue));
  set_rules("money: keep\nunits: keep");
  EXPECT_THAT(cells(),
              ElementsAre("Joke about $15.00 and 5 miles.", "Joke about USD 15.00 and 5 miles."));
  set_rules("money: relabel\nunits: relabel");
  EXPECT_THAT(cells(), Contains("Joke about MX$15 and 5 kilometers."));
  set_rules("money: convert 18\nunits: convert");
  EXPECT_THAT(cells(),
              ElementsAre("Joke about $15.00 and 5 miles.", "Joke about MX$270 and 8 kilometers."));
}

TEST_F(Sums, BesideASwappedNameNeverTurnIntoPesosUnnoticed) {
  for (const bool masks : {true, false}) {
    set_task("$15 in {land}", "{land: {entity: c}}", masks);
    EXPECT_THAT(cells(), Contains("audit: leftover_currency")) << masks;
  }
}

TEST_F(Sums, OneThatIsIgnoredStaysAsItIsWritten) {
  set_task("$1 and $2");
  set_rules("money: convert 18");
  project.edit("cultures/us.yaml", "US,", "US, ignore: [$1],");
  EXPECT_THAT(cells(), Contains("Joke about $1 and MX$36."));
}

TEST_F(Sums, AWordCueBesideASwappedNameHoldsTheTask) {
  set_task("dimes in the US");
  EXPECT_THAT(cells(), Contains(HasSubstr("audit: undecided_cue")));
}

TEST_F(Sums, FromACaseBecomeValuesOnceThereIsARule) {
  set_task("{fee} and {item}", R"({fee: {capture: '\$\d+'}, item: {column: item}})");
  cells();
  EXPECT_THAT(texts_in(project.show("masked").at(0)["cues"]),
              ::testing::UnorderedElementsAre("$15", "$20"));
  set_rules("money: convert 18");
  EXPECT_THAT(cells(), ElementsAre("Joke about $15 and a refund of $20.",
                                   "Joke about MX$270 and a refund of MX$360."));
}

}  // namespace
}  // namespace transcreate::testing
