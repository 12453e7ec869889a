#include "authoring/rubric_field.hpp"

#include "support/records.hpp"

namespace transcreate::testing {
namespace {

constexpr const char* two_questions = "Is a hat named?\nIs a motive given?";

TEST(RubricField, DimensionsMayBeListedAsQuestionsAre) {
  for (const char* cell : {
           "WHO/WHERE, HOW-1",
           "who/where; how (1) - acquisition",
           R"(["WHO/WHERE", "HOW-1"])",
           "('WHO/WHERE', 'HOW-1')",
           "['WHO/WHERE' 'HOW-1']",
           "['WHO/WHERE'\n 'how (1) - acquisition']",
           "array(['WHO/WHERE', 'HOW-1'],\n      dtype='<U9')",
           "[np.str_('WHO/WHERE'), np.str_('HOW-1')]",
           "[‘WHO/WHERE’, ‘HOW-1’]",
           "1. WHO/WHERE\r\n2. HOW-1",
           "- WHO/WHERE,\n- HOW-1,\n",
       }) {
    const Result<Array> rubric = make_rubric(two_questions, cell);
    ASSERT_TRUE(rubric) << cell << ": " << rubric.reason();
    EXPECT_THAT(column(*rubric, "dimension"), ElementsAre("WHO/WHERE", "HOW-1")) << cell;
  }
  EXPECT_THAT(column(*make_rubric(two_questions, "[]"), "dimension"), ElementsAre("", ""));
}

TEST(RubricField, QuestionsMayBeANumPyArray) {
  EXPECT_THAT(
      column(*make_rubric("array(['Is it red?', 'Is it new?'], dtype=object)", {}), "question"),
      ElementsAre("Is it red?", "Is it new?"));
}

TEST(RubricField, FaultsCarryTheirCause) {
  EXPECT_EQ(make_rubric(two_questions, "['WHAT']").problem().cause, Cause::bad_rubric);
  EXPECT_EQ(make_rubric("['Is it cut", {}).problem().cause, Cause::bad_rubric);
  EXPECT_EQ(make_rubric(two_questions, "['WHAT' 'WHENCE']").problem().cause,
            Cause::unknown_dimension);
}

}  // namespace
}  // namespace transcreate::testing
