#include "language/grammar.hpp"

#include "core/file.hpp"
#include "core/strings.hpp"
#include "language/profile.hpp"
#include "support/loading.hpp"
#include "support/paths.hpp"
#include "support/records.hpp"
#include "text/unicode.hpp"

namespace transcreate::testing {
namespace {

class Grammar : public ::testing::Test {
 protected:
  /// Fills the one slot of a mold such as `x {a/an:_} y`, whose name is `_`.
  std::string fill(std::string_view language, std::string_view mold, const Filler& filler,
                   Refit refit = Refit::yes) {
    const std::size_t open = mold.find('{');
    const std::size_t close = mold.find('}');
    const auto parts = split(mold.substr(open + 1, close - open - 1), ':');
    const SlotWords words{parts.front() == "_" ? "" : parts.front(),
                          parts.back() == "_" ? "" : parts.back()};
    std::string text(mold.substr(0, open));
    std::string_view following = mold.substr(close + 1);
    append_filler(profiles->of(language), filler, words, refit, text, following, warnings);
    return text.append(following);
  }

  LanguageProfiles built_in = load<LanguageProfiles>();
  const LanguageProfiles* profiles = &built_in;
  std::vector<std::string> warnings;
};

TEST_F(Grammar, KoreanParticlesGoByPronunciation) {
  for (const std::string word : {"국세청", "3", "100", "5kg", "IBM", "OPEC", "Facebook", "Amazon",
                                 "Beijing", "“국세청”", "삼성(주)", "₩500", "Internet", "Group"}) {
    EXPECT_EQ(fill("ko", "{_:을/를}", {word}), word + "을");
    EXPECT_EQ(fill("ko", "{_:로/으로}", {word}), word + "으로");
  }
  for (const std::string word : {"서울", "7", "0.8", "URL", "Google", "Seattle"}) {
    EXPECT_EQ(fill("ko", "{_:가/이}", {word}), word + "이");
    EXPECT_EQ(fill("ko", "{_:으로부터/로부터}", {word}), word + "로부터");
  }
  for (const std::string word :
       {"학교", "2", "30%", "7km", "FBI", "IRS", "Internal Revenue Service", "Bank", "Texas",
        "Center", "Department", "$100", "Acme Inc."}) {
    EXPECT_EQ(fill("ko", "{_:은/는}", {word}), word + "는");
    EXPECT_EQ(fill("ko", "{_:이나/나}", {word}), word + "나");
  }
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Grammar, AnUnknownSoundGetsBothParticlesUnlessItHasAReading) {
  EXPECT_EQ(fill("ko", "{_:을/를}", {.text = "國稅廳", .reading = "국세청"}), "國稅廳을");
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(fill("ko", "{_:를/을}", {"國稅廳"}), "國稅廳을(를)");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("`reading`")));
}

TEST_F(Grammar, AChoiceBetweenTwoParticlesFitsTheFirstAndWarns) {
  EXPECT_EQ(fill("ko", "{_:을/가}", {"학교"}), "학교를");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("'을/가' are not forms of one particle")));
}

TEST_F(Grammar, ATranslatorsParticleIsRefitted) {
  EXPECT_EQ(fill("ko", "{_}를 찾아", {"국세청"}), "국세청을 찾아");
  EXPECT_EQ(fill("ko", "{_}을(를) 찾아", {"학교"}), "학교를 찾아");
  EXPECT_EQ(fill("ko", "{_}(이)가 왔다", {"국세청"}), "국세청이 왔다");
  EXPECT_EQ(fill("ko", "{_}(으)로부터", {"국세청"}), "국세청으로부터");
  EXPECT_EQ(fill("ko", "'{_}'와의 통화", {"국세청"}), "'국세청'과의 통화");
  EXPECT_EQ(fill("ko", "{_}라는 곳", {"국세청"}), "국세청이라는 곳");
  EXPECT_EQ(fill("ko", "{_}를 찾아", {"국세청"}, Refit::no), "국세청를 찾아");
}

TEST_F(Grammar, TheStartOfAWordIsNoParticle) {
  for (const std::string rest : {"은행", "이다", "이상", " 이 사건", "과장", "을지로"}) {
    EXPECT_EQ(fill("ko", "{_}" + rest, {"우리"}), "우리" + rest);
  }
  EXPECT_EQ(fill("ko", "{_}가격", {"서울"}), "서울가격");
}

TEST_F(Grammar, KoreanParticlesMatchThePublicRows) {
  SKIP_WITHOUT_SHARED_DATA();
  const std::string table = read_file(data_path("korean/particles.tsv"));
  std::array<double, 2> rows{};
  std::array<double, 2> right{};
  for (const std::string_view line : split_lines(table)) {
    const auto cells = split(line, '\t');
    if (cells[0] == "word") continue;
    const std::size_t kind =
        is_hangul_syllable(code_point_before(cells[0], cells[0].size())) ? 0 : 1;
    const std::string filled = fill("ko", "{_:" + std::string(cells[1]) + "}", {cells[0]});
    ++rows.at(kind);
    if (filled.substr(cells[0].size()) == cells[2]) ++right.at(kind);
  }
  EXPECT_GE((right[0] + right[1]) / (rows[0] + rows[1]), 0.99);
  EXPECT_GE(right[1] / rows[1], 0.93);
}

