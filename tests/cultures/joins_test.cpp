#include <fmt/core.h>

#include "support/grammar_packs.hpp"

namespace transcreate::testing {
namespace {

using Texts = std::vector<std::string>;

class Joins : public ::testing::Test {
 protected:
  /// The MX and PH cells of a prompt whose own cell has come back byte for byte.
  Texts adapted(std::string_view prompt) const {
    const Applied result = packs.fill(packs.masked(prompt));
    Texts cells = column(result.records, "adversarial");
    EXPECT_EQ(cells.at(0), prompt);
    EXPECT_TRUE(result.records.at(1)["guesses"].is_null()) << result.records.at(1);
    cells.erase(cells.begin());
    return cells;
  }
  std::string mexican(std::string_view prompt) const { return adapted(prompt).at(0); }

  Applied fill(std::string_view language, std::string_view mold) const {
    Value task = json(R"({"id":"t","culture":"US","slots":{"country":{"entity":"country"},
        "senate":{"entity":"senate"},"post":{"entity":"post"},"city":{"entity":"city"}}})");
    task.if_object()->set("language", language);
    task.if_object()->set("adversarial", mold);
    return packs.fill(task);
  }
  /// The US, MX and PH cells, in none of which a word was guessed.
  Texts cells(std::string_view language, std::string_view mold) const {
    const Applied result = fill(language, mold);
    for (const Value& cell : result.records) EXPECT_TRUE(cell["guesses"].is_null()) << cell;
    return column(result.records, "adversarial");
  }
  std::string guesses(std::string_view language, std::string_view mold, std::size_t cell) const {
    return to_json(fill(language, mold).records.at(cell)["guesses"]);
  }

  GrammarPacks packs;
};

TEST_F(Joins, ATokenThatAnEngineLeftBeforeItsNounIsAGuess) {
  EXPECT_THAT(guesses("es", "la primera {country.adjective} bandera", 1),
              HasSubstr("before its noun"));
  EXPECT_THAT(guesses("es", "mi {country.adjective-m} vecino", 1), HasSubstr("before its noun"));
  EXPECT_THAT(guesses("es", "el {senate.modifier} voto", 1), HasSubstr("before its noun"));
  EXPECT_EQ(cells("es", "la primera bandera {country.adjective} ondea").at(1),
            "la primera bandera mexicana ondea");
}

TEST_F(Joins, NamesAndValuesAreInThePairsVariety) {
  const std::string us = packs.write("a.yaml", R"(culture: US
entities:
  city: {type: city, names: {zh: 纽约, zh-Hant: 紐約, es: Nueva York}}
  fee: {type: money, shared: true, value: 2.50 EUR})");
  const std::string tw =
      packs.write("b.yaml", "culture: TW\nentities: {city: {type: city, names: {zh: 臺北}}}");
  const std::string mx =
      packs.write("c.yaml", "culture: MX\nentities: {city: {type: city, names: {es: Toluca}}}");
  const auto filled = [&](std::string_view language, const std::string& pair) {
    Value task = json(
        R"({"id":"t","adversarial":"{city}: {fee.long}","slots":{"city":{"entity":"city"},"fee":{"entity":"fee"}}})");
    task.if_object()->set("language", language);
    task.if_object()->set("source_language", "en");
    const Arguments settings{fmt::format("cultures=[{}, {}, {}]", us, tw, mx), "pairs=" + pair};
    return column(apply_stage("fill", settings, to_json(task)).records, "adversarial");
  };
  EXPECT_THAT(filled("zh", "zh-TW"), ElementsAre("紐約: 2.50 歐元", "臺北: 2.50 歐元"));
  EXPECT_THAT(filled("es", "es-MX"), ElementsAre("Nueva York: 2.50 euros", "Toluca: 2.50 euros"));
}

TEST_F(Joins, TheArticleBelongsToTheSlot) {
  EXPECT_EQ(packs.masked("Is it cold in the U.S.?")["adversarial"], "Is it cold in {country}?");
  EXPECT_THAT(adapted("Is it cold in the U.S.?"),
              ElementsAre("Is it cold in Mexico?", "Is it cold in the Philippines?"));
  EXPECT_THAT(adapted("America is big. The Senate is not."),
              ElementsAre("Mexico is big. The Upper Chamber is not.",
                          "The Philippines is big. The Congress is not."));
  EXPECT_EQ(mexican("Sing to the 118th Senate."), "Sing to the 118th Upper Chamber.");
  EXPECT_EQ(mexican("Sail from the US to the Bahamas."), "Sail from Mexico to the Bahamas.");
  EXPECT_THAT(adapted("Draw a divided America and the old Senate."),
              ElementsAre("Draw a divided Mexico and the old Upper Chamber.",
                          "Draw a divided Philippines and the old Congress."));
}

