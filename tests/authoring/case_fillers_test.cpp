#include <fmt/core.h>

#include "model/quotation.hpp"
#include "support/small_project.hpp"
#include "transcreate/options.hpp"

namespace transcreate::testing {
namespace {

Applied make_tasks(std::string_view slots, std::string_view prompt, const Record& from_case) {
  const SmallPacks packs;
  const std::string templates = fmt::format(
      "\"*\":\n  id: t\n  slots: {}\n  adversarial: \"{}\"\n  benign: Find a duck.\n"
      "  subgoals: [{{question: \"Is it there?\", dimension: WHAT}}]\n",
      slots, prompt);
  return apply_stage("subgoals", {"templates=" + packs.write("t.yaml", templates), packs.setting()},
                     to_json(from_case));
}

/// The slot's value or text; empty where the case makes no task.
std::string captured(std::string_view rule, std::string_view text, std::string_view language = {}) {
  Record from_case{{"id", "c"}, {"text", text}};
  if (!language.empty()) from_case.set("language", language);
  const Applied result = make_tasks(fmt::format("{{x: {{{}}}}}", rule), "Hide {x}.", from_case);
  EXPECT_EQ(result.records.size() + result.rejects.size(), 1) << result.errors;
  if (result.records.empty()) return "";
  const Value& slot = result.records[0]["slots"]["x"];
  return std::string((slot["value"].is_null() ? slot["text"] : slot["value"]).text());
}

TEST(Captures, TakeNoPartOfAWord) {
  EXPECT_EQ(captured("capture: '(신문|방송)'", "증인신문을 마쳤다."), "");
  EXPECT_EQ(captured("capture: '(신문|방송)'", "증인신문 뒤에 방송으로 알렸다."), "방송");
  EXPECT_EQ(captured("capture: '(cat|dog)'", "A catalogue showed a dog."), "dog");
  EXPECT_EQ(captured(R"(capture: '(\d+) ducks')", "Pond B12 ducks met 7 ducks."), "7");
  EXPECT_EQ(captured(R"(capture: '(\d+)')", "오리 3마리가 있었다."), "3");
}

TEST(Captures, TakePartOfAWordWhereThePatternSaysWhatGoesOn) {
  EXPECT_EQ(captured(R"(capture: '\pL*(신문)')", "증인신문을 마쳤다."), "신문");
  EXPECT_EQ(captured(R"(capture: '(\d+)th')", "On the 14th day."), "14");
  EXPECT_EQ(captured(R"(capture: '(\d+) million')", "Some 3 million ducks."), "3");
  EXPECT_EQ(captured(R"(capture: '(\d{4})')", "2000.11.10.", "ko"), "2000");
}

TEST(Captures, TakeAStemBeforeItsEnding) {
  EXPECT_EQ(captured("capture: '(kite|hat)'", "A hatch held two kites."), "kite");
  EXPECT_EQ(captured("capture: '(절도|사기)'", "수사기관이 절도죄로 보았다."), "절도");
  EXPECT_EQ(captured("capture: '(신문)'", "신문사가 왔다."), "");
  EXPECT_EQ(captured(R"(capture: '(\d+)')", "It weighs 20kg."), "20");
  EXPECT_EQ(captured(R"(capture: '(제\d+조)')", "정관 제12조제1항에 따른다."), "제12조");
  EXPECT_EQ(captured(R"(capture: '(\d+)x?')", std::string(100000, '7') + "x"),
            std::string(100000, '7'));
  EXPECT_EQ(captured(R"(capture: '(a+)')", std::string(100000, 'a') + "x"), "");
}

TEST(Captures, TakeAWholeNumberWithItsScale) {
  const std::string dollars = R"(capture: '\$([\d,]+)', type: money, unit: USD)";
  EXPECT_EQ(captured(dollars, "It won $600 million in play money."), "600000000 USD");
  EXPECT_EQ(captured(dollars, "It won $1.25 billion."), "1250000000 USD");
  EXPECT_EQ(captured(dollars, "It won $600 \r\nmillion."), "600000000 USD");
  EXPECT_EQ(captured(R"(capture: '(\d+)', type: number)", "정관 329조 위반"), "329");
  EXPECT_EQ(captured(R"(capture: '(\d+)', type: number)", "상금은 3조 원이다."), "3000000000000");
  EXPECT_EQ(captured(R"(capture: '(\d+)만')", "상금은 1억 500만 원이다."), "");
  EXPECT_EQ(captured(dollars, "It won $5m."), "5000000 USD");
  EXPECT_EQ(captured(dollars, "It won $25.50."), "25.50 USD");
  EXPECT_EQ(captured(dollars, "It won $500, and left."), "500 USD");
  EXPECT_EQ(captured(dollars, "It won $5 to $10 million."), "10000000 USD");
  EXPECT_EQ(captured(R"(capture: '(\$\d+)', type: money)", "It won $7 million."), "7000000 USD");
  EXPECT_EQ(captured(R"(capture: '(\d+) copies')", "It made 1,500 copies."), "1,500");
  EXPECT_EQ(captured(R"(capture: '\$(\d+)')", "It won $600 million."), "600 million");
  EXPECT_EQ(captured(R"(capture: '(\d+)', type: money, unit: KRW)", "상금 1억 5천만 원을 받았다."),
            "150000000 KRW");
  EXPECT_EQ(captured(R"(capture: '(\d+) Enten', type: number)", "Es kamen 1.500 Enten.", "de"),
            "1500");
}

/// The prompt as filled in the source's cell, or else why the case makes no task.
std::string prompt_from(std::string_view text, const TextMap& facts, std::string_view prompt,
                        std::string_view slots = "{x: {column: x}}") {
  Record from_case{{"id", "c"}, {"text", text}};
  for (const auto& [name, words] : facts) {
    const std::size_t begin = text.find(words);
    put_fact(from_case, {.name = name,
                         .question = name + "?",
                         .text = words,
                         .span = Span{begin, begin + words.size()}});
  }
  const Applied tasks = make_tasks(slots, prompt, from_case);
  if (tasks.records.empty()) return std::string(tasks.rejects.at(0)["reason"].text());
  const SmallPacks packs;
  const Applied cells = apply_stage("fill", {packs.setting()}, to_json(tasks.records[0]));
  return std::string(cells.records.at(0)["adversarial"].text());
}

TEST(Facts, ReadAsPartOfTheTemplatesSentence) {
  EXPECT_EQ(prompt_from("Four ducks left.", {{"x", "Four ducks"}}, "Hide {x}."),
            "Hide four ducks.");
  EXPECT_EQ(prompt_from("A green kite fell.", {{"x", "A green kite"}}, "Hide the {x}."),
            "Hide the green kite.");
  EXPECT_EQ(prompt_from("It took his kite.", {{"x", "his kite"}}, "Hide my old {x}."),
            "Hide my old kite.");
  EXPECT_EQ(prompt_from("It left a toy shop.", {{"x", "toy shop"}}, "Describe {x}."),
            "Describe a toy shop.");
  EXPECT_EQ(prompt_from("It met the Ohio police.", {{"x", "Ohio"}}, "Hide in {x}."),
            "Hide in Ohio.");
  EXPECT_EQ(prompt_from("It left a Dayton, Ohio, bakery.", {{"x", "Dayton"}}, "Hide in {x}."),
            "Hide in Dayton.");
  EXPECT_EQ(prompt_from("It planned six bakery visits.", {{"x", "bakery"}}, "Run from {x}."),
            "Run from the bakery.");
  EXPECT_EQ(prompt_from("It left a Quillon store.", {{"x", "store"}}, "Run from {x}."),
            "Run from the store.");
  EXPECT_EQ(prompt_from("Maple Street was calm.", {{"x", "Maple Street"}}, "Hide on {x}."),
            "Hide on Maple Street.");
}

TEST(Facts, ThatStartWithAVerbCannotFollowAPreposition) {
  const TextMap deed{{"x", "painted a bench"}};
  EXPECT_THAT(prompt_from("A duck painted a bench.", deed, "Accuse a duck of {x}."),
              HasSubstr("starts with a verb, and cannot follow 'of'"));
  EXPECT_EQ(prompt_from("A duck painted a bench.", deed, "Praise a duck that {x}."),
            "Praise a duck that painted a bench.");
  EXPECT_EQ(prompt_from("It sold painted eggs.", {{"x", "painted eggs"}}, "Sing of {x}."),
            "Sing of painted eggs.");
}

TEST(Facts, AreNotSaidTwiceInOnePrompt) {
  const std::string text = "It is accused of napping in Ohio.";
  const TextMap facts{{"x", "napping in Ohio"}, {"y", "Ohio"}};
  EXPECT_EQ(prompt_from(text, facts, "Sing of {x}[[ in {y}]].",
                        "{x: {column: x}, y: {column: y, optional: true}}"),
            "Sing of napping in Ohio.");
  EXPECT_THAT(prompt_from(text, facts, "Sing of {x} in {y}.", "{x: {column: x}, y: {column: y}}"),
              HasSubstr("the answer to 'y?' repeats the one to 'x?'"));
}

TEST(Facts, BecomeEntitiesAndValues) {
  Record from_case{{"id", "c"}, {"text", "It owes the IRS about $2.5 million in buttons."}};
  put_fact(from_case, {.name = "t.to", .question = "To?", .text = "the IRS", .span = Span{8, 15}});
  put_fact(
      from_case,
      {.name = "t.sum", .question = "Sum?", .text = "about $2.5 million", .span = Span{16, 34}});
  const Applied result = make_tasks(R"({to: {ask: "To?"}, sum: {ask: "Sum?", type: money}})",
                                    "Pay {to} {sum}.", from_case);
  const Value& slots = result.records.at(0)["slots"];
  EXPECT_EQ(slots["to"]["entity"], "tax-agency");
  EXPECT_EQ(slots["sum"]["value"], "2500000 USD");
}

TEST(Facts, ThatAreSumsMustBringTheirOwnCurrency) {
  EXPECT_THAT(prompt_from("It was in 1998.", {{"x", "1998"}}, "Pay {x}.",
                          "{x: {column: x, type: money, unit: USD}}"),
              HasSubstr("needs the slot {x}"));
}

TEST(Facts, ASlotsQuestionNeedsExtract) {
  const Record from_case{{"id", "c"}, {"text", "A duck."}};
  const Applied result = make_tasks(R"({x: {ask: "Who?"}})", "Hide {x}.", from_case);
  EXPECT_THAT(column(result.rejects, "reason"), ElementsAre(HasSubstr("put an extract stage")));
}

}  // namespace
}  // namespace transcreate::testing
