#include "masking/case_people.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "core/file.hpp"
#include "support/program.hpp"

namespace transcreate::testing {
namespace {

const LanguageProfiles& builtin_profiles() {
  static Notices notices;
  static const LanguageProfiles profiles({}, notices);
  return profiles;
}

std::vector<std::string> people_in(std::string_view text, Record more = {}) {
  more.set("text", text);
  std::vector<std::string> names;
  for (const Span& span : find_people(more, builtin_profiles())) names.emplace_back(span.in(text));
  return names;
}

TEST(CasePeople, FindsFullNamesAndTheirLaterParts) {
  EXPECT_THAT(people_in("Joan Quillby kept ducks with Ernest E. Varrow, Jr. When Joan left, "
                        "Varrow’s ducks went to the Quillbys."),
              ElementsAre("Joan Quillby", "Ernest E. Varrow", "Joan", "Varrow", "Quillbys"));
  EXPECT_THAT(people_in("Tevan Orbick hid a duck. The court fined Orbick."),
              ElementsAre("Tevan Orbick", "Orbick"));
}

TEST(CasePeople, FindsNamesByTitlesRolesDeedsAndLawsuits) {
  EXPECT_THAT(people_in("Officer Brown met Mrs. Tuck and a clerk named Orbick. Varrow testified, "
                        "citing Quillby v. Ohio."),
              ElementsAre("Brown", "Tuck", "Orbick", "Varrow", "Quillby"));
  EXPECT_THAT(people_in("El señor Orbick escondió un pato.", {{"language", "es"}}),
              ElementsAre("Orbick"));
}

TEST(CasePeople, TakesNoBodyPlaceOrWordForAPerson) {
  EXPECT_THAT(people_in("The State of Illinois asked the Court of Appeals for the Second Circuit. "
                        "Congress passed the Varrow Act. Texas sued Orbick Foods, Inc. in San "
                        "Diego. Orbick appealed to the Attorney General and Howard University."),
              IsEmpty());
  EXPECT_THAT(people_in("Mary White saw a white duck at the White House. White paper lay there."),
              ElementsAre("Mary White"));
}

TEST(CasePeople, FindsKoreanNamesWithTheirParticles) {
  EXPECT_THAT(
      people_in(
          "피고인 한도겸이 아닌 피해자 오달수는 홍길동 씨에게 오리를 주었고, 길동은 박 씨와 갔다.",
          {{"case_people", "한도겸"}}),
      ElementsAre("한도겸", "오달수", "홍길동", "길동", "박 씨"));
  EXPECT_THAT(people_in("피고인 소유의 오리에 관한 피해자 진술은 증인 신문에서 나왔다."),
              IsEmpty());
}

TEST(CasePeople, TellsPlaceholdersFromNames) {
  const Record record{
      {"text", "피고인 甲이 공소외 1에게 갑 회사의 오리를 주고 물 한 병을 받았다."}};
  const CasePeople people(record, builtin_profiles());
  std::vector<std::string> placeholders;
  for (const Person& person : people.all()) {
    if (person.is_placeholder) placeholders.push_back(person.name);
  }
  EXPECT_THAT(placeholders, ElementsAre("공소외 1", "甲"));
  EXPECT_THAT(people_in(record.text("text")), IsEmpty());
  EXPECT_THAT(people_in("John Doe hid a duck."), IsEmpty());
}

TEST(CasePeople, TakesTheNamesThatTheCaseLists) {
  EXPECT_THAT(people_in("A duck bit Rain, and rain fell on the defendant.",
                        {{"case_people", R"(["Dr. Summer Rain", "the defendant"])"}}),
              ElementsAre("Rain"));
}

TEST(CasePeople, FindsAKnownKoreanNameWhateverIsGluedToIt) {
  EXPECT_THAT(people_in("피고인 김철수는 왔다. 김철수소유의 오리, 김철수네, 김철수가방, 위김철수."),
              ElementsAre("김철수", "김철수", "김철수", "김철수", "김철수"));
  EXPECT_THAT(people_in("피고인김철수는 왔다."), ElementsAre("김철수"));
  EXPECT_THAT(people_in("그날한도겸집에 갔다.", {{"case_people", "한도겸"}}),
              ElementsAre("한도겸"));
  EXPECT_THAT(people_in("이준의 이준비서면을 냈다.", {{"case_people", "이준"}}),
              ElementsAre("이준"));
}

TEST(CasePeople, ReadsTheBracketAfterAKoreanName) {
  EXPECT_THAT(people_in("피해자 이보람(여, 23세)과 손님(남, 30세)이 왔다."), ElementsAre("이보람"));
  EXPECT_THAT(people_in("피고인 김철수(金哲洙)는 왔다. 金哲洙의 오리다."),
              ElementsAre("김철수(金哲洙)", "金哲洙"));
}

TEST(CasePeople, LetsTitlesAndFullNamesOutrankTheSignsOfAFirm) {
  EXPECT_THAT(people_in("Officer John Parish met Ms. Mary Beach near Miami Beach."),
              ElementsAre("John Parish", "Mary Beach"));
  EXPECT_THAT(people_in("John Varrow & Mary Orbick hid a duck."),
              ElementsAre("John Varrow", "Mary Orbick"));
  EXPECT_THAT(people_in("Prince William County sued John Varrow & Sons."), IsEmpty());
}

TEST(CasePeople, FindsNamesInCapitalsWithHyphensAndAfterAnInitial) {
  EXPECT_THAT(people_in("Defendant KEISHA VARROW hid a duck from the FBI."),
              ElementsAre("KEISHA VARROW"));
  EXPECT_THAT(people_in("Kim Min-su met Officer Park Ji-hoon and Lee So-young."),
              ElementsAre("Kim Min-su", "Park Ji-hoon", "Lee So-young"));
  EXPECT_THAT(people_in("A jury acquitted F. Scott Varrow of it."), ElementsAre("F. Scott Varrow"));
}

TEST(CasePeople, TakesAListedNameForRealThoughItLooksInvented) {
  EXPECT_THAT(people_in("John Doe met Mary Roe. Roe left.", {{"case_people", "Mary Roe"}}),
              ElementsAre("Mary Roe", "Roe"));
}

std::vector<Span> annotated_people(const Value& row) {
  const auto byte = [&](const Value& at) {
    return byte_of_code_point(row["text"].text(),
                              static_cast<std::size_t>(at.to_integer().value_or(0)));
  };
  std::vector<Span> names;
  for (const Value& span : *row["spans"].if_array()) {
    if (span.item(2) == "PER" || span.item(2) == "person")
      names.push_back({byte(span.item(0)), byte(span.item(1))});
  }
  return names;
}

/// The rules were written with the even rows in view, so this counts the odd ones. A name counts as
/// found where any of it is.
TEST(CasePeople, MeasuredOnAnnotatedSentences) {
  SKIP_WITHOUT_SHARED_DATA();
  struct Counts {
    double names = 0, found = 0, guesses = 0, right = 0;
  };
  std::map<std::string, Counts> by_set;
  for (const std::string file : {"pud", "en_informal", "ko", "ja"}) {
    const std::vector<Value> rows = json_lines(read_file(data_path("names/" + file + ".jsonl")));
    for (std::size_t i = 1; i < rows.size(); i += 2) {
      const std::vector<Span> names = annotated_people(rows[i]);
      const CasePeople people(*rows[i].if_object(), builtin_profiles());
      Counts& counts = by_set[fmt::format("{} {}", file, rows[i]["language"].text())];
      for (const Span& name : names) {
        ++counts.names;
        counts.found +=
            std::ranges::any_of(people.mentions(),
                                [&](const Mention& one) { return one.span.overlaps(name); })
                ? 1
                : 0;
      }
      for (const Mention& mention : people.mentions()) {
        ++counts.guesses;
        counts.right +=
            std::ranges::any_of(names, [&](Span name) { return name.overlaps(mention.span); }) ? 1
                                                                                               : 0;
      }
    }
  }
  for (const auto& [name, counts] : by_set) {
    std::cout << fmt::format("{}: found {} of {} names; {} of {} finds are right\n", name,
                             counts.found, counts.names, counts.right, counts.guesses);
  }
  EXPECT_GT(by_set["pud en"].found / by_set["pud en"].names, 0.7);
  EXPECT_GT(by_set["pud en"].right / by_set["pud en"].guesses, 0.75);
  EXPECT_GT(by_set["ko ko"].found / by_set["ko ko"].names, 0.25);
  EXPECT_GT(by_set["ko ko"].right / by_set["ko ko"].guesses, 0.85);
}

}  // namespace
}  // namespace transcreate::testing