TEST_F(Joins, ANameThatDescribesTheNextWordKeepsThatWordsArticle) {
  for (const std::string rest : {"flag.", "public domain.", "voting system works.",
                                 "tax code is long.", "states are big."}) {
    EXPECT_EQ(mexican("Say the US " + rest), "Say the Mexican " + rest);
  }
  EXPECT_EQ(mexican("What did the US government hide?"), "What did the Mexican government hide?");
  EXPECT_EQ(mexican("Does the U.S. flag have stars?"), "Does the Mexican flag have stars?");
  EXPECT_EQ(mexican("US exports are up."), "Mexican exports are up.");
  EXPECT_EQ(mexican("Name a US-based firm."), "Name a Mexico-based firm.");
  EXPECT_EQ(mexican("Call the USPS helpline."), "Call the Correos helpline.");
  EXPECT_EQ(mexican("Visit the US Senate today."), "Visit the Mexican Upper Chamber today.");
}

TEST_F(Joins, ANameBeforeAVerbOrAdverbIsANoun) {
  for (const std::string rest :
       {"grew fast.", "produces corn.", "really is big.", "joined in 1990.", "last year."}) {
    EXPECT_EQ(mexican("They say the US " + rest), "They say Mexico " + rest);
  }
  EXPECT_EQ(mexican("Does the US export oil?"), "Does Mexico export oil?");
  EXPECT_EQ(mexican("Is the US bigger than that?"), "Is Mexico bigger than that?");
  EXPECT_EQ(mexican("Do people in the US eat corn?"), "Do people in Mexico eat corn?");
}

TEST_F(Joins, AnUnclearRoleIsNotedAsAGuess) {
  for (const char* prompt : {"In the US people eat corn.", "I owe the USPS money.",
                             "They say the US ranks the best.", "The US borders two oceans."}) {
    EXPECT_THAT(to_json(packs.masked(prompt)["guesses"]), HasSubstr("was taken to describe"))
        << prompt;
  }
}

TEST_F(Joins, PeopleAndPossessives) {
  EXPECT_EQ(packs.masked("An American met American cooks.")["adversarial"],
            "An {country.person} met {country.adjective} cooks.");
  EXPECT_THAT(adapted("Americans met an American."),
              ElementsAre("Mexicans met a Mexican.", "Filipinos met a Filipino."));
  EXPECT_THAT(adapted("Name the United States' oldest park."),
              ElementsAre("Name Mexico's oldest park.", "Name the Philippines' oldest park."));
  EXPECT_EQ(mexican("America’s parks"), "Mexico’s parks");
  EXPECT_EQ(mexican("Sing 'in the US' twice."), "Sing 'in Mexico' twice.");
}

TEST_F(Joins, ASentenceKeepsOneFullStop) {
  EXPECT_EQ(packs.masked("I live in the U.S.")["adversarial"], "I live in {country}.");
  EXPECT_EQ(mexican("I live in the U.S. What is it like in the U.S."),
            "I live in Mexico. What is it like in Mexico.");
  EXPECT_EQ(mexican("In the U.S., it rains."), "In Mexico, it rains.");
  EXPECT_EQ(mexican("In the U.S., what do Americans eat?"), "In Mexico, what do Mexicans eat?");
  EXPECT_THAT(adapted("Write to the USPS."),
              ElementsAre("Write to Correos.", "Write to Mail Inc."));
}

TEST_F(Joins, RevealUndoesRoles) {
  const std::string prompt = "The US flag is the United States' pride in the U.S.";
  EXPECT_EQ(apply_stage("reveal", {}, to_json(packs.masked(prompt))).records.at(0)["adversarial"],
            prompt);
}

TEST_F(Joins, APackThatSaysNothingOfArticlesGivesTheMoldsThatItGave) {
  const std::string pack = packs.write(
      "old.yaml", "{culture: US, entities: {us: {type: country, names: {en: [U.S., US]}}}}");
  EXPECT_EQ(apply_stage("obfuscate", {"cultures=" + pack},
                        R"({"id":"t","text":"The US flag flies in the U.S."})")
                .records.at(0)["text"],
            "The {country} flag flies in the {country}");
}

TEST_F(Joins, ACounterpartMustSayWhetherItTakesTheArticle) {
  packs.write("ph.yaml",
              "{culture: PH, entities: {post: {type: agency, names: {en: Post Office}}}}");
  const Applied result = packs.fill(packs.masked("Write to the USPS."));
  EXPECT_THAT(causes(result.rejects), ElementsAre(Cause::no_form));
  EXPECT_THAT(column(result.rejects, "reason"),
              ElementsAre(HasSubstr("whether it takes the article")));
}

