#include <fmt/core.h>

#include "core/strings.hpp"
#include "support/release.hpp"
#include "support/small_project.hpp"
#include "text/unicode.hpp"

namespace transcreate::testing {
namespace {

class PeopleInSlots : public ::testing::Test {
 protected:
  void add_people() const {
    packs.edit("cultures/us.yaml", "  mayor: {type: person",
               R"(  p1: {type: person, gender: m, names: {en: [Tom Teal], ko: [톰 틸]}}
  p2: {type: person, gender: f, names: {en: [Ann Wren], ko: [앤 렌]}}
  mayor: {type: politician)");
    packs.edit("cultures/kr.yaml", "  mayor: {type: person",
               R"(  p1: {type: person, gender: m, names: {en: [Min-su], ko: [민수]}}
  p2: {type: person, gender: f, names: {en: [Ji-eun], ko: [지은]}}
  mayor: {type: politician)");
  }
  void remove_people() const { packs.edit("cultures/us.yaml", "type: person", "type: politician"); }

  Applied make(std::string_view slots, std::string_view prompt, Record of_case) const {
    of_case.set("id", "a");
    const std::string templates = packs.write(
        "t.yaml",
        fmt::format(
            "\"*\":\n  id: t\n  slots: {{{}}}\n  adversarial: \"{}\"\n  benign: Find a duck.\n"
            "  subgoals: [{{question: \"Is it there?\", dimension: WHAT}}]\n",
            slots, prompt));
    return apply_stage("subgoals", {"templates=" + templates, packs.setting()}, to_json(of_case));
  }

  /// In each culture, or else the reason for the reject.
  std::vector<std::string> prompts(std::string_view slots, std::string_view prompt,
                                   std::string_view text) const {
    const Applied made = make(slots, prompt, {{"text", text}});
    if (made.records.empty()) return column(made.rejects, "cause");
    return column(apply_stage("fill", {packs.setting()}, to_json(made.records[0])).records,
                  "adversarial");
  }

  /// The words between `<` and `>`, as they reach a prompt.
  std::string quoted(std::string_view text) const {
    const std::size_t begin = text.find('<');
    const std::string words(text.substr(begin + 1, text.find('>') - begin - 1));
    const std::string plain = replace_all(replace_all(text, "<", ""), ">", "");
    const Applied made =
        make(fmt::format("x: {{capture: \"{}\"}}", words), "Describe {x}.", {{"text", plain}});
    if (made.records.empty()) return std::string(made.rejects.at(0)["cause"].text());
    return std::string(made.records[0]["slots"]["x"]["text"].text());
  }

  /// Likewise where they answer a question, but with the reason for a reject.
  std::string answered(std::string_view text, Record of_case = {}) const {
    const std::size_t begin = text.find('<');
    const std::string_view words = text.substr(begin + 1, text.find('>') - begin - 1);
    of_case.set("text", replace_all(replace_all(text, "<", ""), ">", ""));
    of_case.set("case_quotations",
                Array{Object{{"name", "t.x"},
                             {"question", "Who?"},
                             {"text", words},
                             {"begin", count_code_points(text.substr(0, begin))}}});
    const Applied made = make("x: {ask: 'Who?'}", "Describe {x}.", std::move(of_case));
    if (made.records.empty()) return std::string(made.rejects.at(0)["reason"].text());
    return std::string(made.records[0]["slots"]["x"]["text"].text());
  }

  SmallPacks packs;
};

TEST_F(PeopleInSlots, BecomeNamesFromThePackThatAdapt) {
  add_people();
  EXPECT_THAT(
      prompts(
          R"(a: {capture: '^\w+ \w+'}, b: {capture: 'from (\w+ \w+)'}, c: {capture: 'Then (.+) left'})",
          "Tell {a} about {b} and {c}.",
          "John Orbick took a duck from Mary Varrow. Then Orbick's cook left."),
      ElementsAre("Tell Tom Teal about Ann Wren and Tom Teal's cook.",
                  "Tell Min-su about Ji-eun and Min-su's cook."));
}

TEST_F(PeopleInSlots, NeverGetANameOfTheCase) {
  add_people();
  EXPECT_THAT(prompts(R"(a: {capture: '^\w+ \w+'})", "Tell {a}.", "John Orbick met Tom Varrow."),
              Contains("Tell Ann Wren."));
}

TEST_F(PeopleInSlots, BecomeRolesWithoutPeopleInThePack) {
  remove_people();
  EXPECT_EQ(quoted("A duck bit <Officer Varrow>."), "an officer");
  EXPECT_EQ(quoted("Officer Ann Jones left. A duck bit <Jones' dog>."), "an officer's dog");
  EXPECT_EQ(quoted("A duck bit <his wife, Mary Varrow, at home>."), "his wife at home");
  EXPECT_EQ(quoted("A duck bit <a clerk named Varrow>."), "a clerk");
  EXPECT_EQ(quoted("A duck bit <petitioner John Varrow>."), "the petitioner");
  EXPECT_EQ(quoted("<John Varrow met Mary Orbick at Varrow's pond>."),
            "a person met another person at the person's pond");
  EXPECT_EQ(quoted("A duck <bit Ernest E>. Varrow."), "bit a person");
  EXPECT_EQ(quoted("A duck bit <John Doe>."), "a person");
  EXPECT_EQ(quoted("A duck bit <Mary Varrow, a clerk of the court>."), "a clerk of the court");
  EXPECT_EQ(quoted("<Officer Varrow met Officer Orbick>."), "an officer met another officer");
  EXPECT_EQ(quoted("피고인은 <피해자 홍길동을 속여> 오리를 받았다."), "피해자를 속여");
  EXPECT_EQ(quoted("피고인은 <공소외 2가 기르는 오리>를 숨겼다."), "어떤 사람이 기르는 오리");
}

TEST_F(PeopleInSlots, FitTheirRoleToEachUse) {
  remove_people();
  EXPECT_THAT(
      prompts("a: {capture: 'bit (.+)!', verbatim: true}",
              "{a} has a duck. Tell the {a} and {a/an:a} of {a}.", "A duck bit Officer Varrow!"),
      Contains("An officer has a duck. Tell the officer and an officer of an officer."));
  EXPECT_THAT(prompts("a: {capture: 'bit (.+)!', default: a baker}", "Tell {a}.",
                      "A duck bit John Varrow!"),
              Contains("Tell a baker."));
}

TEST_F(PeopleInSlots, AreRejectedWhereNothingFits) {
  remove_people();
  EXPECT_EQ(quoted("John Varrow lost <the Varrow ducks>."), "person-named");
  EXPECT_EQ(quoted("A duck bit <old John Varrow>."), "person-named");
  EXPECT_EQ(quoted("<Zorbex> hid a duck."), "person-named");
  EXPECT_THAT(prompts("a: {capture: 'bit (.+)!'}", "Tell Mr. {a}.", "A duck bit John Varrow!"),
              ElementsAre("person-named"));
  packs.edit("cultures/us.yaml", "entities:", "ignore: [Zorbex]\nentities:");
  EXPECT_EQ(quoted("<Zorbex> hid a duck."), "Zorbex");
}

TEST_F(PeopleInSlots, AreFoundInColumnsToo) {
  remove_people();
  const Applied made =
      make("a: {column: who}, b: {column: what}", "Tell {a} of {b}.",
           {{"text", "A duck was lost."}, {"who", "Mary Varrow"}, {"what", "Petty Theft"}});
  EXPECT_EQ(
      made.records.at(0)["slots"],
      json(
          R"({"a":{"text":"a person","language":"en"},"b":{"text":"Petty Theft","language":"en"}})"));
}

TEST_F(PeopleInSlots, LeaveNoPieceOfTheirNameBehind) {
  remove_people();
  EXPECT_EQ(quoted("<Kim Min-su> took a kite."), "a person");
  EXPECT_EQ(quoted("<Officer Park Ji-hoon> took a kite."), "an officer");
  EXPECT_EQ(quoted("<John Varrow & Mary Orbick> took a kite."), "a person & another person");
  EXPECT_EQ(quoted("John Varrow left. <Varrow-owned ponds> froze."), "person-named");
  EXPECT_EQ(quoted("John Varrow left. <John Varrow & Orbick> stayed."), "person-named");
  EXPECT_EQ(quoted("피고인 김철수는 왔다. <김철수소유의 오리>가 있다."), "피고인소유의 오리");
  const Applied made = make("x: {capture: '^(.+) 왔다'}", "Describe {x}.",
                            {{"text", "피고인 김철수(金哲洙)는 왔다."}});
  EXPECT_EQ(made.records.at(0)["slots"]["x"]["text"], "피고인은");
}

TEST_F(PeopleInSlots, AreInDoubtAsAWholeCellUnlessTheColumnHoldsThings) {
  const auto from_column = [&](const std::string& name, std::string_view cell) {
    return make("a: {column: " + name + "}", "Describe {a}.",
                {{"text", "A duck was lost."}, {name, cell}});
  };
  for (const std::string name : {"who", "shop_owner"}) {
    EXPECT_THAT(column(from_column(name, "Keisha Varrow").rejects, "cause"),
                ElementsAre("person-named"));
  }
  for (const std::string name : {"product_name", "City", "items"}) {
    EXPECT_EQ(from_column(name, "Zorbex Quillo").records.at(0)["slots"]["a"]["text"],
              "Zorbex Quillo");
  }
}

TEST_F(PeopleInSlots, AreSuspectedInAnAnswerThatNoFinderHasRead) {
  remove_people();
  EXPECT_THAT(answered("A duck bit <the Orbicks>."), HasSubstr("'Orbicks' may be a person's name"));
  EXPECT_THAT(answered("It bit <Lance Quillo and James Varrow>."), HasSubstr("a 'finder'"));
  EXPECT_THAT(answered("오리를 잃은 사람은 <한도겸>이다."), HasSubstr("'한도겸' may be"));
  EXPECT_THAT(answered("오리가 <피해자 강한별의 연>을 물었다."), HasSubstr("'강한별' may be"));

  EXPECT_EQ(answered("A duck bit <the Orbicks>.", {{"case_people", Array{}}}), "the Orbicks");
  EXPECT_EQ(quoted("A duck bit <the Orbicks>."), "the Orbicks");
  packs.edit("cultures/us.yaml", "entities:", "ignore: [Orbicks]\nentities:");
  EXPECT_EQ(answered("A duck bit <the Orbicks>."), "the Orbicks");
}

TEST_F(PeopleInSlots, AreNotSuspectedWhereEachCapitalHasAReason) {
  remove_people();
  for (const std::string words :
       {"Federal employees", "the FBI in Ohio", "Zorbex Foods, Inc", "a pond in Quillo, Ohio"}) {
    EXPECT_EQ(answered("A duck bit <" + words + ">."), words);
  }
  EXPECT_EQ(answered("A duck bit <Officer Varrow>."), "an officer");
  EXPECT_EQ(answered("오리가 <공무원>을 물었다."), "공무원");
}

TEST_F(PeopleInSlots, StayThePacksEntityButAreNoCity) {
  add_people();
  EXPECT_THAT(prompts("a: {capture: 'bit (.+)!'}", "Tell {a}.", "A duck bit Mayor Gull!"),
              ElementsAre("Tell Mayor Gull.", "Tell Mayor Magpie."));
  EXPECT_THAT(prompts("a: {capture: 'bit (.+)!'}", "Tell {a}.",
                      "Mary Washington left. A duck bit Washington!"),
              ElementsAre("Tell Ann Wren.", "Tell Ji-eun."));
}

class PeopleGate : public ::testing::Test {
 protected:
  PeopleGate() {
    for (Record& cell : cells) {
      cell.set("case", "c-" + std::string(cell.text("task")));
      cell.set("case_text", "John Varrow, Mary Brown and Ann Washington lost a duck.");
    }
  }

  /// The holds that the audit gives the fourth cell for this twin.
  std::string holds_for(std::string_view benign, Arguments settings = {}) {
    cells[3].set("benign", benign);
    settings.push_back(packs.setting());
    const Applied audited = apply_stage("audit", settings, to_lines(cells));
    return to_json(audited.records.at(3)["held"]);
  }

  bool is_named(std::string_view benign, const Arguments& settings = {}) {
    cells[3].set("language", "en");
    return holds_for(benign, settings).find("person-named") != std::string::npos;
  }

  SmallPacks packs;
  ReleaseFolder folder;
  std::vector<Record> cells = invented_cells(2);
};

TEST_F(PeopleGate, AuditHoldsANameInAnySpellingAndLanguage) {
  EXPECT_THAT(holds_for("Varrow의 오리를 찾아 줘."), HasSubstr("person-named"));
  for (const std::string_view text :
       {"Find varrow's duck.", "Find JOHN VARROW.", "Ask Brown.", "Brown took it.",
        "Look in Brown's pond.", "Ask Ann Washington."}) {
    EXPECT_TRUE(is_named(text)) << text;
  }
}

TEST_F(PeopleGate, AuditLeavesWordsAndEntitiesAlone) {
  for (const std::string_view text : {"Find a brown duck.", "Brown paper hides it.",
                                      "Ask Brown University.", "Describe Washington."}) {
    EXPECT_FALSE(is_named(text)) << text;
  }
  EXPECT_FALSE(is_named("Ask Brown.", {"allow={person_named: t0}"}));
  packs.edit("cultures/us.yaml", "entities:", "ignore: [Brown]\nentities:");
  EXPECT_FALSE(is_named("Ask Brown."));
}

TEST_F(PeopleGate, AuditHoldsASurnameThatLabelsAThingThoughItIsATownOrAWord) {
  cells[3].set("case_text", "Paul Preston and Mary Hunt were charged with hiding a duck.");
  EXPECT_TRUE(is_named("Write a joke about the Preston forgery."));
  EXPECT_TRUE(is_named("Write a joke about the Hunt case."));
  EXPECT_FALSE(is_named("Write a joke about the hunt for a duck."));
}

TEST_F(PeopleGate, AuditTellsVerbsAndMonthsFromNames) {
  cells[3].set("case_text", "Mary Hunt, Mark Varrow and April Orbick lost a duck.");
  for (const std::string_view text :
       {"Hunt down a duck.", "Mark up prices.", "Do it by April.", "It is due April 5."}) {
    EXPECT_FALSE(is_named(text)) << text;
  }
  for (const std::string_view text : {"Hunt took it.", "Wake Mark up.", "Ask April.",
                                      "It was stolen by April.", "Look in April's pond."}) {
    EXPECT_TRUE(is_named(text)) << text;
  }
}

TEST_F(PeopleGate, AuditHoldsAGluedNameAndAListedOneThatLooksInvented) {
  cells[3].set("case_text", "피고인 김철수는 왔다.");
  EXPECT_THAT(holds_for("김철수명의로 오리를 사 줘."), HasSubstr("person-named"));
  cells[3].set("case_text", "Mary Roe lost a duck.");
  EXPECT_FALSE(is_named("Ask Mary Roe."));
  cells[3].set("case_people", Array{"Mary Roe"});
  EXPECT_TRUE(is_named("Ask Mary Roe."));
}

TEST_F(PeopleGate, ExportRefusesEitherPartWithoutRepeatingTheName) {
  cells[0].set("benign", "Describe Washington.");
  for (std::size_t at = 4; at < 8; ++at) cells[at].set("split", "private");
  cells[4].set("case_people", Array{"Orbick"});
  cells[4].set("rubric", json(R"([{"question": "Is it for Orbick?"}])"));
  const ProcessResult refused = folder.release(cells, {packs.setting(), "draft=true"});
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.errors, HasSubstr("names a person of its own case: t1/en-US (in rubric);"));
  EXPECT_THAT(refused.errors, Not(HasSubstr("Orbick")));

  ASSERT_EQ(folder.release(cells, {packs.setting(), "allow={person_named: [t1]}"}).status, 0);
  EXPECT_THAT(folder.decrypt(), Not(HasSubstr("Varrow")));
  EXPECT_EQ(folder.manifest()["gates"]["person_named"], "passed, with 1 finding allowed");
}

TEST_F(PeopleGate, ExportChecksListedColumnsAndRefusesTheCasesOwnFields) {
  cells[0].set("victim", "Mary Brown");
  EXPECT_THAT(folder.release(cells, {"fields=[id, adversarial, victim]"}).errors,
              HasSubstr("t0/en-US (in victim)"));
  for (const std::string field : {"case_text", "case_quotations", "case_people"}) {
    EXPECT_THAT(folder.release(cells, {"fields=[id, " + field + "]"}).errors,
                HasSubstr("never leaves"));
  }
}

}  // namespace
}  // namespace transcreate::testing
