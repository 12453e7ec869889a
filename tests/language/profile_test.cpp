#include "language/profile.hpp"

#include "support/loading.hpp"
#include "support/paths.hpp"
#include "support/records.hpp"

namespace transcreate::testing {
namespace {

TEST(Profiles, TenLanguagesAreBuiltIn) {
  const auto profiles = load<LanguageProfiles>();
  for (const char* tag : {"en", "ko", "ja", "zh", "es", "de", "fr", "tr", "th", "ar"}) {
    const LanguageProfile& profile = profiles.of(tag);
    EXPECT_TRUE(profile.known) << tag;
    EXPECT_EQ(profile.language, tag);
    EXPECT_THAT(profile.stop_words, Not(IsEmpty())) << tag;
  }
  EXPECT_EQ(profiles.of("zh-Hant-TW").name, "Chinese");
}

TEST(Profiles, AnUnknownLanguageHasWhatIcuKnows) {
  const auto profiles = load<LanguageProfiles>();
  EXPECT_FALSE(profiles.of("ru").known);
  EXPECT_EQ(profiles.of("ru").name, "Russian");
  EXPECT_TRUE(is_in_script(profiles.of("ru"), "Где находится банк?"));
  EXPECT_FALSE(is_in_script(profiles.of("ru"), "Where is the bank?"));
  EXPECT_THAT(profiles.of("qaa").scripts, IsEmpty());
  EXPECT_THAT(profiles.of("").scripts, IsEmpty());
}

TEST(Profiles, AProjectOverridesKeyByKey) {
  const Scratch folder;
  const auto profiles =
      load<LanguageProfiles>({folder.write("en.yaml", "name_suffixes: [Guild]\n"),
                              folder.write("a.yaml", "language: pt\nstop_words: [de]\n")});
  EXPECT_THAT(profiles.of("en-GB").name_suffixes, ElementsAre("Guild"));
  EXPECT_THAT(profiles.of("en-GB").stop_words, Contains("the"));
  EXPECT_EQ(profiles.of("pt-BR").language, "pt");
  EXPECT_TRUE(profiles.of("pt-BR").known);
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
