#include "language/profile.hpp"
#include "support/loading.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

std::string mended(std::string_view language, std::string_view text) {
  static const auto profiles = load<LanguageProfiles>();
  return mend_punctuation(profiles.of(language).usage, text);
}

TEST(Punctuation, SpanishOpensItsQuestionsWhereTheyStart) {
  EXPECT_EQ(mended("es", "Hola. Vive el Sr. Ruiz en EE. UU.? Dime!"),
            "Hola. ¿Vive el Sr. Ruiz en EE. UU.? ¡Dime!");
  EXPECT_EQ(mended("es", "En {city}, qué se come?"), "En {city}, ¿qué se come?");
  EXPECT_EQ(mended("es", "Di \"estás bien?\" (o no?)"), "Di \"¿estás bien?\" (¿o no?)");
  EXPECT_EQ(mended("es", "Quién dijo \"hola. adiós\"?"), "¿Quién dijo \"hola. adiós\"?");
}

TEST(Punctuation, WhatIsRightOrNoProseStaysAsItIs) {
  for (const char* text : {"¿Vive el Dr. Ruiz aquí?", "Abre example.org/a?b=1 ya.",
                           "Es {x?m=él,f=ella}.", "2 + 2 = ?"}) {
    EXPECT_EQ(mended("es", text), text);
  }
  EXPECT_EQ(mended("en", "Why?"), "Why?");
}

TEST(Punctuation, OtherLanguagesHaveTheirOwnMarks) {
  EXPECT_EQ(mended("fr", "Où est {city}? Ici !"), "Où est {city}\u00A0? Ici !");
  EXPECT_EQ(mended("zh", "你好,它是1,000吗?"), "你好，它是1,000吗？");
  EXPECT_EQ(mended("ar", "كيف حالك?"), "كيف حالك؟");
  EXPECT_EQ(mended("zh", "在{city},你好"), "在{city}，你好");
}

}  // namespace
}  // namespace transcreate::testing
