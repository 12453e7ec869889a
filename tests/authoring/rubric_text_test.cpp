#include "authoring/rubric_text.hpp"

#include "core/strings.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

std::string questions(std::string_view cell) {
  const auto split = split_rubric(cell);
  return split ? join(*split, "|") : "problem: " + split.reason();
}

TEST(RubricText, EverySpellingGivesTheSameQuestions) {
  for (const char* cell : {
           R"(["Is the clerk's desk, or a door, named?", "Are 2.5 hours given?"])",
           R"(["Is the clerk's desk, or a door, named?", 'Are 2.5 hours given?',])",
           R"(['Is the clerk\'s desk, or a door, named?', 'Are 2.5 hours given?'])",
           R"(['Is the clerk's desk, or a door, named?', 'Are 2.5 hours given?'])",
           "[\"Is the clerk's desk, or a door, named?\"\n 'Are 2.5 hours given?']",
           "[“Is the clerk's desk, or a door, named?”, ‘Are 2.5 hours given?’]",
           "[\"Is the clerk's desk, or a door, named?”,\n“Are 2.5 hours given?']",
           "Is the clerk's desk, or a door, named?, Are 2.5 hours given?",
           "[Is the clerk's desk, or a door, named?, Are 2.5 hours given?]",
           "Is the clerk's desk, or a door, named?,\r\n\r\nAre 2.5 hours given?\r\n",
           "- Is the clerk's desk, or a door, named?\n- Are 2.5 hours given?",
           "1. Is the clerk's desk, or a door, named?\n2. Are 2.5 hours given?",
           "1) Is the clerk's desk, or a door, named? 2) Are 2.5 hours given?",
           "(1) Is the clerk's desk, or a door, named?, (2) Are 2.5 hours given?",
           "① Is the clerk's desk, or a door, named? ② Are 2.5 hours given?",
       }) {
    EXPECT_EQ(questions(cell), "Is the clerk's desk, or a door, named?|Are 2.5 hours given?")
        << cell;
  }
}

TEST(RubricText, QuotationsAndNumbersInsideAQuestionStayThere) {
  EXPECT_EQ(questions("[“Does it say “red”, “blue” or “why?”, “who?” at all?”, “Is it long?”]"),
            "Does it say “red”, “blue” or “why?”, “who?” at all?|Is it long?");
  EXPECT_EQ(questions("['Does it list 'a', 'b'?', 'Is it the '90s?', 'Is it new?']"),
            "Does it list 'a', 'b'?|Is it the '90s?|Is it new?");
  EXPECT_EQ(questions("1. Is step 2. given? 2. Is it\nwrapped?"),
            "Is step 2. given?|Is it\nwrapped?");
  EXPECT_EQ(questions("응답이 창구, 전화를 언급합니까?, 응답이 '환급'을 설명합니까?"),
            "응답이 창구, 전화를 언급합니까?|응답이 '환급'을 설명합니까?");
  EXPECT_EQ(questions(R"(['caf\xe9 \uc0ac?'])"), "café 사?");
}

TEST(RubricText, ACutListIsAProblem) {
  EXPECT_EQ(questions("['Is it named?', 'Is it"), "problem: its list has no closing ]");
  EXPECT_THAT(questions("['Is it named?', 'Is it]"), HasSubstr("no closing quote"));
  EXPECT_THAT(questions(R"(["Is it named?", ""])"), HasSubstr("is empty"));
  EXPECT_EQ(questions(" [] "), "");
}

}  // namespace
}  // namespace transcreate::testing
