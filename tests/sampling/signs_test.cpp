#include "sampling/signs.hpp"

#include <gtest/gtest.h>

#include "sampling/near_duplicates.hpp"

namespace transcreate {
namespace {

using TextPairs = std::vector<std::pair<const char*, const char*>>;

TEST(Signs, TellTextsApart) {
  for (const auto& [a, b] : TextPairs{{"7+3", "7-3"},
                                      {"7-3", "7 3"},
                                      {"7/3", "7*3"},
                                      {"x < y", "x > y"},
                                      {"x = y", "x != y"},
                                      {"x-y", "x y"},
                                      {"(7+3)*2", "7+3*2"},
                                      {"9-(7-3)", "9-7-3"},
                                      {"it is -4 outside", "it is 4 outside"},
                                      {"기온은-4도", "기온은 4도"},
                                      {"pay $40", "pay 40"},
                                      {"pay $40", "pay €40"},
                                      {"add 40%", "add 40"},
                                      {"４０％", "４０"},
                                      {"1.250 kg", "1,250 kg"},
                                      {"take .5", "take 5"},
                                      {"at 3:15", "at 3.15"},
                                      {"learn C++", "learn C"},
                                      {"learn C#", "learn C"},
                                      {"she got an A-.", "she got an A."}}) {
    EXPECT_NE(text_with_signs(a), text_with_signs(b)) << a;
  }
}

TEST(Signs, LeaveCaseSpacingAndPunctuationAside) {
  for (const auto& [a, b] : TextPairs{{"What is 7 + 3?", "what is 7+3"},
                                      {"7 - 3", "7−3"},
                                      {"7＋3", "7+3"},
                                      {"It costs 40 %.", "it costs 40%"},
                                      {"A well-known 10-year plan!", "a well known 10 year plan"},
                                      {"Route-66", "route 66"},
                                      {"Note - 5 pears (ripe).", "Note: 5 pears, ripe"},
                                      {"I have 5. Then 6...", "i have 5 then 6"},
                                      {"“Stop,” he said — twice.", "stop he said twice"},
                                      {"사과 두 개。", "사과두개"}}) {
    EXPECT_EQ(text_with_signs(a), text_with_signs(b)) << a;
  }
}

TEST(Signs, StayOutOfTheSketchesThatGuardTheHoldout) {
  EXPECT_EQ(TextSketch("What is 7+3?").text, "what is 7 3");
  EXPECT_EQ(TextSketch("What is 7+3?").minima, TextSketch("What is 7-3?").minima);
  EXPECT_EQ(TextSketch::with_signs("What is 7 + 3?").text, "what is 7+3");
}

}  // namespace
}  // namespace transcreate
