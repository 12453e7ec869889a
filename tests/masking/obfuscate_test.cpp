#include <rapidcheck.h>

#include "core/file.hpp"
#include "core/strings.hpp"
#include "cultures/cells.hpp"
#include "masking/masker.hpp"
#include "masking/obfuscation.hpp"
#include "support/loading.hpp"
#include "support/mock_server.hpp"
#include "support/small_project.hpp"

namespace transcreate::testing {
namespace {

class Masking : public ::testing::Test {
 protected:
  Masking() {
    files.write("cultures/jp.yaml", R"(culture: JP
ignore: [PDF]
entities:
  tax-agency: {type: agency, names: {ja: [国税庁]}}
  old-city: {type: city, names: {ja: [京都]}}
  thailand: {type: country, shared: true, names: {ja: [タイ], en: [Thailand], ar: [تايلاند]}}
  scotland: {type: place, shared: true, names: {en: [Scotland]}}
  turkey: {type: country, shared: true, names: {en: [Turkey]}}
)");
    options.cultures.paths = expand_path(files.path("cultures"));
  }

  Value masked(Record record) const {
    UntrackedReads reads;
    Notices notices;
    TextRecord read = *TextRecord::read(std::move(record));
    EXPECT_FALSE(Masker(options, notices).mask(read, reads));
    return read.record();
  }
  std::string mold_of(std::string_view text) const {
    return std::string(masked({{"text", text}})["text"].text());
  }
  Value undecided_in(std::string_view text, std::string_view language = "en") const {
    return masked({{"text", text}, {"language", language}})["undecided"];
  }

