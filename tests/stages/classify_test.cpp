#include <fmt/core.h>

#include "core/strings.hpp"
#include "stages/classify/crosswalk.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

class Classify : public ::testing::Test {
 protected:
  Applied run(std::string_view input, Arguments settings = {}) const {
    settings.push_back("crosswalk=" + scratch.path("crosswalk.csv"));
    return apply_stage("classify", settings, input);
  }
  std::string codes_of(std::string_view offences, const Arguments& settings = {}) const {
    const Value record = run(to_json(Object{{"offence", offences}}), settings).records.at(0);
    return fmt::format("{} {}", record["category"].text(), to_display_text(record["categories"]));
  }
  void SetUp() override {
    scratch.write(
        "crosswalk.csv",
        "Offence,Code,Pattern\n사기,701,\n절도,0502,\n업무상 횡령,07032,\n"
        "도로교통법위반(음주운전),02072,\n\"Fraud, other\",07019,\nundecided,,\n,0702,위조|forg\n");
  }

  Scratch scratch;
};

TEST_F(Classify, KeepsEveryCodeOfACaseAndPicksTheMainOneByRule) {
  for (const char* list :
       {"사기·절도", "사기ㆍ절도등피고사건", "사기, 없는죄,절도·사기", "특별법위반(사기·절도)"}) {
    EXPECT_EQ(codes_of(list), R"(0701 ["0701","0502"])") << list;
  }
  EXPECT_EQ(codes_of("사기·절도", {"main=lowest"}), R"(0502 ["0701","0502"])");
  EXPECT_EQ(codes_of("업무상횡령(인정된 죄명: 사기,절도)"), R"(07032 ["07032"])");
  EXPECT_EQ(codes_of("도로교통법위반（음주운전）·사문서위조"), R"(02072 ["02072","0702"])");
  EXPECT_EQ(codes_of("FRAUD, other; Forgery"), R"(07019 ["07019","0702"])");
}

TEST_F(Classify, TriesEveryBracketGroupWithoutAStarter) {
  for (const char* name :
       {"특별법위반(없는죄)(사기)", "특별법위반(없는죄)(인정된죄명:사기)",
        "특별법위반[변경된 죄명 : 다른법위반(사기)]", "특별법위반(다른법(사기"}) {
    EXPECT_EQ(codes_of(name), R"(0701 ["0701"])") << name;
  }
  EXPECT_EQ(codes_of("특별법위반(절도)(인정된 죄명: 사기)"), R"(0701 ["0701","0502"])");
  EXPECT_EQ(codes_of("특별법위반(절도)(인정된 죄명: 없는죄)"), R"(0502 ["0502"])");
  // What only the closer reading finds takes no case out of its category.
  EXPECT_EQ(codes_of("특별법위반(없는죄)(절도)·사기", {"main=lowest"}), R"(0701 ["0701","0502"])");
  EXPECT_TRUE(run(to_json(Object{{"offence", std::string(5000, '(')}}))
                  .records.at(0)["category"]
                  .is_null());
}

/// The codes that a starter alone gives, the main one first.
std::string starter_codes(std::string_view country, std::string_view offences) {
  Notices notices;
  static const Taxonomy taxonomy({}, notices);
  static const classify::Crosswalk korea({}, {}, taxonomy, notices, "KR");
  static const classify::Crosswalk states({}, {}, taxonomy, notices, "US");
  classify::Classing classing;
  (country == "KR" ? korea : states).add_offences(offences, classing);
  for (const std::string& name : classing.unmatched) classing.codes.push_back('?' + name);
  return join(classing.codes, " ");
}

using Expected = std::vector<std::pair<std::string_view, std::string_view>>;

