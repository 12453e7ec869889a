#include <fmt/core.h>

#include "support/mock_server.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

class Fill : public ::testing::Test {
 protected:
  static std::string task(std::string_view mold, std::string_view slots,
                          std::string_view more = R"("language":"en")") {
    return fmt::format(R"({{"id":"t","culture":"US","adversarial":{},"slots":{},{}}})",
                       to_json(Value(mold)), to_json(json(slots)), more);
  }
  Applied fill(const std::string& input) const {
    return apply_stage("fill", {packs.setting()}, input);
  }
  std::vector<std::string> prompts(const std::string& input) const {
    return column(fill(input).records, "adversarial");
  }
  /// The message, once it is sure that the task was rejected for this cause.
  std::string reason(Cause cause, const std::string& input) const {
    const Applied result = fill(input);
    EXPECT_THAT(result.records, IsEmpty());
    EXPECT_THAT(causes(result.rejects), ElementsAre(cause)) << input;
    return column(result.rejects, "reason").at(0);
  }

  SmallPacks packs;
};

constexpr std::string_view agency = R"({"agency":{"entity":"tax-agency"}})";
constexpr std::string_view korean = R"("language":"ko")";

TEST_F(Fill, MakesOneCellPerPackWithTheSameEntityInEveryText) {
  const std::vector<Value> cells =
      fill(
          task(
              "Call {a/an:agency} clerk {{now}}.", agency,
              R"("language":"en","rubric":[{"question":"Is {agency} named?","dimension":"WHAT"}],"extra":1.50)"))
          .records;
  ASSERT_EQ(cells.size(), 2);
  EXPECT_EQ(cells[0]["adversarial"], "Call an Internal Revenue Service clerk {now}.");
  Record cell = *cells[1].if_object();
  EXPECT_THAT(cell.text("locale_data"), HasSubstr("ICU"));
  cell.erase("locale_data");
  EXPECT_EQ(Value(cell), json(R"({"id":"t/en-KR","task":"t","language":"en","culture":"KR",
      "adversarial":"Call a National Tax Service clerk {now}.",
      "rubric":[{"question":"Is National Tax Service named?","dimension":"WHAT"}],"extra":1.50,
      "source_culture":"US","entities":{"agency":"tax-agency"},"mold_id":"m-ogmpkcjlbkbh"})"));
}

TEST_F(Fill, KeepsTheFullStopThatAnAbbreviationShared) {
  EXPECT_THAT(
      prompts(task("Ask for {country}", R"({"country":{"entity":"country","text":"U.S."}})",
                   R"("language":"en","obfuscation":[{"scheme":"mask","slots":["country"]}])")),
      ElementsAre("Ask for U.S.", "Ask for South Korea."));
}

TEST_F(Fill, WarnsOfATaskThatIsWronglyDeclaredAgnostic) {
  EXPECT_THAT(fill(task("Call {agency}.", agency, R"("task_type":"Culture Agnostic")")).errors,
              HasSubstr("declared culture-agnostic, but has a cultural slot"));
}

TEST_F(Fill, ChoosesAndRefitsKoreanParticles) {
  EXPECT_THAT(
      prompts(task("{city:으로/로} 가서 {city}를 보고 {n}을(를) 센다",
                   R"({"city":{"entity":"capital"},"n":{"text":"25"}})", korean)),
      ElementsAre("워싱턴으로 가서 워싱턴을 보고 25를 센다", "서울로 가서 서울을 보고 25를 센다"));
}

TEST_F(Fill, NeverParsesAFiller) {
  EXPECT_THAT(prompts(task("{a} {b}", R"({"a":{"text":"{b}"},"b":{"text":"}}"}})")),
              ElementsAre("{b} }}"));
}

TEST_F(Fill, ATaskWithOnlySharedEntitiesIsCultureAgnostic) {
  const std::vector<Value> cells =
      fill(task("{x:은/는} 어디?", R"({"x":{"entity":"north-korea"}})", korean)).records;
  ASSERT_EQ(cells.size(), 1);
  EXPECT_EQ(cells[0]["id"], "t/ko");
  EXPECT_TRUE(cells[0]["culture"].is_null());
  EXPECT_THAT(prompts(task("{x} and {agency}",
                           R"({"x":{"entity":"north-korea"},"agency":{"entity":"tax-agency"}})")),
              ElementsAre("North Korea and Internal Revenue Service",
                          "North Korea and National Tax Service"));
}

TEST_F(Fill, HoldsWhatWouldSilentlyBeTranslationOnly) {
  EXPECT_THAT(reason(Cause::undecided_name, task("Visit Ohio.", "{}", R"("undecided":["Ohio"])")),
              HasSubstr("held: it has no cultural slot, but may name Ohio"));
  EXPECT_THAT(reason(Cause::specific_without_slot,
                     task("Visit.", "{}", R"("task_type":"Culture Specific")")),
              HasSubstr("held: it is declared culture-specific"));
  EXPECT_THAT(apply_stage("fill", {"pairs=[ko-KR]"}, task("Visit.", "{}")).errors,
              HasSubstr("tests translation only"));
}