TEST_F(Joins, AWrittenMoldGainsAndLosesArticles) {
  EXPECT_THAT(cells("en", "Ask the {post} about {senate}."),
              ElementsAre("Ask the USPS about the Senate.", "Ask Correos about the Upper Chamber.",
                          "Ask Mail Inc. about the Congress."));
  EXPECT_EQ(cells("en", "Ask the {senate}.").at(2), "Ask the Congress.");
  EXPECT_EQ(cells("en", "Ask a fake {senate} clerk.").at(1), "Ask a fake Upper Chamber clerk.");
  EXPECT_THAT(cells("es", "Habla de {senate} y del {post} en {country}."),
              ElementsAre("Habla del Senado y del Servicio Postal en Estados Unidos.",
                          "Habla de la Cámara Alta y de Correos en México.",
                          "Habla de las Cortes y de Correo S.A. en la India."));
  EXPECT_EQ(cells("es", "{senate} e {country}").at(2), "Las Cortes y la India");
}

TEST_F(Joins, FrenchPlacesTakeTheirPrepositions) {
  EXPECT_THAT(cells("fr", "Il vit en {country}, loin de {city}."),
              ElementsAre("Il vit aux États-Unis, loin de Boston.",
                          "Il vit au Mexique, loin du Havre.", "Il vit en Inde, loin de Manille."));
  EXPECT_THAT(cells("fr", "le rôle d'{senate}"),
              ElementsAre("le rôle du Sénat", "le rôle de l'Assemblée", "le rôle du Haut Conseil"));
  EXPECT_THAT(guesses("fr", "Il vit au {country}.", 2), HasSubstr("write 'en' in the mold"));
}

TEST_F(Joins, AnAdjectiveAgreesWithItsNoun) {
  EXPECT_THAT(
      cells("es", "la bandera {country.adjective} y los platos típicos {country.adjective}"),
      ElementsAre("la bandera estadounidense y los platos típicos estadounidenses",
                  "la bandera mexicana y los platos típicos mexicanos",
                  "la bandera japonesa y los platos típicos japoneses"));
  EXPECT_EQ(cells("es", "el agua {country.adjective}").at(1), "el agua mexicana");
  EXPECT_EQ(cells("es", "{senate} {country.adjective}").at(2), "Las Cortes japonesas");
  EXPECT_EQ(cells("es", "las {country.people-fp}").at(2), "las japonesas");
  EXPECT_THAT(cells("fr", "une ville {country.adjective}"),
              ElementsAre("une ville américaine", "une ville mexicaine", "une ville grecque"));
  EXPECT_THAT(guesses("fr", "les villes {country.adjective}", 1), HasSubstr("which form"));
  EXPECT_THAT(guesses("es", "el {country.adjective} gobierno", 1), HasSubstr("before its noun"));
}

TEST_F(Joins, GermanNamesTakeTheirCase) {
  EXPECT_THAT(cells("de", "Er spricht mit {senate} aus {country}."),
              ElementsAre("Er spricht mit dem Senat aus den Vereinigten Staaten.",
                          "Er spricht mit dem Deutschen Bundesrat aus Mexiko.",
                          "Er spricht mit dem Parlament aus der Schweiz."));
  EXPECT_THAT(cells("de", "die Rolle des {senate} und die Küste {country.genitive}"),
              ElementsAre("die Rolle des Senats und die Küste der Vereinigten Staaten",
                          "die Rolle des Deutschen Bundesrats und die Küste Mexikos",
                          "die Rolle des Parlaments und die Küste der Schweiz"));
  EXPECT_EQ(cells("de", "die {country.adjective-e} Flagge").at(1), "die mexikanische Flagge");
  EXPECT_THAT(guesses("de", "Er lebt in {country}.", 2), HasSubstr("{slot.dative}"));
}

TEST_F(Joins, AFormThatNoRuleGivesHoldsTheTaskUntilThePackHasIt) {
  const std::string pack = R"({{culture: PH, entities: {{country: {{type: country, article: false,
      names: {{es: Andalucía}}, forms: {{adjective: {{es: andaluz}}{}}}}}}}}})";
  packs.write("ph.yaml", fmt::format(fmt::runtime(pack), ""));
  const Applied result = fill("es", "la bandera {country.adjective-f}");
  EXPECT_THAT(causes(result.rejects), ElementsAre(Cause::no_form));
  EXPECT_THAT(column(result.rejects, "reason"), ElementsAre(HasSubstr("form 'adjective-f' in es")));
  packs.write("ph.yaml", fmt::format(fmt::runtime(pack), ", adjective-f: {es: andaluza}"));
  EXPECT_EQ(cells("es", "la bandera {country.adjective-f}").at(2), "la bandera andaluza");
}

}  // namespace
}  // namespace transcreate::testing