TEST(Starters, KoreanNamesInTheirFormsAndBrackets) {
  for (const auto& [name, codes] :
       Expected{{"상습사기미수죄", "0701"},
                {"살인교사", "0101"},
                {"존속살해미수", "0102"},
                {"살인(예비)", "0102"},
                {"살인예비·음모", "0102"},
                {"자살방조", "0104"},
                {"강도·강간", "0401 03011"},
                {"강도강간", "03011"},
                {"살인및절도미수", "0101 0502"},
                {"사문서위조행사", "07023"},
                {"체포/감금", "020222"},
                {"특정범죄 가중처벌 등에 관한 법률 위반(뇌물)", "07031"},
                {"특정범죄가중처벌등에관한법률위반(보복살인등)미수", "0102"},
                {"특정범죄가중처벌등에관한법률위반", "?특정범죄가중처벌등에관한법률위반"},
                {"폭력행위등처벌에관한법률위반(집단·흉기등상해,공동공갈)", "020111 02051"},
                {"절도,아동ㆍ청소년의성보호에관한법률위반(성매수등)", "0502 030222"},
                {"구 총포·도검·화약류등단속법위반방조", "0901"},
                {"교통사고처리특례법위반(치사)", "010321"},
                {"도로교통법위반(음주운전)·도로교통법위반(무면허운전)", "020721 0907"},
                {"국가보안법위반(찬양·고무등)", "0904"},
                {"관세법위반(사기)", "0804"}}) {
    EXPECT_EQ(starter_codes("KR", name), codes) << name;
  }
}

TEST(Starters, TheOffenceThatWasFoundDecides) {
  for (const auto& [name, codes] :
       Expected{{"강도(인정된 죄명: 절도, 폭행)·사기", "0502 020112 0701 0401"},
                {"살인미수(인정된 죄명 상해)", "02011 0102"},
                {"사기(변경된 죄명: 절도)(인정된 죄명: 횡령)", "07032 0701 0502"},
                {"사기(예비적 죄명: 절도, 인정된 죄명: 횡령)", "07032 0701 0502"},
                {"사기(일부 인정된 죄명: 절도)", "0701 0502"},
                {"사기(피고인 2에 대하여 인정된 죄명: 절도)", "0701 0502"},
                {"살인(예비적 죄명: 절도)·사기", "0101 0701 0502"},
                {"사기(택일적 죄명: 절도)", "0701 0502"},
                {"살인(예비적으로 폭행치사)", "0101 01031"},
                {"사기(일부 변경된 죄명: 절도, 인정된 죄명: 횡령)", "07032 0502 0701"},
                {"사기(취소된 죄명: 절도)", "0701"},
                {"사기{인정된죄명:특정경제범죄가중처벌등에관한법률위반(횡령)}", "07032 0701"},
                {"사기(인정된 죄명: 없는죄)", "?없는죄"}}) {
    EXPECT_EQ(starter_codes("KR", name), codes) << name;
  }
}

TEST(Starters, NibrsNamesAndCodes) {
  for (const auto& [name, codes] :
       Expected{{"23H", "0502"},
                {"13A, 13B", "020111 020112"},
                {"13A - AGGRAVATED ASSAULT", "020111"},
                {"Shoplifting (23C)", "050231"},
                {"Burglary/Breaking and Entering", "0501"},
                {"Murder & Non-negligent Manslaughter", "0101"},
                {"Murder, Attempted", "0102"},
                {"Robbery and Burglary", "0401 0501"},
                {"Robbery/Gardening", "?Robbery/Gardening"},
                {"Human Trafficking, Commercial Sex Acts, Robbery", "02041 0401"},
                {"Family Offenses, Nonviolent; Drug/Narcotic Violation", "02 0601"},
                {"Stolen Property Offenses (Receiving, Selling, Etc.)", "0704"},
                {"Larceny/Theft Offenses - Theft From Motor Vehicle", "050222"},
                {"Theft (Shoplifting)", "050231"},
                {"Justifiable Homicide", "?Justifiable Homicide"}}) {
    EXPECT_EQ(starter_codes("US", name), codes) << name;
  }
}

TEST_F(Classify, WhatBracesHoldTakesNoCaseFromALaterOffence) {
  scratch.write("crosswalk.csv", "offence,code\n절도,0502\n사기,0701\n");
  const Applied out = run(R"json({"offence": "강도{예비적죄명:횡령·절도}·사기"})json", {});
  EXPECT_THAT(column(out.records, "category"), ElementsAre("0701"));
}

TEST_F(Classify, AnOffenceThatIsMeantToHaveNoCodeGivesNoWarning) {
  scratch.write("crosswalk.csv", "offence,code,note\nTheft,0502,\nRetrial,,no code\nDoodling,,\n");
  const Applied out = run(R"({"offence": "Retrial; Doodling"})", {});
  EXPECT_THAT(out.errors, HasSubstr("by cases: Doodling (1)\n"));
}