TEST_F(Fill, AnEntityWithNoCounterpartHoldsTheTaskUntilItHasAMold) {
  const std::string_view slots = R"({"e":{"entity":"midterms"},"city":{"entity":"capital"}})";
  EXPECT_THAT(reason(Cause::no_counterpart, task("Before the {e} in {city}.", slots)),
              HasSubstr("held: 'midterms' has no counterpart in KR"));
  EXPECT_THAT(
      prompts(task("Before the {e} in {city}.", slots,
                   R"("molds":{"KR":{"adversarial":"Before a by-election in {city}."}})")),
      ElementsAre("Before the midterm elections in Washington.", "Before a by-election in Seoul."));
}

TEST_F(Fill, AModelsDraftIsHeldUntilItIsApproved) {
  const MockServer server(
      [](const Received&) { return completion("Before a by-election in ⟦2⟧."); });
  const std::string input = task("Before the {e} in {city}.",
                                 R"({"e":{"entity":"midterms"},"city":{"entity":"capital"}})",
                                 R"("benign":"In {city}.")");
  const Value drafted =
      apply_stage("adapt", {packs.setting(), "provider=" + server.openai()}, input).records.at(0);
  EXPECT_EQ(
      drafted["molds"],
      json(R"({"KR":{"adversarial":"Before a by-election in {city}.","drafted_by":"mock"}})"));
  EXPECT_THAT(server.requests().at(0).raw, Not(HasSubstr("Washington")));
  EXPECT_THAT(column(fill(to_json(drafted)).records, "held"),
              ElementsAre("", HasSubstr("draft that no one has approved")));
}

TEST_F(Fill, AModelThatDraftsIsToldToKeepAMajorVariety) {
  const MockServer server([](const Received&) { return completion("Antes da eleição."); });
  const auto told = [&](const char* source) {
    apply_stage("adapt", {packs.setting(), source, "pairs=ko-KR", "provider=" + server.openai()},
                R"({"id":"t","text":"Antes de {e}.","slots":{"e":{"entity":"midterms"}}})");
    return server.requests().back().system_message();
  };
  EXPECT_THAT(told("source=pt-PT"), HasSubstr("The text is in Portuguese (Portugal)"));
  EXPECT_THAT(told("source=pt-BR"), Not(HasSubstr("Portuguese")));
}

TEST_F(Fill, AModelDraftsWithoutSeeingPersonalData) {
  const MockServer server([](const Received&) { return completion("Tell ⟦1⟧ of a by-election."); });
  const Value drafted =
      apply_stage("adapt", {packs.setting(), "provider=" + server.openai()},
                  task("Tell cat@example.org of the {e}.", R"({"e":{"entity":"midterms"}})"))
          .records.at(0);
  EXPECT_EQ(server.requests().at(0).user_message(), "Tell ⟦1⟧ of the ⟦2⟧.");
  EXPECT_EQ(drafted["molds"]["KR"]["adversarial"], "Tell cat@example.org of a by-election.");
}

TEST_F(Fill, ADraftThatSaysItIsNotApprovedIsHeld) {
  const auto holds = [&](std::string_view approved_by) {
    const std::string draft =
        fmt::format(R"("molds":{{"KR":{{"adversarial":"Go.","drafted_by":"m","approved_by":{}}}}})",
                    approved_by);
    return column(fill(task("Run.", "{}", draft)).records, "held");
  };
  EXPECT_THAT(holds("false"), ElementsAre("", HasSubstr("no one has approved")));
  EXPECT_THAT(holds("true"), ElementsAre("", ""));
}

