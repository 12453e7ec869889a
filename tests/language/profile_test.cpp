#include "language/profile.hpp"

#include <algorithm>

#include "language/profile_layers.hpp"
#include "support/loading.hpp"
#include "support/paths.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

TEST(Profiles, TheseLanguagesAreBuiltIn) {
  const auto profiles = load<LanguageProfiles>();
  for (const char* tag : {"en", "ko", "ja", "zh", "es", "de", "fr", "tr", "th", "ar", "pt",
                          "zh-Hant", "ru", "hi", "vi", "id"}) {
    const LanguageProfile& profile = profiles.of(tag);
    EXPECT_TRUE(profile.known) << tag;
    EXPECT_EQ(profile.language, tag);
    EXPECT_THAT(profile.stop_words, Not(IsEmpty())) << tag;
  }
  EXPECT_EQ(profiles.of("zh-Hant-TW").name, "Chinese");
}

TEST(Profiles, AVarietyIsMadeOfItsScriptAndTheRegionsThatItFollows) {
  EXPECT_THAT(profile_layers("zh"), ElementsAre("zh"));
  EXPECT_THAT(profile_layers("zh-TW"), ElementsAre("zh", "zh-hant", "zh-tw", "zh-hant-tw"));
  EXPECT_EQ(profile_layers("zh_Hant_TW"), profile_layers("zh-TW"));
  EXPECT_THAT(profile_layers("zh-Hans-TW"), ElementsAre("zh", "zh-hans", "zh-hans-tw"));
  EXPECT_THAT(profile_layers("es-MX"),
              ElementsAre("es", "es-latn", "es-419", "es-mx", "es-latn-mx"));
  EXPECT_EQ(profile_layers("de-CH-1996").back(), "de-ch-1996");

  const auto profiles = load<LanguageProfiles>();
  EXPECT_EQ(profiles.of("zh-HK").language, "zh-Hant");
  EXPECT_EQ(profiles.of("zh-CN").language, "zh");
  EXPECT_EQ(profiles.of("pt-AO").language, "pt-PT");
  EXPECT_EQ(profiles.of("es-ES").language, "es");
}

TEST(Profiles, AVarietyAvoidsOnlyWhatIsForeignToIt) {
  const auto profiles = load<LanguageProfiles>();
  const auto avoiding = [&](std::string_view word) {
    const auto lists_it = [&](const Usage::Avoided& one) {
      return std::ranges::count(one.words, word) > 0;
    };
    std::vector<std::string> tags;
    for (const char* tag :
         {"es-ES", "es-MX", "es-CO", "pt", "pt-BR", "pt-PT", "zh-CN", "zh-HK", "zh-TW"}) {
      if (std::ranges::any_of(profiles.of(tag).usage.avoided, lists_it)) tags.emplace_back(tag);
    }
    return tags;
  };
  EXPECT_THAT(avoiding("vosotros"), ElementsAre("es-MX", "es-CO"));
  EXPECT_THAT(avoiding("coger"), ElementsAre("es-MX"));
  EXPECT_THAT(avoiding("ônibus"), ElementsAre("pt-PT"));
  EXPECT_THAT(avoiding("autocarro"), ElementsAre("pt-BR"));
  EXPECT_THAT(avoiding("这"), ElementsAre("zh-HK", "zh-TW"));
  EXPECT_THAT(avoiding("軟件"), ElementsAre("zh-TW"));
  EXPECT_THAT(avoiding("后"), IsEmpty());
}

// The name is part of a judge's request, so another one would repeat a paid call.
TEST(Profiles, ALanguageKeepsTheNameThatItHadWithoutOne) {
  const auto profiles = load<LanguageProfiles>();
  EXPECT_EQ(profiles.of("pt").name, "Portuguese");
  EXPECT_EQ(profiles.of("pt-BR").name, "Portuguese (Brazil)");
  EXPECT_EQ(profiles.of("ru").name, "Russian");
  EXPECT_EQ(profiles.of("es-AR").name, "Spanish");
}

TEST(Profiles, AnUnknownLanguageHasWhatIcuKnows) {
  const auto profiles = load<LanguageProfiles>();
  EXPECT_FALSE(profiles.of("uk").known);
  EXPECT_EQ(profiles.of("uk").name, "Ukrainian");
  EXPECT_TRUE(is_in_script(profiles.of("uk"), "Де знаходиться банк?"));
  EXPECT_FALSE(is_in_script(profiles.of("uk"), "Where is the bank?"));
  EXPECT_THAT(profiles.of("qaa").scripts, IsEmpty());
  EXPECT_THAT(profiles.of("").scripts, IsEmpty());
}

TEST(Profiles, AProjectOverridesKeyByKey) {
  const Scratch folder;
  const auto profiles =
      load<LanguageProfiles>({folder.write("en.yaml", "name_suffixes: [Guild]\n"),
                              folder.write("a.yaml", "language: it\nstop_words: [de]\n")});
  EXPECT_THAT(profiles.of("en-GB").name_suffixes, ElementsAre("Guild"));
  EXPECT_THAT(profiles.of("en-GB").stop_words, Contains("the"));
  EXPECT_EQ(profiles.of("it-CH").language, "it");
  EXPECT_TRUE(profiles.of("it-CH").known);
}

TEST(Profiles, MistakesNameFileAndLine) {
  const Scratch folder;
  const auto error = [&](std::string_view text) {
    return error_of(
        [&] { const auto profiles = load<LanguageProfiles>({folder.write("it.yaml", text)}); });
  };
  EXPECT_THAT(error("name: x\nscript: [Latin]\n"), HasSubstr("it.yaml:2"));
  EXPECT_THAT(error("scripts: [Latim]\n"), HasSubstr("unknown script 'Latim'"));
  EXPECT_THAT(error("grammar:\n  starts:\n    sounds: {v: '['}\n"), HasSubstr("it.yaml:3"));
  EXPECT_THAT(error("grammar:\n  articles:\n    - forms: {plurl: i}\n"), HasSubstr("'plural'"));
  EXPECT_THAT(error("language: ../x\n"), HasSubstr("not a language tag"));
}

TEST(Profiles, ScriptAllowsNamesAndSlots) {
  const auto profiles = load<LanguageProfiles>();
  EXPECT_TRUE(is_in_script(profiles.of("ko"), "Internal Revenue Service는 {agency_name}입니까?"));
  EXPECT_FALSE(is_in_script(profiles.of("ko"), "Which office handles 환급 for the public?"));
  EXPECT_FALSE(is_in_script(profiles.of("en"), "{agency}의 어느 부서가 담당합니까?"));
  EXPECT_FALSE(is_in_script(profiles.of("ja"), "税务局的哪个部门负责处理个人退税申请？"));
  EXPECT_FALSE(is_in_script(profiles.of("zh"), "どの窓口で手続きをすればいいですか"));
  EXPECT_THAT(foreign_letters(profiles.of("en").scripts, "of 횡령."), ElementsAre(Span{3, 9}));
}

}  // namespace
}  // namespace transcreate::testing
