#include "formats/json.hpp"

#include "support/records.hpp"

namespace transcreate::testing {
namespace {

TEST(Json, KeepsFieldOrderAndEveryDigit) {
  const std::string text =
      R"({"z":12345678901234567890123,"a":[1.10,-0,1e400,true,null],"한":{"q":"\"\\\n\u0001"}})";
  EXPECT_EQ(to_json(json(text)), text);
}

TEST(Json, WritesDoublesInTheirShortestExactForm) {
  EXPECT_EQ(to_json(Array{0.1, 1.0 / 3, 100.0}), "[0.1,0.3333333333333333,100]");
}

TEST(Json, EscapesAtEveryOffset) {
  for (std::size_t offset = 0; offset < 20; ++offset) {
    for (const char special : {'"', '\\', '\n', '\x1f', '\0'}) {
      const Value text = std::string(offset, 'a') + special + "é and the rest";
      EXPECT_EQ(json(to_json(text)), text);
    }
  }
}

TEST(Json, RefusesMalformedText) {
  for (const char* text : {"", "{", "{} {}", "1,2", "1],[2", "]", "01", "1.", "nul", "NaN", "[1,]",
                           R"({"a" 1})", R"({"a":1,})", R"("\ud800")", "\"\xff\"", R"({"a":1}})"}) {
    EXPECT_FALSE(parse_json(text)) << text;
  }
}

TEST(Json, NamesARepeatedKey) {
  EXPECT_THAT(parse_json(R"({"a":1,"a":2})").reason(), HasSubstr("'a' appears twice"));
}

TEST(Json, BoundsNesting) {
  EXPECT_THAT(parse_json(std::string(5000, '[') + std::string(5000, ']')).reason(),
              HasSubstr("128 levels"));
}

TEST(Json, NamesANumberThatIsNotFinite) {
  for (const std::string word : {"NaN", "Infinity", "-Infinity"}) {
    EXPECT_THAT(parse_json("{\"a\": " + word + " }").reason(), HasSubstr(word + "' is no number"));
  }
}

}  // namespace
}  // namespace transcreate::testing