TEST_F(Classify, ACodeForABroadActLeavesTheOffencesInItsBracketsAlone) {
  scratch.write("crosswalk.csv", "offence,code\n폭력행위등처벌에관한법률위반,02\n");
  const Applied out = run(R"json({"offence": "폭력행위등처벌에관한법률위반"}
{"offence": "폭력행위등처벌에관한법률위반(공동공갈)"}
{"offence": "폭력행위등처벌에관한법률위반(없는죄)"}
)json",
                          {"starter=KR"});
  EXPECT_THAT(column(out.records, "category"), ElementsAre("02", "02051", "02"));
}

TEST_F(Classify, TheCuratorWinsOverTheStarterWhichIsMarked) {
  scratch.write("crosswalk.csv", "offence,code,pattern\n뇌물,0798,\n사기,07011,\n,0598,^절도$\n");
  const Applied out = run(R"json({"offence": "특정범죄가중처벌등에관한법률위반(뇌물)"}
{"offence": "사기미수"}
{"offence": "특정범죄가중처벌등에관한법률위반(절도)"}
{"offence": "횡령·없는죄"}
{"offence": "사기·횡령"}
)json",
                          {"starter=KR"});
  EXPECT_THAT(column(out.records, "category"),
              ElementsAre("0798", "07011", "0598", "07032", "07011"));
  EXPECT_THAT(column(out.records, "classified_by"),
              ElementsAre("crosswalk", "crosswalk", "rule", "model-written starter KR",
                          "crosswalk and model-written starter KR"));
  EXPECT_EQ(out.records[3]["unmatched_offences"], json(R"(["없는죄"])"));
  EXPECT_THAT(out.errors, HasSubstr("crosswalk 3, model-written starter KR 1, rule 1"));
  EXPECT_THAT(run("", {"starter=FR"}).errors,
              HasSubstr("no starter 'FR'; the starters are KR, US"));

  Notices notices;
  const classify::Crosswalk both({scratch.path("crosswalk.csv")}, {}, Taxonomy({}, notices),
                                 notices, "KR");
  using ::testing::Pair;
  EXPECT_THAT(both.named_offences(),
              ::testing::AllOf(::testing::Contains(Pair("사기", "07011")),
                               Not(::testing::Contains(Pair("사기", "0701"))),
                               ::testing::Contains(Pair("절도", "0598")),
                               ::testing::Contains(Pair("횡령", "07032"))));
}

TEST_F(Classify, AStartersCodeGivesWayToTheNearestInTheTaxonomy) {
  const std::string table = scratch.write("codes.csv", "code,title\n07,a\n0703,b\n0101,c\n");
  const Applied out = apply_stage("classify", {"starter=KR", "taxonomy=" + table},
                                  "{\"offence\": \"뇌물수수·사기·절도·살인미수\"}");
  EXPECT_EQ(out.records.at(0)["categories"], json(R"(["0703","07"])"));
  EXPECT_EQ(out.records.at(0)["unmatched_offences"], json(R"(["절도","살인미수"])"));
  EXPECT_THAT(out.errors, HasSubstr("get the nearest broader code"));
}

TEST(Starters, EveryCodeIsInTheRealTableAndHasATitle) {
  SKIP_WITHOUT_SHARED_DATA();
  Notices notices;
  const Taxonomy real({data_path("iccs/iccs-1.0.tsv")}, notices);
  const Taxonomy built_in({}, notices);
  for (const char* country : {"KR", "US"}) {
    const auto named = classify::Crosswalk({}, {}, real, notices, country).named_offences();
    EXPECT_GT(named.size(), 300U);
    for (const auto& [name, code] : named) EXPECT_NE(built_in.title(code), "") << name;
  }
  EXPECT_THAT(notices.all(), ::testing::IsEmpty());
  for (const auto& [code, title] : built_in.titles()) EXPECT_TRUE(real.is_valid(code)) << code;
}

TEST(Starters, TheKoreanOneClassesFourInFiveRealCases) {
  SKIP_WITHOUT_SHARED_DATA();
  const Applied cases =
      apply_stage("ingest", {"path=" + data_path("cases/kr_criminal.cp949.csv"), "text=판시사항"});
  std::string input;
  for (const Value& each : cases.records) input += to_json(each) + '\n';
  const std::vector<std::string> categories =
      column(apply_stage("classify", {"starter=KR", "offence=사건명", "suggest=0"}, input).records,
             "category");
  const auto classed = std::ssize(categories) - std::ranges::count(categories, "");
  fmt::print("{} of {} classed\n", classed, categories.size());
  EXPECT_GT(classed * 5, std::ssize(categories) * 4);
}