TEST_F(Grammar, EnglishArticlesGoBySound) {
  for (const std::string word : {"agency", "hour", "FBI agent", "NTS office", "8-day", "11%",
                                 "X-ray", "uninsured car", "$80 fee", "umbrella", "SEC filing"}) {
    EXPECT_EQ(fill("en", "{a/an:_}", {word}), "an " + word);
  }
  for (const std::string word : {"bank", "university", "US court", "European", "NASA lab", "110",
                                 "one-off", "user", "FEMA camp", "Utah bank"}) {
    EXPECT_EQ(fill("en", "{an/a:_}", {word}), "a " + word);
  }
  EXPECT_EQ(fill("en", "Wait. A {_} called", {"IRS agent"}), "Wait. An IRS agent called");
  EXPECT_EQ(fill("en", "as an \"{_}\"", {"bank"}), "as a \"bank\"");
  EXPECT_EQ(fill("en", "Plan A {_}", {"ends"}), "Plan A ends");
  EXPECT_EQ(fill("en", "via {_}", {"email"}), "via email");
  EXPECT_THAT(warnings, IsEmpty());
}

const Filler agencia{.text = "Agencia", .gender = "f"};
const Filler banco{.text = "Banco", .gender = "m"};

TEST_F(Grammar, SpanishArticlesAgreeAndContract) {
  EXPECT_EQ(fill("es", "de {el/la:_}", banco), "del Banco");
  EXPECT_EQ(fill("es", "de {el/la:_}", agencia), "de la Agencia");
  EXPECT_EQ(fill("es", "¿{El/La:_}?", {"Cortes", "", "f", true}), "¿Las Cortes?");
  EXPECT_EQ(fill("es", "{del/de la:_}", {"Mossos", "", "m", true}), "de los Mossos");
  EXPECT_EQ(fill("es", "Al {_}", agencia), "A la Agencia");
  EXPECT_EQ(fill("es-MX", "A la {_}", banco), "Al Banco");
  EXPECT_EQ(fill("es", "la {_}", {.text = "agua", .gender = "f"}), "el agua");
  EXPECT_EQ(fill("es", "Francia y {_}", {"Italia"}), "Francia e Italia");
  EXPECT_EQ(fill("es", "los {_} días", {"25"}), "los 25 días");
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(fill("es", "de la {_}", {"IRS"}), "de la IRS");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("`gender`")));
}

TEST_F(Grammar, FrenchElides) {
  EXPECT_EQ(fill("fr", "du {_}", {.text = "Agence", .gender = "f"}), "de l'Agence");
  EXPECT_EQ(fill("fr", "à l’{_}", {.text = "Sénat", .gender = "m"}), "au Sénat");
  EXPECT_EQ(fill("fr", "{Le/La:_}", {.text = "Haute Cour", .gender = "f"}), "La Haute Cour");
  EXPECT_EQ(fill("fr", "de {_}", {"Orléans"}), "d'Orléans");
  EXPECT_EQ(fill("fr", "à {le/la:_}", {"Douanes", "", "f", true}), "aux Douanes");
}

TEST_F(Grammar, GermanKeepsTheCase) {
  const Filler amt{.text = "Finanzamt", .gender = "n"};
  const Filler bank{.text = "Bundesbank", .gender = "f"};
  EXPECT_EQ(fill("de", "bei der {_}", amt), "beim Finanzamt");
  EXPECT_EQ(fill("de", "zum {_}", bank), "zur Bundesbank");
  EXPECT_EQ(fill("de", "Der {_} prüft", bank), "Die Bundesbank prüft");
  EXPECT_EQ(fill("de", "für die {_}", {.text = "Zoll", .gender = "m"}), "für den Zoll");
  EXPECT_EQ(fill("de", "von {dem/der:_}", amt), "vom Finanzamt");
  EXPECT_EQ(fill("de", "{der/die/das:_}", amt), "das Finanzamt");
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(fill("de", "ein Brief der {_}", bank), "ein Brief der Bundesbank");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("unclear")));
}

TEST_F(Grammar, TurkishSuffixesHarmonise) {
  EXPECT_EQ(fill("tr", "{_:de/da}", {"Ankara"}), "Ankara'da");
  EXPECT_EQ(fill("tr", "{_:'da/'de}", {"Paris"}), "Paris'te");
  EXPECT_EQ(fill("tr", "{_:ler/lar}", {"banka"}), "bankalar");
  EXPECT_EQ(fill("tr", "{_}'in adresi", {"Bolu"}), "Bolu'nun adresi");
  EXPECT_EQ(fill("tr", "{_}’e git", {"Maliye Bakanlığı"}), "Maliye Bakanlığı’na git");
  EXPECT_EQ(fill("tr", "{_}'dan", {"ABD"}), "ABD'den");
  EXPECT_EQ(fill("tr", "{_}'de", {"1940"}), "1940'ta");
}

TEST_F(Grammar, OtherChoicesGoInOrderOfGender) {
  EXPECT_EQ(fill("xx", "{el/la:_}", agencia), "la Agencia");
  EXPECT_EQ(fill("xx", "{_:en/a/et}", {.text = "hus", .gender = "n"}), "huset");
  EXPECT_EQ(fill("es", "{nuevo/nueva/nuevos/nuevas:_}", {"leyes", "", "f", true}), "nuevas leyes");
}

TEST_F(Grammar, AProfileAloneAddsItalian) {
  std::string profile = starter_profile("it");
  profile = profile.substr(0, profile.find('#')) +
            replace_all(profile.substr(profile.find("# stop_words")), "# ", "");
  const Scratch folder;
  const auto project = load<LanguageProfiles>({folder.write("it.yaml", profile)});
  profiles = &project;
  EXPECT_EQ(fill("it", "di {il/la:_}", {.text = "Stato", .gender = "m"}), "dello Stato");
  EXPECT_EQ(fill("it", "del {_}", {.text = "Agenzia", .gender = "f"}), "dell'Agenzia");
  EXPECT_EQ(fill("it", "dell'{_}", {.text = "Banca", .gender = "f"}), "della Banca");
}

}  // namespace
}  // namespace transcreate::testing