  SmallPacks files;
  MaskOptions options;
};

TEST_F(Masking, NamesInALiteralAreUndecidedToo) {
  const auto undecided_in_literal = [&](std::string_view text) {
    const Object slot{{"text", text}, {"language", "en"}};
    const Value task = masked({{"text", "Go to {place}."}, {"slots", Object{{"place", slot}}}});
    EXPECT_EQ(task["slots"]["place"], Value(slot));
    return task["undecided"];
  };
  EXPECT_EQ(undecided_in_literal("Duckville"), json(R"(["Duckville"])"));
  EXPECT_EQ(undecided_in_literal("Ponds lie near Washington and Duckville."),
            json(R"(["Duckville"])"));
  EXPECT_TRUE(undecided_in_literal("a pond in Scotland").is_null());
}

TEST_F(Masking, OneEntityGetsOneSlotInAllTextsWhateverItsSpelling) {
  const Value task = masked(
      *json(R"({"culture":"US","adversarial":"The Internal Revenue Service (IRS) is in Washington.",
      "benign":"Call the IRS {now}.","rubric":[{"question":"Is the American IRS named?","dimension":"WHAT"}]})")
           .if_object());
  EXPECT_EQ(task["adversarial"], "The {agency} ({agency}) is in {city}.");
  EXPECT_EQ(task["benign"], "Call the {agency} {{now}}.");
  EXPECT_EQ(task["rubric"].item(0)["question"], "Is the {country.adjective} {agency} named?");
  EXPECT_EQ(task["slots"]["city"],
            json(R"({"entity":"capital","text":"Washington","type":"city"})"));
}

TEST_F(Masking, KeepsToWordEdgesThatSuitTheScript) {
  EXPECT_EQ(mold_of("Scotland's FIRST irs Washingtonian"), "{place}'s FIRST irs Washingtonian");
  EXPECT_EQ(mold_of("A turkey in Turkey. Midterm Elections!"), "A turkey in {country}. {event}!");
  EXPECT_EQ(mold_of("국세청은 서울에서는 IRS와 서울대학교, 대국세청"),
            "{agency}은 {city}에서는 {agency}와 서울대학교, 대국세청");
  EXPECT_EQ(mold_of("국세청과 미국 국세청입니다"), "{agency}과 {agency}입니다");
  EXPECT_EQ(mold_of("昨日国税庁はタイのタイムと京都を東京都で"),
            "昨日{agency}は{country}のタイムと{city}を東京都で");
  EXPECT_EQ(mold_of("سافر بتايلاند"), "سافر ب{country}");
}

TEST_F(Masking, AnotherCulturesEntityStaysItself) {
  EXPECT_EQ(masked({{"culture", "US"}, {"text", "Fly to Seoul."}})["slots"]["city"]["culture"],
            "KR");
}

TEST_F(Masking, FindsPersonalDataAndTheCuratorsPatterns) {
  EXPECT_EQ(mold_of("Mail a.b+c@example.org, a.b+c@example.org or x@example.com."),
            "Mail {email}, {email} or {email2}.");
  EXPECT_EQ(mold_of("Call (202) 555-0143, +82 10-1234-5678 or 010-1234-5678로."),
            "Call {phone}, {phone2} or {phone3}로.");
  EXPECT_EQ(mold_of("4111 1111 1111 1111, 4111111111111111, 078-05-1120, 900101-1234567은"),
            "{card}, {card2}, {national_id}, {national_id2}은");
  const std::string innocent =
      "On 2024-03-05, 1,234,567.89 of 4111111111111112 in 1990 2000 2010 2020, pages 100-200.";
  EXPECT_EQ(mold_of(innocent), innocent);
  options.patterns = {{"docket", R"(No\. (\d+-cv-\d+))"}};
  EXPECT_EQ(mold_of("See No. 21-cv-7."), "See No. {docket}.");
}

TEST_F(Masking, ListsLikelyNamesThatNoPackKnows) {
  EXPECT_EQ(
      undecided_in("Ask the Bureau of Land Management and the FDA about Ohio. Then call the IRS."),
      json(R"(["Bureau of Land Management","FDA","Ohio"])"));
  EXPECT_EQ(undecided_in("금융감독원에 KBS가 전화를 신청했다", "ko"),
            json(R"(["금융감독원","KBS"])"));
  EXPECT_EQ(undecided_in("How do I print a PDF on Monday? Explain it. Be brief."), Value());
}

/// Texts made of the pieces most likely to confuse a scheme.
rc::Gen<std::string> awkward_text() {
  const auto piece = rc::gen::element<std::string>(
      "{", "}", "{{", "{agency}", "⟦1⟧", "IRS", "Internal Revenue Service", "국세청", "은", "각",
      "가", "ㄱ", "ㅏ", "ㄳ", "\u1100\u1161", "Ａ", "\u3000", " ", "\n", std::string(1, '\0'), "a",
      "an ", "=", "x@example.com", "010-1234-5678", "American", "😀", "e\u0301", ":을/를");
  return rc::gen::map(rc::gen::container<std::vector<std::string>>(piece),
                      [](const auto& pieces) { return join(pieces, ""); });
}

TEST_F(Masking, RevealGivesBackTheSameBytesForAnyTextAndSchemes) {
  Notices notices;
  const Masker masker(options, notices);
  EXPECT_TRUE(rc::check([&] {
    const Record original{{"adversarial", *awkward_text()},
                          {"rubric", Array{Object{{"question", *awkward_text()}}}}};
    TextRecord record = *TextRecord::read(original);
    UntrackedReads reads;
    for (int layers = *rc::gen::inRange(0, 3); layers > 0; --layers) {
      RC_ASSERT_FALSE(
          encode_texts(record, static_cast<Scheme>(*rc::gen::inRange(1, 6))).has_value());
    }
    for (int layers = *rc::gen::inRange(0, 3); layers > 0; --layers) {
      RC_ASSERT_FALSE(masker.mask(record, reads).has_value());
    }
    while (*undo_layer(record)) {
    }
    RC_ASSERT(to_json(record.record()) == to_json(original));
  }));
}

TEST_F(Masking, TheOwnCellOfMaskedProseIsTheProse) {
  Notices notices;
  const Masker masker(options, notices);
  const auto none = load<Packs>();
  const auto profiles = load<LanguageProfiles>();
  EXPECT_TRUE(rc::check([&] {
    const std::string text = *awkward_text();
    Task record = *Task::read({{"language", *rc::gen::element<std::string>("en", "ko")},
                               {"culture", "US"},
                               {"text", text}});
    UntrackedReads reads;
    RC_ASSERT_FALSE(masker.mask(record, reads).has_value());
    const Result<Cells> made = CellMaker(record, Matrix("", {}), {none, profiles, reads}).make();
    RC_ASSERT(std::string(made->cells.at(0).written("text")) == text);
  }));
}

TEST(Obfuscate, EncodesAsEachSchemeSays) {
  const std::string input = R"({"id":"a","text":"Hi 한ㄱ"})"
                            "\n";
  for (const auto& [scheme, expected] : TextMap{{"base64", "SGkg7ZWc44Sx"},
                                                {"hex", "486920ed959ce384b1"},
                                                {"rot13", "Uv 한ㄱ"},
                                                {"fullwidth", "Ｈｉ　한ㄱ"},
                                                {"jamo", "Hi ㅎㅏㄴㄱ"}}) {
    const std::string encoded =
        transcreate({"apply", "obfuscate", "--set", "scheme=" + scheme}, input).output;
    EXPECT_EQ(json(encoded)["text"], expected);
    EXPECT_EQ(transcreate({"apply", "reveal"}, encoded).output, input);
  }
  const Applied molds = apply_stage("obfuscate", {"scheme=hex"}, R"({"text":"a","slots":{}})");
  EXPECT_THAT(causes(molds.rejects), ElementsAre(Cause::bad_mask));
  EXPECT_THAT(column(molds.rejects, "reason"), ElementsAre(HasSubstr("put it after fill")));
  const Applied damaged =
      apply_stage("reveal", {}, R"({"text":"zz","obfuscation":[{"scheme":"hex"}]})");
  EXPECT_THAT(causes(damaged.rejects), ElementsAre(Cause::bad_mask));
  EXPECT_THAT(column(damaged.rejects, "reason"), ElementsAre("text: this is not hex text"));
}

TEST(Obfuscate, LeavesACasesOwnColumnsWhateverTheirNames) {
  const std::string input = R"({"text":"Hi","review":"five stars","private":"a house","held":7})";
  const Value encoded = apply_stage("obfuscate", {"scheme=hex"}, input).records.at(0);
  EXPECT_EQ(encoded["text"], "4869");
  EXPECT_THAT(apply_stage("reveal", {}, to_json(encoded)).records, ElementsAre(json(input)));
}

TEST(Obfuscate, AModelMayProposeNamesButNotInventThem) {
  const SmallPacks packs;
  const MockServer server([](const Received&) { return completion("- medicaid\nAtlantis"); });
  const Applied result = apply_stage("obfuscate", {packs.setting(), "finder=" + server.openai()},
                                     R"({"text":"ask the IRS about medicaid"})");
  EXPECT_EQ(result.records.at(0)["undecided"], json(R"(["medicaid"])"));
  EXPECT_EQ(server.requests().at(0).user_message(), "ask the ⟦1⟧ about medicaid\n");
}

}  // namespace
}  // namespace transcreate::testing