TEST_F(Classify, ListsUnmatchedOffencesByFrequencyAndOnlySuggestsForTheRest) {
  const char* input = R"({"offence": "절도", "text": "took a bicycle from a yard"}
{"offence": "arson·perjury", "category": "0701", "text": "a false invoice for a refund"}
{"offence": "loitering·pilfering", "text": "took a ladder from a yard"}
{"offence": "pilfering", "text": "zzz"}
{"text": "a forged pass"}
)";
  const Applied out = run(input);
  EXPECT_THAT(column(out.records, "category"), ElementsAre("0502", "0701", "", "", "0702"));
  EXPECT_THAT(column(out.records, "classified_by"), ElementsAre("crosswalk", "", "", "", "rule"));
  EXPECT_THAT(out.errors, HasSubstr("by cases: pilfering (2), loitering (1)\n"));
  EXPECT_EQ(out.records[2]["suggestions"].item(0)["category"], "0502");
  EXPECT_TRUE(out.records[3]["suggestions"].is_null());
  EXPECT_EQ(run(input, {"accept=0.2"}).records.at(2)["classified_by"], "suggestion");
  EXPECT_TRUE(run(input, {"accept=0.9"}).records.at(2)["category"].is_null());
}

TEST_F(Classify, FaultsInTheCrosswalkNameTheirLine) {
  EXPECT_THAT(run("{\"text\": \"a\"}").errors, HasSubstr("no case has the field 'offence'"));
  EXPECT_THAT(run("", {"rules={'(': 0701}"}).errors, HasSubstr("not an RE2 pattern"));
  scratch.write("crosswalk.csv", "offence,code\nTheft,0502\ntheft,0501\n");
  EXPECT_THAT(run("").errors, HasSubstr("crosswalk.csv:3: this offence has the code 0502"));
  scratch.write("crosswalk.csv", "offence,code\nTheft,5-2\n");
  EXPECT_THAT(run("").errors, HasSubstr("crosswalk.csv:2: '5-2' is no ICCS code"));
}

TEST_F(Classify, SuggestionsBeatTheMajorityClassOnHeldOutCases) {
  SKIP_WITHOUT_SHARED_DATA();
  const Applied cases =
      apply_stage("ingest", {"path=" + data_path("cases/us_supreme_court.csv"), "text=facts",
                             "category=issue_area", "strip_html=true"});
  std::string input;
  std::size_t labelled = 0;
  StringMap<std::size_t> sizes;
  for (const Value& each : cases.records) {
    const std::string label(each["category"].text());
    if (label.empty()) continue;
    const bool is_held_out = labelled++ % 5 == 0;
    if (!is_held_out) ++sizes[label];
    input +=
        to_json(Object{{"text", each["text"]}, {is_held_out ? "truth" : "category", label}}) + '\n';
  }
  const auto rank_by_size = [&](std::string_view label) {
    const std::size_t own = sizes[std::string(label)];
    return std::ranges::count_if(sizes, [own](const auto& other) { return other.second > own; });
  };
  std::array<double, 4> hits{};
  double held_out = 0;
  for (const Value& each : apply_stage("classify", {}, input).records) {
    if (each["truth"].is_null()) continue;
    const std::vector<std::string> suggested = column(*each["suggestions"].if_array(), "category");
    const auto rank = std::ranges::find(suggested, each["truth"].text()) - suggested.begin();
    const auto by_size = rank_by_size(each["truth"].text());
    const std::array found{rank == 0, rank < 3, by_size == 0, by_size < 3};
    for (std::size_t at = 0; at < hits.size(); ++at) hits.at(at) += found.at(at) ? 1 : 0;
    ++held_out;
  }
  for (double& share : hits) share /= held_out;
  fmt::print(
      "{} held out: top-1 {:.3f}, top-3 {:.3f}; largest classes: top-1 {:.3f}, top-3 {:.3f}\n",
      held_out, hits[0], hits[1], hits[2], hits[3]);
  EXPECT_GT(hits[0], 2 * hits[2]);
  EXPECT_GT(hits[1], hits[3] + 0.2);
}

}  // namespace
}  // namespace transcreate::testing