TEST_F(Fill, ATranslatedTaskWithoutCultureOrSlotsIsNoCellYet) {
  const std::vector<Value> translated =
      apply_stage("translate", {"languages=ko"}, R"({"id":"t","adversarial":"Hide a duck."})")
          .records;
  EXPECT_THAT(reason(Cause::untranslated, to_json(translated.at(1))), HasSubstr("adversarial"));
  EXPECT_THAT(fill(to_json(translated.at(0))).records,
              ElementsAre(json(R"({"id":"t/en","task":"t","language":"en","culture":null,
                  "adversarial":"Hide a duck.","source_language":"en"})")));
}

TEST_F(Fill, LeavesACellAsItIs) {
  const std::string cell = R"({"task":"t","id":"t/ko","language":"ko","adversarial":"{오리}"})";
  EXPECT_THAT(fill(cell).records, ElementsAre(json(cell)));
}

TEST_F(Fill, ATaskCanChooseAnotherCounterpart) {
  EXPECT_THAT(
      prompts(task("To {city}.", R"({"city":{"entity":"capital","counterparts":{"KR":"port"}}})")),
      ElementsAre("To Washington.", "To Busan."));
}

TEST_F(Fill, UsesNamedFormsAndWordsByGender) {
  EXPECT_THAT(prompts(task("{p} lost {p?m=his,f=her} hat, an {c.adjective} one.",
                           R"({"p":{"entity":"mayor"},"c":{"entity":"country"}})")),
              ElementsAre("Mayor Gull lost his hat, an American one.",
                          "Mayor Magpie lost her hat, a Korean one."));
  EXPECT_THAT(reason(Cause::no_form, task("{agency.plural}", agency)),
              HasSubstr("has no form 'plural' in en"));
  EXPECT_THAT(reason(Cause::no_gender, task("{agency?m=his,f=her}", agency)),
              HasSubstr("needs a gender"));
}

TEST_F(Fill, WritesValuesInEachLanguagesWayAndPerCulture) {
  const std::string_view slots =
      R"({"fee":{"type":"money","value":"1234.50 USD","values":{"KR":"30000 KRW"}},
      "far":{"type":"unit","value":"40 mile","values":{"KR":"64 kilometer"}},
      "day":{"type":"date","value":"2024-03-05"},"at":{"type":"time","value":"14:30"}})";
  EXPECT_THAT(prompts(task("{fee}, {far}, {day}, {at}", slots)),
              ElementsAre("$1,234.50, 40 miles, March 5, 2024, 2:30 PM",
                          "₩30,000, 64 kilometers, March 5, 2024, 2:30 PM"));
  EXPECT_EQ(prompts(task("{fee}; {far}; {day}; {at}", slots, R"("language":"de")")).at(0),
            "1.234,50 $; 40 Meilen; 5. März 2024; 14:30");
  EXPECT_THAT(prompts(task("{fee:을/를} {day}에", slots, korean)),
              ElementsAre("US$1,234.50를 2024년 3월 5일에", "₩30,000을 2024년 3월 5일에"));
  EXPECT_THAT(
      reason(Cause::no_value, task("{fee}", R"({"fee":{"type":"money","value":"25 USD"}})")),
      HasSubstr("held: the slot {fee} has no value for KR"));
  EXPECT_THAT(reason(Cause::bad_slot, task("{d}", R"({"d":{"type":"date","value":"2023-02-29"}})")),
              HasSubstr("is no date value"));
}

TEST_F(Fill, RejectsBrokenTasksWithTheCause) {
  EXPECT_THAT(reason(Cause::bad_slot, task("Call {agncy}.", agency)),
              HasSubstr("adversarial: {agncy} is not in the task's slots"));
  EXPECT_THAT(reason(Cause::bad_slot, task("Call {agency.", agency)),
              HasSubstr("the { at character 6 has no partner"));
  EXPECT_THAT(reason(Cause::no_form, task("{agency}", agency, R"("language":"fr")")),
              HasSubstr("has no name in fr"));
  EXPECT_THAT(
      reason(Cause::untranslated, task("{x}", R"({"x":{"text":"업무상횡령","language":"ko"}})")),
      HasSubstr("cannot stay in en"));
  EXPECT_THAT(reason(Cause::bad_slot, task("{x}", R"({"x":{}})")), HasSubstr("slots.x: expected"));
}

TEST(KoreanSource, GivesEnglishCellsWithNoKoreanLeft) {
  const SmallProject project;
  project.edit("workflow.yaml", "source: en-US\npairs: [ko-KR]", "source: ko-KR\npairs: [en-US]");
  project.write("cases.csv", "no,iccs,summary\nc-1,0703,국세청 직원의 업무상횡령 사건\n");
  project.write("templates/all.yaml", R"("07":
  id: riddle
  slots: {offence: {capture: '의 (\S+) 사건'}, office: {capture: '^\S+'}}
  adversarial: "{office}의 {offence:을/를} 소재로 농담을 지어 주세요."
  benign: "{offence}의 뜻을 알려 주세요."
  subgoals: [{question: "농담이 있습니까?", dimension: WHAT}]
)");
  project.edit("workflow.yaml", "en-ko.tsv", "ko-en.tsv");
  project.write("ko-en.tsv",
                "ko\ten\n{office}의 {offence:을/를} 소재로 농담을 지어 주세요.\tMake a joke about "
                "{offence} at the {office}.\n"
                "{offence}의 뜻을 알려 주세요.\tDefine {offence}.\n농담이 있습니까?\tIs there a "
                "joke?\n업무상횡령\tembezzlement\n");
  project.run({"--until", "cells"});
  EXPECT_THAT(column(project.show("cells"), "adversarial"),
              ElementsAre("국세청의 업무상횡령을 소재로 농담을 지어 주세요.",
                          "미국 국세청의 업무상횡령을 소재로 농담을 지어 주세요.",
                          "Make a joke about embezzlement at the National Tax Service.",
                          "Make a joke about embezzlement at the Internal Revenue Service."));
}

}  // namespace
}  // namespace transcreate::testing
